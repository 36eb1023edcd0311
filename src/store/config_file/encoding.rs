//! A file's bytes as text, and back again as they were.

const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    /// A character for each byte. That carries a comment in any other encoding through unharmed.
    Latin1 {
        after_utf8_mark: bool,
    },
}

impl Encoding {
    pub fn decode(bytes: &[u8]) -> (String, Self) {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16_lossy(&units)
        };
        match (bytes, str::from_utf8(bytes)) {
            ([0xff, 0xfe, ..] | [1..=0x7f, 0, _, 0, ..], _) => {
                (utf16(u16::from_le_bytes), Self::Utf16Le)
            }
            ([0xfe, 0xff, ..] | [0, 1..=0x7f, 0, ..], _) => {
                (utf16(u16::from_be_bytes), Self::Utf16Be)
            }
            (_, Ok(text)) => (text.to_owned(), Self::Utf8),
            (_, Err(_)) => {
                let rest = bytes.strip_prefix(UTF8_MARK);
                let text = rest.unwrap_or(bytes).iter().copied().map(char::from).collect();
                (text, Self::Latin1 { after_utf8_mark: rest.is_some() })
            }
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Latin1 { after_utf8_mark } => {
                let mark = if after_utf8_mark { UTF8_MARK } else { &[] };
                mark.iter().copied().chain(text.chars().map(|character| character as u8)).collect()
            }
        }
    }
}
