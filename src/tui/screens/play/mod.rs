//! A game being played: its state, and what each action does to it.

mod keys;
mod result;
mod view;

use ratatui::layout::Rect;

use super::overall::Overall;
use super::review::ReviewScreen;
use super::{About, Nav, Screen, set_up};
use crate::coach::Review;
use crate::games::Refusal;
use crate::games::words::quoted;
use crate::play::{Guess, Practice, Round, Setup, each, share};
use crate::store::{Slot, Switch};
use crate::tui::boards::{self, Board};
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::{Binding, Key};
use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::entry::Entry;
use crate::tui::widgets::{COPIED, THINKING};
use crate::tui::worker::{Answer, Job};
use keys::Action;

/// What the next key means.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Aiming,
    /// A stray key has spoiled the guess being typed, so Enter drops it.
    Spoiled,
    AwaitingTip,
    ConfirmingRestart,
}

pub struct Play {
    round: Round,
    /// For another game like this one.
    setup: Setup,
    mode: Mode,
    cursor: Option<Guess>,
    entry: Entry,
    /// The guess that a tip has pointed to.
    tip: Option<Guess>,
    /// Shown in place of the status, until the next action.
    notice: Option<(Tone, String)>,
    /// The latest from the coach, which may be a guess behind.
    review: Option<Review<Guess>>,
    /// Where the history holds this game, once it does.
    place: Option<u64>,
}

impl Play {
    pub fn new(round: Round, session: &mut Session) -> Self {
        let game = &round.game;
        let cursor =
            game.guesses().pop().or_else(|| each!(game, game => game.home().map(Guess::from)));
        let (entry, tip, notice, review, place) = Default::default();
        let setup = session.setup_like(&round);
        let play =
            Self { round, setup, mode: Mode::Aiming, cursor, entry, tip, notice, review, place };
        play.ask_for_review(session);
        play
    }

    pub fn dealt(setup: Setup, session: &mut Session) -> Result<Self, Refusal> {
        Ok(Self::new(session.deal(setup)?, session))
    }

    /// A game that the command line has dealt. A saved one survives until this one's first guess.
    pub fn given(round: Round, setup: Setup, session: &mut Session) -> Self {
        let replaces = session.kept(Slot::of(&round)).is_some() && session.store.is_saving();
        session.hold(&round);
        let mut play = Self { setup, ..Self::new(round, session) };
        if replaces {
            let (_, status) = each!(&play.round.game, game => game.status());
            play.notice = Some((
                Tone::Warm,
                format!("{status} Your first guess replaces the game you had saved."),
            ));
        }
        play
    }

    fn is_over(&self) -> bool {
        self.round.game.outcome().is_over()
    }

    /// The review, if it covers the latest guess.
    fn current_review(&self) -> Option<&Review<Guess>> {
        self.review.as_ref().filter(|review| review.turns.len() == self.round.game.guess_count())
    }

    fn ask_for_review(&self, session: &mut Session) {
        let wanted = self.is_over() || session.config.is_on(Switch::Coach);
        if wanted && self.round.game.guess_count() > 0 && self.current_review().is_none() {
            session.jobs.push(Job::Review(self.round.game.clone()));
        }
    }

    fn refuse(&mut self, reason: impl ToString) {
        self.notice = Some((Tone::Hot, reason.to_string()));
    }

    fn aim(&mut self, guess: Guess) {
        self.entry.take();
        self.cursor = Some(guess);
    }

    /// The cursor follows what is typed, whenever that names a place.
    fn follow_entry(&mut self) {
        self.cursor = self
            .round
            .game
            .read(self.entry.text())
            .ok()
            .or(self.cursor.filter(|_| !self.has_own_field()));
    }

    fn has_own_field(&self) -> bool {
        boards::typing(&self.round.game).placeholder.is_none()
    }

    fn guess(&mut self, session: &mut Session) -> Result<(), String> {
        let (typed, game) = (self.entry.take(), &mut self.round.game);
        let guess = match self.cursor {
            _ if !typed.is_empty() => game.read(&typed).map_err(|refusal| refusal.to_string())?,
            Some(cursor) => cursor,
            None => return Err("Type a number first, or pick one with the arrows.".into()),
        };
        if game.repeats(guess) {
            return Err(format!("You have already tried {guess}. Pick another."));
        }
        game.play(guess).map_err(|refusal| refusal.to_string())?;
        (self.cursor, self.tip) = (Some(guess), None);
        if self.round.game.guess_count() == 1 && self.round.is_own_choice() {
            session.configure(|config| config.remember(self.setup));
        }
        if self.is_over() {
            session.finish(&self.round);
        } else {
            session.keep(&self.round);
            self.ask_for_review(session);
        }
        Ok(())
    }

    fn ask_for_tip(&mut self, session: &mut Session) {
        self.round.mark(Practice::Tip);
        session.keep(&self.round);
        session.jobs.push(Job::Tip(self.round.game.clone()));
        (self.mode, self.notice) = (Mode::AwaitingTip, Some((Tone::Focus, THINKING.into())));
    }

