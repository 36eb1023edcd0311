//! A game as a table of what was printed and what was answered.

use std::ops::Range;

use crate::games::{Move, Outcome};
use crate::judge::guesser::{OffRange, told, told_off_range};
use crate::judge::process::Errors;
use crate::judge::report::page::{Columns, Page};
use crate::judge::report::quoting::shown;
use crate::judge::trial::Trial;
use crate::play::{Game, Guess};
use crate::text::words::{GUESS, grouped, printable};

/// A longer game is cut down to its first guess, and three more at or near the marked one.
const MOST_ROWS: usize = 7;
const ROWS_BEFORE_MARK: usize = 2;

const MARK: &str = "<- here";

pub struct Exchange {
    header: [String; 5],
    rows: Vec<[String; 5]>,
    /// The row at which it goes wrong.
    marked: Option<usize>,
    columns: Columns<5>,
}

impl Exchange {
    /// The guess at `marked` in `game` is pointed out or, with none, the first that is off the range.
    pub fn new(trial: &Trial, game: &Game, off_range: &[OffRange], marked: Option<usize>) -> Self {
        let digits = (game.guess_count() + off_range.len()).to_string().len();
        let guessed = if trial.role.is_some() { "It guessed" } else { "It printed" };
        let header = [&format!("{:>digits$}", "#"), guessed, "It was told", "Still possible", ""];
        let header = header.map(String::from);
        let mut replay = game.rewound(0);
        let mut rows: Vec<[String; 5]> = Vec::new();
        let mut add = |guess: String, answer: &str, left: &Game, is_marked: bool| {
            let number = format!("{:>digits$}", rows.len() + 1);
            let mark = if is_marked { MARK } else { "" };
            rows.push([number, guess, printable(answer), still_possible(left), mark.into()]);
        };
        for index in 0..=game.guess_count() {
            for &OffRange { number, .. } in off_range.iter().filter(|it| it.after == index) {
                add(number.to_string(), told_off_range(trial, number), &replay, marked.is_none());
            }
            if index < game.guess_count() {
                let guess = game.guess(index);
                replay.play(guess).expect("a guess that was legal once still is");
                // The protocol writes a point as `5 7`.
                let printed = guess.typed().replace(',', " ");
                add(printed, &told(trial, game, index), &replay, marked == Some(index));
            }
        }
        let marked = rows.iter().position(|[.., mark]| mark == MARK);
        let columns = Columns::fitting(rows.iter().chain([&header]).map(cells));
        Self { header, rows, marked, columns }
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
            page.unwrapped(self.columns.line(cells(&self.header)));
        }
    }

    fn write_row(&self, page: &mut Page, index: usize) {
        page.unwrapped(self.columns.line(cells(&self.rows[index])));
    }
}

fn cells(row: &[String; 5]) -> [&str; 5] {
    row.each_ref().map(String::as_str)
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
