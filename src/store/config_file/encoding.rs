//! A file's bytes as text, and back again as they were.

/// A byte that is not UTF-8 becomes the private-use character that is so far above it. That
/// carries a comment in any other encoding through unharmed.
const STRAY_BYTES: u32 = 0x10_fe00;

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf8WithStrayBytes,
    Utf16Le,
    Utf16Be,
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
                let mut text = String::new();
                for chunk in bytes.utf8_chunks() {
                    text.push_str(chunk.valid());
                    text.extend(chunk.invalid().iter().copied().filter_map(stand_in));
                }
                (text, Self::Utf8WithStrayBytes)
            }
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithStrayBytes => {
                let bytes = |character: char| match stray_byte(character) {
                    Some(byte) => vec![byte],
                    None => character.to_string().into_bytes(),
                };
                text.chars().flat_map(bytes).collect()
            }
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// `text`, with its stray bytes read as Latin-1.
pub fn legible(text: &str) -> String {
    text.chars().map(|character| stray_byte(character).map_or(character, char::from)).collect()
}

fn stand_in(byte: u8) -> Option<char> {
    char::from_u32(STRAY_BYTES + u32::from(byte))
}

fn stray_byte(character: char) -> Option<u8> {
    u32::from(character).checked_sub(STRAY_BYTES)?.try_into().ok()
}
