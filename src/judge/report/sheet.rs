//! The marks of a class, as CSV.

use std::io::{self, Write};
use std::path::Path;

use super::json::RoleFields;
use super::not_judged::NotJudged;
use super::text::Report;
use crate::text::words::printable;

const COLUMNS: [&str; 7] =
    ["file", "result", "found", "tried", "average_guesses", "verdict", "advice"];

/// It is written a row at a time.
pub struct Sheet<W: Write>(csv::Writer<W>);

impl<W: Write> Sheet<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let mut sheet = Self(csv::Writer::from_writer(out));
        sheet.write(COLUMNS.map(String::from))?;
        Ok(sheet)
    }

    pub fn add(&mut self, path: &Path, judged: &Result<Report, NotJudged>) -> io::Result<()> {
        let cells = match judged {
            Ok(report) => cells(report),
            Err(it) => [it.result, "", "", "", "", &it.cause].map(String::from),
        };
        self.write([path.to_string_lossy().into_owned()].into_iter().chain(cells))
    }

    fn write(&mut self, cells: impl IntoIterator<Item = String>) -> io::Result<()> {
        self.0.write_record(cells.into_iter().map(|cell| as_text(&cell)))?;
        self.0.flush()
    }
}

/// The cells that follow the submission's name.
fn cells(report: &Report) -> [String; 6] {
    let (found, tried, average) = match report.fields {
        RoleFields::Guesser { found, tried, average_guesses, .. } => {
            (found, tried, average_guesses)
        }
        RoleFields::Host { passed, games, .. } => (passed, games, None),
    };
    let account = report.verdict.iter().map(|(_, account)| account.clone());
    let mut sentences = Vec::from_iter(account.chain(report.plain_advice()));
    if report.stopped_early {
        sentences.push("The judge stopped early.".into());
    }
    [
        report.mark.word().into(),
        found.to_string(),
        tried.to_string(),
        average.map(|average| format!("{average:.2}")).unwrap_or_default(),
        report.verdict.as_ref().map_or("", |(verdict, _)| verdict.word()).into(),
        sentences.join(" "),
    ]
}

/// A cell that neither a terminal nor a spreadsheet will obey.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
