//! Why a guess or a setting was turned down. Each message names the cause and the way on.

use super::grid::Cell;
use super::words::grouped;

/// Text that came from a player is stored already quoted, so it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} is not a whole number. Use digits, like 42.")]
    NotANumber(String),
    #[error("{0} could mean two things. Type one whole number, like 15 or 1000.")]
    Ambiguous(String),
    #[error("{0} has too many digits. Type a smaller number.")]
    TooManyDigits(String),
    #[error("{0} is not a point. Type two whole numbers, x then y, like 5 7.")]
    NotAPoint(String),
    #[error("{0} is not a cell. Type a row letter and a column number, like B3.")]
    NotACell(String),
    #[error("{text} is not allowed: {what} must be {allowed}.")]
    NotAChoice { what: &'static str, text: String, allowed: &'static str },
    #[error("{value} is out of range: {what} must be from {} to {}.", grouped(*min), grouped(*max))]
    OutOfRange { what: &'static str, value: i64, min: i64, max: i64 },
    #[error("{cell} is off the grid. Pick a cell from A1 to {last}.")]
    OffGrid { cell: String, last: Cell },
    #[error("{cell} is already showing {number}. Pick a hidden cell.")]
    Showing { cell: Cell, number: u8 },
    #[error("min ({min}) must be below max ({max}). Lower min or raise max.")]
    EmptyRange { min: i64, max: i64 },
    #[error("A deal needs a different number from 10 to 99 in each cell, and a queue of them.")]
    BadDeal,
    #[error("That belongs to another game.")]
    WrongGame,
    #[error("The game is already over.")]
    GameOver,
}

impl Refusal {
    /// Passes `value` if it lies from `min` to `max`.
    pub fn check(what: &'static str, value: i64, min: i64, max: i64) -> Result<i64, Self> {
        if (min..=max).contains(&value) {
            Ok(value)
        } else {
            Err(Self::OutOfRange { what, value, min, max })
        }
    }
}
