//! All that is kept of the games, which stays small however they go.

use std::collections::BTreeMap;

use super::played::Played;
use crate::judge::process::Errors;
use crate::judge::verdict::Verdict;
use crate::play::Guess;

const FAILURES_KEPT: usize = 20;

/// The guesses of a game that are graded. No game of best guesses is as long.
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
    pub verdicts: BTreeMap<Verdict, usize>,
    /// The first few, by the place of their secrets.
    pub failures: BTreeMap<usize, Played>,
    /// How often each symptom was seen, and the shortest game that has it.
    symptoms: BTreeMap<Symptom, (usize, Played)>,
    pub first_win: Option<Played>,
}

pub struct Opening {
    pub place: usize,
    pub secret: Guess,
    pub guesses: Vec<Guess>,
}

/// Failures with the same symptom are likely to have the same cause.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Symptom {
    verdict: Verdict,
    is_before_the_win: bool,
    has_useless_guess: bool,
}

impl Tally {
    pub fn new(planned: usize) -> Self {
        Self { planned, ..Self::default() }
    }

    pub fn add(&mut self, played: Played) {
        self.tried += 1;
        match played.verdict() {
            None => self.add_win(played),
            Some(verdict) => self.add_failure(played, verdict),
        }
    }

    fn add_win(&mut self, played: Played) {
        *self.histogram.entry(played.guesses.len()).or_default() += 1;
        let guesses = played.guesses.iter().take(OPENING).copied().collect();
        self.openings.push(Opening { place: played.place, secret: played.secret, guesses });
        self.first_win.get_or_insert(played);
    }

    fn add_failure(&mut self, played: Played, verdict: Verdict) {
        *self.verdicts.entry(verdict).or_default() += 1;
        self.failures.insert(played.place, Played { log: Errors::default(), ..played.clone() });
        if self.failures.len() > FAILURES_KEPT {
            self.failures.pop_last();
        }
        let symptom = Symptom {
            verdict,
            is_before_the_win: !played.was_found,
            has_useless_guess: played.first_useless.is_some(),
        };
        let (count, shortest) = self.symptoms.entry(symptom).or_insert_with(|| (0, played.clone()));
        *count += 1;
        if length(&played) < length(shortest) {
            *shortest = played;
        }
    }

    /// The shortest game with the commonest symptom. One that was unclear comes before any other.
    pub fn typical_failure(&self) -> Option<&Played> {
        let commonest = self.symptoms.iter().max_by_key(|(symptom, (count, _))| {
            let Symptom { verdict, is_before_the_win, .. } = **symptom;
            (verdict == Verdict::Unclear, self.count(verdict), *count, is_before_the_win)
        });
        commonest.map(|(_, (_, shortest))| shortest)
    }

    /// Whether it failed, but only by running out of attempts while it was still closing in.
    pub fn is_only_slow(&self) -> bool {
        // A random search may draw the same number twice, and still not be stuck.
        let is_closing_in = |it: &Symptom| !it.has_useless_guess || self.is_random();
        let is_slow = |it: &Symptom| it.verdict == Verdict::OutOfGuesses && is_closing_in(it);
        self.failed() > 0 && self.symptoms.keys().all(is_slow)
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

    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.get(&verdict).copied().unwrap_or(0)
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

/// Of two games with as many guesses, the one that shows its bug sooner counts as the shorter.
fn length(played: &Played) -> (usize, usize) {
    (played.guesses.len(), played.first_useless.unwrap_or(usize::MAX))
}
