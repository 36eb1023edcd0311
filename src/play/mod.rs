//! A game of any kind, and all that surrounds one: set-up, campaigns, dailies and results.

pub mod daily;
mod dealer;
mod game;
mod lifetime;
#[cfg(test)]
mod properties;
mod round;
mod setup;
mod share;
mod totals;

pub use dealer::Dealer;
pub(crate) use game::each;
pub use game::{Game, Guess, Kind, Settings};
pub use lifetime::{Feat, Group, Lifetime, PastGame};
pub use round::{Campaign, Finished, Practice, Round};
pub use setup::{Course, Setup, read_targets, targets_word};
pub use share::share;
pub use totals::{Tally, Totals};
