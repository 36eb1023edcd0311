//! A game as a table of what was printed and what was answered.

use std::ops::Range;

use super::played::told;
use crate::games::{Move, Outcome};
use crate::judge::page::{Page, shown};
use crate::judge::process::Errors;
use crate::judge::trial::Trial;
use crate::play::{Game, Guess};
use crate::text::words::{GUESS, grouped};

/// A longer game is cut down to its first guess, and three more at or near the marked one.
const MOST_ROWS: usize = 7;
const ROWS_BEFORE_MARK: usize = 2;

const MARK: &str = "<- here";

pub struct Exchange {
    header: [&'static str; 4],
    rows: Vec<[String; 4]>,
    /// The row at which it goes wrong.
    marked: Option<usize>,
    widths: [usize; 4],
}

impl Exchange {
    pub fn new(trial: &Trial, game: &Game, marked: Option<usize>) -> Self {
        let guessed = if trial.role.is_some() { "It guessed" } else { "It printed" };
        let header = ["#", guessed, "It was told", "Still possible"];
        let mut replay = game.rewound(0);
        let mut rows = Vec::new();
        for (index, guess) in game.guesses().into_iter().enumerate() {
            replay.play(guess).expect("a guess that was legal once still is");
            // The protocol writes a point as `5 7`.
            let printed = guess.typed().replace(',', " ");
            let number = (index + 1).to_string();
            rows.push([number, printed, told(trial, game, index), still_possible(&replay)]);
        }
        let width = |column: usize| {
            rows.iter().map(|row| row[column].len()).fold(header[column].len(), usize::max)
        };
        Self { widths: std::array::from_fn(width), header, rows, marked }
    }

    pub fn write_briefly(&self, page: &mut Page) {
        self.write_header(page);
        let count = self.rows.len();
        if count <= MOST_ROWS {
            return (0..count).for_each(|index| self.write_row(page, index));
        }
        let focus = self.marked.unwrap_or(count - 1);
        let start = focus.saturating_sub(ROWS_BEFORE_MARK).max(1);
        let end = focus.max(1 + ROWS_BEFORE_MARK);
        self.write_row(page, 0);
        self.skip(page, 1..start);
        (start..=end).for_each(|index| self.write_row(page, index));
        self.skip(page, end + 1..count);
    }

    /// One line in place of these `rows`.
    fn skip(&self, page: &mut Page, rows: Range<usize>) {
        match rows.len() {
            0 => {}
            1 => self.write_row(page, rows.start),
            count => page.unwrapped(format!("  ... {} ...", GUESS.count(count as u64))),
        }
    }

    /// Every row, with each part of the `log` where it came. `source` says what the log is.
    pub fn write_whole(&self, page: &mut Page, log: &Errors, source: &str) {
        if !self.rows.is_empty() || !log.is_empty() {
            page.gap();
        }
        if !log.is_empty() {
            page.unwrapped(format!("  Lines that start with | are its {source}."));
        }
        if log.dropped > 0 {
            page.unwrapped(format!("  The first {} bytes are left out.", grouped(log.dropped)));
        }
        self.write_header(page);
        for (index, part) in log.parts.iter().enumerate() {
            part.lines().for_each(|line| page.unwrapped(format!("  | {}", shown(line))));
            if index < self.rows.len() {
                self.write_row(page, index);
            }
        }
    }

    fn write_header(&self, page: &mut Page) {
        if !self.rows.is_empty() {
            self.write_cells(page, self.header, "");
        }
    }

    fn write_row(&self, page: &mut Page, index: usize) {
        let mark = if self.marked == Some(index) { MARK } else { "" };
        self.write_cells(page, self.rows[index].each_ref().map(String::as_str), mark);
    }

    fn write_cells(&self, page: &mut Page, cells: [&str; 4], mark: &str) {
        let mut line = format!("  {:>1$}", cells[0], self.widths[0]);
        for (cell, width) in cells.into_iter().zip(self.widths).skip(1) {
            line += &format!("  {cell:<width$}");
        }
        page.unwrapped(format!("{line}  {mark}").trim_end());
    }
}

/// `51 to 100`, `only B3`, `12 points`.
pub fn still_possible(game: &Game) -> String {
    let first = game.nth_possible(0);
    match game.possible() {
        _ if game.outcome() == Outcome::Won => String::new(),
        1 => format!("only {first}"),
        count if matches!(first, Guess::Number(_)) => {
            format!("{first} to {}", game.nth_possible(count - 1))
        }
        count => first.noun().count(count),
    }
}
