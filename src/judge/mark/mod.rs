//! Marks a pupil's file: builds it, judges it, and gives a row for a spreadsheet.

mod build;

use std::io::{self, Write};
use std::path::Path;

use indicatif::ProgressBar;

use super::report::{Figures, Report};
use super::starting::CannotStart;
use super::trial::Trial;
use crate::text::words::printable;
use build::NotBuilt;

const COLUMNS: [&str; 7] =
    ["file", "result", "found", "tried", "average_guesses", "verdict", "advice"];

/// What came of one file.
pub enum Mark {
    Judged(Box<Report>),
    /// The compiler's words.
    DoesNotCompile(String),
    /// The reason.
    CannotRun(String),
}

/// Judges `file` by the `trial`, in place of that trial's own program.
pub fn mark(trial: &Trial, file: &Path, progress: &ProgressBar) -> io::Result<Mark> {
    let folder = tempfile::Builder::new().prefix("zeroin-").tempdir()?;
    let program = match build::build(file, folder.path()) {
        Ok(program) => program,
        Err(NotBuilt::Rejected(errors)) => return Ok(Mark::DoesNotCompile(errors)),
        Err(other) => return Ok(Mark::CannotRun(other.to_string())),
    };
    Ok(
        match super::judge(&Trial { program, ..trial.clone() }, progress)
            .map_err(io::Error::downcast::<CannotStart>)
        {
            Ok(report) => Mark::Judged(Box::new(report)),
            Err(Ok(cannot_start)) => Mark::CannotRun(cannot_start.to_string()),
            Err(Err(other)) => Mark::CannotRun(format!("The judge could not finish: {other}.")),
        },
    )
}

impl Mark {
    /// All that the pupil should read.
    pub fn text(&self) -> String {
        match self {
            Self::Judged(report) => report.text(usize::MAX),
            Self::DoesNotCompile(errors) => {
                errors.lines().fold("It does not compile.\n\n".into(), |text, line| {
                    text + &printable(line) + "\n"
                })
            }
            Self::CannotRun(reason) => format!("{}\n", printable(reason)),
        }
    }

    /// The cells that follow the file's name.
    fn cells(&self) -> [String; 6] {
        let unjudged =
            |result: &str, advice: &str| [result, "", "", "", "", advice].map(String::from);
        let report = match self {
            Self::Judged(report) => report,
            Self::CannotRun(reason) => return unjudged("cannot-run", reason),
            Self::DoesNotCompile(errors) => {
                let first = errors.lines().find(|line| line.to_lowercase().contains("error"));
                return unjudged(
                    "does-not-compile",
                    first.or(errors.lines().next()).unwrap_or_default(),
                );
            }
        };
        let (found, tried, average) = match &report.figures {
            Figures::Guesser(figures) => (figures.found, figures.tried, figures.average_guesses),
            Figures::Host(figures) => (figures.passed, figures.games, None),
        };
        let mut advice = report.plain_advice();
        if advice.is_empty() {
            advice.extend(report.verdict.as_ref().map(|(_, account)| account.clone()));
        }
        if report.stopped_early {
            advice.push("The judge stopped early.".into());
        }
        [
            report.standing.word().into(),
            found.to_string(),
            tried.to_string(),
            average.map(|average| format!("{average:.2}")).unwrap_or_default(),
            report.verdict.as_ref().map_or("", |(verdict, _)| verdict.word()).into(),
            advice.join(" "),
        ]
    }
}

/// The marks as CSV, written a row at a time.
pub struct Sheet<W: Write>(csv::Writer<W>);

impl<W: Write> Sheet<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let mut sheet = Self(csv::Writer::from_writer(out));
        sheet.write(COLUMNS.map(String::from))?;
        Ok(sheet)
    }

    pub fn add(&mut self, file: &Path, mark: &Mark) -> io::Result<()> {
        self.write([file.to_string_lossy().into_owned()].into_iter().chain(mark.cells()))
    }

    fn write(&mut self, cells: impl IntoIterator<Item = String>) -> io::Result<()> {
        self.0.write_record(cells.into_iter().map(|cell| as_text(&cell)))?;
        self.0.flush()
    }
}

/// A cell that neither a terminal nor a spreadsheet will obey.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
