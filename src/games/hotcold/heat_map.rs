//! What a player without a compass knows.

use super::{Heat, Point, Points};
use crate::games::{Answer, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeatMap {
    pub side: i16,
    pub possible: Points,
    /// The guesses that are left. Only an endgame limits them.
    pub tries: Option<u32>,
}

impl Position for HeatMap {
    type Guess = Point;
    type Clue = Heat;

    fn answer(secret: Point, guess: Point) -> Answer<Heat> {
        if guess == secret { Answer::Found } else { Answer::Miss(Heat::between(guess, secret)) }
    }

    fn possible(&self) -> u64 {
        self.possible.count()
    }

    fn allows(&self, secret: Point) -> bool {
        self.possible.contains(secret)
    }

    fn nth_possible(&self, n: u64) -> Point {
        self.possible.iter().nth(n as usize).expect("n is below the count of possible points")
    }

    fn tries(&self) -> Option<u32> {
        self.tries
    }

    fn misses(&self, guess: Point) -> impl Iterator<Item = (Heat, u64)> {
        let groups = Heat::ALL.map(|heat| (heat, self.possible.at_heat(guess, heat).count()));
        groups.into_iter().filter(|&(_, count)| count > 0)
    }

    fn narrowed(&self, guess: Point, heat: Heat) -> Self {
        Self {
            side: self.side,
            possible: self.possible.at_heat(guess, heat),
            tries: self.tries.map(|tries| tries.saturating_sub(1)),
        }
    }
}
