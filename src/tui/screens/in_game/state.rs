//! A game on the screen: guessing in it, and leaving it for another.

use std::time::Duration;

use crate::games::Outcome;
use crate::play::{AnyRules, Game, Goal, Round, Series};
use crate::session::{Live, MoveError, Next, Session, Start};
use crate::tui::boards::{self, Status};
use crate::tui::motion::ENDING;
use crate::tui::screens::aim::Aim;
use crate::tui::screens::frame::Passage;
use crate::tui::screens::screen::{Nav, Route};
use crate::tui::screens::{share, start};
use crate::tui::surface::Surface;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::remarks::Remark;

pub struct Playing {
    pub live: Live,
    pub aim: Aim,
    /// Shown until the next action.
    pub notice: Option<Remark>,
    /// The game before the last guess, from which the board's motion starts.
    pub before: Option<Game>,
}

/// An action that leads away from the game.
#[derive(Clone, Copy)]
pub enum Command {
    Restart,
    Options,
    Again,
    /// The level after one that was played on its own.
    NextLevel,
    NextStar(Goal),
    /// Another try at a lost endgame.
    Retry,
    Results,
    Review,
    Share,
}

impl Playing {
    pub fn new(live: Live) -> Self {
        let round = live.round();
        let notice = round.retry_note().map(|note| (Tone::Warm, note.into()));
        Self { aim: Aim::new(round), notice, before: None, live }
    }

    pub fn round(&self) -> &Round {
        self.live.round()
    }

    pub fn game(&self) -> &Game {
        self.live.game()
    }

    /// The reply to the last key, if it needed one.
    pub fn reply(&self) -> Option<Remark> {
        let fault = self.aim.fault.clone().map(|reason| (Tone::Hot, reason));
        fault.or(self.notice.clone())
    }

    pub fn say(&mut self, tone: Tone, text: String) -> Nav {
        self.notice = Some((tone, text));
        Nav::Stay
    }

    /// What is said while the winning guess is in motion.
    pub fn winning_answer(&self) -> Status {
        let last = self.game().guess_count() - 1;
        let headline = match self.round().mode().is_puzzle() {
            true => format!("Found at {}", self.game().guess(last)),
            false => self.game().answer_sentence(last),
        };
        Status { tone: Tone::Success, headline, detail: String::new() }
    }

    /// The words at the right of the window's title.
    pub fn badge(&self, session: &Session) -> String {
        let round = self.round();
        let series: Option<String> = match round.series {
            Series::Single => None,
            Series::Campaign(_) => Some("campaign".into()),
            Series::Run(_) => Some("run".into()),
            Series::Ladder(_) => Some("ladder".into()),
            Series::Lessons { .. } => return String::new(),
            Series::Daily(date) if date == session.today() => Some("daily".into()),
            Series::Daily(date) => Some(format!("daily of {date}")),
            Series::Uncounted => return "does not count".into(),
        };
        let practice = round.practice.map(|_| "practice");
        let given_up = round.is_given_up().then_some("given up");
        let hinted = (!round.hints.is_empty()).then_some("hinted");
        let words = [series.as_deref(), practice, given_up.or(hinted)];
        words.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The personal best that this game has set, if it has.
    pub fn best(&self, session: &Session, theme: Theme) -> Option<Passage> {
        session.best_set_by(&self.live).map(|best| (best.to_string(), theme.ink(Tone::Focus)))
    }

    /// Asks the coach for a review if one is needed: for the grades, or for the ending. Without the
    /// compass the search is slow, so it always starts early, while the player is thinking.
    pub fn ask_for_review(&self, session: &mut Session) {
        let is_graded = session.aids(self.round()).grades && self.game().guess_count() > 0;
        let is_slow = matches!(self.round().settings.rules(), AnyRules::Heat(_));
        let is_wanted = is_graded || is_slow || self.round().is_over();
        if is_wanted && self.live.review().is_none() {
            session.ask_for_review(self.round());
        }
    }

    pub fn guess(&mut self, session: &mut Session) -> Nav {
        let guess = match self.aim.take(self.live.game()) {
            Ok(guess) => guess,
            Err(reason) => return self.say(Tone::Hot, reason),
        };
        let before = self.game().clone();
        let made = session.guess(&mut self.live, guess);
        self.ask_for_review(session);
        if let Err(error) = made {
            return self.show_setback(error);
        }
        self.before = Some(before);
        let ending = if self.round().is_over() { ENDING } else { Duration::ZERO };
        Nav::Animate(self.guess_motion() + ending)
    }

    /// Whether the last guess of a finished game is still in motion, so that its ending must wait.
    /// Once it has come to rest, this sets the time of `surface` to the time into the ending.
    pub fn holds_back_ending(&self, surface: &mut Surface) -> bool {
        let Some(elapsed) = surface.moving_for.filter(|_| self.round().is_over()) else {
            return false;
        };
        let into_ending = elapsed.checked_sub(self.guess_motion());
        surface.moving_for = into_ending.or(surface.moving_for);
        into_ending.is_none()
    }

    /// How long the board takes to show the last guess. A lost endgame shows none, since its
    /// board goes back to where the win slipped.
    fn guess_motion(&self) -> Duration {
        match self.game().outcome() {
            Outcome::Lost if self.round().mode().is_puzzle() => Duration::ZERO,
            _ => boards::motion_length(self.game()),
        }
    }

    /// Shows why a guess or a tip failed. Another window may have changed the game, so the board's
    /// motion is dropped.
    pub fn show_setback(&mut self, error: MoveError) -> Nav {
        self.before = None;
        match error {
            MoveError::Clash(clash) => Start::Clash(clash).into(),
            MoveError::Refused(refusal) => self.say(Tone::Hot, refusal.to_string()),
            news => {
                self.say(Tone::Warm, news.to_string());
                Nav::Animate(Duration::ZERO)
            }
        }
    }

    pub fn obey(&mut self, command: Command, session: &mut Session) -> Nav {
        match (command, self.round().check_restart()) {
            (Command::Restart | Command::Options, Err(refusal)) => {
                self.say(Tone::Hot, format!("{refusal} Esc leaves it for later."))
            }
            (Command::Restart, Ok(())) => start::start(self.live.setup(), session),
            (Command::Options, Ok(())) => Nav::Open(Route::SetUp(self.live.setup())),
            (Command::Again, _) => self.again(session),
            (Command::NextLevel, _) => {
                self.live.next_level().map_or(Nav::Stay, |setup| start::start(setup, session))
            }
            (Command::NextStar(goal), _) => start::start(goal.setup(), session),
            (Command::Retry, _) => self.retry(session),
            (Command::Results, _) => Nav::Open(Route::JustPlayed),
            (Command::Review, _) => Nav::Open(Route::Review(Box::new(self.round().clone()))),
            (Command::Share, _) => share::open(self.round(), session),
        }
    }

    /// Whatever comes next: a daily, a campaign's level, the next endgame, or a game like this.
    fn again(&self, session: &mut Session) -> Nav {
        match session.after(&self.live) {
            Next::Sequel(sequel) => Nav::Replace(Route::Play(sequel)),
            Next::Daily(daily) => Nav::Replace(Route::Play(Box::new(session.open_daily(daily)))),
            Next::Ladder(setup) | Next::Again(setup) => start::start(setup, session),
            Next::Nothing => Nav::Back,
        }
    }

    fn retry(&self, session: &mut Session) -> Nav {
        let route = Route::Play(Box::new(session.retry(self.round(), 0)));
        if self.round().counts() { Nav::Open(route) } else { Nav::Replace(route) }
    }
}
