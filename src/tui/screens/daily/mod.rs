//! A day's puzzles, over a calendar that picks the day. Today's are followed by any earlier ones
//! left unfinished.

mod calendar;

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, Time};
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::screen::{About, Nav, Route, Screen};
use super::share;
use crate::play::Round;
use crate::play::daily::{FIRST_DAY, ORDER};
use crate::session::{Daily, Session};
use crate::text::earned::days_in_a_row;
use crate::text::words::{Noun, capitalised};
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, Direction, Key, Step, Words};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::squares;
use crate::tui::widgets::text::{Label, Prose};
use calendar::Calendar;

/// How many unfinished puzzles of earlier days are listed. Older ones follow as these are finished.
const EARLIER_SHOWN: usize = 3;

const WIDTH: u16 = 72;
/// The rows of the window besides its list and its calendar.
const OTHER_ROWS: u16 = 9;

/// On the night that the clocks go forward, midnight comes this much sooner than the time of day
/// suggests.
const CLOCK_CHANGE: Duration = Duration::from_secs(3600);

pub struct Dailies {
    today: Date,
    /// The day whose puzzles are listed.
    day: Date,
    puzzles: Vec<Daily>,
    choices: Choices,
    /// The length of today's list. Every day gets that room, so that the calendar stays put.
    list_height: u16,
    has_result: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pick(Pick),
    Share,
    GoTo(Date),
}

impl Screen for Dailies {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let Self { day, today, .. } = *self;
        let go = move |days: i32| Action::GoTo(day.saturating_add(days.days()));
        // These come before the list's keys, which would take `s` and every arrow.
        let mut table = Vec::new();
        if self.has_result {
            let share = Words::new("s", "share", "a card of the day's results");
            table.push(Binding::new(&[Key::Char('s')], Action::Share, share));
        }
        table.push(Binding::family(
            move |key| key.step().and_then(days_stepped).map(go),
            Words::new("←→", "day", "a day; Shift: a week"),
        ));
        if day != today {
            let words = Words::new("t", "today", "back to today");
            table.push(Binding::new(&[Key::Char('t')], Action::GoTo(today), words));
        }
        let list = choices::keys(Words::new("Enter", "open", "play, or see the result"), "1-4");
        table.extend(list.map(|binding| binding.map(Action::Pick)));
        Binding::and_usual(table)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        // If the machine slept through midnight, this screen still has yesterday's date.
        if session.today() != self.today {
            self.on_show(session);
            return Nav::Stay;
        }
        match action {
            Action::Share => share::open_day(self.day, session),
            Action::GoTo(day) => {
                self.list(day, session);
                Nav::Stay
            }
            Action::Pick(pick) => match self.choices.pick(pick) {
                Some(row) => {
                    Nav::Open(Route::Play(Box::new(session.open_daily(self.puzzles[row]))))
                }
                None => Nav::Stay,
            },
        }
    }

    /// If the list was showing today and the date has since changed, it moves to the new day.
    fn on_show(&mut self, session: &mut Session) {
        session.ask_for_lifetime();
        let was_today = self.day == self.today;
        self.today = session.today();
        self.list_height = listed(self.today, session).len() as u16;
        self.list(if was_today { self.today } else { self.day }, session);
    }

    fn expires_in(&self, session: &Session) -> Option<Duration> {
        Some(if session.today() == self.today { until_midnight(session) } else { Duration::ZERO })
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        match target {
            Target::Day(day) => Some(Action::GoTo(day)),
            _ => self.choices.click(target).map(Action::Pick),
        }
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let size = Size::new(WIDTH, OTHER_ROWS + self.list_height + calendar::SIZE.height);
        let (window, mut area) = chrome::page(surface, room, size, "Daily puzzles")?;
        let theme = surface.theme;
        let date = self.day.strftime("%A %-d %B %Y").to_string();
        let heading = area.cut_top(2);
        let days = session.earned().and_then(|earned| days_in_a_row(earned.days_in_a_row));
        let room = heading.width.saturating_sub(date.len() as u16 + 1);
        surface.render(Label::fitting(days, room).right_aligned(), heading);
        surface.render(Label::styled(date, STRONG), heading);

        let row = |&daily: &Daily| (daily.kind.title().into(), self.note(daily, session, theme));
        let rows = self.puzzles.iter().map(row).collect();
        let list = ChoiceList { theme, choices: &self.choices, rows, gap_before: None };
        surface.render_stateful(&list, area.cut_top(self.list_height));
        area.cut_top(1);
        surface.flow(&Prose::styled(self.advice(session), QUIET), &mut area);

        area.cut_top(u16::from(area.height > calendar::SIZE.height));
        if area.width >= calendar::SIZE.width && area.height >= calendar::SIZE.height {
            let calendar = Calendar { theme, session, today: self.today, selected: self.day };
            surface.render_stateful(&calendar, area);
        }
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Daily puzzles", text: include_str!("../../../../assets/help/daily.txt") }
    }
}

