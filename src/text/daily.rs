//! The words for choosing a day's puzzles.

use jiff::civil::Date;

use super::words::quoted;
use crate::play::daily::{BadDay, FIRST_DAY};

impl BadDay {
    /// What is wrong with `text`, and which days can be opened `today`.
    pub fn sentence(self, text: &str, today: Date) -> String {
        let fault = match self {
            Self::NotADate => "is not a date",
            Self::TooEarly => "is too early",
            Self::StillToCome => "is still to come",
        };
        format!(
            "{} {fault}. Give a date as YYYY-MM-DD, from {FIRST_DAY} to today, {today}.",
            quoted(text)
        )
    }
}
