//! What is said about the numbers that a miss has shown.

use super::words::NUMBER;
use crate::play::{Game, Round};

/// It says that the target has been shown, and never where.
pub const SEEN_BEFORE: &str = "You have seen it: can you remember where?";

impl Round {
    /// Says so, if a find has just brought up a target that a miss has shown.
    pub fn seen_sentence(&self) -> Option<String> {
        let Game::Grid(hunt, deal) = &self.game else { return None };
        let game = hunt.transcript();
        let is_new_target = game.turns().last()?.found();
        let target =
            deal.queue().front().filter(|_| is_new_target && deal.has_shown_target(game))?;
        Some(format!("Next is {target}. {SEEN_BEFORE}"))
    }

    /// How many of the targets that a miss had shown were then found at once, if there were any.
    pub fn memory_sentence(&self) -> Option<String> {
        let Game::Grid(hunt, deal) = &self.game else { return None };
        let memory = deal.memory(hunt.transcript());
        let seen = NUMBER.count(memory.seen.into());
        (memory.seen > 0)
            .then(|| format!("You remembered {} of {seen} seen before.", memory.remembered))
    }
}
