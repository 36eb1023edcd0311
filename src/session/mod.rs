//! A game's life, for both front ends: start, resume, guess, tip, finish, record and settings.
//!
//! A front end gives commands, runs the `Job`s that they leave, and hands back the `Report`s.

mod classroom;
mod configuring;
mod dailies;
mod dealing;
mod disk;
mod history;
mod jobs;
mod live;
mod next;
mod notes;
mod playing;
mod preferences;
mod records;
mod saves;
mod sharing;
mod starting;
#[cfg(test)]
mod tests;
mod working;

use std::collections::HashMap;
use std::path::PathBuf;

use jiff::ZonedDateTime;

pub use crate::store::{Config, Slot, Switch, Theme};
pub use dailies::Daily;
pub use jobs::{Job, Lane, Report, Worker};
pub use live::Live;
pub use next::Next;
pub use playing::MoveError;
pub use starting::{Clash, FirstScreen, Start};

use crate::play::endgame::Pencil;
use crate::play::{Dealer, Id, Round, Series, Totals};
use crate::store::{Store, Trouble};
use disk::Disk;
use history::History;
use jobs::Jobs;
use preferences::Preferences;
use saves::Saves;

/// Who is at the keys, which decides what a session may save and change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayedBy {
    Person,
    /// Line mode with a seed or a secret. Its games must not depend on what was played before, so
    /// it saves and resumes only dailies, and leaves the settings file alone.
    Script,
    /// Piped input. It has a script's limits, and every game is practice.
    Pipe,
}

impl PlayedBy {
    /// Whether `round` is saved after each guess.
    fn saves(self, round: &Round) -> bool {
        match round.series {
            Series::Uncounted => false,
            Series::Daily(_) => true,
            // The ladder or the lessons with `--seed` are practice. Saving them would overwrite the
            // place that the player has really reached.
            Series::Ladder(_) | Series::Lessons { .. } if round.practice.is_some() => false,
            _ => self == Self::Person,
        }
    }
}

/// What a session starts from.
pub struct SessionOptions {
    pub store: Store,
    pub config: Config,
    /// What was wrong with the settings file.
    pub config_troubles: Vec<Trouble>,
    pub dealer: Dealer,
    pub clock: fn() -> ZonedDateTime,
    pub played_by: PlayedBy,
}

pub struct Session {
    disk: Disk,
    dealer: Dealer,
    clock: fn() -> ZonedDateTime,
    played_by: PlayedBy,
    preferences: Preferences,
    saves: Saves,
    history: History,
    jobs: Jobs,
    totals: Totals,
    notes: HashMap<Id, Pencil>,
}

impl Session {
    pub fn new(options: SessionOptions) -> Self {
        let SessionOptions { store, config, config_troubles, dealer, clock, played_by } = options;
        let mut session = Self {
            disk: Disk::new(store),
            dealer,
            clock,
            played_by,
            preferences: Preferences::new(config, &config_troubles),
            saves: Saves::default(),
            history: History::default(),
            jobs: Jobs::default(),
            totals: Totals::default(),
            notes: HashMap::new(),
        };
        config_troubles.iter().for_each(|trouble| session.disk.warn(trouble));
        session.history.recover(&mut session.disk, &mut session.jobs);
        session
    }

    pub fn played_by(&self) -> PlayedBy {
        self.played_by
    }

    pub fn now(&self) -> ZonedDateTime {
        (self.clock)()
    }

    /// The games finished since the program started.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    pub fn is_saving(&self) -> bool {
        self.disk.store.is_saving()
    }

    /// Where the files are.
    pub fn places(&self) -> Vec<(&'static str, PathBuf)> {
        self.disk.store.places()
    }

    /// The new warnings about the disk. Each is given only once, and none stops play.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.disk.take_warnings()
    }
}
