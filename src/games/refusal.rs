//! Why a guess or a setting was turned down. The sentences are in `text`.

use super::grid::Cell;

/// Text that came from a player is stored already quoted, so it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotANumber(String),
    /// Digits with a mark among them that could be a decimal point or a divider.
    Ambiguous(String),
    TooManyDigits(String),
    NotAPoint(String),
    NotACell(String),
    NotAChoice {
        what: &'static str,
        text: String,
        allowed: &'static str,
    },
    OutOfRange {
        what: &'static str,
        value: i64,
        min: i64,
        max: i64,
    },
    OffGrid {
        cell: String,
        last: Cell,
    },
    /// A cell that is already face up. The rules cannot see its `number`, so the game that holds
    /// the deal fills that in.
    Showing {
        cell: Cell,
        number: Option<u8>,
    },
    EmptyRange {
        min: i64,
        max: i64,
    },
    /// An answer that no secret could give, after the earlier ones.
    Contradiction,
    /// A secret set for a game in which the adversary answers.
    NoSecret,
    /// A command that needs the program to hide the secret was asked to reverse the game.
    Reversed,
    /// The game cannot be restarted or changed. The text names it, as in "A daily puzzle".
    Fixed(&'static str),
    BadDeal,
    WrongGame,
    GameOver,
}

impl Refusal {
    /// Gives `value` back if it lies from `min` to `max`. Otherwise the refusal calls it `what`.
    pub fn check(what: &'static str, value: i64, min: i64, max: i64) -> Result<i64, Self> {
        if (min..=max).contains(&value) {
            Ok(value)
        } else {
            Err(Self::OutOfRange { what, value, min, max })
        }
    }
}
