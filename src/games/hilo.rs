//! Higher or Lower: find a number before the attempts run out.

use std::cmp::Ordering;

use rand::RngExt;

use super::{
    Answer, Choices, Move, Outcome, Position, Refusal, Rules, Seed, Setting, Transcript, Value,
    input,
};

/// Both ends of the range lie within this of zero.
pub const LIMIT: i64 = 1_000_000_000_000;
pub const MOST_ATTEMPTS: i64 = 99;

pub const MIN: Setting = Setting {
    name: "min",
    placeholder: "A",
    help: "The lowest, down to -1,000,000,000,000 [default: 1]",
    standard: Value::Number(1),
    words: &[],
    allowed: "a whole number",
    presets: &["-1000000", "-1000", "-100", "-50", "-10", "0", "1"],
};
pub const MAX: Setting = Setting {
    name: "max",
    placeholder: "B",
    help: "The highest, up to 1,000,000,000,000 [default: 100]",
    standard: Value::Number(100),
    presets: &["10", "20", "50", "100", "500", "1000", "10000", "1000000", "1000000000"],
    ..MIN
};
pub const ATTEMPTS: Setting = Setting {
    name: "attempts",
    placeholder: "N|auto",
    help: "From 1 to 99, or auto for just enough [default: 10]",
    standard: Value::Number(10),
    words: &["auto"],
    allowed: "from 1 to 99, or auto",
    presets: &["auto", "3", "4", "5", "6", "7", "8", "9", "10", "12", "15", "20", "30", "50", "99"],
};

pub const SETTINGS: &[Setting] = &[MIN, MAX, ATTEMPTS];
pub const ADVERSARY_SETTINGS: &[Setting] =
    &[MIN, MAX, Setting { standard: Value::Word("auto"), ..ATTEMPTS }];

impl Move for i64 {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempts {
    /// Just enough for perfect play to be sure of a win.
    Auto,
    Fixed(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HiLoRules {
    min: i64,
    max: i64,
    attempts: u32,
}

impl HiLoRules {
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

    pub fn chosen(choices: Choices) -> Result<Self, Refusal> {
        let attempts = choices.number(&ATTEMPTS).map_or(Attempts::Auto, Attempts::Fixed);
        Self::new(choices.number(&MIN)?, choices.number(&MAX)?, attempts)
    }

    /// `choices`, changed to give these settings.
    pub fn written_into(self, choices: Choices) -> Choices {
        choices
            .with(&MIN, Value::Number(self.min))
            .with(&MAX, Value::Number(self.max))
            .with(&ATTEMPTS, Value::Number(self.attempts.into()))
    }

    /// The secret that `seed` hides.
    pub fn secret(self, seed: Seed) -> i64 {
        seed.stream(0).random_range(self.min..=self.max)
    }

    /// Gives `value` back if it is in the range. Otherwise the refusal calls it `what`, such as
    /// "secret".
    pub fn in_range(self, what: &'static str, value: i64) -> Result<i64, Refusal> {
        Refusal::check(what, value, self.min, self.max)
    }

    /// What a win pays with so many `attempts` left, the winning one among them.
    pub fn prize(self, attempts: u32) -> u64 {
        u64::from(attempts) * self.max.abs_diff(self.min)
    }
}

impl Rules for HiLoRules {
    type Position = Bounds;

    fn start(self) -> Bounds {
        Bounds { low: self.min, high: self.max, attempts: self.attempts }
    }

    fn read(self, text: &str) -> Result<i64, Refusal> {
        self.in_range("a guess", input::number(text)?)
    }

    fn check(self, _bounds: &Bounds, guess: i64) -> Result<(), Refusal> {
        self.in_range("a guess", guess).map(drop)
    }
}

impl Transcript<HiLoRules> {
    /// What a win on the next guess would pay.
    pub fn at_stake(&self) -> u64 {
        self.rules().prize(self.position().attempts)
    }

    pub fn score(&self) -> u64 {
        if self.outcome() == Outcome::Won { self.at_stake() } else { 0 }
    }
}

/// How many attempts perfect play needs to be sure of finding one of `count` numbers: 7 for 100.
pub fn needed(count: u64) -> u32 {
    u64::BITS - count.leading_zeros()
}

/// How many of `count` numbers perfect play finds within `attempts`.
pub fn findable(count: u64, attempts: u32) -> u64 {
    if attempts >= needed(count) { count } else { (1 << attempts) - 1 }
}

/// Where the secret lies, seen from a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Higher,
    Lower,
}

/// The secret lies from `low` to `high`, and `attempts` are left to find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: i64,
    pub high: i64,
    pub attempts: u32,
}

impl Bounds {
    /// The middle of the range. It rounds down, also below zero.
    pub fn midpoint(self) -> i64 {
        (self.low + self.high).div_euclid(2)
    }
}

impl Position for Bounds {
    type Guess = i64;
    type Clue = Clue;

