//! Runs a pupil's program through many games, and says where and why it goes wrong.
//!
//! A `Trial` says what to judge. `guesser` judges a program that seeks the secret, and `host` one
//! that hides it. Both play by one `schedule`, and both give a `Report`. A program runs as a
//! `process`; if it speaks to a person, `talk` takes turns with it and `words` reads what it says.
//! `mark` does all this for the source files of a class.

mod command_line;
mod crash;
mod guesser;
mod host;
mod language;
pub mod mark;
mod page;
mod process;
pub mod progress;
mod report;
mod schedule;
mod starting;
mod talk;
mod trial;
mod verdict;
mod words;

use std::io;

use indicatif::ProgressBar;

pub use report::Report;
pub use starting::CannotStart;
pub use trial::{Program, Role, Trial};
pub use verdict::Standing;

/// An error has a `CannotStart` inside it if the program could not be run at all.
pub fn judge(trial: &Trial, progress: &ProgressBar) -> io::Result<Report> {
    starting::check_first_line(&trial.program)?;
    let report = match trial.role {
        Some(Role::Host) => host::judge(trial, progress),
        Some(Role::Guesser) | None => guesser::judge(trial, progress),
    };
    let mut report = report.map_err(|error| starting::explain(error, &trial.program))?;
    if !report.standing.has_passed()
        && let Some(cause) = starting::line_ends_of_script(&trial.program)
    {
        report.advice = vec![cause];
    }
    Ok(report)
}
