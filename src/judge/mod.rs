//! Runs a pupil's program through many games, and says where and why it goes wrong.
//!
//! It runs, then records, then explains. A `Trial` says what to judge, and `program` builds and
//! starts it as a `process`. `guesser` and `host` play it by one `schedule`, through `talk` if it
//! speaks to a person, and record each `fault` as data. `report` puts that record into words.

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
pub use trial::{Role, Trial};
pub use verdict::Mark;
