//! A classic game being played: what each action does to it.

mod campaign;
mod keys;
mod panel;
mod result;
mod scorecard;

use ratatui::layout::Rect;

use super::aim::{Aim, Aiming};
use super::frame::BoardFrame;
use super::in_game::Playing;
use super::screen::{About, Nav, Screen};
use crate::play::{Game, Guess, Settings};
use crate::session::{Live, Report, Session, Switch};
use crate::tui::boards::{self, Marks, Scoring};
use crate::tui::keys::{Binding, Key};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::Tone;
use crate::tui::widgets::THINKING;
use crate::tui::widgets::chrome::Drawn;
use keys::Action;

const STRIP_ROWS: u16 = 4;
const STRIP_ROWS_WITH_COACH: u16 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tip {
    NotAwaited,
    /// `t` was pressed, and the screen is asking for `y`. Nothing has been spent yet.
    Offered,
    Awaited {
        /// Whether this is the tip that makes the game practice.
        is_costly: bool,
        /// Whether the player has aimed since asking. The tip then leaves the aim alone.
        has_aimed: bool,
    },
}

pub struct ClassicScreen {
    playing: Playing,
    tip: Tip,
    /// Whether the player has yet to finish any game.
    is_first_game: bool,
}

impl ClassicScreen {
    pub fn new(live: Live) -> Self {
        Self { playing: Playing::new(live), tip: Tip::NotAwaited, is_first_game: false }
    }

    fn guess(&mut self, session: &mut Session) -> Nav {
        self.tip = Tip::NotAwaited;
        self.playing.guess(session)
    }

    /// Asks the player to confirm a game's first tip with `y`, since it makes the game practice.
    fn offer_tip(&mut self) -> Nav {
        self.tip = Tip::Offered;
        let cost = self.playing.round().tip_cost().map_or("", |_| " It makes this game practice.");
        self.playing.say(Tone::Warm, format!("Press y for a tip.{cost}"))
    }

    /// Ends the offer of a tip, if there is one.
    fn withdraw_tip(&mut self) {
        if self.tip == Tip::Offered {
            self.tip = Tip::NotAwaited;
        }
    }

    fn ask_for_tip(&mut self, session: &mut Session) -> Nav {
        let playing = &mut self.playing;
        let is_costly = playing.round().tip_cost().is_some();
        if let Err(error) = session.ask_for_tip(&mut playing.live) {
            playing.ask_for_review(session);
            return playing.show_setback(error);
        }
        self.tip = Tip::Awaited { is_costly, has_aimed: false };
        playing.say(Tone::Focus, THINKING.into())
    }

    fn show_tip(&mut self, guess: Guess, reason: String) {
        let Tip::Awaited { is_costly, has_aimed } = self.tip else { return };
        self.tip = Tip::NotAwaited;
        if !has_aimed {
            self.playing.aim = Aim::at(Some(guess));
        }
        let cost = if is_costly { " This game is now practice." } else { "" };
        self.playing.say(Tone::Success, reason + cost);
    }

    fn toggle(&mut self, switch: Switch, session: &mut Session) -> Nav {
        let state = if session.toggle(switch) { "on" } else { "off" };
        self.playing.ask_for_review(session);
        self.playing.say(Tone::Focus, format!("The {} is {state}.", switch.name()))
    }

    /// Every change to the aim passes through here.
    fn change_aim(&mut self, change: impl FnOnce(&mut Aim, &Game)) -> Nav {
        change(&mut self.playing.aim, self.playing.live.game());
        if let Tip::Awaited { has_aimed, .. } = &mut self.tip {
            *has_aimed = true;
        }
        Nav::Stay
    }
}

impl Screen for ClassicScreen {
    type Action = Action;

