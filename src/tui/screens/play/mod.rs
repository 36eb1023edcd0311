//! A game being played: its state, and what each action does to it.

mod aim;
mod keys;
mod result;
mod view;

use ratatui::layout::Rect;

use super::overall::Overall;
use super::review::ReviewScreen;
use super::{About, Nav, Screen, set_up, start};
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
use crate::tui::widgets::{COPIED, THINKING};
use crate::tui::worker::{Answer, Job};
use aim::Aim;
use keys::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tip {
    None,
    /// `first` is whether this is the tip that makes the game practice.
    Awaited {
        first: bool,
    },
    Given(Guess),
}

pub struct Play {
    round: Round,
    /// For another game like this one.
    setup: Setup,
    aim: Aim,
    tip: Tip,
    /// The command key just pressed, if it is also the letter of a row.
    row_letter: Option<char>,
    /// Shown in place of the status, until the next action.
    notice: Option<(Tone, String)>,
    /// The latest from the coach, which may be a guess behind.
    review: Option<Review<Guess>>,
    /// Where the history holds this game, once it does.
    place: Option<u64>,
}

impl Play {
    pub fn new(round: Round, session: &mut Session) -> Self {
        let (setup, aim) = (session.setup_like(&round), Aim::new(&round.game));
        let (row_letter, notice, review, place) = Default::default();
        let play = Self { round, setup, aim, tip: Tip::None, row_letter, notice, review, place };
        play.ask_for_review(session);
        play
    }

    pub fn dealt(setup: Setup, session: &mut Session) -> Result<Self, Refusal> {
        Ok(Self::new(session.deal(setup)?, session))
    }

    /// A game that the command line has dealt. A saved one survives until this one's first guess.
    pub fn given(round: Round, setup: Setup, session: &mut Session) -> Self {
        let replaces = session.kept(Slot::of(&round)).is_some() && session.store.is_saving();
        let (_, status) = each!(&round.game, game => game.status());
        let warning = format!("{status} Your first guess replaces the game you had saved.");
        session.hold(&round);
        Self {
            setup,
            notice: replaces.then_some((Tone::Warm, warning)),
            ..Self::new(round, session)
        }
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

    fn guess(&mut self, session: &mut Session) -> Result<(), String> {
        let guess = self.aim.take(&self.round.game)?;
        self.round.game.play(guess).map_err(|refusal| refusal.to_string())?;
        self.tip = Tip::None;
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
        self.tip = Tip::Awaited { first: self.round.practice.is_none() };
        self.notice = Some((Tone::Focus, THINKING.into()));
        self.round.mark(Practice::Tip);
        session.keep(&self.round);
        session.jobs.push(Job::Tip(self.round.game.clone()));
    }

    fn toggle(&mut self, switch: Switch, session: &mut Session) {
        session.configure(|config| config.toggle(switch));
        self.ask_for_review(session);
        let state = if session.config.is_on(switch) { "on" } else { "off" };
        self.notice = Some((Tone::Focus, format!("The {} is {state}.", switch.name())));
    }

    /// A digit after `a`, `c` or `d` shows that the letter was meant as a row.
    fn type_in(&mut self, character: char, row_letter: Option<char>, session: &mut Session) {
        let row_letter = row_letter.filter(|_| character.is_ascii_digit());
        if row_letter == Some('c') {
            session.configure(|config| config.toggle(Switch::Coach));
        }
        let text: String = row_letter.into_iter().chain([character]).collect();
        self.aim.type_in(&self.round.game, &text.to_ascii_uppercase());
    }

    /// The list of dailies, the campaign's next level, or a new game like this one.
    fn again(&self, session: &mut Session) -> Nav {
        match self.round.next_level() {
            _ if self.round.daily.is_some() => Nav::Back,
            Some(next) => Nav::Replace(Box::new(Self::new(next, session))),
            None => start::start(self.setup, session),
        }
    }
}

impl Screen for Play {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        // Enter straight after `t` means the tip, however slow the coach is.
        if matches!((self.tip, action), (Tip::Awaited { .. }, Action::Guess | Action::Tip)) {
            return Nav::Wait;
        }
        let row_letter = self.row_letter.take();
        self.notice = None;
        match action {
            Action::Move(step) => {
                self.aim = Aim::at(Some(boards::step(&self.round.game, self.aim.cursor, step)))
            }
            Action::Aim(guess) => self.aim = Aim::at(Some(guess)),
            Action::Type(character) => self.type_in(character, row_letter, session),
            Action::CommandOrRow(letter) => {
                self.act(
                    Key::Char(letter).step().map_or(Action::Toggle(Switch::Coach), Action::Move),
                    session,
                );
                self.row_letter = Some(letter);
            }
            Action::Backspace => self.aim.backspace(&self.round.game),
            Action::Guess => {
                self.notice = self.guess(session).err().map(|reason| (Tone::Hot, reason))
            }
            Action::Tip => self.ask_for_tip(session),
            Action::Toggle(switch) => self.toggle(switch, session),
            Action::Restart | Action::Options if self.round.daily.is_some() => {
                let reason =
                    "A daily puzzle cannot be restarted or changed. Esc leaves it for later.";
                self.notice = Some((Tone::Hot, reason.into()));
            }
            Action::Restart | Action::Again => return self.again(session),
            Action::Options => return Nav::Open(set_up(self.setup, session)),
            Action::Results => return Nav::Open(Box::new(Overall)),
            Action::Review => {
                return Nav::Open(Box::new(ReviewScreen::new(self.round.clone(), session)));
            }
            Action::Share => {
                let Some(review) = self.current_review() else { return Nav::Wait };
                session.share(share(&self.round, review));
                self.notice = Some((Tone::Success, COPIED.into()));
            }
        }
        Nav::Stay
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        let (Target::Guess(guess), false) = (target, self.is_over()) else { return None };
        let selected = self.aim.cursor == Some(guess) && !self.aim.is_typing();
        Some(if selected { Action::Guess } else { Action::Aim(guess) })
    }

    fn paste(&mut self, text: &str) {
        if !self.is_over() {
            self.notice = None;
            self.aim.type_in(&self.round.game, text);
        }
    }

    fn stray(&mut self, key: Key) {
        if let (Key::Char(character), false) = (key, self.is_over()) {
            let (key, advice) =
                (quoted(&character.to_string()), boards::typing(&self.round.game).help);
            self.aim.spoiled =
                Some(format!("{key} is not part of a guess. Use the arrows, or {advice}."));
        }
    }

    fn answer(&mut self, answer: &Answer) {
        if let Some(review) = answer.review_of(&self.round.game) {
            self.review = Some(review.clone());
        }
        match (answer, self.tip) {
            (Answer::Tip(game, Some(tip)), Tip::Awaited { first }) if *game == self.round.game => {
                let cost = if first { " This game is now practice." } else { "" };
                (self.aim, self.tip) = (Aim::at(Some(tip.guess)), Tip::Given(tip.guess));
                self.notice = Some((Tone::Success, format!("{}{cost}", tip.reason)));
            }
            (Answer::Recorded { game, place: Ok(place), .. }, _) if *game == self.round.game => {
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
