//! A game being played: what each action does to it.

mod campaign;
mod endgame;
mod keys;
mod panel;
mod result;
mod state;
mod view;

use ratatui::layout::Rect;

pub use state::Play;

use super::aim::{Aim, Aiming};
use super::pencil::Stroke;
use super::screen::{About, Nav, Route, Screen};
use super::{share, start};
use crate::play::{AnyRules, Game, Guess, Series, Setup};
use crate::session::{MoveError, Report, Session, Start, Switch};
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::{Binding, Key};
use crate::tui::theme::Tone;
use crate::tui::widgets::THINKING;
use crate::tui::widgets::chrome::Drawn;
use keys::Action;
use state::Tip;

impl Play {
    /// Brings what is worked out from the game up to date with it.
    fn refresh(&mut self, session: &mut Session) {
        self.ask_for_review(session);
        if let Some(desk) = &mut self.desk {
            desk.catch_up(self.live.round());
        }
    }

    /// Without the compass the search takes a while, so the coach thinks while the player does.
    fn ask_for_review(&self, session: &mut Session) {
        let is_graded = session.aids(self.round()).grades && self.game().guess_count() > 0;
        let is_slow = matches!(self.round().settings.rules(), AnyRules::Heat(_));
        let is_wanted = is_graded || is_slow || self.round().is_over();
        if is_wanted && self.live.review().is_none() {
            session.ask_for_review(self.round());
        }
    }

    fn guess(&mut self, session: &mut Session) -> Nav {
        let guess = match self.aim.take(self.live.game()) {
            Ok(guess) => guess,
            Err(reason) => return self.say(Tone::Hot, reason),
        };
        self.tip = Tip::NotAwaited;
        let nav = match session.guess(&mut self.live, guess) {
            Ok(()) => Nav::Stay,
            Err(error) => self.show_setback(error),
        };
        self.refresh(session);
        nav
    }

    /// A game's first tip has a price, so it takes a second press.
    fn offer_tip(&mut self) -> Nav {
        self.tip = Tip::Offered;
        let cost = self.round().tip_cost().map_or("", |_| " It makes this game practice.");
        self.say(Tone::Warm, format!("Press t again for a tip.{cost}"))
    }

    /// Ends the offer of a tip, and says whether there was one.
    fn withdraw_tip(&mut self) -> bool {
        let was_offered = self.tip == Tip::Offered;
        if was_offered {
            self.tip = Tip::NotAwaited;
        }
        was_offered
    }

    fn ask_for_tip(&mut self, session: &mut Session) -> Nav {
        let is_costly = self.round().tip_cost().is_some();
        if let Err(error) = session.ask_for_tip(&mut self.live) {
            self.refresh(session);
            return self.show_setback(error);
        }
        self.tip = Tip::Awaited { is_costly, has_aimed: false };
        self.say(Tone::Focus, THINKING.into())
    }

    fn show_setback(&mut self, error: MoveError) -> Nav {
        match error {
            MoveError::Clash(clash) => Start::Clash(clash).into(),
            MoveError::Refused(refusal) => self.say(Tone::Hot, refusal.to_string()),
            news => self.say(Tone::Warm, news.to_string()),
        }
    }

    fn say(&mut self, tone: Tone, text: String) -> Nav {
        self.notice = Some((tone, text));
        Nav::Stay
    }

    fn toggle(&mut self, switch: Switch, session: &mut Session) -> Nav {
        let state = if session.toggle(switch) { "on" } else { "off" };
        self.ask_for_review(session);
        self.say(Tone::Focus, format!("The {} is {state}.", switch.name()))
    }

    /// Every change to the aim passes through here.
    fn change_aim(&mut self, change: impl FnOnce(&mut Aim, &Game)) -> Nav {
        change(&mut self.aim, self.live.game());
        if let Tip::Awaited { has_aimed, .. } = &mut self.tip {
            *has_aimed = true;
        }
        Nav::Stay
    }

    /// Whatever comes next: a daily, a campaign's level, the next endgame, or a game like this.
    fn again(&self, session: &mut Session) -> Nav {
        match self.round().series {
            Series::Uncounted => Nav::Back,
            _ if self.round().ends_the_lessons() => {
                start::start(Setup::endgames(crate::play::endgame::LADDER), session)
            }
            Series::Daily(_) => match session.next_daily(self.round()) {
                Some(daily) => Nav::Replace(Route::Play(Box::new(session.open_daily(daily)))),
                None => Nav::Back,
            },
            _ => match session.sequel(&self.live) {
                Some(sequel) => Nav::Replace(Route::Play(Box::new(sequel))),
                None => start::start(self.live.setup(), session),
            },
        }
    }

