//! Which runs of a host to play, and when to stop.
//!
//! A few short runs come first, to catch a seed that is fixed. A host that offers another game is
//! then played within one run, since starting it may cost more than a hundred games.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use indicatif::ProgressBar;

use super::no_hints;
use super::record::Record;
use super::run::{Plan, Run, SHORT_RUN};
use super::search::LONGEST_LIMIT;
use crate::judge::failures::Failures;
use crate::judge::program::Program;
use crate::judge::schedule::{Conditions, Schedule};
use crate::judge::talk::Habits;
use crate::judge::trial::{Extent, Trial};
use crate::judge::verdict::Check;

/// How many runs are short.
const FRESH_STARTS: usize = 20;

/// The most games in one run.
const LONG_RUN: usize = 1000;

/// A host that seeds from the clock hides another secret after this long.
const CLOCK_TICK: Duration = Duration::from_millis(1050);

/// Without `--games`, a host that pauses for effect is played no longer than this.
const LONGEST: Duration = Duration::from_secs(600);

/// Two runs that fall silent after the same turns show a bug, and not a busy machine, if there
/// are at least this many turns.
const TELLING_TURNS: usize = 3;

struct Planner {
    extent: Extent,
    record: Record,
    deadline: Option<Instant>,
    /// The most games that it has played in one run, and the most that it will be asked to.
    longest_run: usize,
    run_length: usize,
    /// Whether the judge can follow this host through a game that it has drawn out.
    can_stall: bool,
}

pub fn play(trial: &Trial, program: &Program, progress: &ProgressBar) -> io::Result<Record> {
    let mut planner = Planner {
        extent: trial.extent,
        record: Record::new(trial),
        deadline: trial.most_games.is_none().then(|| Instant::now() + LONGEST),
        longest_run: 0,
        run_length: LONG_RUN,
        can_stall: trial.extent == Extent::Whole,
    };
    progress.set_length(planner.record.planned as u64);
    let habits = Habits::default();
    // A repeated run may hide another secret, so a host that hangs on a few secrets could pass
    // every repeat. A second silence after the same turns therefore counts at once.
    let silences = Mutex::new(Vec::new());
    let play = |conditions: &Conditions, plan: &Plan| {
        let mut run = Run::play(conditions, &habits, plan)?;
        let mut silences = silences.lock().unwrap_or_else(PoisonError::into_inner);
        match &run.silence_after {
            Some(turns) if silences.contains(turns) => run.silence_after = None,
            Some(turns) if turns.len() >= TELLING_TURNS => silences.push(turns.clone()),
            _ => {}
        }
        Ok(run)
    };
    let mut schedule = Schedule::new(trial, program);
    while !planner.is_done() {
        let plans = planner.next_plans(schedule.shares());
        schedule.play(&plans, play, |run| {
            let flow = planner.add(run);
            progress.set_position(planner.record.games as u64);
            flow
        })?;
    }
    let mut record = planner.record;
    if record.has_heard_no_hint()
        && let Some(failed) = no_hints::prove(trial, program, &habits)?
    {
        record.failures = Failures::default();
        record.failures.add(record.games, failed);
    }
    Ok(record)
}

impl Planner {
    /// Takes in a run, and breaks if the plans that follow it no longer hold.
    fn add(&mut self, run: Run) -> ControlFlow<()> {
        self.record.starts += 1;
        let length = run.games.len();
        if run.was_stalled_too_far {
            self.can_stall = false;
            return ControlFlow::Break(());
        }
        if run.was_pushed_too_far() {
            // A late crash is probably a full stack or array, so later runs are half as long. Any
            // other fault may be real, and short runs will show whether it is.
            self.run_length = if run.has_crashed() { SHORT_RUN.max(length / 2) } else { SHORT_RUN };
            return ControlFlow::Break(());
        }
        if length < run.planned && run.planned > SHORT_RUN {
            self.run_length = SHORT_RUN.max(length);
        }
        self.longest_run = self.longest_run.max(length);
        let (limit, stalled) = (self.record.limit, self.stalls());
        self.record.add(run);
        // The first few runs cost less to finish than to plan again.
        let has_done_stalling = stalled && !self.stalls() && self.record.starts > FRESH_STARTS;
        let is_outdated = self.record.limit != limit || has_done_stalling;
        let is_over = self.record.has_failed_enough() || self.is_out_of_time();
        if is_over || is_outdated { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Whether games are still to be drawn out: to find a limit, and then to win on its last guess.
    fn stalls(&self) -> bool {
        let Record { limit, longest_game, passed, failures, .. } = &self.record;
        let has_more_to_learn = match limit {
            Some(_) => !passed.contains(&Check::LastGuess) || failures.total() > 0,
            None => *longest_game <= LONGEST_LIMIT && failures.total() == 0,
        };
        self.can_stall && has_more_to_learn
    }

    fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    fn is_done(&self) -> bool {
        let record = &self.record;
        let is_settled = record.failures.total() == 0 && record.secrets.sure_fault().is_some();
        self.games_left() == 0 || is_settled || record.has_failed_enough() || self.is_out_of_time()
    }

    /// A game that repeats an earlier secret tests nothing new. Without `--games`, such games are
    /// replaced if the host offers more, up to twice the planned number in all.
    fn games_left(&self) -> usize {
        let Record { planned, games, secrets, failures, .. } = &self.record;
        let makes_up =
            self.extent == Extent::Whole && self.deadline.is_some() && self.longest_run > 1;
        if makes_up && failures.total() == 0 && *games < 2 * planned {
            return planned.saturating_sub(secrets.draws());
        }
        planned.saturating_sub(*games)
    }

    /// The next runs. Long ones are split into so many `shares`. It may first wait for the clock.
    fn next_plans(&mut self, shares: usize) -> Vec<Plan> {
        let (left, starts) = (self.games_left(), self.record.starts);
        let has_failed = self.record.failures.total() > 0;
        let (deadline, limit, stalls) = (self.deadline, self.record.limit, self.stalls());
        let secrets = &mut self.record.secrets;
        let one = |games, lead| vec![Plan { number: starts, games, lead, deadline, limit, stalls }];

        // While the secret may be fixed, some games are kept back for after the clock has moved.
        let waits_left = secrets.telling_repeats().saturating_sub(secrets.clock_waits);
        let tests_seed = self.extent == Extent::Whole && !has_failed && waits_left > 0;
        let lead = secrets.lead().filter(|_| tests_seed);
        let spare = if lead.is_some() { left.saturating_sub(waits_left) } else { left };
        if starts == 0 {
            return one(spare.clamp(1, SHORT_RUN), None);
        }
        if lead.is_some() && (spare == 0 || starts >= FRESH_STARTS) {
            thread::sleep(CLOCK_TICK);
            secrets.clock_waits += 1;
            return one(1, lead);
        }
        // If few guesses are allowed, each run carries on the search where the last one stopped.
        if lead.is_some() && secrets.found().is_none() {
            return one(1, lead);
        }

        let (length, most_runs) = if starts < FRESH_STARTS {
            (SHORT_RUN, FRESH_STARTS - starts)
        } else if has_failed {
            (self.longest_run.min(SHORT_RUN), usize::MAX)
        } else if self.longest_run == 1 || !secrets.later_games_vary() {
            (1, usize::MAX)
        } else {
            (self.run_length.min(spare.div_ceil(shares)), usize::MAX)
        };
        let lengths = (0..spare).step_by(length).map(|played| length.min(spare - played));
        let plan = |(number, games)| Plan { number, games, lead: None, deadline, limit, stalls };
        (starts..).zip(lengths).take(most_runs).map(plan).collect()
    }
}
