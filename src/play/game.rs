//! A game on any of the boards. It lends its hunt as an `AnyHunt`, which has most of its methods.

use std::ops::Deref;

use super::any_hunt::own_answer;
use super::{Answer, AnyHunt, AnyRules, Guess, Host, Hunt, Settings};
use crate::coach::{Coach, Recall, Review, Step};
use crate::games::grid::GridRules;
use crate::games::grid::{Deal, Shown};
use crate::games::hilo::HiLoRules;
use crate::games::hotcold::CompassRules;
use crate::games::hotcold::HeatRules;
use crate::games::{Outcome, Refusal, Rules, Seed, Transcript, input};

#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    /// The hunt is for cells. The deal puts the numbers on them, and holds the queue of targets.
    Grid(Hunt<GridRules>, Deal),
    Compass(Hunt<CompassRules>),
    Heat(Hunt<HeatRules>),
    HiLo(Hunt<HiLoRules>),
}

impl Deref for Game {
    type Target = dyn AnyHunt;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Grid(hunt, _) => hunt,
            Self::Compass(hunt) => hunt,
            Self::Heat(hunt) => hunt,
            Self::HiLo(hunt) => hunt,
        }
    }
}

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
            AnyRules::Lesson(lesson) => (lesson.deal(seed), seed.next()),
        }
    }

    /// A whole game of Number Detection.
    pub fn grid(deal: Deal) -> Self {
        let first = deal.target_cell().expect("a whole deal has a cell for every target");
        Self::Grid(Hunt::new(Transcript::new(deal.rules()), Host::Hidden(first)), deal)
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
            AnyRules::Grid(_) | AnyRules::Endgame(_) | AnyRules::Lesson(_) => {
                Err(Refusal::WrongGame)
            }
        }
    }

    /// The game as it stood after its first `count` guesses.
    pub fn rewound(&self, count: usize) -> Self {
        let mut earlier = self.clone();
        earlier.hunt_mut().rewind(count);
        if let Self::Grid(hunt, deal) = &mut earlier {
            deal.rewind(hunt.finds());
            hunt.hide_target(deal);
        }
        earlier
    }

    /// The search that was under way after `count` guesses, with its secret hidden afresh.
    pub fn hidden_afresh(&self, count: usize, seed: Seed) -> Self {
        let mut retry = self.rewound(count);
        if let Self::Grid(_, deal) = &mut retry {
            *deal = deal.with_target_lifted();
        }
        retry.hunt_mut().hide_afresh(seed);
        retry
    }

    /// Whether this is `earlier`, or `earlier` played on.
    pub fn follows(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Grid(now, deal), Self::Grid(then, earlier_deal)) => {
                deal.is_dealt_like(earlier_deal) && now.transcript().follows(then.transcript())
            }
            (Self::Compass(now), Self::Compass(then)) => {
                now.transcript().follows(then.transcript())
            }
            (Self::Heat(now), Self::Heat(then)) => now.transcript().follows(then.transcript()),
            (Self::HiLo(now), Self::HiLo(then)) => now.transcript().follows(then.transcript()),
            _ => false,
        }
    }

    /// Refuses a guess that may not be made now.
    pub fn check(&self, guess: Guess) -> Result<(), Refusal> {
        match (AnyHunt::check(&**self, guess), self) {
            // Only the deal knows what a cell shows. An endgame's numbers are never shown.
            (Err(Refusal::Showing { cell, .. }), Self::Grid(_, deal)) if !self.has_adversary() => {
                Err(Refusal::Showing { cell, number: Some(deal.number_in(cell)) })
            }
            (checked, _) => checked,
        }
    }

    /// Makes a guess, and has the host answer it. A refused one changes nothing.
    pub fn play(&mut self, guess: Guess) -> Result<(), Refusal> {
        self.check(guess)?;
        self.record(guess, self.ask_host(guess)?)
    }

    /// Reads a guess and makes it.
    pub fn play_text(&mut self, text: &str) -> Result<(), Refusal> {
        self.play(self.read(text)?)
    }

    /// Makes a guess whose answer comes from elsewhere: a saved game, or a player looking ahead.
    pub fn record(&mut self, guess: Guess, answer: Answer) -> Result<(), Refusal> {
        self.hunt_mut().record(guess, answer)?;
        if let (Self::Grid(hunt, deal), Answer::Found) = (self, answer) {
            deal.advance();
            hunt.hide_target(deal);
        }
        Ok(())
    }

    /// The points earned so far, on a board that keeps score.
    pub fn score(&self) -> Option<u64> {
        match self {
            Self::Grid(hunt, _) => Some(hunt.transcript().score()),
            Self::HiLo(hunt) => Some(hunt.transcript().score()),
            Self::Compass(_) | Self::Heat(_) => None,
        }
    }

    /// Adds to `review` the grade of the next guess, which gets `answer`.
    pub fn grade(
        &self,
        coach: &mut Coach,
        review: &mut Review<Guess>,
        guess: Guess,
        answer: Answer,
    ) -> Result<(), Refusal> {
        let Self::Grid(hunt, deal) = self else {
            return self.grade_by_screen(coach, review, guess, answer);
        };
        let game = hunt.transcript();
        let has_seen_secret = deal.has_shown_target(game);
        let recall = Some(Recall { position: deal.recalled(game), has_seen_secret });
        let (guess, answer) = (guess.try_into()?, own_answer(answer)?);
        coach.extend_review(review, Step { position: game.position(), recall, guess, answer });
        Ok(())
    }

    /// Plays on to the end, by following the tips.
    pub fn solve(&mut self, coach: &mut Coach) -> Result<(), Refusal> {
        while let Some(tip) = self.tip(coach) {
            self.play(tip.guess)?;
        }
        Ok(())
    }

    fn hunt_mut(&mut self) -> &mut dyn AnyHunt {
        match self {
            Self::Grid(hunt, _) => hunt,
            Self::Compass(hunt) => hunt,
            Self::Heat(hunt) => hunt,
            Self::HiLo(hunt) => hunt,
        }
    }
}

impl Hunt<GridRules> {
    /// Makes the cell of the queue's front number the secret, if that number has a cell.
    fn hide_target(&mut self, deal: &Deal) {
        if let Some(cell) = deal.target_cell() {
            self.hide(cell);
        }
    }

    /// The numbers that `deal` has on the screen.
    pub fn shown(&self, deal: &Deal) -> Shown {
        let is_lost = self.transcript().outcome() == Outcome::Lost;
        let escaped = if is_lost { self.revealed_secret() } else { None };
        deal.shown(self.transcript(), escaped)
    }
}
