//! One line on a terminal that says how far the judge has got.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crossterm::terminal;

use crate::text::words::grouped;

const BAR: usize = 20;
const REDRAW: Duration = Duration::from_millis(100);

/// Dropping it wipes the line.
pub struct Progress {
    games: usize,
    /// The room on the line: none, if there is no terminal.
    width: usize,
    shown: usize,
    next_draw: Instant,
}

impl Progress {
    pub fn start(games: usize) -> Self {
        let mut progress = Self { games, width: room(), shown: 0, next_draw: Instant::now() };
        progress.update(0, 0);
        progress
    }

    pub fn update(&mut self, played: usize, failed: usize) {
        if self.width == 0 || Instant::now() < self.next_draw {
            return;
        }
        self.next_draw = Instant::now() + REDRAW;
        let bar = "#".repeat(BAR * played / self.games);
        let [played, games] = [played, self.games].map(|count| grouped(count as u64));
        let mut line = format!("Judging [{bar:.<BAR$}] {played} of {games}");
        if failed > 0 {
            line += &format!(", {} failed", grouped(failed as u64));
        }
        line.truncate(self.width);
        self.shown = line.len();
        let _ = io::stderr().write_all(format!("\r{line}").as_bytes());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown > 0 {
            let _ = io::stderr().write_all(format!("\r{}\r", " ".repeat(self.shown)).as_bytes());
        }
    }
}

fn room() -> usize {
    if !io::stderr().is_terminal() || env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return 0;
    }
    // The last column is left free, or the line would wrap.
    terminal::size().map_or(0, |(columns, _)| usize::from(columns.saturating_sub(1)))
}
