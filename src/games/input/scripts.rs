//! The digits and signs of other scripts, and the full-width forms that input methods type.

use std::borrow::Cow;

/// The zero of each run of decimal digits in Unicode 16, in order. One to nine follow it.
const ZEROS: [u32; 75] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6,
    0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50,
    0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
    0x104a0, 0x10d30, 0x10d40, 0x11066, 0x110f0, 0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0,
    0x11650, 0x116c0, 0x116d0, 0x116da, 0x11730, 0x118e0, 0x11950, 0x11bf0, 0x11c50, 0x11d50,
    0x11da0, 0x11f50, 0x16130, 0x16a60, 0x16ac0, 0x16b50, 0x16d70, 0x1ccf0, 0x1d7ce, 0x1d7d8,
    0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e140, 0x1e2f0, 0x1e4f0, 0x1e5f1, 0x1e950, 0x1fbf0,
];

/// How far the full-width forms lie from ASCII.
const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;

/// The ASCII character that `character` is a form of, or else itself.
pub fn plain(character: char) -> char {
    let code = u32::from(character);
    match character {
        '\0'..='\x7f' => character,
        '！'..='～' => char::from((code - FULL_WIDTH) as u8),
        // The minus sign, and what the minus key gives in Japanese.
        '\u{2212}' | 'ー' => '-',
        // The ideographic comma, and the Arabic comma and thousands mark.
        '、' | '\u{60c}' | '\u{66c}' => ',',
        // The no-break spaces that mark thousands, and the full-width space.
        '\u{a0}' | '\u{202f}' | '\u{3000}' => ' ',
        _ => {
            let zero = ZEROS.iter().rfind(|&&zero| zero <= code);
            zero.and_then(|zero| char::from_digit(code - zero, 10)).unwrap_or(character)
        }
    }
}

/// `text`, with each character made `plain`.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(plain).collect() }
}

/// Whether a keyboard must be set to a script other than Latin to type `character`.
pub fn is_of_another_script(character: char) -> bool {
    match plain(character) {
        '\0'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => false,
        // A letter in an encoding other than UTF-8, such as KOI8-R.
        char::REPLACEMENT_CHARACTER => true,
        other => other.is_alphabetic(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_run_is_ten_digits() {
        assert!(ZEROS.is_sorted());
        for zero in ZEROS {
            let run: String = (zero..zero + 10).filter_map(char::from_u32).collect();
            assert!(run.chars().all(char::is_numeric), "{zero:x}");
            assert_eq!(plain_text(&run), "0123456789");
        }
    }

    #[test]
    fn accents_digits_and_full_width_letters_are_no_other_script() {
        assert!("йЙςضקๆㅂあ上\u{fffd}".chars().all(is_of_another_script));
        assert!(!"qéłệｑ７७ー€".chars().any(is_of_another_script));
    }

    #[test]
    fn letters_and_numerals_that_are_not_digits_stay() {
        assert_eq!(plain_text("é й ² ½ ⑦ Ⅶ 七 ٪"), "é й ² ½ ⑦ Ⅶ 七 ٪");
    }
}
