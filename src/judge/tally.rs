//! All that is kept of the games, which stays small however they go.

use std::collections::BTreeMap;

use super::referee::{Fault, Played, Verdict};
use crate::play::Guess;

const FAILURES_KEPT: usize = 20;

/// The guesses of a game that are graded. No game of best guesses is as long.
pub const OPENING: usize = 48;

#[derive(Default)]
pub struct Tally {
    pub tried: usize,
    /// How many secrets were found with each number of guesses.
    pub histogram: BTreeMap<usize, usize>,
    /// The start of each game that was won.
    pub openings: Vec<Opening>,
    pub verdicts: BTreeMap<Verdict, usize>,
    /// The first few.
    pub failures: Vec<Played>,
    /// A later failure that is shorter than all before it.
    shorter_failure: Option<Played>,
    pub first_win: Option<Played>,
}

pub struct Opening {
    pub secret: Guess,
    pub guesses: Vec<Guess>,
}

impl Tally {
    pub fn add(&mut self, played: Played) {
        self.tried += 1;
        match played.fault.as_ref().map(Fault::verdict) {
            None => self.add_win(played),
            Some(verdict) => self.add_failure(played, verdict),
        }
    }

    fn add_win(&mut self, played: Played) {
        *self.histogram.entry(played.guesses.len()).or_default() += 1;
        let guesses = played.guesses.iter().take(OPENING).copied().collect();
        self.openings.push(Opening { secret: played.secret, guesses });
        self.first_win.get_or_insert(played);
    }

    fn add_failure(&mut self, played: Played, verdict: Verdict) {
        *self.verdicts.entry(verdict).or_default() += 1;
        if self.failures.len() < FAILURES_KEPT {
            self.failures.push(played);
        } else if self.shortest_failure().is_some_and(|other| length(&played) < length(other)) {
            self.shorter_failure = Some(played);
        }
    }

    pub fn shortest_failure(&self) -> Option<&Played> {
        self.failures.iter().chain(&self.shorter_failure).min_by_key(|played| length(played))
    }

    pub fn found(&self) -> usize {
        self.openings.len()
    }

    pub fn failed(&self) -> usize {
        self.tried - self.found()
    }

    pub fn time_outs(&self) -> usize {
        self.verdicts.get(&Verdict::TimedOut).copied().unwrap_or(0)
    }

    /// Over the secrets found.
    pub fn average(&self) -> Option<f64> {
        let total: usize = self.histogram.iter().map(|(guesses, games)| guesses * games).sum();
        (self.found() > 0).then(|| total as f64 / self.found() as f64)
    }

    pub fn worst(&self) -> Option<usize> {
        self.histogram.keys().next_back().copied()
    }
}

/// Of two games with as many guesses, the one that shows its bug sooner counts as the shorter.
fn length(played: &Played) -> (usize, usize) {
    (played.guesses.len(), played.first_useless.unwrap_or(usize::MAX))
}
