//! Lines of input, with any system's line ends, in UTF-8 or UTF-16.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

/// The longest line of input, in bytes, without its line end.
pub const LINE_LIMIT: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    TooLong,
}

/// Splits input into lines. It never reads ahead for a second line, since the program that feeds us
/// may be waiting for our answer to the first.
pub struct Lines<R> {
    input: R,
    decoder: Decoder,
    /// What has been read, but not yet given out as a line.
    unread: VecDeque<char>,
    /// Whether the last line ended in CR, which an LF may yet follow.
    after_cr: bool,
    /// Whether the rest of a line that was too long is still to come.
    in_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        let decoder = UTF_8.new_decoder();
        Self { input, decoder, unread: VecDeque::new(), after_cr: false, in_long_line: false }
    }

    /// The next line, or nothing at the end of input.
    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        let mut line = String::new();
        while let Some(character) = self.next_character()? {
            let after_cr = std::mem::replace(&mut self.after_cr, character == '\r');
            match character {
                '\n' if after_cr => {}
                // Text that was converted twice ends its lines in CR CR LF.
                '\r' if after_cr && self.unread.front() == Some(&'\n') => {}
                '\r' | '\n' if self.in_long_line => self.in_long_line = false,
                '\r' | '\n' => return Ok(Some(Line::Text(line))),
                _ if self.in_long_line => {}
                _ if line.len() + character.len_utf8() > LINE_LIMIT => {
                    self.in_long_line = true;
                    return Ok(Some(Line::TooLong));
                }
                _ => line.push(character),
            }
        }
        Ok((!line.is_empty()).then_some(Line::Text(line)))
    }

    fn next_character(&mut self) -> io::Result<Option<char>> {
        while self.unread.is_empty() {
            let bytes = self.input.fill_buf()?;
            let has_ended = bytes.is_empty();
            let mut text = String::new();
            text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(LINE_LIMIT));
            let (_, taken, _) = self.decoder.decode_to_string(bytes, &mut text, has_ended);
            self.input.consume(taken);
            // Dropping the NULs makes UTF-16 readable without a byte-order mark, as long as it is
            // all ASCII.
            self.unread.extend(text.chars().filter(|&character| character != '\0'));
            if has_ended {
                // A terminal can be read again after Ctrl-D.
                self.decoder = UTF_8.new_decoder();
                break;
            }
        }
        Ok(self.unread.pop_front())
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Read};

    use super::*;

    fn all(input: impl BufRead) -> Vec<Line> {
        let mut lines = Lines::new(input);
        std::iter::from_fn(|| lines.next_line().unwrap()).collect()
    }

    fn encodings(text: &str) -> [Vec<u8>; 3] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    }

    #[test]
    fn every_line_end_and_encoding_gives_the_same_lines() {
        for (mark, texts) in [("\u{feff}", ["50", "", "７ 上", "y"]), ("", ["50", "", "7 8", "y"])]
        {
            let expected = texts.map(|text| Line::Text(text.into()));
            for end in ["\n", "\r\n", "\r", "\r\r\n"] {
                for bytes in encodings(&format!("{mark}{}", texts.join(end))) {
                    assert_eq!(all(&bytes[..]), expected, "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn input_may_come_a_byte_at_a_time() {
        for bytes in encodings("\u{feff}７\r\n2\r") {
            let lines = all(BufReader::with_capacity(1, &bytes[..]));
            assert_eq!(lines, ["７", "2"].map(|text| Line::Text(text.into())));
        }
    }

    #[test]
    fn a_short_first_line_is_given_without_another_read() {
        struct Unready;
        impl Read for Unready {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                Err(io::ErrorKind::WouldBlock.into())
            }
        }
        let mut lines = Lines::new(BufReader::new(b"5\n".chain(Unready)));
        assert_eq!(lines.next_line().unwrap(), Some(Line::Text("5".into())));
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        let mut lines = Lines::new(BufReader::new(io::repeat(b'9')));
        assert_eq!(lines.next_line().unwrap(), Some(Line::TooLong));
    }
}
