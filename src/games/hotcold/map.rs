//! What a player with a compass knows.

use super::{Bearing, Extent, Point, Region};
use crate::games::{Answer, Position};

/// The board, and the part of it that may still hold the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub board: Extent,
    pub possible: Region,
}

impl Map {
    /// The position after each bearing that `guess` could get.
    pub fn parts(&self, guess: Point) -> impl Iterator<Item = Self> {
        self.possible.tally(guess).map(move |(bearing, _)| self.narrowed(guess, bearing))
    }
}

impl Position for Map {
    type Guess = Point;
    type Clue = Bearing;

    fn answer(secret: Point, guess: Point) -> Answer<Bearing> {
        Bearing::between(guess, secret).map_or(Answer::Found, Answer::Miss)
    }

    fn possible(&self) -> u64 {
        self.possible.count().into()
    }

    fn allows(&self, secret: Point) -> bool {
        self.possible.contains(secret)
    }

    fn nth_possible(&self, mut n: u64) -> Point {
        for (y, run) in self.possible.rows() {
            match n.checked_sub(run.count().into()) {
                Some(rest) => n = rest,
                None => return Point { x: run.west + n as i16, y },
            }
        }
        unreachable!("n is below the count of possible points")
    }

    fn tries(&self) -> Option<u32> {
        None
    }

    fn misses(&self, guess: Point) -> impl Iterator<Item = (Bearing, u64)> {
        self.possible.tally(guess).map(|(bearing, count)| (bearing, count.into()))
    }

    fn narrowed(&self, guess: Point, bearing: Bearing) -> Self {
        Self { possible: self.possible.narrowed(guess, bearing), ..*self }
    }
}
