//! A game's life, for both front ends: start, resume, guess, tip, finish, record and settings.
//!
//! A front end gives commands, runs the `Job`s that they leave, and hands back the `Report`s.

mod classroom;
mod dailies;
mod history;
mod jobs;
mod live;
mod playing;
mod preferences;
mod saves;
mod sharing;
mod starting;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use jiff::ZonedDateTime;

pub use crate::store::{Config, Slot, Switch, Theme};
pub use dailies::Daily;
pub use jobs::{Job, Lane, Report, Worker};
pub use live::Live;
pub use playing::Setback;
pub use starting::{Clash, Opening, Start};

use crate::play::{Dealer, Totals};
use crate::store::{Store, Trouble, Warnings};
use history::History;
use jobs::Jobs;
use preferences::Preferences;
use saves::Saves;
use sharing::DailyReviews;

/// Who is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Personal,
    /// Line mode with a seed or a secret. It must go the same way whatever was played last,
    /// so it saves and resumes only dailies, and changes no setting for good.
    Scripted,
    /// The same, and every game is practice.
    Piped,
}

/// What a session starts from.
pub struct Beginning {
    pub store: Store,
    pub config: Config,
    /// What was wrong with the settings file.
    pub config_troubles: Vec<Trouble>,
    pub dealer: Dealer,
    pub clock: fn() -> ZonedDateTime,
    pub manner: Manner,
}

pub struct Session {
    store: Store,
    dealer: Dealer,
    clock: fn() -> ZonedDateTime,
    manner: Manner,
    preferences: Preferences,
    saves: Saves,
    history: History,
    jobs: Jobs,
    totals: Totals,
    daily_reviews: DailyReviews,
    told: Warnings,
    /// Warnings that the front end has yet to take.
    warnings: Vec<String>,
}

impl Session {
    pub fn new(beginning: Beginning) -> Self {
        let Beginning { store, config, config_troubles, dealer, clock, manner } = beginning;
        let mut session = Self {
            store,
            dealer,
            clock,
            manner,
            preferences: Preferences::new(config, &config_troubles),
            saves: Saves::default(),
            history: History::default(),
            jobs: Jobs::default(),
            totals: Totals::default(),
            daily_reviews: DailyReviews::default(),
            told: Warnings::default(),
            warnings: Vec::new(),
        };
        config_troubles.iter().for_each(|trouble| session.warn(trouble));
        session.recover();
        session
    }

    pub fn manner(&self) -> Manner {
        self.manner
    }

    pub fn now(&self) -> ZonedDateTime {
        (self.clock)()
    }

    /// The games finished since the program started.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    pub fn is_saving(&self) -> bool {
        self.store.is_saving()
    }

    /// Where the files are.
    pub fn places(&self) -> Vec<(&'static str, PathBuf)> {
        self.store.places()
    }

    /// Trouble on disk, each told once. None of it stops play.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn warn(&mut self, trouble: &Trouble) {
        self.warnings.extend(self.told.fresh(trouble));
    }

    /// Passes a value on, or turns its trouble into a warning.
    fn or_warn<T>(&mut self, result: Result<T, Trouble>) -> Option<T> {
        result.inspect_err(|trouble| self.warn(trouble)).ok()
    }
}