    fn answer(secret: i64, guess: i64) -> Answer<Clue> {
        match secret.cmp(&guess) {
            Ordering::Greater => Answer::Miss(Clue::Higher),
            Ordering::Less => Answer::Miss(Clue::Lower),
            Ordering::Equal => Answer::Found,
        }
    }

    fn possible(&self) -> u64 {
        u64::try_from(self.high - self.low + 1).unwrap_or(0)
    }

    fn allows(&self, secret: i64) -> bool {
        (self.low..=self.high).contains(&secret)
    }

    fn nth_possible(&self, n: u64) -> i64 {
        self.low + n.cast_signed()
    }

    fn tries(&self) -> Option<u32> {
        Some(self.attempts)
    }

    fn misses(&self, guess: i64) -> impl Iterator<Item = (Clue, u64)> {
        let side = move |clue| (clue, self.narrowed(guess, clue).possible());
        [Clue::Lower, Clue::Higher].map(side).into_iter().filter(|&(_, count)| count > 0)
    }

    fn narrowed(&self, guess: i64, clue: Clue) -> Self {
        let attempts = self.attempts.saturating_sub(1);
        match clue {
            Clue::Higher => Self { low: self.low.max(guess + 1), attempts, ..*self },
            Clue::Lower => Self { high: self.high.min(guess - 1), attempts, ..*self },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(min: i64, max: i64, attempts: i64) -> HiLoRules {
        HiLoRules::new(min, max, Attempts::Fixed(attempts)).unwrap()
    }

    fn played(attempts: i64, guesses: &[i64]) -> Transcript<HiLoRules> {
        let mut game = Transcript::new(settings(1, 100, attempts));
        guesses.iter().for_each(|&guess| game.record(guess, Bounds::answer(78, guess)).unwrap());
        game
    }

    #[test]
    fn known_scores() {
        assert_eq!(played(10, &[50, 75, 88, 81, 78]).score(), 594);
        assert_eq!(played(10, &[20, 40, 60, 80, 79, 78]).score(), 495);
        assert_eq!(played(10, &[50]).at_stake(), 891);
        assert_eq!(played(2, &[50, 78]).score(), 99);
    }

    #[test]
    fn running_out_scores_nothing() {
        let game = played(2, &[50, 50]);
        assert_eq!((game.outcome(), game.score()), (Outcome::Lost, 0));
    }

    #[test]
    fn an_answer_that_leaves_no_number_is_refused() {
        let mut game = played(10, &[77, 79]);
        let before = game.clone();
        for (guess, answer) in [(78, Answer::Miss(Clue::Higher)), (60, Answer::Found)] {
            assert_eq!(game.record(guess, answer), Err(Refusal::Contradiction));
        }
        assert_eq!(game, before);
    }

    #[test]
    fn the_midpoint_rounds_down_below_zero() {
        assert_eq!(settings(-10, -5, 3).start().midpoint(), -8);
    }

    #[test]
    fn ten_attempts_cover_1023_numbers_but_not_1024() {
        assert_eq!(HiLoRules::new(1, 1023, Attempts::Auto), Ok(settings(1, 1023, 10)));
        assert_eq!(HiLoRules::new(1, 1024, Attempts::Auto), Ok(settings(1, 1024, 11)));
    }

    #[test]
    fn bad_settings_are_refused() {
        for (min, max, attempts) in
            [(5, 5, 1), (9, 1, 1), (1, LIMIT + 1, 1), (1, 9, 0), (1, 9, 100)]
        {
            assert!(HiLoRules::new(min, max, Attempts::Fixed(attempts)).is_err());
        }
    }
}
