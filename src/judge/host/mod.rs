//! Plays a program that hides the secret, many times.
//!
//! Each `run` of it has one `game` or more, with guesses from `search`. A fault comes from hints
//! that `clash`, from a game's other `faults`, or from the `secrets` of all the games together.
//! The `plan` picks the runs, and the `record` keeps what they showed.

mod clash;
mod faults;
mod game;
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
