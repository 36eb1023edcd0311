//! The Why screen, which explains a finished endgame. The player explores it with the pencil, and
//! each position and guess is marked as winning or losing.

mod state;
mod view;

use ratatui::layout::Rect;

pub use state::Why;

use super::aim::{Aim, Aiming};
use super::pencil::{self, PencilMove};
use super::screen::{About, Nav, Route, Screen};
use crate::play::Guess;
use crate::play::endgame::{ObstacleKind, Pencil};
use crate::session::Session;
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::Tone;
use crate::tui::widgets::chrome::Drawn;

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Aiming),
    Pencil(PencilMove),
    PencilIn,
    /// In a lost position, the next of the guesses that come nearest to winning.
    NextBestTry,
    NextWinningGuess,
    Retry,
}

impl Why {
    /// Whether this position is lost with no single obstacle to blame, so that `t` can step through
    /// the guesses that come nearest to winning.
    fn has_tries(&self) -> bool {
        self.game()
            .obstacle()
            .is_some_and(|obstacle| obstacle.kind == ObstacleKind::EveryGuessFails)
    }

    fn try_guess(&mut self) {
        let refutation = |pencil: &Pencil, guess: Guess| pencil.game().refutation(guess);
        match pencil::pencil_in(&mut self.pencil, &mut self.aim, refutation) {
            Ok(_) => self.settle(),
            Err(reason) => self.notice = Some((Tone::Warm, reason)),
        }
    }

    /// Moves the cursor to the next of `guesses`, and says which it is, as in `Best try 2 of 5.`
    fn tour(&mut self, guesses: &[Guess], what: &str) {
        let present = guesses.iter().position(|&guess| self.aim.cursor == Some(guess));
        let next = present.map_or(0, |index| (index + 1) % guesses.len());
        if let Some(&guess) = guesses.get(next) {
            self.aim = Aim::at(Some(guess));
            self.notice = Some((Tone::Calm, format!("{what} {} of {}.", next + 1, guesses.len())));
        }
    }
}

impl Screen for Why {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let moves = PencilMove::keys(&self.pencil, &self.aim);
        let aiming = self.aim.keys(self.game(), self.round.mode());
        let mut table: Vec<Binding<Action>> = Vec::new();
        table.extend(moves.into_iter().map(|binding| binding.map(Action::Pencil)));
        table.extend(aiming.into_iter().map(|binding| binding.map(Action::Aim).unlisted()));
        let follow = Words::new("Enter", "try", "try it, and see its answers");
        let follow = Binding::new(&[Key::Enter], Action::PencilIn, follow);
        table.insert(0, follow.essential().no_repeat());
        let solution = Words::new("v", "solution", "each winning guess in turn");
        table.push(Binding::new(&[Key::Char('v')], Action::NextWinningGuess, solution));
        let tries = Words::new("t", "tries", "each of the best tries in turn");
        if self.has_tries() {
            table.push(Binding::new(&[Key::Char('t')], Action::NextBestTry, tries));
        }
        let retry = Words::new("r", "retry", "another try; does not count");
        // A lesson has no retry here. It is played again from its ending, where a solve counts.
        if self.round.lesson().is_none() {
            table.push(Binding::new(&[Key::Char('r')], Action::Retry, retry));
        }
        Binding::and_usual(table)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        self.notice = None;
        match action {
            Action::Aim(aiming) => self.aim.change(self.pencil.game(), aiming),
            Action::Pencil(step @ PencilMove::Back) => step.make(&mut self.pencil, &mut self.aim),
            Action::Pencil(step) if !self.pencil.is_at_start() => {
                step.make(&mut self.pencil, &mut self.aim);
                self.settle();
            }
            Action::Pencil(_) => {}
            Action::PencilIn => self.try_guess(),
            Action::NextBestTry => self.tour(&self.game().best_tries(), "Best try"),
            Action::NextWinningGuess => {
                self.aim = Aim::at(self.pencil.back_to_a_win().or(self.aim.cursor));
                self.tour(&self.game().winning_guesses(), "Winning guess");
            }
            Action::Retry => {
                return Nav::Replace(Route::Play(Box::new(session.retry(&self.round, 0))));
            }
        }
        Nav::Stay
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        match target {
            Target::Guess(guess) if self.aim.is_clicked(guess) => Some(Action::PencilIn),
            Target::Guess(guess) => Some(Action::Aim(Aiming::Click(guess))),
            _ => PencilMove::clicked(target).map(Action::Pencil),
        }
    }

    fn paste(&mut self, text: &str) {
        self.aim.type_in(self.pencil.game(), text);
    }

    fn on_unbound_key(&mut self, key: Key) {
        if let Key::Char(character @ '!'..) = key {
            self.aim.refuse(self.pencil.game(), character);
        }
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        view::draw(self, surface, room)
    }

    fn about(&self) -> About {
        About { name: "Why", text: include_str!("../../../../assets/help/why.txt") }
    }
}
