//! Runs a pupil's program through many games, and says where and why it goes wrong.
//!
//! A `Trial` says what to judge. The `program` module builds the program, and `process` starts it.
//! `guesser` and `host` play its games, in the order that `schedule` sets, and use `talk` if the
//! program speaks to a person. They record each `fault` as data, which `report` puts into words.
//! `aids` then makes sure that the judge's own clock and launcher did not decide the mark.

mod aids;
mod failures;
mod fault;
mod guesser;
mod host;
mod mark;
mod process;
mod program;
pub mod progress;
mod report;
mod schedule;
mod talk;
mod trial;
mod verdict;

pub use mark::{judge_command, judge_submission, prepare};
pub use program::{can_confine, is_submission};
pub use report::{NotJudged, Report, SavedSheet, Sheet};
pub use trial::{Extent, Role, Trial};
pub use verdict::Mark;
