//! A game as a table of what was printed and what was answered.

use std::io::{self, Write};

use super::process::Errors;
use super::referee::{Played, last_answer};
use super::secrets::nth_possible;
use crate::games::{Move, Outcome};
use crate::play::{Game, Guess};
use crate::text::words::{GUESS, grouped, shortened};

/// A longer game is cut down to its ends and the marked guess, each with its neighbours.
const MOST_ROWS: usize = 12;
const NEIGHBOURS: usize = 2;

const LAST_ERROR_LINES: usize = 12;

/// The most characters shown of one line of a program's.
const LINE_SHOWN: usize = 200;

const HEADER: [&str; 4] = ["#", "It printed", "It was told", "Still possible"];
const MARK: &str = "<- here";

pub struct Exchange {
    rows: Vec<[String; 4]>,
    /// The row at which it goes wrong.
    marked: Option<usize>,
    widths: [usize; 4],
}

impl Exchange {
    pub fn new(game: &Game, marked: Option<usize>) -> Self {
        let mut replay = game.rewound(0);
        let mut rows = Vec::new();
        for guess in game.guesses() {
            replay.play(guess).expect("a guess that was legal once still is");
            let number = replay.guess_count().to_string();
            // The protocol writes a point as `5 7`.
            let printed = guess.typed().replace(',', " ");
            rows.push([number, printed, last_answer(&replay), still_possible(&replay)]);
        }
        let width = |column: usize| {
            rows.iter().map(|row| row[column].len()).fold(HEADER[column].len(), usize::max)
        };
        Self { widths: std::array::from_fn(width), rows, marked }
    }

    pub fn write_briefly(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_header(out)?;
        let mut skipped = 0;
        for index in 0..self.rows.len() {
            if !self.is_worth_showing(index) {
                skipped += 1;
                continue;
            }
            match skipped {
                0 => {}
                1 => self.write_row(out, index - 1)?,
                _ => writeln!(out, "  ... {} ...", GUESS.count(skipped))?,
            }
            skipped = 0;
            self.write_row(out, index)?;
        }
        Ok(())
    }

    /// Every row, with the program's standard error where it came.
    pub fn write_whole(&self, out: &mut dyn Write, played: &Played) -> io::Result<()> {
        let errors = &played.errors;
        if !self.rows.is_empty() || !errors.is_empty() {
            writeln!(out)?;
        }
        if !errors.is_empty() {
            writeln!(out, "  Lines that start with | are its standard error.")?;
        }
        if errors.dropped > 0 {
            writeln!(out, "  The first {} bytes are left out.", grouped(errors.dropped))?;
        }
        self.write_header(out)?;
        for (index, part) in errors.parts.iter().enumerate() {
            write_errors(out, part, usize::MAX)?;
            if index < self.rows.len() {
                self.write_row(out, index)?;
            }
        }
        Ok(())
    }

    fn is_worth_showing(&self, index: usize) -> bool {
        let mut anchors = [0, self.rows.len() - 1].into_iter().chain(self.marked);
        self.rows.len() <= MOST_ROWS || anchors.any(|anchor| anchor.abs_diff(index) <= NEIGHBOURS)
    }

    fn write_header(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.rows.is_empty() { Ok(()) } else { self.write_cells(out, HEADER, "") }
    }

    fn write_row(&self, out: &mut dyn Write, index: usize) -> io::Result<()> {
        let mark = if self.marked == Some(index) { MARK } else { "" };
        self.write_cells(out, self.rows[index].each_ref().map(String::as_str), mark)
    }

    fn write_cells(&self, out: &mut dyn Write, cells: [&str; 4], mark: &str) -> io::Result<()> {
        let mut line = format!("  {:>1$}", cells[0], self.widths[0]);
        for (cell, width) in cells.into_iter().zip(self.widths).skip(1) {
            line += &format!("  {cell:<width$}");
        }
        writeln!(out, "{}", format!("{line}  {mark}").trim_end())
    }
}

pub fn write_last_errors(out: &mut dyn Write, errors: &Errors) -> io::Result<()> {
    write_errors(out, &errors.text(), LAST_ERROR_LINES)
}

fn write_errors(out: &mut dyn Write, text: &str, most: usize) -> io::Result<()> {
    let mut lines = text.lines().skip(text.lines().count().saturating_sub(most));
    lines.try_for_each(|line| writeln!(out, "  | {}", shown(line)))
}

/// A line of a program's, safe to print and not too long.
pub fn shown(line: &str) -> String {
    shortened(line, LINE_SHOWN)
}

/// `51 to 100`, `only B3`, `12 points`.
pub fn still_possible(game: &Game) -> String {
    let first = nth_possible(game, 0);
    match game.possible() {
        _ if game.outcome() == Outcome::Won => String::new(),
        1 => format!("only {first}"),
        count if matches!(first, Guess::Number(_)) => {
            format!("{first} to {}", nth_possible(game, count - 1))
        }
        count => first.noun().count(count),
    }
}
