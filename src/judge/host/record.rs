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
use crate::judge::verdict::Verdict;

/// The most games that are played without `--games`.
const MOST_GAMES: usize = 1000;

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
        let most = match trial.extent {
            Extent::Whole => trial.most_games.unwrap_or(MOST_GAMES),
            Extent::Sample => SAMPLE_GAMES,
        };
        Self {
            planned: enough.min(most),
            games: 0,
            starts: 0,
            needed: draws_to_see_one_of(high.abs_diff(low) + 1),
            failures: Failures::default(),
            limit: None,
            secrets,
            ways: BTreeSet::new(),
            greeting: String::new(),
            has_chosen_level: false,
        }
    }

    pub(super) fn add(&mut self, run: Run) {
        self.games += run.games.len();
        self.limit = self.limit.max(run.limit);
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

    pub fn gap(&self) -> Option<UnusedEnd> {
        self.secrets.gap()
    }

    /// What is wrong with the secrets. A game that failed may have hidden any, so then nothing is.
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
        } else if self.games < self.planned {
            Confusion::TooSlow(self.needed)
        } else {
            return None;
        };
        Some(Fault::Unclear(confusion))
    }
}
