//! The marks of a class, as CSV.

use std::io::{self, Write};
use std::path::Path;

use super::json::RoleFields;
use super::not_judged::NotJudged;
use super::text::Report;
use crate::text::words::printable;

pub(super) const COLUMNS: [&str; 8] =
    ["file", "result", "found", "tried", "average_guesses", "verdict", "advice", "checked"];

/// It is written a row at a time, and its heading with the first.
pub struct Sheet<W: Write> {
    out: W,
    has_heading: bool,
}

impl<W: Write> Sheet<W> {
    pub fn new(out: W) -> Self {
        Self { out, has_heading: false }
    }

    pub fn add(&mut self, path: &Path, judged: &Result<Report, NotJudged>) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(&mut self.out);
        if !std::mem::replace(&mut self.has_heading, true) {
            writer.write_record(COLUMNS)?;
        }
        writer.write_record(row(path, judged))?;
        writer.flush()
    }
}

/// The cells for the submission at `path`, in the order of the `COLUMNS`.
pub(super) fn row(path: &Path, judged: &Result<Report, NotJudged>) -> Vec<String> {
    let cells = match judged {
        Ok(report) => cells(report),
        Err(it) => [it.result, "", "", "", "", &it.cause, ""].map(String::from),
    };
    let name = path.to_string_lossy().into_owned();
    [name].iter().chain(&cells).map(|cell| as_text(cell)).collect()
}

/// The cells that follow the submission's name.
fn cells(report: &Report) -> [String; 7] {
    let (found, tried) = report.score();
    let average = match report.fields {
        RoleFields::Guesser { average_guesses, .. } => average_guesses,
        RoleFields::Host { .. } => None,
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
        report.checked.join(" "),
    ]
}

/// A cell that neither a terminal nor a spreadsheet will obey.
pub(super) fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
