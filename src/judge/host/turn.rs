//! One guess against a host, and its reply.

use crate::games::hotcold::Bearing;
use crate::play::{Answer, Clue, Guess};

/// A guess, and what the host answered. A secret that it gives away counts as a last, right guess.
pub struct Turn {
    pub guess: Guess,
    pub answer: Answer,
    /// Whether its words could be read only one way.
    pub is_sure: bool,
    pub line: Line,
}

/// What the judge typed, and what the program then said.
#[derive(Clone, PartialEq)]
pub struct Line {
    pub typed: String,
    pub said: String,
}

impl Turn {
    pub fn lacks_direction(&self) -> bool {
        self.answer.clue().is_some_and(lacks_direction)
    }
}

impl Line {
    pub fn new(typed: &str, said: &str) -> Self {
        Self { typed: typed.into(), said: said.trim().into() }
    }
}

/// Whether `hint` is a temperature alone, on a board with a compass.
pub fn lacks_direction(hint: Clue) -> bool {
    matches!(hint, Clue::Bearing(Bearing { north: 0, east: 0, .. }))
}
