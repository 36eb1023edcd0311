//! Perfect play: a solver for each game, and the review and the tips that they share.

mod adversary;
mod grade;
mod grid;
mod heat;
mod hilo;
mod hotcold;
mod reason;
mod review;
mod sure;

pub use adversary::{Hardness, WorstCase};
pub use grade::{Grade, RISK_WEIGHT};
pub use hotcold::needed_with_compass;
pub use reason::Reason;
pub use review::{Graded, Review};
pub use sure::{Sure, WinningGuesses};

use crate::games::Position;
use crate::games::grid::Recall;

/// What lies ahead of a position, in whole numbers so that ties are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospects {
    /// The guesses still to make, summed over the possible secrets, if attempts were unlimited.
    /// Three numbers take 1 + 2 + 2 = 5.
    pub total: u64,
    /// How many of the possible secrets can be found with the attempts left.
    pub findable: u64,
}

/// Perfect play for one kind of position. A position holds no secret, so a solver sees none.
pub trait Solver<P: Position> {
    /// The lowest `total` and the highest `findable` that any play can reach.
    fn perfect(&mut self, position: &P) -> Prospects;

    /// The lowest `total` and the highest `findable`, if play must open with `guess`.
    fn after(&mut self, position: &P, guess: P::Guess) -> Prospects;

    /// A guess with the highest `findable` and, among those, the lowest `total`.
    fn best(&mut self, position: &P) -> P::Guess;

    /// Whether the figures are proved, rather than those of a good strategy.
    fn is_exact(&self, _position: &P) -> bool {
        true
    }
}

/// The solver of every game. What it has cached saves time and never changes an answer.
#[derive(Default)]
pub struct Coach {
    grid: grid::Cache,
    hotcold: hotcold::Cache,
    heat: heat::Cache,
}

/// A best guess, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip<Guess> {
    pub guess: Guess,
    /// How many secrets are possible before the guess.
    pub possible: u64,
    pub reason: Reason,
    /// On the grid, what the misses on earlier numbers had shown that bears on this guess.
    pub recall: Recall,
}

impl Coach {
    pub fn tip<P: Position, Guess: From<P::Guess>>(&mut self, position: &P) -> Tip<Guess>
    where
        Self: Solver<P>,
    {
        let guess = self.best(position);
        let reason = Reason::for_best(position, guess, guess, self.is_exact(position));
        Tip { guess: guess.into(), possible: position.possible(), reason, recall: Recall::Nothing }
    }
}
