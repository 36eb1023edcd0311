//! Higher or Lower: find a number before the attempts run out.

use std::cmp::Ordering;
use std::fmt;

use rand::RngExt;

use super::words::{GUESS, NUMBER, Noun, grouped};
use super::{Move, Outcome, Position, Refusal, Rules, Seed, Split, Turn, got_it, input};

/// Both ends of the range lie within this of zero.
pub const LIMIT: i64 = 1_000_000_000_000;
pub const MOST_ATTEMPTS: i64 = 99;

impl Move for i64 {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempts {
    /// Just enough for perfect play to be sure of a win.
    Auto,
    Fixed(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Settings {
    min: i64,
    max: i64,
    attempts: u32,
}

impl Settings {
    pub fn new(min: i64, max: i64, attempts: Attempts) -> Result<Self, Refusal> {
        Refusal::check("min", min, -LIMIT, LIMIT)?;
        Refusal::check("max", max, -LIMIT, LIMIT)?;
        if min >= max {
            return Err(Refusal::EmptyRange { min, max });
        }
        let attempts = match attempts {
            Attempts::Auto => needed(max.abs_diff(min) + 1),
            Attempts::Fixed(count) => Refusal::check("attempts", count, 1, MOST_ATTEMPTS)? as u32,
        };
        Ok(Self { min, max, attempts })
    }

    /// The position before the first guess.
    pub fn start(self) -> Bounds {
        Bounds { low: self.min, high: self.max, attempts: self.attempts }
    }

    /// Says so, if even perfect play cannot be sure of a win.
    pub fn warning(self) -> Option<String> {
        let count = self.start().possible();
        let covered = findable(count, self.attempts);
        // Rounded down, so that a chance short of certainty never reads as 100%.
        let chance = match covered * 1000 / count {
            0 => "under 0.1%".to_owned(),
            tenths => format!("{}.{}%", tenths / 10, tenths % 10),
        };
        (covered < count).then(|| {
            format!(
                "{} cannot cover {} numbers: the best possible chance is {chance}. \
                 It takes {} to be sure.",
                Noun("attempt", "attempts").count(self.attempts.into()),
                grouped(count),
                needed(count),
            )
        })
    }

    fn check(self, what: &'static str, value: i64) -> Result<i64, Refusal> {
        Refusal::check(what, value, self.min, self.max)
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {} in {}", grouped(self.min), grouped(self.max), self.attempts)
    }
}

/// The attempts that are sure to find one of `count` numbers.
pub fn needed(count: u64) -> u32 {
    u64::BITS - count.leading_zeros()
}

/// How many of `count` numbers perfect play finds within `attempts`.
pub fn findable(count: u64, attempts: u32) -> u64 {
    if attempts >= needed(count) { count } else { (1 << attempts) - 1 }
}

/// The secret lies from `low` to `high`, and `attempts` are left to find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: i64,
    pub high: i64,
    pub attempts: u32,
}

impl Bounds {
    /// Rounds down, also below zero.
    pub fn midpoint(self) -> i64 {
        (self.low + self.high).div_euclid(2)
    }

    /// The position once `guess` has got `hint`.
    pub fn after(self, guess: i64, hint: Hint) -> Self {
        let (low, high) = match hint {
            Hint::Higher => (self.low.max(guess + 1), self.high),
            Hint::Lower => (self.low, self.high.min(guess - 1)),
            Hint::Correct => (guess, guess),
        };
        Self { low, high, attempts: self.attempts.saturating_sub(1) }
    }
}

impl Position for Bounds {
    type Guess = i64;

    const NOUN: Noun = NUMBER;

    fn possible(&self) -> u64 {
        u64::try_from(self.high - self.low + 1).unwrap_or(0)
    }

