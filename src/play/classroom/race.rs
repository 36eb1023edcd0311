//! The race: three strategies chase one secret, a guess each at a time.

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::games::hilo::{Bounds, Clue, HiLoRules};
use crate::games::{Answer, Position, Rules, Seed};

/// The secret comes from stream 0, as it does in Higher or Lower.
const RANDOM_SEARCH_STREAM: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The lowest number left.
    Linear,
    /// Any number left.
    Random,
    /// The middle of what is left.
    Binary,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Linear, Self::Random, Self::Binary];
}

#[derive(Clone, Debug)]
pub struct Race {
    range: HiLoRules,
    secret: i64,
    seed: Seed,
    /// How many steps the race has run. In each, every strategy that has not finished guesses once.
    steps: u64,
}

/// Where one strategy stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runner {
    pub strategy: Strategy,
    pub guesses: u64,
    pub latest: Option<(i64, Answer<Clue>)>,
    /// What is still possible: after a find, the secret alone.
    pub left: Bounds,
}

impl Runner {
    pub fn has_finished(self) -> bool {
        matches!(self.latest, Some((_, Answer::Found)))
    }

    fn after(self, guess: i64, secret: i64) -> Self {
        let answer = Bounds::answer(secret, guess);
        let left = match answer {
            Answer::Miss(clue) => self.left.narrowed(guess, clue),
            Answer::Found => Bounds { low: guess, high: guess, ..self.left },
        };
        Self { guesses: self.guesses + 1, latest: Some((guess, answer)), left, ..self }
    }
}

impl Race {
    /// The `seed` gives random search its guesses, and the secret unless one is set.
    pub fn new(range: HiLoRules, secret: Option<i64>, seed: Seed) -> Self {
        Self { range, secret: secret.unwrap_or_else(|| range.secret(seed)), seed, steps: 0 }
    }

    pub fn settings(&self) -> HiLoRules {
        self.range
    }

    pub fn range(&self) -> Bounds {
        self.range.start()
    }

    pub fn secret(&self) -> i64 {
        self.secret
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn is_over(&self) -> bool {
        self.runners().into_iter().all(Runner::has_finished)
    }

    pub fn step(&mut self) {
        self.steps += u64::from(!self.is_over());
    }

    pub fn step_back(&mut self) {
        self.steps = self.steps.saturating_sub(1);
    }

    pub fn finish(&mut self) {
        let totals = Strategy::ALL.map(|strategy| self.runner(strategy, u64::MAX).guesses);
        self.steps = totals.into_iter().fold(0, u64::max);
    }

    pub fn runners(&self) -> [Runner; 3] {
        Strategy::ALL.map(|strategy| self.runner(strategy, self.steps))
    }

    /// The place of a `runner` that has finished, where 1 is first. Those that tie share a place.
    pub fn place(&self, runner: Runner) -> Option<usize> {
        let is_ahead = |other: &Runner| other.has_finished() && other.guesses < runner.guesses;
        runner.has_finished().then(|| 1 + self.runners().into_iter().filter(is_ahead).count())
    }

    /// The numbers that `runner` has guessed, as ranges. Linear search has one, such as `1..=40`.
    pub fn trail(&self, runner: Runner) -> Vec<RangeInclusive<i64>> {
        let guess = |step| Some(self.runner(runner.strategy, step).latest?.0);
        match runner.strategy {
            Strategy::Linear => {
                Vec::from_iter(guess(runner.guesses).map(|last| self.range().low..=last))
            }
            _ => (1..=runner.guesses).filter_map(guess).map(|guess| guess..=guess).collect(),
        }
    }

    fn runner(&self, strategy: Strategy, steps: u64) -> Runner {
        let mut runner = Runner { strategy, guesses: 0, latest: None, left: self.range() };
        if strategy == Strategy::Linear {
            // Linear search may take trillions of guesses, so jump straight to its latest one.
            runner.guesses = steps.saturating_sub(1).min(self.secret.abs_diff(runner.left.low));
            runner.left.low += runner.guesses.cast_signed();
        }
        let mut rng = self.seed.stream(RANDOM_SEARCH_STREAM);
        while runner.guesses < steps && !runner.has_finished() {
            let guess = match strategy {
                Strategy::Linear => runner.left.low,
                Strategy::Random => rng.random_range(runner.left.low..=runner.left.high),
                Strategy::Binary => runner.left.midpoint(),
            };
            runner = runner.after(guess, self.secret);
        }
        runner
    }
}

#[cfg(test)]
mod tests {
    use super::super::range;
    use super::*;
    use crate::games::hilo::LIMIT;

    #[test]
    fn running_to_the_end_is_the_same_as_stepping_there() {
        for secret in -5..=30 {
            let mut stepped = Race::new(range(-5, 30).unwrap(), Some(secret), Seed(secret));
            let mut run = stepped.clone();
            run.finish();
            while !stepped.is_over() {
                let before = stepped.runners();
                stepped.step();
                for (before, after) in before.into_iter().zip(stepped.runners()) {
                    assert!(before.left.allows(after.latest.unwrap().0));
                    assert_eq!(after.guesses, before.guesses + u64::from(!before.has_finished()));
                }
            }
            assert_eq!((stepped.steps(), stepped.runners()), (run.steps(), run.runners()));
            assert_eq!(run.runners()[0].guesses.cast_signed(), secret + 6);
        }
    }

    #[test]
    fn linear_search_crosses_the_widest_range_in_one_go() {
        let mut race = Race::new(range(-LIMIT, LIMIT).unwrap(), Some(LIMIT), Seed(1));
        race.finish();
        let [linear, _, binary] = race.runners();
        assert_eq!((linear.guesses, binary.guesses), (2_000_000_000_001, 41));
        assert_eq!(race.place(linear), Some(3));
        assert_eq!((race.trail(linear), race.trail(binary).len()), (vec![-LIMIT..=LIMIT], 41));
    }
}