    fn keys(&self, session: &Session) -> Vec<Binding<Action>> {
        let round = self.playing.round();
        match self.tip {
            _ if round.is_over() => keys::ended(round, session.next_star(round)),
            Tip::Offered => keys::tip_offered(),
            Tip::NotAwaited | Tip::Awaited { .. } => {
                keys::in_play(round, &self.playing.aim, self.is_first_game)
            }
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        // If Enter comes before the tip has arrived, wait for the tip and then guess it.
        if matches!(
            (self.tip, action),
            (Tip::Awaited { has_aimed: false, .. }, Action::Guess | Action::Tip)
        ) {
            return Nav::Wait;
        }
        self.withdraw_tip();
        self.playing.notice = None;
        match action {
            Action::Aim(aiming) => self.change_aim(|aim, game| aim.change(game, aiming)),
            Action::Guess => self.guess(session),
            Action::Tip if !self.playing.round().had_tip() => self.offer_tip(),
            Action::Tip | Action::TakeTip => self.ask_for_tip(session),
            Action::NoTip => Nav::Stay,
            Action::Toggle(switch) => self.toggle(switch, session),
            Action::Command(command) => self.playing.obey(command, session),
        }
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        match target {
            _ if self.playing.round().is_over() => None,
            Target::Guess(guess) if self.playing.aim.is_clicked(guess) => Some(Action::Guess),
            Target::Guess(guess) => Some(Action::Aim(Aiming::Click(guess))),
            _ => None,
        }
    }

    fn paste(&mut self, text: &str) {
        if !self.playing.round().is_over() {
            self.withdraw_tip();
            self.playing.notice = None;
            self.change_aim(|aim, game| aim.type_in(game, text));
        }
    }

    fn on_unbound_key(&mut self, key: Key) {
        if let (Key::Char(character), false) = (key, self.playing.round().is_over()) {
            self.change_aim(|aim, game| aim.refuse(game, character));
        }
    }

    fn on_show(&mut self, session: &mut Session) {
        self.is_first_game = !session.has_finished_a_game();
        self.playing.ask_for_review(session);
        // The ending shows the level's stars.
        if self.playing.round().level().is_some() {
            session.ask_for_lifetime();
        }
    }

    fn on_report(&mut self, report: &Report) {
        self.playing.live.on_report(report);
        if let (Report::Tip(..), Some(tip)) = (report, self.playing.live.tip()) {
            self.show_tip(tip.guess, tip.sentence());
        }
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let playing = &self.playing;
        let round = playing.round();
        let board = boards::moving(&round.game, playing.before.as_ref(), surface.moving_for);
        let board = board.as_ref();
        let has_ended = round.is_over() && !playing.holds_back_ending(surface);
        if has_ended && campaign::is_complete(round) {
            return campaign::draw(playing, session, surface, room);
        }
        let aids = session.aids(round);
        let tip: Option<Guess> = playing.live.tip().map(|tip| tip.guess);
        let cursor = if round.is_over() { None } else { playing.aim.cursor };
        let marks = Marks {
            cursor,
            best: tip.as_slice(),
            shading: aids.shading,
            previewed: if aids.previews && aids.shading { cursor } else { None },
            ..Marks::default()
        };
        let strip_rows = if aids.grades { STRIP_ROWS_WITH_COACH } else { STRIP_ROWS };
        let frame = BoardFrame {
            title: round.title(),
            badge: playing.badge(session),
            board,
            marks,
            strip_rows,
        };

        let review = playing.live.review_so_far().filter(|_| aids.grades || round.is_over());
        let grades = review.map_or(&[][..], |review| &review.turns);
        let goal =
            session.next_star(round).filter(|goal| round.settings == Settings::grid(goal.rules));
        let star_score = goal.and_then(|goal| goal.score);
        let scoring = Scoring { grades, score: round.score(), star_score, shading: aids.shading };
        frame.draw(surface, room, |surface, _| match has_ended {
            true => result::panel(playing, session, surface, board, scoring),
            false => panel::panel(playing, aids, surface.theme, &frame, scoring),
        })
    }

    fn about(&self) -> About {
        self.playing.round().kind().into()
    }
}
