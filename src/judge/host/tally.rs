//! All that is kept of a host's runs, and the report on them.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::cause::Cause;
use super::failure::Failure;
use super::run::Run;
use super::secrets::Secrets;
use crate::judge::report::{self, Report, UNCLEAR};
use crate::judge::trial::Trial;
use crate::judge::verdict::{Standing, Verdict};
use crate::text::words::{GAME, GUESS, grouped};

/// After this many failures, more games would only repeat them.
const MOST_FAILURES: usize = 20;

/// Without `--games`, a host that pauses for effect is played no longer than this.
const LONGEST: Duration = Duration::from_secs(600);

const ONE_HINT: &str = "Every hint in every game pointed the same way. Check that one branch is \
    for `guess < secret`, another for `guess > secret`, and that their messages differ.";

/// The fields of the JSON.
#[derive(Serialize)]
pub struct Figures {
    /// How many times the program was started. A game that it then offered is not counted.
    pub games: usize,
    failures: Vec<Failure>,
    #[serde(skip)]
    pub passed: usize,
}

pub struct Tally<'a> {
    trial: &'a Trial,
    started: Instant,
    pub planned: usize,
    games: usize,
    failures: Vec<Failure>,
    pub secrets: Secrets,
    /// The guesses after which it ends a game that is not won.
    limit: Option<usize>,
    /// Each way that a hint has pointed.
    ways: BTreeSet<Ordering>,
}

impl<'a> Tally<'a> {
    pub fn new(trial: &'a Trial) -> Self {
        let secrets = Secrets::new(trial);
        let planned = secrets.games_to_play(trial);
        Self {
            trial,
            started: Instant::now(),
            planned,
            games: 0,
            failures: Vec::new(),
            secrets,
            limit: None,
            ways: BTreeSet::new(),
        }
    }

    pub fn add(&mut self, run: Run) -> ControlFlow<()> {
        self.games += 1;
        self.secrets.add(&run);
        self.limit = self.limit.max(run.limit);
        self.ways.extend(run.ways);
        self.failures.extend(run.failure);
        if self.has_seen_enough() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn has_seen_enough(&self) -> bool {
        let is_final = |it: &Failure| matches!(it.verdict, Verdict::TimedOut | Verdict::Unclear);
        let is_out_of_time = self.trial.most_games.is_none() && self.started.elapsed() > LONGEST;
        self.failures.len() >= MOST_FAILURES
            || self.failures.last().is_some_and(is_final)
            || is_out_of_time
    }

    pub fn report(mut self) -> Report {
        let (failed, stopped_early) = (self.failures.len(), self.games < self.planned);
        let mut notes = Vec::new();
        // A game that failed may have hidden any secret.
        if failed == 0 {
            self.failures.extend(self.secrets.failure(self.trial, &mut notes));
        }
        if let Some(limit) = self.limit
            && !self.trial.has_attempts
        {
            let guesses = GUESS.count(limit as u64);
            let flag = if self.trial.is_hilo() {
                " Give `--attempts` to hold it to a number."
            } else {
                ""
            };
            notes.push(format!("It ends a game after {guesses}.{flag}"));
        }
        let mut typical = typical(&self.failures).cloned();
        if let Some(failure @ Failure { verdict: Verdict::WrongHint, .. }) = &mut typical
            && failed == MOST_FAILURES
            && self.ways.len() == 1
            && self.trial.is_hilo()
            && matches!(failure.cause, Some(Cause::Outside(_) | Cause::Swapped(_)))
        {
            failure.advice.insert(0, ONE_HINT.into());
        }
        let (standing, headline) = self.result(typical.as_ref(), failed);
        let scope = self.scope(stopped_early);
        let figures =
            Figures { games: self.games, passed: self.games - failed, failures: self.failures };
        let mut report = Report::new(standing, headline, report::Figures::Host(figures));
        report.evidence.say(scope);
        if let Some(failure) = typical {
            failure.write_lines(&mut report.evidence);
            report.verdict = Some((failure.verdict, failure.account));
            report.advice = failure.advice;
        }
        Report { notes, stopped_early, ..report }
    }

    fn result(&self, typical: Option<&Failure>, failed: usize) -> (Standing, String) {
        let games = GAME.count(self.games as u64);
        match typical.map(|failure| failure.verdict) {
            None => (Standing::Right, format!("Right: it kept the rules in {games}.")),
            Some(Verdict::Unclear) => (Standing::Unclear, UNCLEAR.into()),
            Some(Verdict::WrongHint) if failed == 0 => {
                (Standing::Wrong, format!("Wrong: in {games}, it was won too easily to be fair."))
            }
            Some(_) if failed == 0 => (
                Standing::Wrong,
                format!("Wrong: its hints were true in {games}, but its secrets are not fair."),
            ),
            Some(_) => (
                Standing::Wrong,
                format!("Wrong: it failed in {} of {games}.", grouped(failed as u64)),
            ),
        }
    }

    fn scope(&self, stopped_early: bool) -> String {
        let (settings, range) = (self.trial.settings, self.trial.range());
        let board = match self.trial.is_hilo() {
            true => format!("{} to {}", grouped(*range.start()), grouped(*range.end())),
            false => settings.to_string(),
        };
        let early = if stopped_early { " The judge stopped early." } else { "" };
        format!("{} ({board}), as the host.{early}", settings.kind().title())
    }
}

/// The first of the commonest kind. Hints that may have been misread put all the rest in doubt.
fn typical(failures: &[Failure]) -> Option<&Failure> {
    failures.iter().rev().max_by_key(|failure| {
        let alike = failures.iter().filter(|other| other.verdict == failure.verdict);
        let same_cause = alike.clone().filter(|other| other.cause == failure.cause).count();
        let is_misread = failure.verdict == Verdict::Unclear && failure.cause.is_some();
        let is_sure = failure.verdict != Verdict::Unclear;
        let alike = alike.count();
        // A cause that explains only a few games fits them by chance.
        let is_explained = failure.cause.is_some() && same_cause * 3 >= alike;
        (is_misread, is_sure, alike, is_explained, same_cause)
    })
}
