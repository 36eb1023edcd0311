//! From a command or a submission to the report on it.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::program::{self, CannotRun, Program};
use super::report::{self, NotJudged, Report};
use super::trial::{Role, Trial};
use super::{aids, guesser, host, process};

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

/// Builds the source file or the folder at `path`, and judges that. It may be one of a `class`.
pub fn judge_submission(
    trial: &Trial,
    path: &Path,
    class: &[PathBuf],
    progress: &ProgressBar,
) -> Result<Report, NotJudged> {
    let program = program::build(path, class, trial.is_confined);
    program.and_then(|it| judge(trial, &it, progress)).map_err(NotJudged::from)
}

fn judge(trial: &Trial, program: &Program, progress: &ProgressBar) -> Result<Report, CannotRun> {
    let trial = &trial.of(program);
    let mut report = play(trial, program, progress);
    if program.has_clock() {
        let play_again = |trial: &Trial| {
            progress.reset();
            play(trial, program, progress)
        };
        report = report.and_then(|aided| aids::confirm(aided, trial, play_again));
    }
    let report = report.map_err(|error| program.cause_of(error))?;
    Ok(if program.is_crlf_script() { report.blaming_crlf() } else { report })
}

fn play(trial: &Trial, program: &Program, progress: &ProgressBar) -> io::Result<Report> {
    Ok(match trial.role {
        Some(Role::Host) => report::of_host(trial, &host::play(trial, program, progress)?),
        Some(Role::Guesser) | None => report::of_guesser(&guesser::play(trial, program, progress)?),
    })
}
