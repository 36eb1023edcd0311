//! Perfect play: a solver for each game, and the review and the tips that they share.

mod explain;
mod grade;
mod grid;
mod hilo;
mod hotcold;
mod review;

pub use explain::preview;
pub use grade::Grade;
pub use review::{ESTIMATES, Graded, Review};

use crate::games::Position;

/// What lies ahead of a position, in whole numbers so that ties are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospects {
    /// The guesses still to make, summed over the possible secrets, with attempts unlimited.
    pub total: u64,
    /// How many of the possible secrets can be found with the attempts left.
    pub findable: u64,
}

/// Perfect play for one kind of position. A position holds no secret, so a solver sees none.
pub trait Solver<P: Position> {
    /// The least total and the most findable that any play can reach.
    fn perfect(&mut self, position: &P) -> Prospects;

    /// The same, if play must open with `guess`.
    fn after(&mut self, position: &P, guess: P::Guess) -> Prospects;

    /// A guess with the most findable and, among those, the least total.
    fn best(&mut self, position: &P) -> P::Guess;

    /// Whether the figures are proved, rather than those of a good strategy.
    fn is_exact(&self, _position: &P) -> bool {
        true
    }
}

/// The solver of every game. What it remembers saves time and never changes an answer.
#[derive(Default)]
pub struct Coach {
    grid: grid::Memory,
    hotcold: hotcold::Memory,
}

/// A best guess, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip<Guess> {
    pub guess: Guess,
    pub reason: String,
}

impl Coach {
    pub fn tip<P: Position, Guess: From<P::Guess>>(&mut self, position: &P) -> Tip<Guess>
    where
        Self: Solver<P>,
    {
        let guess = self.best(position);
        Tip { guess: guess.into(), reason: explain::tip(position, guess, self.is_exact(position)) }
    }
}