    /// The campaign's next level, the list of dailies, or a new game like this one.
    fn again(&self, session: &mut Session) -> Nav {
        if self.round.daily.is_some() {
            return Nav::Back;
        }
        let play = match self.round.next_level() {
            Some(next) => Ok(Self::new(next, session)),
            None => Self::dealt(self.setup, session),
        };
        play.map_or(Nav::Back, |play| Nav::Replace(Box::new(play)))
    }
}

impl Screen for Play {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        // Enter straight after `t` means the tip, however slow the coach is.
        if self.mode == Mode::AwaitingTip && matches!(action, Action::Guess | Action::Tip) {
            return Nav::Wait;
        }
        let was = std::mem::replace(&mut self.mode, Mode::Aiming);
        let notice = self.notice.take();
        if was == Mode::Spoiled && matches!(action, Action::Type(_) | Action::Toggle(_)) {
            (self.mode, self.notice) = (was, notice.clone());
        }
        match action {
            Action::Move(step) => self.aim(boards::step(&self.round.game, self.cursor, step)),
            Action::Aim(guess) => self.aim(guess),
            Action::Type(character) => self.paste(&character.to_string()),
            Action::Backspace => {
                self.entry.backspace();
                self.follow_entry();
            }
            Action::Guess if was == Mode::Spoiled => {
                self.entry.take();
                self.follow_entry();
                self.notice = notice;
            }
            Action::Guess => {
                if let Err(reason) = self.guess(session) {
                    self.refuse(reason);
                    self.follow_entry();
                }
            }
            Action::Tip => self.ask_for_tip(session),
            Action::Toggle(switch) => {
                session.configure(|config| config.toggle(switch));
                self.ask_for_review(session);
                let state = if session.config.is_on(switch) { "on" } else { "off" };
                self.notice
                    .get_or_insert((Tone::Focus, format!("The {} is {state}.", switch.name())));
            }
            Action::Restart | Action::Edit if self.round.daily.is_some() => {
                self.refuse(
                    "A daily puzzle cannot be restarted or changed. Esc leaves it for later.",
                );
            }
            Action::Restart if self.round.is_under_way() => {
                let what = if self.round.campaign.is_some() { "campaign" } else { "game" };
                self.mode = Mode::ConfirmingRestart;
                self.notice = Some((
                    Tone::Warm,
                    format!("Give up this {what} and start a new one? Press y or n."),
                ));
            }
            Action::Restart | Action::Again => return self.again(session),
            Action::Edit => return Nav::Open(set_up(self.setup, session)),
            Action::Results => return Nav::Open(Box::new(Overall)),
            Action::Review => {
                return Nav::Open(Box::new(ReviewScreen::new(self.round.clone(), session)));
            }
            Action::Share => {
                let Some(review) = self.current_review() else { return Nav::Wait };
                session.share(share(&self.round, review));
                self.notice = Some((Tone::Success, COPIED.into()));
            }
            Action::Cancel => {}
        }
        Nav::Stay
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        match target {
            _ if self.is_over() => None,
            _ if self.mode == Mode::ConfirmingRestart => Some(Action::Cancel),
            Target::Guess(guess) if self.cursor == Some(guess) && self.entry.text().is_empty() => {
                Some(Action::Guess)
            }
            Target::Guess(guess) => Some(Action::Aim(guess)),
            _ => None,
        }
    }

    fn paste(&mut self, text: &str) {
        if self.is_over() || self.mode == Mode::ConfirmingRestart {
            return;
        }
        // With nothing typed before it, this starts a new guess.
        if self.mode != Mode::AwaitingTip && self.entry.text().is_empty() {
            (self.mode, self.notice) = (Mode::Aiming, None);
        }
        match self.entry.push(text) {
            Ok(()) => self.follow_entry(),
            Err(reason) => {
                self.refuse(reason);
                self.mode = Mode::Spoiled;
            }
        }
    }

    fn stray(&mut self, key: Key) {
        if let (Key::Char(character), false, Mode::Aiming | Mode::Spoiled) =
            (key, self.is_over(), self.mode)
        {
            let advice = boards::typing(&self.round.game).help;
            self.refuse(format!(
                "{} is not part of a guess. Use the arrows, or {advice}.",
                quoted(&character.to_string())
            ));
            self.mode = Mode::Spoiled;
        }
    }

    fn answer(&mut self, answer: &Answer) {
        if let Some(review) = answer.review_of(&self.round.game) {
            self.review = Some(review.clone());
        }
        match answer {
            Answer::Tip(game, Some(tip))
                if *game == self.round.game && self.mode == Mode::AwaitingTip =>
            {
                self.aim(tip.guess);
                (self.mode, self.tip) = (Mode::Aiming, Some(tip.guess));
                self.notice = Some((Tone::Success, tip.reason.clone()));
            }
            Answer::Recorded { game, place: Ok(place), .. } if *game == self.round.game => {
                self.place = *place
            }
            _ => {}
        }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        view::draw(self, session, canvas, room)
    }

    fn about(&self) -> About {
        [self.round.game.kind().title(), self.round.game.kind().rules()]
    }
}
