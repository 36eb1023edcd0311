//! The words of You hide, I guess and of the race.

use super::ClueWord;
use super::words::{GUESS, grouped};
use crate::games::hilo::Clue;
use crate::games::{Answer, Rules};
use crate::play::classroom::{Conflict, Race, Reverse, Runner, Strategy};

pub const REVERSE_TITLE: &str = "You hide, I guess";
pub const REVERSE_RULES: &str = include_str!("../../assets/help/reverse.txt");
pub const RACE_TITLE: &str = "The race";
pub const RACE_RULES: &str = include_str!("../../assets/help/race.txt");
pub const NOTHING_TO_UNDO: &str = "There is no answer to take back.";

/// How a number of the range is written: plainly for programs, or with commas for people.
pub type Digits = fn(i64) -> String;

impl Reverse {
    pub fn introduction(&self, digits: Digits) -> String {
        let range = self.transcript().rules().start();
        format!(
            "Think of a number between {} and {}. I need {} at most.",
            digits(range.low),
            digits(range.high),
            GUESS.count(range.attempts.into())
        )
    }

    pub fn ending(&self) -> String {
        format!("I got it in {}!", GUESS.count(self.transcript().turns().len() as u64))
    }
}

impl Conflict {
    pub fn sentence(self, digits: Digits) -> String {
        let now = format!("{} than {}", self.clue.word(), digits(self.guess));
        match self.earlier {
            Some(earlier) => format!(
                "That cannot be: you said {} than {} at guess {}, and now {now}.",
                earlier.clue.word(),
                digits(earlier.guess),
                earlier.index + 1
            ),
            None => format!(
                "That cannot be: your number is between {} and {}, so not {now}.",
                digits(self.range.low),
                digits(self.range.high)
            ),
        }
    }
}

impl Strategy {
    pub fn name(self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::Random => "random",
            Self::Binary => "binary",
        }
    }

    /// How it picks a guess.
    pub fn habit(self) -> &'static str {
        match self {
            Self::Linear => "lowest first",
            Self::Random => "any at all",
            Self::Binary => "the middle",
        }
    }
}

impl Runner {
    /// Its latest guess, and how that went.
    pub fn news(self, digits: Digits) -> Option<String> {
        let (guess, answer) = self.latest?;
        let verdict = match answer {
            Answer::Miss(Clue::Higher) => "too low",
            Answer::Miss(Clue::Lower) => "too high",
            Answer::Found => "right",
        };
        Some(format!("{} is {verdict}", digits(guess)))
    }
}

impl Race {
    /// Who has found the secret first, once someone has.
    pub fn winners(&self) -> Option<String> {
        let first = |runner: &Runner| self.place(*runner) == Some(1);
        let winners: Vec<Runner> = self.runners().into_iter().filter(first).collect();
        let guesses = GUESS.count(winners.first()?.guesses);
        let name = |runner: &Runner| runner.strategy.name();
        Some(match &winners[..] {
            [one] => format!("{} search wins in {guesses}", name(one)),
            [one, other] => format!("{} and {} tie in {guesses}", name(one), name(other)),
            _ => format!("all three tie in {guesses}"),
        })
    }
}

/// An average to just so many `decimals`, for a column: `1,600.5000`.
pub fn fixed(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, "0"));
    format!("{}.{fraction}", grouped(whole.parse::<u64>().unwrap_or_default()))
}

/// An average to one decimal at most: `1,600.5`, `7`.
pub fn average(value: f64) -> String {
    fixed(value, 1).trim_end_matches(".0").into()
}

/// A figure for a narrow column: from a million up, `1.5 million`.
pub fn rounded(value: f64) -> String {
    let units = [(1e12, "trillion"), (1e9, "billion"), (1e6, "million")];
    match units.into_iter().find(|&(unit, _)| value >= unit) {
        Some((unit, name)) => format!("{} {name}", average(value / unit)),
        None => average(value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_carry_no_needless_zeros() {
        assert_eq!([50.5, 7.4785, 1600.5, 9.999].map(average), ["50.5", "7.5", "1,600.5", "10"]);
        assert_eq!([100.0, 1_500_000.5, 2e12].map(rounded), ["100", "1.5 million", "2 trillion"]);
    }
}
