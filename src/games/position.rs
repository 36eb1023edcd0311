//! What a player knows, and how an answer adds to it.

use std::fmt::{Debug, Display};

use super::Refusal;

/// One guess, however it was made: by cursor, by typing or from a saved game.
pub trait Move: Copy + Eq + Debug + Display {
    /// The guess as it is written on the command line.
    fn typed(self) -> String {
        self.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<Clue> {
    Found,
    Miss(Clue),
}

impl<Clue> Answer<Clue> {
    pub fn clue(self) -> Option<Clue> {
        match self {
            Self::Found => None,
            Self::Miss(clue) => Some(clue),
        }
    }

    pub fn map<Other>(self, convert: impl FnOnce(Clue) -> Other) -> Answer<Other> {
        self.clue().map(convert).map_or(Answer::Found, Answer::Miss)
    }
}

/// All that the player has been told about one secret. It is all that a solver gets to see.
pub trait Position: Clone + PartialEq + Debug {
    /// The type of a guess. A secret has the same type, since it is the one guess that is right.
    type Guess: Move;
    /// The answer to a miss, such as "higher" or "3 steps".
    type Clue: Copy + Eq + Debug;

    /// The answer to `guess` when the secret is `secret`.
    fn answer(secret: Self::Guess, guess: Self::Guess) -> Answer<Self::Clue>;

    /// How many secrets fit every clue so far.
    fn possible(&self) -> u64;

    /// Whether `secret` fits every clue so far.
    fn allows(&self, secret: Self::Guess) -> bool;

    /// One of the possible secrets, by a number below their count.
    fn nth_possible(&self, n: u64) -> Self::Guess;

    /// The guesses left, where they are limited.
    fn tries(&self) -> Option<u32>;

    /// Each clue that `guess` could get, and how many secrets would give it.
    fn misses(&self, guess: Self::Guess) -> impl Iterator<Item = (Self::Clue, u64)>;

    /// The position once `guess` has got `clue`, even if that leaves nothing possible.
    fn narrowed(&self, guess: Self::Guess, clue: Self::Clue) -> Self;

    /// The position once `guess` has got `clue`, unless that contradicts the earlier clues.
    fn after(&self, guess: Self::Guess, clue: Self::Clue) -> Result<Self, Refusal> {
        let after = self.narrowed(guess, clue);
        if after.possible() == 0 { Err(Refusal::Contradiction) } else { Ok(after) }
    }

    /// How the answers to `guess` would divide the possible secrets.
    fn split(&self, guess: Self::Guess) -> Split {
        let groups = self.misses(guess).map(|(_, count)| count).collect();
        Split { finds: self.allows(guess), groups }
    }

    /// Every possible secret, for a position small enough to list.
    fn secrets(&self) -> impl Iterator<Item = Self::Guess> {
        (0..self.possible()).map(|n| self.nth_possible(n))
    }
}

/// The possible secrets, sorted by the answer that a guess would get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// Whether the guess could itself be the secret.
    pub finds: bool,
    /// For each clue that a miss could get, how many secrets would give it. No count is 0.
    pub groups: Vec<u64>,
}

impl Split {
    /// The most secrets that the guess could leave.
    pub fn worst(&self) -> u64 {
        self.groups.iter().copied().max().unwrap_or(0)
    }
}
