//! The closed list of boards, with one face for all of them.

use super::{AnyRules, Guess, Host, Hunt, Settings};
use crate::coach::{Coach, Tip};
use crate::games::grid::{self, Deal, Shown};
use crate::games::hotcold::{self, NoCompass};
use crate::games::{Outcome, Position, Refusal, Rules, Seed, Split, Transcript, hilo, input};

#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    /// The hunt is for cells. The deal puts the numbers on them.
    Grid(Hunt<grid::Settings>, Deal),
    Compass(Hunt<hotcold::Settings>),
    Heat(Hunt<NoCompass>),
    HiLo(Hunt<hilo::Settings>),
}

/// Evaluates one expression on whichever hunt a `Game` holds.
macro_rules! each {
    ($any:expr, $hunt:ident => $body:expr) => {
        match $any {
            $crate::play::Game::Grid($hunt, _) => $body,
            $crate::play::Game::Compass($hunt) => $body,
            $crate::play::Game::Heat($hunt) => $body,
            $crate::play::Game::HiLo($hunt) => $body,
        }
    };
}
pub(crate) use each;

impl Game {
    /// The game that `seed` gives, and the seed of the game after it.
    pub fn deal(settings: Settings, seed: Seed) -> (Self, Seed) {
        let mode = settings.mode();
        match settings.rules() {
            AnyRules::Grid(rules) => (Self::grid(Deal::fair(rules, seed)), seed.next()),
            AnyRules::Compass(rules) => {
                let (secret, next) = rules.secret(seed);
                (Self::Compass(Hunt::dealt(rules, mode, secret, seed)), next)
            }
            AnyRules::Heat(rules) => {
                let (secret, next) = rules.size().secret(seed);
                (Self::Heat(Hunt::dealt(rules, mode, secret, seed)), next)
            }
            AnyRules::HiLo(rules) => {
                (Self::HiLo(Hunt::dealt(rules, mode, rules.secret(seed), seed)), seed.next())
            }
            AnyRules::Endgame(level) => (level.deal(seed), seed.next()),
        }
    }

    /// A whole game of Number Detection.
    pub fn grid(deal: Deal) -> Self {
        Self::Grid(Hunt::new(Transcript::new(deal.settings()), Host::Hidden(deal.secrets())), deal)
    }

    /// The game whose secret is written in `text`.
    pub fn with_secret(settings: Settings, text: &str) -> Result<Self, Refusal> {
        if settings.mode().has_adversary() {
            return Err(Refusal::NoSecret);
        }
        match settings.rules() {
            AnyRules::Compass(rules) => Ok(Self::Compass(Hunt::hiding(rules, rules.read(text)?))),
            AnyRules::Heat(rules) => Ok(Self::Heat(Hunt::hiding(rules, rules.read(text)?))),
            AnyRules::HiLo(rules) => {
                let secret = rules.in_range("the secret", input::number(text)?)?;
                Ok(Self::HiLo(Hunt::hiding(rules, secret)))
            }
            AnyRules::Grid(_) | AnyRules::Endgame(_) => Err(Refusal::WrongGame),
        }
    }

    /// The game as it stood after its first `count` guesses.
    pub fn rewound(&self, count: usize) -> Self {
        let mut copy = self.clone();
        each!(&mut copy, hunt => *hunt = hunt.rewound(count));
        copy
    }

    /// The search that was under way after `count` guesses, with its secret hidden afresh.
    pub fn hidden_afresh(&self, count: usize, seed: Seed) -> Self {
        let mut retry = self.rewound(count);
        if let Self::Grid(hunt, deal) = &mut retry {
            *deal = deal.with_target_lifted(hunt.transcript().finds());
        }
        each!(&mut retry, hunt => *hunt = hunt.hidden_afresh(seed));
        retry
    }

