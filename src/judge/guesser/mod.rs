//! Plays a program that seeks the secret, by hiding each secret in turn.
//!
//! One game is played by the `protocol` or, with `--role guesser`, as a `conversation`. The `tally`
//! keeps the little that is needed of each, and the `record` adds the coach's `grading`.

mod conversation;
mod grading;
mod hangs;
mod played;
mod probe;
mod protocol;
mod record;
mod secrets;
mod tally;
mod useless;

pub use grading::Slip;
pub use played::{FailedGame, OffRange, Played, answers, told, told_off_range};
pub use record::{Diagnosis, Record, play};
pub use secrets::{is_sampled, replayed};
pub use tally::Tally;
