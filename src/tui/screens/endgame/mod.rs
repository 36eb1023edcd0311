//! An endgame being played: its guesses, the pencil, crossing off, and hints in steps.

mod keys;
mod ladder;
mod panel;
mod progress;
mod result;
mod state;

use ratatui::layout::Rect;

pub use state::EndgameScreen;

use super::aim::{Aim, Aiming};
use super::frame::BoardFrame;
use super::pencil::{self, PencilMove};
use super::screen::{About, Nav, Screen};
use crate::play::endgame::{Hint, Obstacle};
use crate::session::{Report, Session};
use crate::tui::boards::{self, Marks};
use crate::tui::keys::{Binding, Key};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::Tone;
use crate::tui::widgets::chrome::Drawn;
use keys::Action;
use state::Question;

const STRIP_ROWS: u16 = 6;

impl EndgameScreen {
    fn obey(&mut self, action: Action, session: &mut Session) -> Nav {
        self.question = None;
        self.playing.notice = None;
        match action {
            Action::Aim(aiming) => self.playing.aim.change(self.pencil.game(), aiming),
            Action::Guess => return self.guess_unless_crossed(session),
            Action::GuessAnyway => return self.guess(session),
            Action::TogglePencil => {
                self.is_pencilling = !self.is_pencilling;
                self.rub_out();
            }
            Action::PencilIn => return self.pencil_in(),
            Action::Pencil(step) => step.make(&mut self.pencil, &mut self.playing.aim),
            Action::Cross => return self.cross(),
            Action::Hint => return self.offer_hint(session),
            Action::TakeHint => return self.take_hint(session),
            Action::PlayOn => {}
            Action::Command(command) => return self.playing.obey(command, session),
        }
        Nav::Stay
    }

    fn guess_unless_crossed(&mut self, session: &mut Session) -> Nav {
        match self.playing.aim.guess(self.playing.game()) {
            Ok(guess) if self.pencil.crossed().contains(&guess) => {
                self.question = Some(Question::GuessCrossed);
                let question = format!("You crossed {guess} off. Press y to guess it anyway.");
                self.playing.say(Tone::Warm, question)
            }
            _ => self.guess(session),
        }
    }

    fn guess(&mut self, session: &mut Session) -> Nav {
        let nav = self.playing.guess(session);
        self.catch_up();
        nav
    }

    fn pencil_in(&mut self) -> Nav {
        let before = self.pencil.game().clone();
        if let Err(reason) = pencil::pencil_in(&mut self.pencil, &mut self.playing.aim, |_, _| None)
        {
            return self.playing.say(Tone::Warm, reason);
        }
        self.playing.before = Some(before);
        Nav::Animate(boards::motion_length(self.pencil.game()))
    }

    fn cross(&mut self) -> Nav {
        self.rub_out();
        let Some(guess) = self.playing.aim.cursor else { return Nav::Stay };
        let state = if self.pencil.cross(guess) { "crossed off" } else { "back in" };
        self.playing.say(Tone::Focus, format!("{guess} is {state}."))
    }

    /// The first hint and the last have a cost, so the player must confirm them. Others are given
    /// at once.
    fn offer_hint(&mut self, session: &mut Session) -> Nav {
        let (tone, offer) = match (self.round().hint_warning(), self.round().first_hint_cost()) {
            (Some(warning), _) => (Tone::Hot, format!("{warning} Press y to see it.")),
            (None, Some(cost)) => (Tone::Warm, format!("Press y for a hint. {cost}")),
            (None, None) => return self.take_hint(session),
        };
        self.question = Some(Question::TakeHint);
        self.playing.say(tone, offer)
    }

    fn take_hint(&mut self, session: &mut Session) -> Nav {
        let taken = session.ask_for_hint(&mut self.playing.live);
        self.playing.ask_for_review(session);
        self.catch_up();
        self.rub_out();
        if let Some(Hint::Guess(guess)) = self.hint {
            self.is_pencilling = false;
            self.playing.aim = Aim::at(Some(guess));
        }
        taken.map_or_else(|error| self.playing.show_setback(error), |()| Nav::Stay)
    }
}

impl Screen for EndgameScreen {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let round = self.round();
        match self.question {
            _ if round.is_over() => keys::ended(round),
            Some(Question::TakeHint) if round.is_at_last_hint() => keys::last_hint_offered(),
            Some(Question::TakeHint) => keys::hint_offered(),
            Some(Question::GuessCrossed) => keys::crossed_guess_offered(),
            None if self.is_pencilling => keys::pencilling(&self.pencil, &self.playing.aim),
            None => keys::in_play(round, &self.playing.aim),
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let nav = self.obey(action, session);
        session.keep_notes(self.round(), &self.pencil);
        nav
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        Some(match target {
            _ if self.round().is_over() => return None,
            Target::Guess(guess) if !self.playing.aim.is_clicked(guess) => {
                Action::Aim(Aiming::Click(guess))
            }
            Target::Guess(_) if self.is_pencilling => Action::PencilIn,
            Target::Guess(_) => Action::Guess,
            _ => Action::Pencil(PencilMove::clicked(target)?),
        })
    }

    fn paste(&mut self, text: &str) {
        if !self.round().is_over() {
            self.question = None;
            self.playing.notice = None;
            self.playing.aim.type_in(self.pencil.game(), text);
        }
    }

    fn on_unbound_key(&mut self, key: Key) {
        if let (Key::Char(character), false) = (key, self.round().is_over()) {
            self.playing.aim.refuse(self.pencil.game(), character);
        }
    }

    fn on_show(&mut self, session: &mut Session) {
        if let Some(kept) = session.notes(self.round()).filter(|_| !self.pencil.has_notes()) {
            self.pencil = kept.clone();
        }
        self.playing.ask_for_review(session);
        session.deal_ahead(&self.playing.live);
        if self.round().run().is_some() {
            session.ask_for_lifetime();
        }
    }

    fn on_report(&mut self, report: &Report) {
        self.playing.live.on_report(report);
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let round = self.round();
        let game = self.pencil.game();
        let obstacle = if round.is_over() { game.obstacle() } else { None };
        let flagged = obstacle.as_ref().map_or(&[][..], Obstacle::flagged);
        let marks = match round.is_over() {
            true => Marks { flagged, shading: true, ..Marks::default() },
            false => self.marks(),
        };
        // After a loss or an undo, the board is at an earlier position than the one it left.
        let before = self.playing.before.as_ref();
        let before = before.filter(|before| before.guess_count() + 1 == game.guess_count());
        let board = boards::moving(game, before, surface.moving_for);
        let frame = BoardFrame {
            title: round.title(),
            badge: if self.is_pencilling { "pencil".into() } else { self.playing.badge(session) },
            board: board.as_ref(),
            marks,
            strip_rows: STRIP_ROWS,
        };
        let is_finding = self.playing.holds_back_ending(surface);
        frame.draw(surface, room, |surface, _| match round.is_over() {
            true if is_finding => self.playing.winning_answer().into(),
            true => result::panel(&self.playing, session, surface),
            false => panel::panel(self, session, surface.theme),
        })
    }

    fn about(&self) -> About {
        self.round().kind().into()
    }
}
