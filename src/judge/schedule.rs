//! Plays the games of any role on every core, and plays a doubtful one again before it counts.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::io;
use std::ops::ControlFlow;
use std::sync::{PoisonError, RwLock};

use indicatif::ProgressBar;

use super::process::{Worker, cores, in_order};
use super::talk::Prompt;
use super::trial::Trial;

/// A game that has been played.
pub trait Judged: Send {
    fn has_failed(&self) -> bool;

    /// Whether it failed by a silence, for which a busy machine could be to blame.
    fn was_late(&self) -> bool;
}

/// One try at one game.
pub struct Try<'a> {
    pub trial: &'a Trial,
    pub worker: &'a Worker<'a>,
    /// Whether this game is played again, alone, and counts however it ends.
    pub is_second: bool,
    /// Whether to wait longer before taking a pause for the end of a reply.
    pub is_patient: bool,
    /// Whether the judge spoke with no prompt to go by, and so perhaps out of turn.
    pub may_have_interrupted: Cell<bool>,
    known: &'a RwLock<HashSet<Prompt>>,
    learnt: RefCell<HashSet<Prompt>>,
}

impl Try<'_> {
    pub fn knows(&self, prompt: &Prompt) -> bool {
        let known = self.known.read().unwrap_or_else(PoisonError::into_inner);
        known.contains(prompt) || self.learnt.borrow().contains(prompt)
    }

    pub fn learn(&self, prompt: Prompt) {
        self.learnt.borrow_mut().insert(prompt);
    }

    /// Whether the judge or the machine may have caused the failure of this `game`.
    fn leaves_doubt(&self, game: &impl Judged) -> bool {
        let was_hasty = self.may_have_interrupted.get() && !self.is_patient;
        !self.is_second && game.has_failed() && (game.was_late() || was_hasty)
    }
}

pub struct Schedule<'a> {
    trial: &'a Trial,
    progress: &'a ProgressBar,
    /// The prompts that were learnt in the games that counted.
    known: RwLock<HashSet<Prompt>>,
    workers: usize,
    is_first_game: bool,
    is_second_try: bool,
    /// After one doubt, the prompts are learnt afresh, and with patience.
    is_patient: bool,
}

impl<'a> Schedule<'a> {
    pub fn new(trial: &'a Trial, progress: &'a ProgressBar) -> Self {
        Self {
            trial,
            progress,
            known: RwLock::default(),
            workers: cores(),
            is_first_game: true,
            is_second_try: false,
            is_patient: false,
        }
    }

    /// Plays each job, and gives the games that count to `take` in order, until it breaks.
    pub fn play<Job: Sync, Game: Judged>(
        &mut self,
        mut jobs: &[Job],
        play: impl Fn(&Try, &Job) -> io::Result<Game> + Sync,
        mut take: impl FnMut(Game) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let mut flow = ControlFlow::Continue(());
        while !jobs.is_empty() && flow.is_continue() {
            // Most prompts are learnt from the first game, so nothing else may slow it.
            let is_alone = self.is_second_try || (self.is_first_game && self.trial.role.is_some());
            let batch = if is_alone { &jobs[..1] } else { jobs };
            let (mut has_doubt, mut has_failed) = (false, false);
            let work = |worker: &Worker, job: &Job| {
                let this_try = self.try_on(worker);
                let game = play(&this_try, job)?;
                Ok((this_try.leaves_doubt(&game), this_try.learnt.into_inner(), game))
            };
            in_order(batch, self.workers, work, |(is_doubtful, learnt, game)| {
                (has_doubt, has_failed) = (is_doubtful, game.has_failed());
                if is_doubtful {
                    return ControlFlow::Break(());
                }
                self.known.write().unwrap_or_else(PoisonError::into_inner).extend(learnt);
                jobs = &jobs[1..];
                self.progress.inc(1);
                flow = take(game);
                flow
            })?;
            // A game that fails in company and passes alone shows that the machine is busy.
            if self.is_second_try && !has_failed {
                self.workers = 1;
            }
            if has_doubt && !self.is_patient {
                (self.is_patient, self.known) = (true, RwLock::default());
            }
            (self.is_first_game, self.is_second_try) = (false, has_doubt);
        }
        Ok(())
    }

    fn try_on<'b>(&'b self, worker: &'b Worker) -> Try<'b> {
        Try {
            trial: self.trial,
            worker,
            is_second: self.is_second_try,
            is_patient: self.is_patient,
            may_have_interrupted: Cell::new(false),
            known: &self.known,
            learnt: RefCell::default(),
        }
    }
}
