//! Today's puzzles, any earlier ones left unfinished, and the weeks before.

mod calendar;

use std::time::Duration;

use jiff::civil::{Date, Time};
use ratatui::layout::Constraint::{Length, Max, Min};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::screen::{About, Nav, Route, Screen};
use super::share;
use crate::play::{Kind, Round};
use crate::session::{Daily, Session};
use crate::tui::areas::Cut;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::text::{Label, Prose};
use calendar::Calendar;

/// How many unfinished puzzles of earlier days are listed. Older ones follow as these are finished.
const EARLIER_SHOWN: usize = 3;

const WIDTH: u16 = 72;
/// The rows of the window besides its list and its calendar.
const OTHER_ROWS: u16 = 10;

/// On the night that the clocks go forward, midnight comes this much sooner than the time of day
/// suggests.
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
            self.on_show(session);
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
    fn on_show(&mut self, session: &mut Session) {
        session.ask_for_lifetime();
        self.puzzles = session.dailies();
        self.puzzles.truncate(Kind::MAIN.len() + EARLIER_SHOWN);
        self.today = self.puzzles[0].date;
        self.has_result = session.finished_on(self.today).next().is_some();
        let is_open = |daily: &Daily| !session.waiting(daily.slot()).is_some_and(Round::is_over);
        let next = self.puzzles.iter().position(is_open).unwrap_or(0);
        self.choices = Choices::new(self.puzzles.len(), next);
    }

    fn expires_in(&self, session: &Session) -> Option<Duration> {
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
        let (window, area) = chrome::page(canvas, room, Size::new(WIDTH, height), "Daily puzzles")?;
        let theme = canvas.theme;
        let rows = self
            .puzzles
            .iter()
            .map(|&daily| (daily.kind.title().into(), self.note(daily, session, theme)));
        let choices =
            ChoiceList { theme, choices: &self.choices, rows: rows.collect(), gap_before: None };
        let [heading, list, _, mut rest] =
            Layout::vertical([Length(2), Length(choices.height()), Max(1), Min(0)]).areas(area);
        let date = self.today.strftime("%A %-d %B %Y").to_string();
        canvas.render(Label::styled(date, STRONG), heading);
        canvas.render_stateful(&choices, list);

        let advice = if session.finished_on(self.today).count() == Kind::MAIN.len() {
            "All done for today. There are four more tomorrow."
        } else {
            "The same puzzles for everyone, and one try at each."
        };
        canvas.flow(&Prose::styled(advice, QUIET), &mut rest);
        rest.cut_top(u16::from(rest.height > calendar::SIZE.height));
        if rest.width >= calendar::SIZE.width && rest.height >= calendar::SIZE.height {
            canvas.render(&Calendar { theme, session, today: self.today }, rest);
        }
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Daily puzzles", text: include_str!("../../../../assets/help/daily.txt") }
    }
}

impl Dailies {
    fn note(&self, daily: Daily, session: &Session, theme: Theme) -> Line<'static> {
        let Some(round) = session.waiting(daily.slot()) else {
            return choices::quiet_note("Not played");
        };
        if round.is_over() {
            let practice = if round.practice.is_some() { ", as practice" } else { "" };
            let result =
                format!(" {} in {}{practice}", round.outcome().word(), round.game.guess_count());
            return vec![calendar::mark(theme, round.outcome()), result.into()].into();
        }
        let when = match daily.date == self.today {
            true => String::new(),
            false => daily.date.strftime(" (%-d %b)").to_string(),
        };
        choices::marked_note(
            theme,
            "●",
            Tone::Warm,
            format!("Continue{when}: {}", round.progress()),
        )
    }
}
