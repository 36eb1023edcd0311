//! Lines of input, with any system's line ends, in UTF-8 or UTF-16.

use std::io::{self, BufRead, BufReader, Read};

/// The longest line of input, in bytes, without its line end.
pub const LINE_LIMIT: usize = 4096;

const CR: u16 = b'\r' as u16;
const LF: u16 = b'\n' as u16;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    TooLong,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Goes by a byte-order mark, or by the zeros that UTF-16 puts beside ASCII.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }
}

/// It never reads past the end of a line, since a program may be waiting for our answer.
pub struct Lines<R> {
    input: BufReader<R>,
    /// Unknown until the first bytes come.
    encoding: Option<Encoding>,
    /// Whether the last line ended in CR, which an LF may yet follow.
    after_cr: bool,
    /// Whether the rest of a line that was too long is still to come.
    in_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input: BufReader::new(input), encoding: None, after_cr: false, in_long_line: false }
    }

    /// The next line, or nothing at the end of input.
    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => match self.input.fill_buf()? {
                [] => return Ok(None),
                start => *self.encoding.insert(Encoding::of(start)),
            },
        };
        let mut units = Vec::new();
        while let Some(unit) = self.next_unit(encoding)? {
            let after_cr = std::mem::replace(&mut self.after_cr, unit == CR);
            // Text that was converted twice ends its lines in CR CR LF.
            let ends_nothing = unit == LF || (unit == CR && self.input.buffer().starts_with(b"\n"));
            match unit {
                _ if after_cr && ends_nothing => {}
                CR | LF if self.in_long_line => self.in_long_line = false,
                CR | LF => return Ok(Some(text(&units, encoding))),
                _ if self.in_long_line => {}
                _ if units.len() == LINE_LIMIT => {
                    self.in_long_line = true;
                    return Ok(Some(Line::TooLong));
                }
                _ => units.push(unit),
            }
        }
        Ok((!units.is_empty()).then(|| text(&units, encoding)))
    }

    fn next_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let mut bytes = (&mut self.input).bytes();
        let Some(first) = bytes.next().transpose()? else { return Ok(None) };
        let join = match encoding {
            Encoding::Utf8 => return Ok(Some(first.into())),
            Encoding::Utf16Le => u16::from_le_bytes,
            Encoding::Utf16Be => u16::from_be_bytes,
        };
        Ok(bytes.next().transpose()?.map(|second| join([first, second])))
    }
}

fn text(units: &[u16], encoding: Encoding) -> Line {
    if encoding != Encoding::Utf8 {
        return Line::Text(String::from_utf16_lossy(units));
    }
    let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
    Line::Text(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(input: impl Read) -> Vec<Line> {
        let mut lines = Lines::new(input);
        std::iter::from_fn(|| lines.next_line().unwrap()).collect()
    }

    #[test]
    fn every_line_end_and_encoding_gives_the_same_lines() {
        for mark in ["", "\u{feff}"] {
            let texts = [&format!("{mark}50"), "", "７ 上", "y"];
            let expected = texts.map(|text| Line::Text(text.into()));
            for end in ["\n", "\r\n", "\r"] {
                let text = texts.join(end);
                let utf16 =
                    |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
                for bytes in
                    [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
                {
                    assert_eq!(all(&bytes[..]), expected, "{bytes:?}");
                }
            }
            assert_eq!(all(texts.join("\r\r\n").as_bytes()), expected);
        }
    }

    #[test]
    fn a_line_end_that_comes_in_two_reads_is_one() {
        assert_eq!(
            all(b"1\r".chain(&b"\n2\r"[..])),
            ["1", "2"].map(|text| Line::Text(text.into()))
        );
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        assert_eq!(Lines::new(io::repeat(b'9')).next_line().unwrap(), Some(Line::TooLong));
    }
}