    /// Whether this is `earlier`, or `earlier` played on.
    pub fn follows(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Grid(now, deal), Self::Grid(then, same)) => {
                deal == same && now.transcript().follows(then.transcript())
            }
            (Self::Compass(now), Self::Compass(then)) => {
                now.transcript().follows(then.transcript())
            }
            (Self::Heat(now), Self::Heat(then)) => now.transcript().follows(then.transcript()),
            (Self::HiLo(now), Self::HiLo(then)) => now.transcript().follows(then.transcript()),
            _ => false,
        }
    }

    pub fn has_adversary(&self) -> bool {
        each!(self, hunt => matches!(hunt.host(), Host::Adversary(_)))
    }

    pub fn read(&self, text: &str) -> Result<Guess, Refusal> {
        each!(self, hunt => hunt.transcript().rules().read(text).map(Guess::from))
    }

    /// Refuses a guess that may not be made now.
    pub fn check(&self, guess: Guess) -> Result<(), Refusal> {
        let checked = each!(self, hunt => hunt.transcript().check(guess.try_into()?));
        checked.map_err(|refusal| self.with_number(refusal))
    }

    /// Makes a guess. A refused one changes nothing.
    pub fn play(&mut self, guess: Guess) -> Result<(), Refusal> {
        let played = each!(self, hunt => hunt.play(guess.try_into()?).map(drop));
        played.map_err(|refusal| self.with_number(refusal))
    }

    /// Adds to the refusal of a cell what it shows, which only the deal knows.
    fn with_number(&self, refusal: Refusal) -> Refusal {
        match (refusal, self) {
            (Refusal::Showing { cell, .. }, Self::Grid(_, deal)) => {
                Refusal::Showing { cell, number: Some(deal.number_in(cell)) }
            }
            (refusal, _) => refusal,
        }
    }

    /// Reads a guess and makes it.
    pub fn play_text(&mut self, text: &str) -> Result<(), Refusal> {
        self.play(self.read(text)?)
    }

    /// Whether `guess` is legal, though it has already missed the present secret.
    pub fn repeats(&self, guess: Guess) -> bool {
        let is_tried = each!(self, hunt => {
            hunt.transcript().misses().any(|turn| Guess::from(turn.guess) == guess)
        });
        is_tried && self.check(guess).is_ok()
    }

    pub fn guess_count(&self) -> usize {
        each!(self, hunt => hunt.transcript().turns().len())
    }

    pub fn guesses(&self) -> Vec<Guess> {
        each!(self, hunt => hunt.transcript().turns().iter().map(|turn| turn.guess.into()).collect())
    }

    /// Guess number `index`, counted from 0.
    pub fn guess(&self, index: usize) -> Guess {
        each!(self, hunt => hunt.transcript().turns()[index].guess.into())
    }

    /// The guesses left, where they are limited.
    pub fn tries(&self) -> Option<u32> {
        each!(self, hunt => hunt.transcript().position().tries())
    }

    /// How many secrets fit every hint so far.
    pub fn possible(&self) -> u64 {
        each!(self, hunt => hunt.transcript().position().possible())
    }

    /// Those secrets, for a position small enough to list.
    pub fn secrets(&self) -> Vec<Guess> {
        each!(self, hunt => hunt.transcript().position().secrets().map(Guess::from).collect())
    }

    pub fn outcome(&self) -> Outcome {
        each!(self, hunt => hunt.transcript().outcome())
    }

    /// The last secret, once the game is over.
    pub fn revealed(&self) -> Option<Guess> {
        each!(self, hunt => hunt.revealed().map(Guess::from))
    }

    /// The points earned so far, on a board that keeps score.
    pub fn score(&self) -> Option<u64> {
        match self {
            Self::Grid(hunt, _) => Some(hunt.transcript().score()),
            Self::HiLo(hunt) => Some(hunt.transcript().score()),
            Self::Compass(_) | Self::Heat(_) => None,
        }
    }

    /// A best guess, while there is still one to make.
    pub fn tip(&self, coach: &mut Coach) -> Option<Tip<Guess>> {
        if self.outcome().is_over() {
            return None;
        }
        Some(each!(self, hunt => coach.tip(hunt.transcript().position())))
    }

    /// How `guess` would divide what is possible, if it is a new and legal one.
    /// It needs no search, so it can follow a cursor.
    pub fn split(&self, guess: Guess) -> Option<Split> {
        if self.repeats(guess) || self.check(guess).is_err() {
            return None;
        }
        Some(each!(self, hunt => hunt.transcript().position().split(guess.try_into().ok()?)))
    }

    /// Plays on to the end, by following the tips.
    pub fn solve(&mut self, coach: &mut Coach) -> Result<(), Refusal> {
        while let Some(tip) = self.tip(coach) {
            self.play(tip.guess)?;
        }
        Ok(())
    }
}

impl Hunt<grid::Settings> {
    /// The numbers that `deal` has on the screen.
    pub fn shown(&self, deal: &Deal) -> Shown {
        let is_lost = self.transcript().outcome() == Outcome::Lost;
        deal.shown(self.transcript(), self.revealed().filter(|_| is_lost))
    }
}
