//! A game of any kind, and all that surrounds one: hosts, set-up, dealing, series and results.

pub mod classroom;
pub mod daily;
mod dealer;
pub mod endgame;
mod game;
mod guess;
mod hunt;
mod kinds;
mod lifetime;
mod mode;
#[cfg(test)]
mod properties;
mod reviewer;
mod round;
mod series;
mod settings;
mod setup;
mod totals;
mod worst_case;

pub use dealer::Dealer;
pub use game::Game;
pub(crate) use game::each;
pub use guess::Guess;
pub use hunt::{Hardness, Host, Hunt};
pub use kinds::Kind;
pub use lifetime::{Best, Group, Lifetime, PastGame};
pub use mode::Mode;
pub use reviewer::Reviewer;
pub use round::{Ended, Finished, Id, Occasion, Practice, Round};
pub use series::{Campaign, LevelResult, Run};
pub use settings::{AnyRules, Settings};
pub use setup::Setup;
pub use totals::{Played, Tally, Totals};
