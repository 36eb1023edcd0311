//! A finished game, guess by guess, against perfect play.

mod panel;
mod state;
mod table;

use ratatui::layout::Rect;

pub use state::ReviewScreen;

use super::frame::BoardFrame;
use super::screen::{About, Nav, Route, Screen};
use super::share;
use crate::session::{Report, Session};
use crate::tui::boards::{self, Marks, Status};
use crate::tui::keys::{Binding, Key, Step, Words};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::Tone;
use crate::tui::widgets::THINKING;
use crate::tui::widgets::chrome::Drawn;

const STRIP_ROWS: u16 = 7;

#[derive(Clone, Copy)]
pub enum Action {
    Step(Step),
    Select(usize),
    NextMistake,
    Compare,
    Figures,
    Retry,
    Share,
}

impl Screen for ReviewScreen {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        // `s` usually moves down, but here it shares, as it does on a game's ending.
        let step =
            |key: Key| if key == Key::Char('s') { None } else { key.step().map(Action::Step) };
        let mistake = Words::new("m", "next mistake", "the next weak guess");
        let compare = Words::new("Tab", "", "split by yours, or best");
        let figures = Words::new("f", "figures", "waste and luck, or words");
        let retry = Words::new("r", "retry", "play on from this guess");
        // The figures are averages, and against the adversary nothing is left to chance.
        let figures = Binding::new(&[Key::Char('f')], Action::Figures, figures);
        let figures = (!self.round.mode().has_adversary()).then_some(figures);
        let first = [
            Binding::family(step, Words::new("↑↓", "step", "step through the guesses")).essential(),
            Binding::new(&[Key::Char('m')], Action::NextMistake, mistake),
            Binding::new(&[Key::Char('r')], Action::Retry, retry),
        ];
        let last = [
            Binding::new(&[Key::Tab], Action::Compare, compare),
            Binding::new(
                &[Key::Char('s')],
                Action::Share,
                Words::new("s", "share", "a result to share"),
            ),
        ];
        Binding::and_usual(first.into_iter().chain(figures).chain(last))
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        // Keys wait until the review has arrived, since it decides which guess is selected first.
        if self.review.is_none() {
            return Nav::Wait;
        }
        let count = self.round.game.guess_count();
        match action {
            Action::Step(step) if step.leap => self.select(step.in_list(self.selected, count)),
            Action::Step(step) => {
                let (across, down) = step.direction.offset();
                self.select(
                    self.selected.saturating_add_signed((across + down).into()).min(count - 1),
                );
            }
            Action::Select(row) => self.select(row),
            Action::NextMistake => self.select(self.next_mistake().unwrap_or(self.selected)),
            Action::Compare => self.shows_best = !self.shows_best,
            Action::Figures => self.shows_figures = !self.shows_figures,
            Action::Retry => {
                return Nav::Open(Route::Play(Box::new(session.retry(&self.round, self.selected))));
            }
            Action::Share => return share::open(&self.round, session),
        }
        Nav::Stay
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        if let Target::Row(row) = target { Some(Action::Select(row)) } else { None }
    }

    fn on_show(&mut self, session: &mut Session) {
        if self.review.is_none() {
            session.ask_for_review(&self.round);
        }
    }

    fn on_report(&mut self, report: &Report) {
        if let Some((round, review)) = report.review()
            && round.game == self.round.game
            && self.review.is_none()
        {
            self.review = Some(review.clone());
            self.select(review.costliest().unwrap_or(0));
        }
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let title = format!("Review · {}", self.round.kind().title());
        let badge = self.round.tip_note().unwrap_or_default().replace('.', "").to_lowercase();
        let board = boards::for_review(&self.before);
        let cursor = self.turn().map(|turn| turn.guess);
        let best = self.turn().map(|turn| turn.best);
        let previewed = if self.shows_best { best } else { cursor };
        let marks =
            Marks { cursor, best: best.as_slice(), shading: true, previewed, ..Marks::default() };
        let frame =
            BoardFrame { title, badge, board: board.as_ref(), marks, strip_rows: STRIP_ROWS };
        frame.draw(surface, room, |_, width| match &self.review {
            Some(review) => panel::panel(self, review, width),
            None => {
                Status { tone: Tone::Calm, headline: THINKING.into(), detail: String::new() }.into()
            }
        })
    }

    fn about(&self) -> About {
        About { name: "Review", text: include_str!("../../../../assets/help/review.txt") }
    }
}
