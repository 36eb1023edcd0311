//! Four weeks at a time, with a mark for each of a day's puzzles. A click selects a day.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::games::Outcome;
use crate::play::daily::{self, FIRST_DAY};
use crate::play::{Kind, Round};
use crate::session::{Session, Slot};
use crate::tui::areas::Cut;
use crate::tui::surface::{Hotspots, Target};
use crate::tui::theme::{PLAIN, QUIET, STRONG, Theme, Tone};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const COLUMNS: u16 = WEEKDAYS.len() as u16;
const WEEKS: u16 = 4;
const DAYS_A_PAGE: i32 = (WEEKS * COLUMNS) as i32;
/// A day's number and its four marks.
const DAY_WIDTH: u16 = 7;
/// The weeks, under the page's dates and the weekdays.
pub const SIZE: Size = Size::new(COLUMNS * (DAY_WIDTH + 1) - 1, WEEKS + 2);

pub struct Calendar<'a> {
    pub theme: Theme,
    pub session: &'a Session,
    pub today: Date,
    pub selected: Date,
}

impl Calendar<'_> {
    /// The Monday that starts the selected day's page. The latest page ends with this week.
    fn first_day(&self) -> Date {
        let days_to_sunday = 6 - self.today.weekday().to_monday_zero_offset();
        let sunday = self.today.saturating_add(days_to_sunday.days());
        let pages = (sunday - self.selected).get_days() / DAYS_A_PAGE + 1;
        sunday.saturating_sub((pages * DAYS_A_PAGE - 1).days())
    }

    fn can_open(&self, date: Date) -> bool {
        (FIRST_DAY..=self.today).contains(&date)
    }

    /// The page's dates, between the arrows that turn it.
    fn render_heading(&self, mut area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let first = self.first_day();
        let last = first.saturating_add((DAYS_A_PAGE - 1).days());
        let turns = [
            (area.cut_left(9), "◂ earlier", first.saturating_sub(1.day())),
            (area.cut_right(9), "  later ▸", last.saturating_add(1.day())),
        ];
        for (place, label, date) in turns {
            if self.can_open(date) {
                Span::styled(label, self.theme.ink(Tone::Focus)).render(place, buf);
                hotspots.add(place, Target::Day(date));
            }
        }
        let last = last.min(self.today);
        let dates = format!("{} to {}", first.strftime("%-d %b"), last.strftime("%-d %b %Y"));
        Line::from(dates).centered().render(area, buf);
    }

    fn day(&self, date: Date) -> Line<'static> {
        let style = if date == self.selected {
            self.theme.tile(Tone::Focus).bold()
        } else if date == self.today {
            STRONG.underlined()
        } else {
            PLAIN
        };
        let mut line =
            Line::from(vec![Span::styled(format!("{:>2}", date.day()), style), " ".into()]);
        let outcomes = daily::ORDER.map(|kind| outcome(self.session, date, kind));
        // A day that was skipped shows only its number.
        if date == self.selected || outcomes.iter().any(|outcome| outcome.is_over()) {
            line.extend(outcomes.map(|outcome| mark(self.theme, outcome)));
        }
        line
    }
}

impl StatefulWidget for &Calendar<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let pitch = (area.width + 1) / COLUMNS;
        let mut area = Rect { width: pitch * (COLUMNS - 1) + DAY_WIDTH, ..area };
        self.render_heading(area.cut_top(1), buf, hotspots);
        let mut header = area.cut_top(1);
        for name in WEEKDAYS {
            Span::styled(name, QUIET).render(header.cut_left(pitch), buf);
        }
        let mut dates = self.first_day().series(1.day());
        for _ in 0..WEEKS {
            let mut week = area.cut_top(1);
            for date in dates.by_ref().take(WEEKDAYS.len()) {
                let place = week.cut_left(pitch);
                if self.can_open(date) {
                    self.day(date).render(place, buf);
                    hotspots.add(place, Target::Day(date));
                }
            }
        }
    }
}

fn mark(theme: Theme, outcome: Outcome) -> Span<'static> {
    let symbol = match outcome {
        Outcome::Unfinished => "·",
        Outcome::Won => "✓",
        Outcome::Lost => "✗",
    };
    Span::styled(symbol, theme.ink(outcome.into()))
}

/// How a day's puzzle went. It comes from the session if that day's puzzles have been loaded, and
/// otherwise from the history.
fn outcome(session: &Session, date: Date, kind: Kind) -> Outcome {
    let waiting = session.waiting(Slot::Daily(date, kind)).map(Round::outcome);
    let recorded = || Some(session.lifetime()?.daily(date, kind)?.outcome);
    waiting.or_else(recorded).unwrap_or(Outcome::Unfinished)
}
