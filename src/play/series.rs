//! Games that lead on to one another, such as the campaign and the run of endgames.

use jiff::civil::Date;

use super::endgame::{self, Ladder};
use crate::games::Outcome;
use crate::games::grid::Targets;

/// The series that a game belongs to, which decides how it is saved and what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Series {
    Single,
    Campaign(Campaign),
    Run(Run),
    Ladder(Ladder),
    /// The course of lessons. The player's place in it is saved, but no result goes into the
    /// history.
    Lessons {
        /// Whether the player has been through them all before.
        is_repeat: bool,
    },
    Daily(Date),
    /// A retry, or a game that another window has discarded. It is neither saved nor recorded.
    Uncounted,
}

/// A campaign, as it stood before one of its levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Campaign {
    pub targets: Targets,
    /// The score of the levels already cleared.
    pub banked: u64,
    /// The result of each level cleared. In a campaign begun in the first release, some are
    /// missing.
    pub cleared: Vec<LevelResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelResult {
    pub guesses: u64,
    pub score: u64,
    pub practice: bool,
}

impl Campaign {
    pub fn new(targets: Targets) -> Self {
        Self { targets, banked: 0, cleared: Vec::new() }
    }

    pub fn is_practice(&self) -> bool {
        self.cleared.iter().any(|level| level.practice)
    }

    pub fn after(&self, level: LevelResult) -> Self {
        let cleared = self.cleared.iter().copied().chain([level]).collect();
        Self { targets: self.targets, banked: self.banked.saturating_add(level.score), cleared }
    }
}

/// A run of endgames, as it stood before one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub solved: u32,
    pub lives: u8,
}

impl Run {
    pub const START: Self = Self { solved: 0, lives: 3 };
    pub const SOLVES_A_LEVEL: u32 = 3;

    pub fn level(self) -> endgame::Level {
        let levels = endgame::Level::FROM_CLUES;
        let climbed = (self.solved / Self::SOLVES_A_LEVEL) as usize;
        levels[climbed.min(levels.len() - 1)]
    }

    pub fn after(self, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Unfinished => self,
            Outcome::Won => Self { solved: self.solved.saturating_add(1), ..self },
            Outcome::Lost => Self { lives: self.lives.saturating_sub(1), ..self },
        }
    }
}
