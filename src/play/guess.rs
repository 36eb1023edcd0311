//! A guess in any game.

use std::fmt;

use crate::games::grid::Cell;
use crate::games::hotcold::Point;
use crate::games::{Move, Refusal};

/// A secret has this type too, since it is the one guess that is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Cell(Cell),
    Point(Point),
    Number(i64),
}

super::conversions!(Guess: Cell(Cell), Point(Point), Number(i64));

impl Move for Guess {
    fn typed(self) -> String {
        match self {
            Self::Cell(cell) => cell.typed(),
            Self::Point(point) => point.typed(),
            Self::Number(number) => number.typed(),
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Point(point) => point.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}
