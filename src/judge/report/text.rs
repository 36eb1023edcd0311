//! What the judge found, in any role: as text for a person, and as JSON.

use std::io::{self, Write};

use super::advice::CRLF;
use super::command_line::command_lines;
use super::json::{Json, RoleFields};
use super::page::Page;
use crate::judge::trial::Trial;
use crate::judge::verdict::{Mark, Verdict};

/// The most fixes that are offered. Any after these are seldom the right one.
const MOST_ADVICE: usize = 2;

/// The smallest screen, less a row for the shell's next prompt.
const SCREEN_COLUMNS: usize = 80;
const SCREEN_ROWS: usize = 23;

pub struct Report {
    pub mark: Mark,
    /// The result, in a line.
    pub(super) headline: String,
    /// The statistics, and the game that shows what is wrong.
    pub(super) evidence: Page,
    /// The commonest failure, and what happened in it.
    pub(super) verdict: Option<(Verdict, String)>,
    /// What the coach has to add.
    pub(super) remarks: Page,
    /// What to try, with the likeliest first. Code stands between backquotes.
    pub(super) advice: Vec<String>,
    /// The words for the checks that a host has passed. It is empty unless the mark is a pass.
    pub(super) checked: Vec<&'static str>,
    /// What could not be established.
    pub(super) notes: Vec<String>,
    /// The trial that plays the game in the evidence again.
    pub(super) replay: Option<Trial>,
    pub(super) stopped_early: bool,
    pub(super) fields: RoleFields,
}

impl Report {
    /// A report with nothing but its result.
    pub(super) fn new(mark: Mark, headline: String, fields: RoleFields) -> Self {
        Self {
            mark,
            headline,
            evidence: Page::default(),
            verdict: None,
            remarks: Page::default(),
            advice: Vec::new(),
            checked: Vec::new(),
            notes: Vec::new(),
            replay: None,
            stopped_early: false,
            fields,
        }
    }

    /// This report, on a shell script that was saved with CRLF, which explains any fault.
    pub(in crate::judge) fn blaming_crlf(self) -> Self {
        if self.mark.has_passed() { self } else { Self { advice: vec![CRLF.into()], ..self } }
    }

    /// The report, wrapped at `width`. If it would scroll, its result is said again at the end.
    pub fn text(&self, width: usize) -> String {
        let mut page = Page::default();
        page.say(&self.headline);
        page.append(&self.evidence);
        let has_advice = !self.advice.is_empty() || !self.notes.is_empty();
        if self.verdict.is_some() || !self.checked.is_empty() || has_advice {
            page.gap();
        }
        if !self.checked.is_empty() {
            page.labelled("Checked: ", format!("{}.", self.checked.join(", ")));
        }
        if let Some((verdict, account)) = &self.verdict {
            page.labelled("Verdict: ", format!("{}. {account}", verdict.word()));
        }
        page.append(&self.remarks);
        for (label, fix) in ["Try:     ", "Or:      "].into_iter().zip(&self.advice) {
            page.with_code(label, fix);
        }
        self.notes.iter().for_each(|note| page.with_code("Note:    ", note));
        let commands = self.replay.iter().flat_map(command_lines);
        for (label, command) in ["Replay:  ", "In cmd:  "].into_iter().zip(commands) {
            page.unwrapped(format!("{label}{command}"));
        }
        if page.wrapped(SCREEN_COLUMNS).lines().map(rows_taken).sum::<usize>() > SCREEN_ROWS {
            page.gap();
            page.say(&self.headline);
        }
        page.wrapped(width)
    }

    /// The games without a fault, and the games played.
    pub(in crate::judge) fn score(&self) -> (usize, usize) {
        match self.fields {
            RoleFields::Guesser { found, tried, .. } => (found, tried),
            RoleFields::Host { passed, games, .. } => (passed, games),
        }
    }

    pub(in crate::judge) fn commonest_failure(&self) -> Option<Verdict> {
        self.verdict.as_ref().map(|&(verdict, _)| verdict)
    }

    pub fn write_json(&self, trial: &Trial, out: &mut impl Write) -> io::Result<()> {
        let json = Json {
            fields: Some(&self.fields),
            stopped_early: self.stopped_early,
            checked: &self.checked,
            ..Json::new(trial, self.mark.word(), self.plain_advice())
        };
        json.write(out)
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
