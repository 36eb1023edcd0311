//! Two ways to show binary search to a class. Neither is a game, and neither is recorded.

mod costs;
mod race;
mod reverse;

pub use costs::SearchCosts;
pub use race::{Race, Runner, Strategy};
pub use reverse::{Conflict, Reverse};

use crate::games::Refusal;
use crate::games::hilo::{Attempts, HiLoRules};

/// The numbers from `min` to `max`, with just the attempts that halving needs.
pub fn range(min: i64, max: i64) -> Result<HiLoRules, Refusal> {
    HiLoRules::new(min, max, Attempts::Auto)
}

/// The range of a lesson, until another is chosen.
pub fn standard_range() -> HiLoRules {
    range(1, 100).expect("1 is below 100")
}