impl Dailies {
    /// The screen for `day`. Its list is filled when it is shown.
    pub fn new(day: Date, session: &Session) -> Self {
        Self {
            today: session.today(),
            day,
            puzzles: Vec::new(),
            choices: Choices::new(0, 0),
            list_height: 0,
            has_result: false,
        }
    }

    /// Lists the nearest day to `day` that can be opened, and selects its first unfinished puzzle.
    fn list(&mut self, day: Date, session: &mut Session) {
        self.day = day.max(FIRST_DAY).min(self.today);
        self.puzzles = listed(self.day, session);
        self.has_result = session.finished_on(self.day).next().is_some();
        let next = self.puzzles.iter().position(|&daily| !session.is_finished(daily));
        self.choices = Choices::new(self.puzzles.len(), next.unwrap_or(0));
    }

    fn advice(&self, session: &Session) -> &'static str {
        let is_done = session.finished_on(self.day).count() == ORDER.len();
        match (self.day == self.today, is_done) {
            (true, false) => "The same puzzles for everyone, and one try at each.",
            (true, true) => "All done for today. Earlier days are there for practice.",
            (false, false) => "An earlier day: a puzzle begun now is practice.",
            (false, true) => "All done for this day.",
        }
    }

    fn note(&self, daily: Daily, session: &Session, theme: Theme) -> Line<'static> {
        let Some(round) = session.waiting(daily.slot()) else {
            return choices::quiet_note("Not played");
        };
        if round.is_over() {
            return result_note(round, theme);
        }
        let when = match daily.date == self.day {
            true => String::new(),
            false => daily.date.strftime(" (%-d %b)").to_string(),
        };
        continue_note(theme, format!("Continue{when}: {}", round.progress()))
    }
}

/// How a finished puzzle went. When room is short, its squares are the first thing left out.
fn result_note(round: &Round, theme: Theme) -> Line<'static> {
    let practice = if round.practice.is_some() { ", as practice" } else { "" };
    let mut note = Line::from(format!("{:<15}", capitalised(&round.result()) + practice));
    note.extend(squares::in_text(theme, &round.squares().all));
    note
}

/// What the menu says of the daily puzzles.
pub fn menu_note(session: &Session, theme: Theme) -> Line<'static> {
    let left = ORDER.len() - session.finished_on(session.today()).count();
    match (left, session.unfinished_dailies().is_empty()) {
        (0, true) => choices::quiet_note("All done for today"),
        (0, false) => continue_note(theme, "Continue an earlier puzzle".into()),
        (_, true) => {
            let puzzles = Noun("puzzle", "puzzles").count(left as u64);
            choices::quiet_note(format!("{puzzles} left today"))
        }
        (_, false) => continue_note(theme, format!("Continue: {left} left today")),
    }
}

/// How long a screen that shows the date can sleep. It may wake early, but never late.
pub fn until_midnight(session: &Session) -> Duration {
    let rest_of_day = session.now().time().duration_until(Time::MAX).unsigned_abs();
    rest_of_day.checked_sub(CLOCK_CHANGE).unwrap_or(rest_of_day)
}

fn listed(day: Date, session: &mut Session) -> Vec<Daily> {
    let mut puzzles = session.dailies(day, &ORDER);
    puzzles.truncate(ORDER.len() + EARLIER_SHOWN);
    puzzles
}

fn continue_note(theme: Theme, text: String) -> Line<'static> {
    choices::marked_note(theme, "●", Tone::Warm, text)
}

/// How many days a step moves the calendar by. A short step up or down belongs to the list.
fn days_stepped(step: Step) -> Option<i32> {
    match (step.direction, step.leap) {
        (Direction::Left, false) => Some(-1),
        (Direction::Right, false) => Some(1),
        (Direction::Up | Direction::Down, false) => None,
        (Direction::Left | Direction::Up, true) => Some(-7),
        (Direction::Right | Direction::Down, true) => Some(7),
    }
}
