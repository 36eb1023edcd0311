//! Work that could take longer than a key press.
//!
//! The full screen runs it on other threads, and line mode runs it at once.

use std::collections::VecDeque;

use crate::coach::{Review, Tip};
use crate::games::Seed;
use crate::play::{Game, Guess, HistoryEntry, Lifetime, PendingEntry, Reviewer, Round, Settings};
use crate::store::{Config, Store, Trouble};

pub enum Job {
    Tip(Round),
    Review(Round),
    /// Review a game that has ended, and move it into the history.
    Record(PendingEntry),
    ReadHistory,
    Deal(Settings, Seed),
    /// Write the settings that differ between the first of these and the second.
    SaveConfig(Box<[Config; 2]>),
}

pub enum Report {
    Tip(Round, Option<Tip<Guess>>),
    Review(Round, Review<Guess>),
    Recorded { round: Round, review: Review<Guess>, written: Result<(), Trouble> },
    History(Lifetime, Option<Trouble>),
    Dealt(Settings, Seed, Game),
    ConfigSaved(Result<(), Trouble>),
}

/// A queue of jobs with a thread of its own. Jobs in one lane run in turn, but the lanes run side
/// by side, so reading a long history holds up neither a tip nor saving the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Coach,
    Reader,
    Config,
}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Coach, Self::Reader, Self::Config];
}

impl Job {
    fn lane(&self) -> Lane {
        match self {
            Self::ReadHistory => Lane::Reader,
            Self::SaveConfig(_) => Lane::Config,
            _ => Lane::Coach,
        }
    }

    /// Whether `newer` leaves nothing for this job to do.
    fn is_made_stale_by(&self, newer: &Self) -> bool {
        match (self, newer) {
            (Self::Review(old), Self::Review(new)) | (Self::Tip(old), Self::Tip(new)) => {
                old.id == new.id
            }
            (Self::Review(old) | Self::Tip(old), Self::Record(new)) => old.id == new.round.id,
            (Self::Deal(old, old_seed), Self::Deal(new, new_seed)) => {
                (old, old_seed) == (new, new_seed)
            }
            _ => false,
        }
    }
}

impl Report {
    /// The review that this report carries, with the round that it is of.
    pub fn review(&self) -> Option<(&Round, &Review<Guess>)> {
        match self {
            Self::Review(round, review) | Self::Recorded { round, review, .. } => {
                Some((round, review))
            }
            Self::Tip(..) | Self::History(..) | Self::Dealt(..) | Self::ConfigSaved(_) => None,
        }
    }

    fn lane(&self) -> Lane {
        match self {
            Self::History(..) => Lane::Reader,
            Self::ConfigSaved(_) => Lane::Config,
            _ => Lane::Coach,
        }
    }
}

/// Runs jobs. It keeps the coach's caches from one job to the next.
pub struct Worker {
    store: Store,
    reviewer: Reviewer,
}

impl Worker {
    pub(super) fn new(store: Store) -> Self {
        Self { store, reviewer: Reviewer::default() }
    }

    pub fn run(&mut self, job: Job) -> Report {
        match job {
            Job::Tip(round) => {
                let tip = round.game.tip(&mut self.reviewer.coach);
                Report::Tip(round, tip)
            }
            Job::Review(round) => {
                let review = self.reviewer.review(&round);
                Report::Review(round, review)
            }
            Job::Record(ended) => {
                let review = self.reviewer.review(&ended.round);
                let entry = HistoryEntry::new(ended, &review);
                let written = self.store.record(&entry).map(drop);
                Report::Recorded { round: entry.round, review, written }
            }
            Job::ReadHistory => {
                let (lifetime, trouble) = self.store.lifetime();
                Report::History(lifetime, trouble)
            }
            Job::Deal(settings, seed) => {
                Report::Dealt(settings, seed, Game::deal(settings, seed).0)
            }
            Job::SaveConfig(configs) => {
                let [old, new] = *configs;
                Report::ConfigSaved(self.store.update_config(&old, &new))
            }
        }
    }
}

/// Jobs wait here, and not with a worker, so that one can still be dropped when it goes stale.
#[derive(Default)]
pub struct Jobs {
    queued: VecDeque<Job>,
    busy: [bool; Lane::ALL.len()],
}

impl Jobs {
    pub fn push(&mut self, job: Job) {
        self.queued.retain(|old| !old.is_made_stale_by(&job));
        self.queued.push_back(job);
    }

    /// Takes the next job of `lane`, unless one is still running there.
    pub fn start(&mut self, lane: Lane) -> Option<Job> {
        let index = self.queued.iter().position(|job| job.lane() == lane)?;
        let was_busy = std::mem::replace(&mut self.busy[lane as usize], true);
        if was_busy { None } else { self.queued.remove(index) }
    }

    /// Frees the lane of the job that gave this `report`.
    pub fn finish(&mut self, report: &Report) {
        self.busy[report.lane() as usize] = false;
    }

    pub fn keep_only_saves(&mut self) {
        self.queued.retain(|job| matches!(job, Job::Record(_) | Job::SaveConfig(_)));
    }

    /// Whether no job of `lane` is waiting or running.
    pub fn is_idle(&self, lane: Lane) -> bool {
        !self.busy[lane as usize] && self.queued.iter().all(|job| job.lane() != lane)
    }
}
