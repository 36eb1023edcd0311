//! Runs a program against the secrets of a game, and says where and why it goes wrong.
//!
//! A `Trial` says what to judge. The `referee` plays each of its `secrets` with a `process`, and
//! the `tally` keeps the little that is needed of each game. The `Findings` add the coach's
//! `grading`, and are written as a `report` or as `json`.

mod account;
mod advice;
mod exchange;
mod findings;
mod grading;
mod json;
mod page;
mod process;
pub mod progress;
mod referee;
mod report;
mod secrets;
mod tally;
mod trial;
mod useless;

pub use findings::Findings;
pub use referee::CannotStart;
pub use trial::Trial;
