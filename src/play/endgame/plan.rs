//! A whole strategy for an endgame.

use super::Group;
use crate::play::{Clue, Game, Guess};

/// A guess, and what to do after each clue that it can get.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub guess: Guess,
    pub answers: Vec<(Clue, Plan)>,
}

impl Game {
    /// A winning guess that wins in the fewest guesses. Among those, one on a dot is preferred.
    pub fn quickest_win(&self) -> Option<Guess> {
        let mut by_length = (1..=self.guesses_left()).map(|guesses| self.winning_within(guesses));
        let quickest = by_length.find(|winning| !winning.is_empty())?;
        quickest.into_iter().min_by_key(|&guess| !self.allows(guess))
    }

    /// A plan that wins against every answer, while there is one.
    pub fn plan(&self) -> Option<Plan> {
        let guess = self.quickest_win()?;
        let branch = |Group { clue, game }: Group| Some((clue, game.plan()?));
        let answers = self.groups(guess).into_iter().map(branch).collect::<Option<_>>()?;
        Some(Plan { guess, answers })
    }
}
