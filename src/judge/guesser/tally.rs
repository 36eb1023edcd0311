//! The totals of a guesser's games. Little is kept of each game, so that memory stays small.

use std::collections::BTreeMap;

use super::played::{FailedGame, Played};
use crate::judge::failures::Failures;
use crate::judge::fault::Fault;
use crate::play::Guess;

/// Only this many guesses of a game are graded. Perfect play never needs more.
pub const OPENING: usize = 48;

#[derive(Default)]
pub struct Tally {
    /// How many games there are to play.
    pub planned: usize,
    pub tried: usize,
    /// How many secrets were found with each number of guesses.
    pub histogram: BTreeMap<usize, usize>,
    /// The start of each game that was won.
    pub openings: Vec<Opening>,
    pub failures: Failures<FailedGame>,
    pub first_win: Option<Played>,
    /// The first game that was won, though it had a question about a number off the range.
    pub first_off_range: Option<Played>,
}

pub struct Opening {
    pub place: usize,
    pub secret: Guess,
    pub guesses: Vec<Guess>,
}

impl Tally {
    pub fn new(planned: usize) -> Self {
        Self { planned, ..Self::default() }
    }

    pub fn add(&mut self, played: Played) {
        self.tried += 1;
        match played.trace.fault.clone() {
            None => self.add_win(played),
            Some(fault) => self.failures.add(played.place, FailedGame { played, fault }),
        }
    }

    fn add_win(&mut self, played: Played) {
        let off_range = played.trace.off_range.len();
        *self.histogram.entry(played.guesses.len() + off_range).or_default() += 1;
        let guesses = played.guesses.iter().take(OPENING).copied().collect();
        self.openings.push(Opening { place: played.place, secret: played.secret, guesses });
        if off_range > 0 {
            self.first_off_range.get_or_insert_with(|| played.clone());
        }
        self.first_win.get_or_insert(played);
    }

    /// Whether it failed, but only by running out of attempts while it was still closing in.
    pub fn is_only_slow(&self) -> bool {
        let is_slow = |game: &FailedGame| {
            // A random search may draw the same number twice, and still not be stuck.
            let is_closing_in = game.played.first_useless.is_none() || self.is_random();
            matches!(game.fault, Fault::OutOfGuesses) && is_closing_in
        };
        self.failed() > 0 && self.failures.examples().all(is_slow)
    }

    pub fn is_random(&self) -> bool {
        self.openings.windows(2).any(|pair| pair[0].guesses[0] != pair[1].guesses[0])
    }

    pub fn found(&self) -> usize {
        self.openings.len()
    }

    pub fn failed(&self) -> usize {
        self.tried - self.found()
    }

    pub fn stopped_early(&self) -> bool {
        self.tried < self.planned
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
