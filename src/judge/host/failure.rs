//! One thing that a host did wrong, with the lines that prove it.

use serde::Serialize;

use super::cause::Cause;
use crate::judge::page::{Page, shown};
use crate::judge::verdict::Verdict;

/// The most lines shown of one reply.
const LINES_SHOWN: usize = 4;

#[derive(Clone, Serialize)]
pub struct Failure {
    pub verdict: Verdict,
    /// What happened.
    pub account: String,
    pub lines: Vec<Line>,
    #[serde(skip)]
    pub cause: Option<Cause>,
    #[serde(skip)]
    pub advice: Vec<String>,
}

/// What the judge typed, and what the program then said.
#[derive(Clone, PartialEq, Serialize)]
pub struct Line {
    pub typed: String,
    pub said: Vec<String>,
}

impl Line {
    pub fn new(typed: &str, said: &str) -> Self {
        // The frames of a stack trace would crowd out its message.
        let is_frame =
            |line: &str| line.starts_with(char::is_whitespace) && line.trim().starts_with("at ");
        let lines = said.lines().filter(|line| !is_frame(line)).map(str::trim);
        let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        let last = &lines[lines.len().saturating_sub(LINES_SHOWN)..];
        Self { typed: typed.into(), said: last.iter().copied().map(shown).collect() }
    }
}

impl Failure {
    pub fn new(verdict: Verdict, account: String, lines: Vec<Line>) -> Self {
        Self { verdict, account, lines, cause: None, advice: Vec::new() }
    }

    pub fn advising(mut self, advice: impl Into<String>) -> Self {
        self.advice.push(advice.into());
        self
    }

    pub fn write_lines(&self, page: &mut Page) {
        if self.lines.iter().all(|line| line.typed.is_empty() && line.said.is_empty()) {
            return;
        }
        let width = self.lines.iter().map(|line| line.typed.len()).fold("Guess".len(), usize::max);
        page.gap();
        page.unwrapped(format!("  {:width$}  It said", "Guess"));
        for Line { typed, said } in &self.lines {
            page.unwrapped(format!(
                "  {typed:width$}  {}",
                said.first().map_or("(nothing)", String::as_str)
            ));
            said.iter().skip(1).for_each(|more| page.unwrapped(format!("  {:width$}  {more}", "")));
        }
    }
}
