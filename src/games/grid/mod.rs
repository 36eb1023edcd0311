//! Number Detection: find a queue of numbers on a grid, with three lives for each.

mod cell;
mod deal;
mod lives;
mod memory;
mod queue;
mod reading;
mod rules;
mod search;
mod shown;

pub use cell::{Cell, Cells};
pub use deal::Deal;
pub use lives::Lives;
pub use memory::{Memory, Recall};
pub use queue::Queue;
pub use rules::{CAMPAIGN, GridRules, LEVEL, Level, SETTINGS, TARGETS, Targets};
pub use search::Search;
pub use shown::{Face, Shown};

use super::{Transcript, TurnOf};

/// What a turn scores: for a find, the life that was on top.
pub fn points(turn: &TurnOf<GridRules>) -> u8 {
    let lives = Lives::bottom(turn.tries.unwrap_or(0));
    if turn.found() { lives.top().unwrap_or(0) } else { 0 }
}

impl Transcript<GridRules> {
    pub fn score(&self) -> u64 {
        self.turns().iter().map(|turn| u64::from(points(turn))).sum()
    }
}
