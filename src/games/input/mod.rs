//! Numbers and pairs of numbers, read as people type them.

mod scripts;

use super::Refusal;
use super::quoting::quoted;

pub use scripts::{is_of_another_script, plain, plain_text};

/// `text` without the spaces, line ends and byte-order mark around it.
pub fn tidy(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Reads `42`, `+5`, `−7`, `1,000`, `1_000` or `７８`.
pub fn number(text: &str) -> Result<i64, Refusal> {
    let text = tidy(text);
    if let Ok(number) = text.parse() {
        return Ok(number);
    }
    let plain = plain_text(text);
    let (sign, digits) = match plain.strip_prefix('-') {
        Some(rest) => ("-", rest.trim_start()),
        None => ("", plain.strip_prefix('+').unwrap_or(&plain).trim_start()),
    };
    let groups: Vec<&str> = digits.split([',', '_', '.', ' ']).collect();
    if !groups.iter().all(|group| is_digits(group)) {
        return Err(Refusal::NotANumber(quoted(text)));
    }
    if digits.contains(['.', ' ']) || !are_thousands(&groups) {
        return Err(Refusal::Ambiguous(quoted(text)));
    }
    format!("{sign}{}", groups.concat()).parse().map_err(|_| Refusal::TooManyDigits(quoted(text)))
}

/// Reads `5 7`, `5,7`, `(5, 7)` or `1,000 7`.
pub fn pair(text: &str) -> Result<(i64, i64), Refusal> {
    let text = tidy(text);
    let plain = plain_text(text);
    let inside = plain.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&plain);
    let not_a_point = || Refusal::NotAPoint(quoted(text));
    // A comma divides x from y only where no space does, since it may also mark thousands.
    let (x, y) = match tidy(inside).split_once(char::is_whitespace) {
        Some((x, y)) => match x.strip_suffix(',') {
            Some(x) => (x, y),
            None => (x, y.trim_start().strip_prefix(',').unwrap_or(y)),
        },
        None => inside.split_once(',').ok_or_else(not_a_point)?,
    };
    // `1,000` alone is one number, and `1,000,5` has no clear middle.
    if y.starts_with("00") || tidy(y).contains(char::is_whitespace) {
        return Err(not_a_point());
    }
    let coordinate = |text: &str| match number(text) {
        Err(Refusal::NotANumber(_) | Refusal::Ambiguous(_)) => Err(not_a_point()),
        other => other,
    };
    Ok((coordinate(x)?, coordinate(y)?))
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn are_thousands(groups: &[&str]) -> bool {
    match groups {
        [] | [_] => true,
        [first, rest @ ..] => {
            first.len() <= 3 && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_typed() {
        for (text, value) in [
            (" 42\r\n", 42),
            ("\u{feff}7", 7),
            ("+5", 5),
            ("007", 7),
            ("1,000", 1000),
            ("1_000", 1000),
            ("\u{2212}8", -8),
            ("- 8", -8),
            ("７８", 78),
            ("－１，０００", -1000),
            ("\u{667}\u{668}", 78),
            ("\u{6f7}\u{6f8}", 78),
            ("७८", 78),
            ("๗๘", 78),
            ("-1,000,000", -1_000_000),
            ("\u{2212}9223372036854775808", i64::MIN),
        ] {
            assert_eq!(number(text), Ok(value), "{text}");
        }
    }

    #[test]
    fn each_bad_number_gets_its_own_reason() {
        for text in ["1,5", "1.000", "2.5", "0,500", "1234,567", "5 7"] {
            assert_eq!(number(text), Err(Refusal::Ambiguous(quoted(text))));
        }
        for text in ["", "abc", "-", "--5", "5-", "1e3", "5²", "７ｘ", ",5", "0x10"] {
            assert_eq!(number(text), Err(Refusal::NotANumber(quoted(text))));
        }
        assert!(matches!(number(&"9".repeat(19)), Err(Refusal::TooManyDigits(_))));
    }

    #[test]
    fn points_are_read_as_typed() {
        for text in ["5 7", "5,7", "(5, 7)", " ( 5 , 7 ) ", "5 ,7", "5\t7\r", "+5  +7", "05,07"] {
            assert_eq!(pair(text), Ok((5, 7)), "{text}");
        }
        for text in ["（５，７）", "５\u{3000}７", "５、７", "\u{665}\u{60c}\u{667}"] {
            assert_eq!(pair(text), Ok((5, 7)), "{text}");
        }
        assert_eq!(pair("1,000, 1,000"), Ok((1000, 1000)));
        assert_eq!(pair("5,100"), Ok((5, 100)));
        for text in ["5", "5 7 9", "5,7,9", "1,000", "1,000,5", "a b", "(5 7", "5.5 7", "5,,7"] {
            assert_eq!(pair(text), Err(Refusal::NotAPoint(quoted(text))));
        }
    }
}
