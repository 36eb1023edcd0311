//! Number Detection: find a queue of numbers on a grid, with three lives for each.

mod cell;
mod deal;
mod lives;
mod queue;
mod search;
mod settings;
mod shown;

pub use cell::{Cell, Cells};
pub use deal::Deal;
pub use lives::Lives;
pub use queue::Queue;
pub use search::Search;
pub use settings::{CAMPAIGN, LEVEL, Level, SETTINGS, Settings, TARGETS, Targets};
pub use shown::{Face, Shown};

use super::{Transcript, TurnOf};

/// What a turn scores: for a find, the life that was on top.
pub fn points(turn: &TurnOf<Settings>) -> u8 {
    let lives = Lives::bottom(turn.tries.unwrap_or(0));
    lives.top().filter(|_| turn.found()).unwrap_or(0)
}

impl Transcript<Settings> {
    pub fn score(&self) -> u64 {
        self.turns().iter().map(|turn| u64::from(points(turn))).sum()
    }
}
