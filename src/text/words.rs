//! Counting in English, and quoting what a player typed.

use std::fmt::Display;

pub use crate::games::quoting::{printable, quoted, shortened};

/// A word in its singular and its plural.
#[derive(Clone, Copy, Debug)]
pub struct Noun(pub &'static str, pub &'static str);

pub const GAME: Noun = Noun("game", "games");
pub const GUESS: Noun = Noun("guess", "guesses");
pub const NUMBER: Noun = Noun("number", "numbers");
pub const POINT: Noun = Noun("point", "points");
pub const STAR: Noun = Noun("star", "stars");

impl Noun {
    /// `1 guess`, `2 guesses`.
    pub fn count(self, count: u64) -> String {
        format!("{} {}", grouped(count), if count == 1 { self.0 } else { self.1 })
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: impl Into<i128>) -> String {
    let number: i128 = number.into();
    let mut text = number.unsigned_abs().to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    if number < 0 { format!("-{text}") } else { text }
}

/// `a, b and c`, with this `conjunction` before the last.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => words.concat(),
    }
}

/// `word` with a capital to start it.
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_its_conjunction_only_before_the_last() {
        let lists = [0, 1, 2, 3].map(|last| listed(1..=last, "or"));
        assert_eq!(lists, ["", "1", "1 or 2", "1, 2 or 3"]);
    }

    #[test]
    fn thousands_are_grouped() {
        let numbers = [0, 999, 1000, -100, -123_456, 1_000_000];
        assert_eq!(numbers.map(grouped), ["0", "999", "1,000", "-100", "-123,456", "1,000,000"]);
    }
}
