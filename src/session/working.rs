//! Handing jobs to a front end's workers, and taking in their reports.

use super::{Job, Lane, Report, Session, Worker};
use crate::play::Round;

impl Session {
    pub fn worker(&self) -> Worker {
        Worker::new(self.disk.store.clone())
    }

    pub fn ask_for_review(&mut self, round: &Round) {
        self.jobs.push(Job::Review(round.clone()));
    }

    /// The next job of a lane, once the one before it has been reported.
    pub fn next_job(&mut self, lane: Lane) -> Option<Job> {
        self.jobs.start(lane)
    }

    /// Updates the session with a finished job's result, once the front end has seen it.
    pub fn apply_report(&mut self, report: Report) {
        self.jobs.finish(&report);
        if let Some((round, review)) = report.review() {
            self.totals.add_review(round, review);
        }
        match report {
            Report::Recorded { round, written, .. } => self.on_recorded(&round, written),
            Report::History(lifetime, trouble) => {
                trouble.inspect(|trouble| self.disk.warn(trouble));
                self.history.take_reading(&mut self.disk, &mut self.jobs, lifetime);
            }
            Report::Dealt(settings, seed, game) => self.dealer.add_ready(settings, seed, game),
            Report::ConfigSaved(result) => _ = self.disk.or_warn(result),
            Report::Tip(..) | Report::Review(..) => {}
        }
    }

    /// Runs every job here and now. `on_report` sees each report.
    pub fn work(&mut self, worker: &mut Worker, mut on_report: impl FnMut(&Report)) {
        while let Some(job) = Lane::ALL.into_iter().find_map(|lane| self.next_job(lane)) {
            let report = worker.run(job);
            on_report(&report);
            self.apply_report(report);
        }
    }

    /// Whether a finished game or a change of settings is still on its way to the disk.
    pub fn is_writing(&self) -> bool {
        self.history.is_recording() || !self.jobs.is_idle(Lane::Config)
    }

    /// Drops every job but those that save something, for a program on its way out.
    pub fn wind_down(&mut self) {
        self.jobs.keep_only_saves();
    }
}
