//! Today's puzzles, any earlier ones left unfinished, and the weeks before.

mod calendar;

use std::time::Duration;

use jiff::civil::{Date, Time};
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::screen::{About, Nav, Route, Screen};
use super::share;
use crate::play::{Kind, Round};
use crate::session::{Daily, Session};
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::theme::{QUIET, STRONG, Tone};
use crate::tui::widgets::choices::{self, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};

/// Older ones come into view as these are finished.
const EARLIER_SHOWN: usize = 3;

const WIDTH: u16 = 72;
/// The rows of the window besides its list and its calendar.
const OTHER_ROWS: u16 = 10;

/// On the night that the clocks go forward, midnight comes this much sooner than they say.
const CLOCK_CHANGE: Duration = Duration::from_secs(3600);

pub struct Dailies {
    today: Date,
    puzzles: Vec<Daily>,
    choices: Choices,
    has_result: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pick(Pick),
    Share,
}

impl Default for Dailies {
    fn default() -> Self {
        Self {
            today: Date::ZERO,
            puzzles: Vec::new(),
            choices: Choices::new(0, 0),
            has_result: false,
        }
    }
}

impl Screen for Dailies {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        let share = Words::new("s", "share", "a card of today's results");
        // Before the list's keys, which would take `s` for down.
        let share = self.has_result.then(|| Binding::new(&[Key::Char('s')], Action::Share, share));
        let list = choices::keys(Words::new("Enter", "open", "play, or see the result"), "1-4");
        Binding::and_usual(share.into_iter().chain(list.map(|binding| binding.map(Action::Pick))))
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        // A machine that slept through midnight was not woken for it.
        if session.now().date() != self.today {
            self.show(session);
            return Nav::Stay;
        }
        match action {
            Action::Share => share::open_day(self.today, session),
            Action::Pick(pick) => match self.choices.pick(pick) {
                Some(row) => {
                    Nav::Open(Route::Play(Box::new(session.open_daily(self.puzzles[row]))))
                }
                None => Nav::Stay,
            },
        }
    }

    /// Selects the first puzzle that has yet to be finished.
    fn show(&mut self, session: &mut Session) {
        session.ask_for_lifetime();
        self.puzzles = session.dailies();
        self.puzzles.truncate(Kind::MAIN.len() + EARLIER_SHOWN);
        self.today = self.puzzles[0].date;
        self.has_result = session.finished_on(self.today).next().is_some();
        let is_open = |daily: &Daily| !session.waiting(daily.slot()).is_some_and(Round::is_over);
        let next = self.puzzles.iter().position(is_open).unwrap_or(0);
        self.choices = Choices::new(self.puzzles.len(), next);
    }

    fn lasts(&self, session: &Session) -> Option<Duration> {
        let now = session.now();
        let rest_of_day = now.time().duration_until(Time::MAX).unsigned_abs();
        Some(match rest_of_day.checked_sub(CLOCK_CHANGE) {
            _ if now.date() != self.today => Duration::ZERO,
            Some(early) => early,
            None => rest_of_day,
        })
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        self.choices.click(target).map(Action::Pick)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let height = OTHER_ROWS + self.puzzles.len() as u16 + calendar::SIZE.height;
        let (window, mut area) =
            chrome::page(canvas, room, Size::new(WIDTH, height), "Daily puzzles")?;
        let date = self.today.strftime("%A %-d %B %Y").to_string();
        canvas.line(area.cut_top(2), Line::styled(date, STRONG));
        for (index, &daily) in self.puzzles.iter().enumerate() {
            let note = self.note(daily, session, canvas);
            self.choices.draw_row(canvas, area.cut_top(1), index, daily.kind.title(), note);
        }
        area.cut_top(1);
        let advice = match session.finished_on(self.today).count() == Kind::MAIN.len() {
            true => "All done for today. There are four more tomorrow.",
            false => "The same puzzles for everyone, and one try at each.",
        };
        canvas.paragraph(&mut area, advice, QUIET);
        area.cut_top(u16::from(area.height > calendar::SIZE.height));
        if area.width >= calendar::SIZE.width && area.height >= calendar::SIZE.height {
            calendar::draw(session, self.today, canvas, area);
        }
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Daily puzzles", text: include_str!("../../../../assets/help/daily.txt") }
    }
}

impl Dailies {
    fn note(&self, daily: Daily, session: &Session, canvas: &Canvas) -> Line<'static> {
        let Some(round) = session.waiting(daily.slot()) else {
            return choices::quiet_note("Not played");
        };
        if round.is_over() {
            let practice = if round.practice.is_some() { ", as practice" } else { "" };
            let result =
                format!(" {} in {}{practice}", round.outcome().word(), round.game.guess_count());
            return vec![calendar::mark(canvas.theme, round.outcome()), result.into()].into();
        }
        let when = match daily.date == self.today {
            true => String::new(),
            false => daily.date.strftime(" (%-d %b)").to_string(),
        };
        choices::marked_note(
            canvas,
            "●",
            Tone::Warm,
            format!("Continue{when}: {}", round.progress()),
        )
    }
}
