//! What the judge found, in any role: as text for a person, and as JSON.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::page::Page;
use super::trial::{Role, Trial};
use super::verdict::{Standing, Verdict};
use super::{guesser, host};

/// More advice than this is mostly wrong advice.
const MOST_ADVICE: usize = 2;

/// The smallest screen, less a row for the shell's next prompt.
const SCREEN_COLUMNS: usize = 80;
const SCREEN_ROWS: usize = 23;

pub struct Report {
    pub standing: Standing,
    /// The result, in a line.
    pub(super) headline: String,
    /// The figures, and the game that shows what is wrong.
    pub(super) evidence: Page,
    /// The commonest failure, and what happened in it.
    pub(super) verdict: Option<(Verdict, String)>,
    /// What the coach has to add.
    pub(super) remarks: Page,
    /// What to try, with the likeliest first. Code stands between backquotes.
    pub(super) advice: Vec<String>,
    /// What could not be established.
    pub(super) notes: Vec<String>,
    /// The trial that plays the game in the evidence again.
    pub(super) replay: Option<Trial>,
    pub(super) stopped_early: bool,
    pub(super) figures: Figures,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Figures {
    Guesser(guesser::Figures),
    Host(host::Figures),
}

#[derive(Serialize)]
struct Json<'a> {
    game: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<&'static str>,
    #[serde(flatten)]
    figures: &'a Figures,
    result: &'static str,
    advice: Vec<String>,
    stopped_early: bool,
}

impl Report {
    /// A report with nothing but its result.
    pub(super) fn new(standing: Standing, headline: String, figures: Figures) -> Self {
        Self {
            standing,
            headline,
            evidence: Page::default(),
            verdict: None,
            remarks: Page::default(),
            advice: Vec::new(),
            notes: Vec::new(),
            replay: None,
            stopped_early: false,
            figures,
        }
    }

    /// The report, wrapped at `width`. If it would scroll, its result is said again at the end.
    pub fn text(&self, width: usize) -> String {
        let mut page = Page::default();
        page.say(&self.headline);
        page.append(&self.evidence);
        if self.verdict.is_some() || !self.advice.is_empty() || !self.notes.is_empty() {
            page.gap();
        }
        if let Some((verdict, account)) = &self.verdict {
            page.labelled("Verdict: ", format!("{}. {account}", verdict.word()));
        }
        page.append(&self.remarks);
        for (label, fix) in ["Try:     ", "Or:      "].into_iter().zip(&self.advice) {
            page.with_code(label, fix);
        }
        self.notes.iter().for_each(|note| page.with_code("Note:    ", note));
        let commands = self.replay.iter().flat_map(Trial::command_lines);
        for (label, command) in ["Replay:  ", "In cmd:  "].into_iter().zip(commands) {
            page.unwrapped(format!("{label}{command}"));
        }
        if page.wrapped(SCREEN_COLUMNS).lines().map(rows_taken).sum::<usize>() > SCREEN_ROWS {
            page.gap();
            page.say(&self.headline);
        }
        page.wrapped(width)
    }

    pub fn write_json(&self, trial: &Trial, out: &mut impl Write) -> io::Result<()> {
        let json = Json {
            game: trial.settings.kind().main().name(),
            role: trial.role.map(Role::name),
            figures: &self.figures,
            result: self.standing.word(),
            advice: self.plain_advice(),
            stopped_early: self.stopped_early,
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }

    /// The advice and then the notes, without their backquotes.
    pub(super) fn plain_advice(&self) -> Vec<String> {
        let all = self.advice.iter().take(MOST_ADVICE).chain(&self.notes);
        all.map(|sentence| sentence.replace('`', "")).collect()
    }
}

fn rows_taken(line: &str) -> usize {
    line.chars().count().div_ceil(SCREEN_COLUMNS).max(1)
}

/// The first line of a report whose result is `unclear`.
pub const UNCLEAR: &str = "Unclear: the judge could not follow this program, which may be right.";

/// The end of what a program said, on one line and between quotation marks.
pub fn last_words(text: &str) -> String {
    const SHOWN: usize = 100;
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let end = super::words::last_bytes(&line, SHOWN);
    let end = if end.len() < line.len() { format!("...{end}") } else { line };
    format!("\"{}\"", super::page::shown(&end))
}

pub fn seconds(time: Duration) -> String {
    let unit = if time == Duration::from_secs(1) { "second" } else { "seconds" };
    format!("{} {unit}", time.as_millis() as f64 / 1000.0)
}
