//! Why an endgame was won or lost: the pencil again, and now with a verdict at every step.

mod view;

use ratatui::layout::Rect;

use super::aim::{Aim, Aiming};
use super::pencil::{self, Stroke};
use super::screen::{About, Nav, Route, Screen};
use crate::play::endgame::{Pencil, Reason};
use crate::play::{Game, Guess, Round};
use crate::session::Session;
use crate::text;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::theme::Tone;
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::remarks::Remark;

pub struct Why {
    round: Round,
    pencil: Pencil,
    aim: Aim,
    /// Shown until the next action.
    notice: Option<Remark>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Aiming),
    Stroke(Stroke),
    Try,
    /// In a lost position, the next of the guesses that come nearest to winning.
    NextTry,
    NextWinningGuess,
    Retry,
}

impl Why {
    /// A loss opens where it slipped, and shows no winning guess until one is asked for.
    pub fn new(round: Round) -> Self {
        let game = &round.game;
        let notice = game.slip().map(|slip| (Tone::Calm, text::why::slip(game, slip)));
        let pencil = Pencil::at_slip(game);
        let aim = Aim::at(game.guesses().get(game.slip().unwrap_or(0)).copied());
        let mut why = Self { round, pencil, aim, notice };
        if !why.pencil.is_at_start() {
            why.settle();
        }
        why
    }

    fn game(&self) -> &Game {
        self.pencil.game()
    }

    /// Whether there are guesses here that fail for different reasons, and are worth a tour.
    fn has_tries(&self) -> bool {
        self.game().obstacle().is_some_and(|obstacle| obstacle.reason == Reason::EveryGuessFails)
    }

    /// Puts the cursor on what to look at in a group: its follow-up, or else its best try.
    fn settle(&mut self) {
        let game = self.game();
        let next = game.quickest_win().or_else(|| game.best_tries().first().copied());
        self.aim = Aim::at(next.or(self.aim.cursor));
    }

    fn try_guess(&mut self) {
        let refutation = |pencil: &Pencil, guess: Guess| pencil.game().refutation(guess);
        match pencil::pencil_in(&mut self.pencil, &mut self.aim, refutation) {
            Ok(_) => self.settle(),
            Err(reason) => self.notice = Some((Tone::Warm, reason)),
        }
    }

    /// Moves the cursor to the one of `guesses` after its own, and says which of the `what` it is.
    fn tour(&mut self, guesses: &[Guess], what: &str) {
        let present = guesses.iter().position(|&guess| self.aim.is_on(guess));
        let next = present.map_or(0, |index| (index + 1) % guesses.len());
        if let Some(&guess) = guesses.get(next) {
            self.aim = Aim::at(Some(guess));
            self.notice = Some((Tone::Calm, format!("{what} {} of {}.", next + 1, guesses.len())));
        }
    }
}

impl Screen for Why {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        let strokes = Stroke::keys(&self.pencil, &self.aim);
        let aiming = self.aim.keys(self.game(), self.round.mode());
        let mut table: Vec<Binding<Action>> = Vec::new();
        table.extend(strokes.into_iter().map(|binding| binding.map(Action::Stroke)));
        table.extend(aiming.into_iter().map(|binding| binding.map(Action::Aim).unlisted()));
        let follow = Words::new("Enter", "try", "try it, and see its answers");
        table.insert(0, Binding::new(&[Key::Enter], Action::Try, follow).essential());
        let solution = Words::new("v", "solution", "each winning guess in turn");
        table.push(Binding::new(&[Key::Char('v')], Action::NextWinningGuess, solution));
        let tries = Words::new("t", "tries", "each of the best tries in turn");
        if self.has_tries() {
            table.push(Binding::new(&[Key::Char('t')], Action::NextTry, tries));
        }
        let retry = Words::new("r", "retry", "another try; does not count");
        // A lesson is tried again from its result, where the try counts.
        if self.round.lesson().is_none() {
            table.push(Binding::new(&[Key::Char('r')], Action::Retry, retry));
        }
        Binding::and_usual(table)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        self.notice = None;
        match action {
            Action::Aim(aiming) => self.aim.change(self.pencil.game(), aiming),
            Action::Stroke(stroke @ Stroke::Back) => stroke.make(&mut self.pencil, &mut self.aim),
            Action::Stroke(stroke) if !self.pencil.is_at_start() => {
                stroke.make(&mut self.pencil, &mut self.aim);
                self.settle();
            }
            Action::Stroke(_) => {}
            Action::Try => self.try_guess(),
            Action::NextTry => self.tour(&self.game().best_tries(), "Best try"),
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
            Target::Guess(guess) if self.aim.is_on(guess) => Some(Action::Try),
            Target::Guess(guess) => Some(Action::Aim(Aiming::At(guess))),
            _ => Stroke::clicked(target).map(Action::Stroke),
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

    fn draw(&self, _session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        view::draw(self, canvas, room)
    }

    fn about(&self) -> About {
        About { name: "Why", text: include_str!("../../../../assets/help/why.txt") }
    }
}
