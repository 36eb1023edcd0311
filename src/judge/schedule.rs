//! Plays the games of either role on every core. A run that goes badly is played again, alone and
//! with longer waits, before it counts. A busy machine therefore cannot fail a right program.

use std::io;
use std::ops::ControlFlow;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use rand::RngExt;

use super::process::{Worker, cores, in_order};
use super::program::Program;
use super::trial::Trial;

/// A program whose first run takes longer than this is probably sleeping, which leaves the cores
/// idle. It gets `WORKERS_A_SECOND` workers for each second of that run, up to `MOST_WORKERS`.
const SLOW_RUN: Duration = Duration::from_secs(2);
const WORKERS_A_SECOND: usize = 3;
const MOST_WORKERS: usize = 32;

/// The times that a submission's clock may be set to, in seconds since 1970.
const CLOCKS: std::ops::Range<u32> = 1_000_000_000..2_000_000_000;

/// One run of a program, once it is over.
pub trait Judged: Send {
    /// Whether it had a fault, or wasted a guess in a way that a misheard answer would explain.
    fn went_badly(&self) -> bool;

    /// Whether it fell silent, as any program can on a busy machine.
    fn was_late(&self) -> bool;
}

/// How one run of a program is to be played.
pub struct Conditions<'a> {
    pub trial: &'a Trial,
    pub program: &'a Program,
    pub worker: &'a Worker,
    /// Whether this run went badly before. It is now alone, and counts however it ends.
    pub is_repeat: bool,
    /// Whether to wait longer for each reply. It is true once any run has gone badly.
    pub is_patient: bool,
}

impl Conditions<'_> {
    /// The command for run number `run`, with the game's settings in its environment.
    pub fn command(&self, run: usize) -> io::Result<Command> {
        let clock = self.trial.seed.stream((run as u64).wrapping_add(1)).random_range(CLOCKS);
        let mut command =
            self.program.command(self.worker, self.trial.has_aids.then_some(clock))?;
        command.envs(self.trial.variables());
        Ok(command)
    }

    /// Fails if the machine or the confinement is to blame for the way in which the run ended.
    pub fn check_exit(&self, status: ExitStatus, said: &str) -> io::Result<()> {
        self.program.check_exit(self.worker, status, said)
    }
}

pub struct Schedule<'a> {
    trial: &'a Trial,
    program: &'a Program,
    workers: usize,
    /// Whether the next run is the first of a program that talks. It is played alone, since the
    /// program's habits are learnt from it.
    is_first_talk: bool,
    is_patient: bool,
}

impl<'a> Schedule<'a> {
    pub fn new(trial: &'a Trial, program: &'a Program) -> Self {
        let is_first_talk = trial.role.is_some();
        Self { trial, program, workers: cores(), is_first_talk, is_patient: false }
    }

    /// How many runs a long series of games should be split into: one, unless the program pauses.
    pub fn shares(&self) -> usize {
        if self.workers > cores() { self.workers } else { 1 }
    }

    /// Plays each job, and gives the runs that count to `take` in order, until it breaks.
    pub fn play<Job: Sync, Run: Judged>(
        &mut self,
        mut jobs: &[Job],
        play: impl Fn(&Conditions, &Job) -> io::Result<Run> + Sync,
        mut take: impl FnMut(Run) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let mut flow = ControlFlow::Continue(());
        // The run that is to be played again, as it went the first time.
        let mut doubted: Option<Run> = None;
        while !jobs.is_empty() && flow.is_continue() {
            let first_time = doubted.take();
            let is_repeat = first_time.is_some();
            let batch = if is_repeat || self.is_first_talk { &jobs[..1] } else { jobs };
            let is_fair = self.is_patient && self.workers == 1;
            let (started, mut went_badly) = (Instant::now(), false);
            let work = |worker: &Worker, job: &Job| play(&self.conditions(worker, is_repeat), job);
            in_order(batch, self.workers, work, |run| {
                went_badly = run.went_badly();
                if went_badly && !is_repeat && (run.was_late() || !is_fair) {
                    doubted = Some(run);
                    return ControlFlow::Break(());
                }
                jobs = &jobs[1..];
                flow = take(run);
                flow
            })?;
            if let Some(first_time) = first_time {
                let was_only_busy = first_time.was_late() && !went_badly;
                self.workers = if was_only_busy { self.workers.div_ceil(2) } else { 1 };
            } else if self.is_first_talk && doubted.is_none() && started.elapsed() > SLOW_RUN {
                let wanted = started.elapsed().as_secs() as usize * WORKERS_A_SECOND;
                self.workers = wanted.min(MOST_WORKERS).max(cores());
            }
            self.is_patient |= doubted.is_some();
            self.is_first_talk = false;
        }
        Ok(())
    }

    fn conditions<'b>(&'b self, worker: &'b Worker, is_repeat: bool) -> Conditions<'b> {
        let Self { trial, program, is_patient, .. } = *self;
        Conditions { trial, program, worker, is_repeat, is_patient }
    }
}
