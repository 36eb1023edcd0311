//! From a command or a submission to the report on it.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use indicatif::ProgressBar;

use super::program::{self, CannotRun, Program};
use super::report::{self, NotJudged, Report};
use super::trial::{Role, Trial};
use super::{guesser, host, process};

/// Call it once, before anything is judged. Limits that it sets hold until the judge exits.
pub fn prepare(trial: &Trial) -> io::Result<()> {
    process::handle_signals()?;
    if trial.is_confined { program::limit_resources() } else { Ok(()) }
}

/// Judges the program that these `words` run, in the current folder. There must be at least one.
pub fn judge_command(
    trial: &Trial,
    words: Vec<OsString>,
    progress: &ProgressBar,
) -> Result<Report, NotJudged> {
    let program = Program::of_command(words, trial.is_confined);
    program.and_then(|it| judge(trial, &it, progress)).map_err(NotJudged::from)
}

/// Builds the source file or the folder at `path`, and judges that.
pub fn judge_submission(
    trial: &Trial,
    path: &Path,
    progress: &ProgressBar,
) -> Result<Report, NotJudged> {
    let program = program::build(path, trial.is_confined);
    program.and_then(|it| judge(trial, &it, progress)).map_err(NotJudged::from)
}

fn judge(trial: &Trial, program: &Program, progress: &ProgressBar) -> Result<Report, CannotRun> {
    let trial = &trial.of(program);
    let report = match trial.role {
        Some(Role::Host) => {
            host::play(trial, program, progress).map(|it| report::of_host(trial, &it))
        }
        Some(Role::Guesser) | None => {
            guesser::play(trial, program, progress).map(|record| report::of_guesser(&record))
        }
    };
    let report = report.map_err(|error| program.cause_of(error))?;
    Ok(if program.is_crlf_script() { report.blaming_crlf() } else { report })
}
