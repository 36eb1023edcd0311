//! Plays a program that hides the secret, many times.
//!
//! `plan` decides which runs to play, and `record` keeps what they showed. A `run` has one `game`
//! or more, whose guesses come from `search`. Faults are found in four places: `clash` finds hints
//! that contradict each other, `faults` checks the rest of one game, `secrets` compares all the
//! games, and `no_hints` tests a host whose replies the judge cannot read.

mod clash;
mod faults;
mod game;
mod no_hints;
mod pattern;
mod plan;
mod record;
mod run;
mod search;
mod secrets;
mod turn;

pub use faults::FailedGame;
pub use plan::play;
pub use record::Record;
pub use turn::Line;