    fn try_again(&self, session: &mut Session) -> Nav {
        let route = Route::Play(Box::new(session.retry(self.round(), 0)));
        if !self.round().counts() { Nav::Replace(route) } else { Nav::Open(route) }
    }

    fn show_tip(&mut self, guess: Guess, reason: String) {
        let Tip::Awaited { is_costly, has_aimed } = self.tip else { return };
        self.tip = Tip::NotAwaited;
        if !has_aimed {
            self.aim = Aim::at(Some(guess));
        }
        let cost = if is_costly { " This game is now practice." } else { "" };
        self.say(Tone::Success, reason + cost);
    }
}

impl Screen for Play {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        match (&self.desk, self.tip) {
            _ if self.round().is_over() => keys::ended(self.round()),
            (Some(_), Tip::Offered) if self.round().is_at_last_nudge() => endgame::tip_offered(),
            (Some(_), Tip::Offered) => endgame::nudge_offered(),
            (None, Tip::Offered) => keys::tip_offered(),
            (Some(desk), _) if desk.is_pencilling => endgame::pencil_keys(desk, &self.aim),
            (desk, _) => keys::playing(self.round(), &self.aim, desk.as_ref()),
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        // Enter straight after `t` means the tip, however slow the coach is.
        if matches!(
            (self.tip, action),
            (Tip::Awaited { has_aimed: false, .. }, Action::Guess | Action::Tip)
        ) {
            return Nav::Wait;
        }
        let was_tip_offered = self.withdraw_tip();
        self.notice = None;
        match action {
            Action::Aim(Aiming::Type(letter)) if was_tip_offered && letter.is_alphabetic() => {
                self.change_aim(|aim, game| aim.type_in(game, &format!("t{letter}")))
            }
            Action::Aim(aiming) => self.change_aim(|aim, game| aim.change(game, aiming)),
            Action::Guess => self.guess(session),
            Action::Tip if was_tip_offered || self.round().had_tip() => self.ask_for_tip(session),
            Action::Tip => self.offer_tip(),
            Action::NoTip => Nav::Stay,
            Action::Toggle(switch) => self.toggle(switch, session),
            Action::Restart | Action::Options => match self.round().check_restart() {
                Err(refusal) => self.say(Tone::Hot, format!("{refusal} Esc leaves it for later.")),
                Ok(()) if matches!(action, Action::Restart) => {
                    start::start(self.live.setup(), session)
                }
                Ok(()) => Nav::Open(Route::SetUp(self.live.setup())),
            },
            Action::Again => self.again(session),
            Action::NextLevel => {
                self.live.next_level().map_or(Nav::Stay, |setup| start::start(setup, session))
            }
            Action::TryAgain => self.try_again(session),
            Action::Results => Nav::Open(Route::Overall),
            Action::Review => Nav::Open(Route::Review(Box::new(self.round().clone()))),
            Action::Share => share::open(self.round(), self.live.review(), session),
            Action::Endgame(action) => self.act_in_endgame(action, session),
        }
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        let is_pencilling = self.desk.as_ref().is_some_and(|desk| desk.is_pencilling);
        let action = match target {
            _ if self.round().is_over() => return None,
            Target::Guess(guess) if !self.aim.is_on(guess) => Action::Aim(Aiming::At(guess)),
            Target::Guess(_) if is_pencilling => Action::Endgame(endgame::Action::PencilIn),
            Target::Guess(_) => Action::Guess,
            _ => Action::Endgame(endgame::Action::Stroke(Stroke::clicked(target)?)),
        };
        Some(action)
    }

    fn paste(&mut self, text: &str) {
        if !self.round().is_over() {
            self.withdraw_tip();
            self.notice = None;
            self.change_aim(|aim, game| aim.type_in(game, text));
        }
    }

    fn on_unbound_key(&mut self, key: Key) {
        if let (Key::Char(character), false) = (key, self.round().is_over()) {
            self.change_aim(|aim, game| aim.refuse(game, character));
        }
    }

    fn on_show(&mut self, session: &mut Session) {
        self.refresh(session);
        session.deal_ahead(&self.live);
        if self.round().run().is_some() {
            session.ask_for_lifetime();
        }
    }

    fn on_report(&mut self, report: &Report) {
        self.live.on_report(report);
        if let (Report::Tip(..), Some(tip)) = (report, self.live.tip()) {
            self.show_tip(tip.guess, tip.sentence());
        }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        view::draw(self, session, canvas, room)
    }

    fn about(&self) -> About {
        self.round().kind().into()
    }
}
