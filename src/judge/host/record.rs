//! All that is kept of a host's runs.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::faults::FailedGame;
use super::run::Run;
use super::secrets::{Secrets, draws_to_see_one_of};
use crate::judge::failures::{FAILURES_KEPT, Failures};
use crate::judge::fault::{Confusion, Fault, UnusedEnd};
use crate::judge::talk::{other_range, words};
use crate::judge::trial::{Extent, Trial};
use crate::judge::verdict::{Check, Verdict};

/// Without `--games`, a range of up to this many numbers gets all the games that test it.
const WIDEST_TESTED: u64 = 1000;

/// Without `--games`, no more games than this are played, unless they are needed to test the range.
const USUAL_GAMES: usize = 1000;

/// Enough for two runs, each with a second game.
const SAMPLE_GAMES: usize = 4;

pub struct Record {
    pub planned: usize,
    pub games: usize,
    pub starts: usize,
    /// The games that it takes for each value of the range to come up.
    pub needed: usize,
    pub failures: Failures<FailedGame>,
    /// The guesses after which it ends a game that is not won.
    pub limit: Option<usize>,
    /// The most guesses in any game.
    pub(super) longest_game: usize,
    /// The checks that single games have passed.
    pub(super) passed: BTreeSet<Check>,
    pub(super) secrets: Secrets,
    /// Each way that a hint has pointed.
    ways: BTreeSet<Ordering>,
    greeting: String,
    has_chosen_level: bool,
}

impl Record {
    pub(super) fn new(trial: &Trial) -> Self {
        let secrets = Secrets::new(trial);
        let (low, high) = trial.range().into_inner();
        let enough = draws_to_see_one_of(trial.blank_game().possible());
        let enough = enough.max(secrets.telling_repeats() + 1);
        let numbers = high.abs_diff(low) + 1;
        let needed = draws_to_see_one_of(numbers);
        let usual = if numbers <= WIDEST_TESTED { needed.max(USUAL_GAMES) } else { USUAL_GAMES };
        let most = match trial.extent {
            Extent::Whole => trial.most_games.unwrap_or(usual),
            Extent::Sample => SAMPLE_GAMES,
        };
        Self {
            planned: enough.min(most),
            games: 0,
            starts: 0,
            needed,
            failures: Failures::default(),
            limit: None,
            longest_game: 0,
            passed: BTreeSet::new(),
            secrets,
            ways: BTreeSet::new(),
            greeting: String::new(),
            has_chosen_level: false,
        }
    }

    pub(super) fn add(&mut self, run: Run) {
        self.games += run.games.len();
        self.longest_game = self.longest_game.max(run.longest_game);
        self.passed.extend(&run.checked);
        if run.limit > self.limit {
            // A win at a lower limit was not on the last guess after all.
            self.passed.remove(&Check::LastGuess);
            self.limit = run.limit;
        }
        self.ways.extend(&run.ways);
        self.has_chosen_level = run.has_chosen_level;
        match run.failed {
            Some(failed) => self.failures.add(self.games, failed),
            None => self.secrets.add(&run),
        }
        self.greeting = run.greeting;
    }

    /// Whether more games would only repeat the failures that there are.
    pub(super) fn has_failed_enough(&self) -> bool {
        let is_final = |verdict| self.failures.count(verdict) > 0;
        self.failures.total() >= FAILURES_KEPT
            || [Verdict::TimedOut, Verdict::Unclear].into_iter().any(is_final)
    }

    /// Whether every hint of many failed games pointed the same way.
    pub fn has_one_hint(&self) -> bool {
        self.failures.total() >= FAILURES_KEPT && self.ways.len() == 1
    }

    /// Whether enough different secrets were drawn to show a range that is wrong.
    pub fn has_tested_range(&self) -> bool {
        self.secrets.draws() >= self.needed
    }

    /// Whether the judge could read no hint in any game, and so could not go on.
    pub(super) fn has_heard_no_hint(&self) -> bool {
        let is_unread = |game: &FailedGame| {
            matches!(game.fault, Fault::Unclear(Confusion::NoHint { .. } | Confusion::NoEnding))
        };
        self.ways.is_empty() && self.failures.typical().is_some_and(is_unread)
    }

    /// The checks that were really made, for a host that has no fault.
    pub fn checked(&self) -> BTreeSet<Check> {
        let has_range = self.has_tested_range() && self.secrets.has_seen_the_ends();
        let of_secrets = self.secrets.checked().chain(has_range.then_some(Check::Range));
        self.passed.iter().copied().chain(of_secrets).collect()
    }

    pub fn gap(&self) -> Option<UnusedEnd> {
        self.secrets.gap()
    }

    /// What is wrong with the secrets. After a failed game they are too uncertain to judge.
    pub fn fault_of_secrets(&self, trial: &Trial) -> Option<Fault> {
        if self.failures.total() > 0 {
            return None;
        }
        if let Some(fault) = self.secrets.sure_fault() {
            return Some(fault);
        }
        let confusion = if self.has_tested_range() {
            let gap = self.gap()?;
            let stated = other_range(trial, &self.greeting).filter(|it| !it.contains(&gap.end));
            let promises_range = words::stated_range(&self.greeting) == Some(trial.range());
            match stated {
                Some(stated) => Confusion::Range(stated),
                None if self.has_chosen_level && !promises_range => Confusion::ChosenLevel,
                None => return Some(Fault::NarrowRange(gap)),
            }
        } else if self.secrets.follows_the_clock() && self.secrets.draws() < self.planned {
            Confusion::SeldomChanges
        } else if trial.most_games.is_some() || self.planned < self.needed {
            // The range was not meant to be tested, and the pass says so.
            return None;
        } else if self.games < self.planned {
            Confusion::TooSlow(self.needed)
        } else {
            Confusion::SeldomChanges
        };
        Some(Fault::Unclear(confusion))
    }
}
