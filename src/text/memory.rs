//! What is said about the numbers that a miss has shown.

use super::words::{NUMBER, POINT};
use crate::games::grid::Memory;
use crate::play::{Game, Round};

/// Tells the player that a miss has shown the target, without saying where.
pub const SEEN_BEFORE: &str = "You have seen it: can you remember where?";

impl Round {
    /// `Next is 42. You have seen it: ...`, just after a find, if a miss has shown the new target.
    pub fn seen_sentence(&self) -> Option<String> {
        let Game::Grid(hunt, deal) = &self.game else { return None };
        let game = hunt.transcript();
        let is_new_target = game.turns().last()?.found();
        let target =
            deal.queue().front().filter(|_| is_new_target && self.game.has_shown_target())?;
        Some(format!("Next is {target}. {SEEN_BEFORE}"))
    }

    /// What forgetting cost or, if it cost nothing, how many numbers were remembered.
    pub fn memory_sentence(&self) -> Option<String> {
        let Memory { remembered, points_lost, lost_the_game } = self.game.memory();
        let points = POINT.count(points_lost.into());
        Some(match (lost_the_game, points_lost, remembered) {
            (true, 0, _) => "Forgetting cost the game.".into(),
            (true, _, _) => format!("Forgetting cost {points}, and then the game."),
            (false, 1.., _) => format!("Forgetting cost {points}."),
            (false, 0, 1..) => format!("You remembered {}.", NUMBER.count(remembered.into())),
            (false, 0, 0) => return None,
        })
    }
}
