//! A game of any kind, and all that surrounds one: hosts, set-up, dealing, series and results.

pub mod classroom;
pub mod daily;
mod dealer;
pub mod endgame;
mod game;
mod guess;
mod hunt;
mod kind;
mod lifetime;
#[cfg(test)]
mod properties;
mod reviewer;
mod round;
mod series;
mod setup;
mod totals;
mod worst_case;

pub use dealer::Dealer;
pub use game::Game;
pub(crate) use game::each;
pub use guess::Guess;
pub use hunt::{Hardness, Host, Hunt};
pub use kind::{Kind, Settings};
pub use lifetime::{Best, Group, Lifetime, PastGame};
pub use reviewer::Reviewer;
pub use round::{Ended, Finished, Id, Occasion, Practice, Round};
pub use series::{Campaign, LevelResult, Run};
pub use setup::Setup;
pub use totals::{Played, Tally, Totals};
