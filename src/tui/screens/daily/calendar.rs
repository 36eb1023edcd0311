//! The last four weeks, with a mark for each of a day's puzzles.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::games::Outcome;
use crate::play::{Kind, Round};
use crate::session::{Session, Slot};
use crate::tui::theme::{PLAIN, QUIET, Theme, Tone};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const WEEKS: u16 = 4;
/// A day's number and its four marks.
const DAY_WIDTH: u16 = 7;
pub const SIZE: Size = Size::new(WEEKDAYS.len() as u16 * (DAY_WIDTH + 1) - 1, WEEKS + 1);

pub struct Calendar<'a> {
    pub theme: Theme,
    pub session: &'a Session,
    pub today: Date,
}

impl Calendar<'_> {
    fn day(&self, date: Date) -> Line<'static> {
        let is_today = date == self.today;
        let style = if is_today { self.theme.tile(Tone::Focus).bold() } else { PLAIN };
        let mut line =
            Line::from(vec![Span::styled(format!("{:>2}", date.day()), style), " ".into()]);
        let outcomes = Kind::MAIN.map(|kind| outcome(self.session, date, kind));
        // A day that was skipped shows only its number.
        if is_today || outcomes.iter().any(|outcome| outcome.is_over()) {
            line.extend(outcomes.map(|outcome| mark(self.theme, outcome)));
        }
        line
    }
}

impl Widget for &Calendar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let columns = WEEKDAYS.len() as u16;
        let days_back = (WEEKS - 1) * columns + self.today.weekday().to_monday_zero_offset() as u16;
        let first = self.today.saturating_sub(i64::from(days_back).days());
        let dates = first.series(1.day()).take(usize::from(days_back) + 1);
        let days: Vec<Line> = dates.map(|date| self.day(date)).collect();
        let weeks = days.chunks(WEEKDAYS.len()).map(|week| Row::new(week.to_vec()));
        Table::new(weeks, [DAY_WIDTH; WEEKDAYS.len()])
            .header(Row::new(WEEKDAYS).style(QUIET))
            .column_spacing(((area.width + 1) / columns).saturating_sub(DAY_WIDTH))
            .render(area, buf);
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