    fn split(&self, guess: i64) -> Split {
        let sides = [Hint::Lower, Hint::Higher].map(|hint| self.after(guess, hint).possible());
        Split::new((self.low..=self.high).contains(&guess), sides)
    }
}

/// Where the secret lies, seen from a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Higher,
    Lower,
    Correct,
}

impl Hint {
    pub fn word(self) -> &'static str {
        match self {
            Self::Higher => "Higher",
            Self::Lower => "Lower",
            Self::Correct => "Correct",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HiLo {
    settings: Settings,
    secret: i64,
    bounds: Bounds,
    turns: Vec<Turn<i64, Hint>>,
}

impl HiLo {
    pub fn new(settings: Settings, secret: i64) -> Result<Self, Refusal> {
        Ok(Self::hiding(settings, settings.check("the secret", secret)?))
    }

    fn hiding(settings: Settings, secret: i64) -> Self {
        Self { settings, secret, bounds: settings.start(), turns: Vec::new() }
    }

    pub fn secret(&self) -> i64 {
        self.secret
    }

    /// What a win on the next guess would pay.
    pub fn at_stake(&self) -> u64 {
        u64::from(self.bounds.attempts) * self.width()
    }

    pub fn introduction(&self) -> String {
        let Settings { min, max, .. } = self.settings;
        format!("I'm thinking of a number between {min} and {max}...")
    }

    fn width(&self) -> u64 {
        self.settings.max.abs_diff(self.settings.min)
    }
}

impl Rules for HiLo {
    type Settings = Settings;
    type Guess = i64;
    type Hint = Hint;
    type Position = Bounds;

    fn deal(settings: Settings, seed: Seed) -> (Self, Seed) {
        let secret = seed.stream(0).random_range(settings.min..=settings.max);
        (Self::hiding(settings, secret), seed.next())
    }

    fn restarted(&self) -> Self {
        Self::hiding(self.settings, self.secret)
    }

    fn settings(&self) -> Settings {
        self.settings
    }

    fn position(&self) -> &Bounds {
        &self.bounds
    }

    fn turns(&self) -> &[Turn<i64, Hint>] {
        &self.turns
    }

    fn outcome(&self) -> Outcome {
        match self.turns.last() {
            Some(turn) if turn.found() => Outcome::Won,
            _ if self.bounds.attempts == 0 => Outcome::Lost,
            _ => Outcome::Unfinished,
        }
    }

    fn score(&self) -> Option<u64> {
        Some(if self.outcome() == Outcome::Won { self.at_stake() + self.width() } else { 0 })
    }

    fn read(&self, text: &str) -> Result<i64, Refusal> {
        self.settings.check("a guess", input::number(text)?)
    }

    fn play(&mut self, guess: i64) -> Result<(), Refusal> {
        self.outcome().allow_guess()?;
        self.settings.check("a guess", guess)?;
        let hint = match self.secret.cmp(&guess) {
            Ordering::Greater => Hint::Higher,
            Ordering::Less => Hint::Lower,
            Ordering::Equal => Hint::Correct,
        };
        self.bounds = self.bounds.after(guess, hint);
        let left = if hint == Hint::Correct { 0 } else { self.bounds.possible() };
        self.turns.push(Turn { guess, hint, left });
        Ok(())
    }

    fn answer(&self, index: usize) -> String {
        let left = u64::from(self.settings.attempts) - index as u64 - 1;
        match self.turns[index].hint {
            Hint::Correct => got_it(index + 1),
            _ if left == 0 => format!("Out of guesses. The number was {}.", self.secret),
            hint => format!("{}. {} left.", hint.word(), GUESS.count(left)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(min: i64, max: i64, attempts: i64) -> Settings {
        Settings::new(min, max, Attempts::Fixed(attempts)).unwrap()
    }

    fn played(attempts: i64, guesses: &[i64]) -> HiLo {
        let mut game = HiLo::new(settings(1, 100, attempts), 78).unwrap();
        guesses.iter().for_each(|&guess| game.play(guess).unwrap());
        game
    }

    #[test]
    fn known_scores() {
        assert_eq!(played(10, &[50, 75, 88, 81, 78]).score(), Some(594));
        assert_eq!(played(10, &[20, 40, 60, 80, 79, 78]).score(), Some(495));
        assert_eq!(played(10, &[50]).at_stake(), 891);
        assert_eq!(played(2, &[50, 78]).score(), Some(99));
    }

    #[test]
    fn running_out_shows_the_secret_and_scores_nothing() {
        let game = played(2, &[50, 50]);
        assert_eq!((game.outcome(), game.score()), (Outcome::Lost, Some(0)));
        assert_eq!(game.answer(0), "Higher. 1 guess left.");
        assert_eq!(game.answer(1), "Out of guesses. The number was 78.");
    }

    #[test]
    fn the_midpoint_rounds_down_below_zero() {
        assert_eq!(settings(-10, -5, 3).start().midpoint(), -8);
    }

    #[test]
    fn ten_attempts_cover_1023_numbers_but_not_1024() {
        assert_eq!(settings(1, 1023, 10).warning(), None);
        assert_eq!(
            settings(1, 1024, 10).warning().unwrap(),
            "10 attempts cannot cover 1,024 numbers: the best possible chance is 99.9%. \
             It takes 11 to be sure."
        );
        assert_eq!(Settings::new(1, 1024, Attempts::Auto), Ok(settings(1, 1024, 11)));
        assert_eq!(settings(-LIMIT, LIMIT, 99).warning(), None);
    }

    #[test]
    fn bad_settings_are_refused() {
        for (min, max, attempts) in
            [(5, 5, 1), (9, 1, 1), (1, LIMIT + 1, 1), (1, 9, 0), (1, 9, 100)]
        {
            assert!(Settings::new(min, max, Attempts::Fixed(attempts)).is_err());
        }
    }
}
