//! The last four weeks, with a mark for each of a day's puzzles.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::games::Outcome;
use crate::play::{Kind, Round};
use crate::session::{Session, Slot};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{PLAIN, QUIET, Theme, Tone};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const WEEKS: u16 = 4;
/// A day's number and its four marks.
const DAY_WIDTH: u16 = 7;
pub const SIZE: Size = Size::new(WEEKDAYS.len() as u16 * (DAY_WIDTH + 1) - 1, WEEKS + 1);

pub fn draw(session: &Session, today: Date, canvas: &mut Canvas, area: Rect) {
    let columns = WEEKDAYS.len() as u16;
    let pitch = (area.width + 1) / columns;
    let place = |index: u16| {
        Rect::new(area.x + index % columns * pitch, area.y + index / columns, DAY_WIDTH, 1)
    };
    for (index, name) in (0..).zip(WEEKDAYS) {
        canvas.line(place(index), Line::styled(name, QUIET));
    }
    let days_back = (WEEKS - 1) * columns + today.weekday().to_monday_zero_offset() as u16;
    let days = today.saturating_sub(i64::from(days_back).days()).series(1.day());
    for (index, date) in (columns..=columns + days_back).zip(days) {
        let theme = canvas.theme;
        let style = if date == today { theme.tile(Tone::Focus).bold() } else { PLAIN };
        let mut cell = place(index);
        canvas.line(cell.cut_left(2), Line::styled(format!("{:>2}", date.day()), style));
        let outcomes = Kind::MAIN.map(|kind| outcome(session, date, kind));
        // A day that was skipped is just a day.
        if date == today || outcomes.iter().any(|outcome| outcome.is_over()) {
            let marks = outcomes.map(|outcome| mark(theme, outcome));
            canvas.line(cell, Line::from(marks.to_vec()).right_aligned());
        }
    }
}

pub fn mark(theme: Theme, outcome: Outcome) -> Span<'static> {
    let symbol = match outcome {
        Outcome::Unfinished => "·",
        Outcome::Won => "■",
        Outcome::Lost => "✗",
    };
    Span::styled(symbol, theme.ink(outcome.into()))
}

/// The history knows the older days. With saving off, only a slot knows today.
fn outcome(session: &Session, date: Date, kind: Kind) -> Outcome {
    let recorded = session.lifetime().and_then(|lifetime| lifetime.daily(date, kind));
    let waiting = session.waiting(Slot::Daily(date, kind)).map(Round::outcome);
    recorded.or(waiting).unwrap_or(Outcome::Unfinished)
}
