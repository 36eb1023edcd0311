//! A game on any of the boards. It dereferences to `AnyHunt`, which has most of its methods.

use std::ops::Deref;

use super::any_hunt::own_answer;
use super::{Answer, AnyHunt, AnyRules, Guess, Host, Hunt, Settings};
use crate::coach::{Coach, Review, Tip};
use crate::games::grid::{Cell, Deal, GridRules, Memory, Shown};
use crate::games::hilo::HiLoRules;
use crate::games::hotcold::{CompassRules, HeatRules};
use crate::games::{Outcome, Position, Refusal, Rules, Seed, Transcript, input};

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

    /// The search that was under way after `count` guesses, with its secret hidden afresh. The
    /// new secret fits all that the player had been shown.
    pub fn hidden_afresh(&self, count: usize, seed: Seed) -> Self {
        let mut retry = self.rewound(count);
        if let Self::Grid(hunt, deal) = &mut retry {
            let known = deal.known(hunt.transcript());
            *deal = deal.for_retry(hunt.transcript());
            *hunt = hunt.hidden_afresh(&known, seed);
        } else {
            retry.hunt_mut().hide_afresh(seed);
        }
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
            // Add the number that the cell shows, which only the deal knows. An endgame shows none.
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

    /// Adds to `review` the grade of the next guess, which gets `answer`. It goes by all that the
    /// player has been shown.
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
        let guess: Cell = guess.try_into()?;
        coach.extend_review(review, &deal.known(game), guess, own_answer(answer)?);
        if let Some(turn) = review.turns.last_mut() {
            turn.recall = deal.recall(game, guess);
        }
        Ok(())
    }

    /// A best guess by all that the player has been shown, while there is still one to make.
    pub fn tip(&self, coach: &mut Coach) -> Option<Tip<Guess>> {
        let (Self::Grid(hunt, deal), Outcome::Unfinished) = (self, self.outcome()) else {
            return self.tip_by_screen(coach);
        };
        let game = hunt.transcript();
        let Tip { guess, possible, reason, .. } = coach.tip::<_, Cell>(&deal.known(game));
        Some(Tip { guess: guess.into(), possible, reason, recall: deal.recall(game, guess) })
    }

    /// The most secrets that `guess` could leave, by all that the player has been shown.
    pub fn most_left(&self, guess: Guess) -> u64 {
        match (self, guess) {
            (Self::Grid(hunt, deal), Guess::Cell(cell)) => {
                deal.known(hunt.transcript()).split(cell).worst()
            }
            _ => self.split(guess).map_or(self.possible(), |split| split.worst()),
        }
    }

    /// Whether a miss on the grid has shown the number that is now sought.
    pub fn has_shown_target(&self) -> bool {
        matches!(self, Self::Grid(hunt, deal) if deal.sighting(hunt.transcript()).is_some())
    }

    /// How well the numbers that misses showed were remembered. Only the grid shows any.
    pub fn memory(&self) -> Memory {
        match self {
            Self::Grid(hunt, deal) => deal.memory(hunt.transcript()),
            Self::Compass(_) | Self::Heat(_) | Self::HiLo(_) => Memory::default(),
        }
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
