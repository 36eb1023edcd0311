//! The message for each refusal. It names the cause, and says what to do instead.

use std::fmt;

use super::words::grouped;
use crate::games::Refusal;

impl std::error::Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotANumber(text) => format!("{text} is not a whole number. Use digits, like 42."),
            Self::Ambiguous(text) => {
                format!("{text} is not one whole number. Type digits only, like 15 or 1000.")
            }
            Self::TooManyDigits(text) => {
                format!("{text} has too many digits. Type a smaller number.")
            }
            Self::NotAPoint(text) => {
                format!("{text} is not a point. Type two whole numbers, x then y, like 5 7.")
            }
            Self::NotACell(text) => {
                format!("{text} is not a cell. Type a row letter and a column number, like B3.")
            }
            Self::NotAChoice { what, text, allowed } => {
                format!("{text} is not allowed: {what} must be {allowed}.")
            }
            Self::OutOfRange { what, value, min, max } => {
                let [min, max] = [*min, *max].map(grouped);
                format!("{value} is out of range: {what} must be from {min} to {max}.")
            }
            Self::OffGrid { cell, last } => {
                format!("{cell} is off the grid. Pick a cell from A1 to {last}.")
            }
            Self::Showing { cell, number: Some(number) } => {
                format!("{cell} is already showing {number}. Pick a hidden cell.")
            }
            Self::Showing { cell, number: None } => {
                format!("{cell} is out of play. Pick a hidden cell.")
            }
            Self::EmptyRange { min, max } => {
                format!("min ({min}) must be below max ({max}). Lower min or raise max.")
            }
            Self::Contradiction => "That cannot be: no secret fits all the answers.".into(),
            Self::NoSecret => "The adversary chooses no secret. Leave out --secret.".into(),
            Self::Reversed => {
                "This command needs me to hide the number. Leave out --reverse.".into()
            }
            Self::Fixed(game) => format!("{game} cannot be restarted or changed."),
            Self::BadDeal => {
                "A deal needs a different number from 10 to 99 in each cell, and a queue of them."
                    .into()
            }
            Self::WrongGame => "That belongs to another game.".into(),
            Self::GameOver => "The game is already over.".into(),
        })
    }
}
