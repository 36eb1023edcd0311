//! The threads that run the session's jobs.

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use super::event::Event;
use crate::session::{Job, Lane, Session};

/// A thread for each lane, which starts with its first job.
pub struct Workers {
    reports: SyncSender<Event>,
    lanes: [Option<Sender<Job>>; Lane::ALL.len()],
}

impl Workers {
    pub fn new(reports: SyncSender<Event>) -> Self {
        Self { reports, lanes: Default::default() }
    }

    /// Gives each idle lane its next job. Says whether there was any.
    pub fn feed(&mut self, session: &mut Session) -> bool {
        let mut is_fed = false;
        for lane in Lane::ALL {
            let Some(job) = session.next_job(lane) else { continue };
            let jobs =
                self.lanes[lane as usize].get_or_insert_with(|| start(session, &self.reports));
            // A worker ends only by a panic, and that ends the program.
            is_fed |= jobs.send(job).is_ok();
        }
        is_fed
    }
}

fn start(session: &Session, reports: &SyncSender<Event>) -> Sender<Job> {
    let (jobs, queue) = mpsc::channel();
    let mut worker = session.worker();
    let reports = reports.clone();
    thread::spawn(move || {
        let mut done = queue.into_iter().map(|job| Box::new(worker.run(job)));
        done.try_for_each(|report| reports.send(Event::Report(report))).is_ok()
    });
    jobs
}
