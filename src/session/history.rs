//! Getting each finished game into the history, and reading that only once.

use super::{Job, Live, Session};
use crate::play::{Best, Ended, Id, Lifetime, Round};
use crate::store::Trouble;

#[derive(Default)]
pub struct History {
    /// Read only once someone asks for it, so that start-up never waits.
    lifetime: Option<Lifetime>,
    is_being_read: bool,
    /// The games that a worker has been asked to record.
    recording: Vec<Ended>,
    /// Games that the history could not take, latest first. They follow the next that it does.
    backlog: Vec<Ended>,
}

impl Session {
    pub fn lifetime(&self) -> Option<&Lifetime> {
        self.history.lifetime.as_ref()
    }

    /// Brings `lifetime` up to date: by a job the first time, and after that from where it stopped.
    pub fn ask_for_lifetime(&mut self) {
        if let Some(lifetime) = &mut self.history.lifetime {
            let trouble = self.store.extend(lifetime);
            lifetime.awaits_first_game =
                lifetime.games.is_empty() && !self.store.unrecorded().is_empty();
            trouble.inspect(|trouble| self.warn(trouble));
        } else if !std::mem::replace(&mut self.history.is_being_read, true) {
            self.jobs.push(Job::ReadHistory);
        }
    }

    /// The game at a place that `lifetime` gave.
    pub fn past_game(&mut self, place: u64) -> Option<Round> {
        self.or_warn(self.store.past_game(place)).map(|finished| finished.round)
    }

    /// The game that ended last, even if the history has yet to take it. `lifetime` comes first.
    pub fn last_finished(&mut self) -> Option<Round> {
        let recorded = self.lifetime()?.games.last().copied();
        let waiting = self.store.unrecorded().into_iter().flatten().max_by_key(|ended| ended.time);
        match waiting {
            Some(ended) if recorded.is_none_or(|game| game.time <= ended.time) => Some(ended.round),
            _ => self.past_game(recorded?.place),
        }
    }

    /// The personal best that a finished game set, once the history has been read.
    pub fn best_set_by(&self, live: &Live) -> Option<Best> {
        self.lifetime()?.best_at(live.place?)
    }

    /// Whether a finished game is still on its way to the history.
    pub fn is_recording(&self) -> bool {
        !self.history.recording.is_empty()
    }

    /// Picks up the games that earlier runs finished, but could not record.
    pub(super) fn recover(&mut self) {
        if !self.is_saving() {
            return;
        }
        for ended in self.store.unrecorded() {
            let ended = self.or_warn(ended);
            self.history.backlog.extend(ended);
        }
        self.history.backlog.sort_by_key(|ended| std::cmp::Reverse(ended.time));
        self.record_from_backlog();
    }

    pub(super) fn record(&mut self, ended: Ended) {
        self.history.recording.push(ended.clone());
        self.jobs.push(Job::Record(ended));
    }

    pub(super) fn recorded(&mut self, round: &Round, result: Result<(), Trouble>) {
        let index = self.history.recording.iter().position(|ended| ended.round.id == round.id);
        let Some(ended) = index.map(|index| self.history.recording.remove(index)) else { return };
        match result {
            Ok(()) => {
                self.release(round);
                self.record_from_backlog();
                let counts_now = round.practice.is_none() && self.totals.has(round.id);
                if counts_now || self.lifetime().is_some() {
                    self.ask_for_lifetime();
                }
            }
            Err(trouble) => {
                let fate = match self.keep_for_later(&ended) {
                    true => "They are kept, and will be recorded on a later run.",
                    false => "Until then, they last only until you exit.",
                };
                let message = self.told.fresh(&trouble);
                self.warnings.extend(message.map(|message| format!("{message} {fate}")));
                let is_later = |other: &Ended| other.time > ended.time;
                let index = self.history.backlog.partition_point(is_later);
                self.history.backlog.insert(index, ended);
            }
        }
    }

    pub(super) fn history_read(&mut self, lifetime: Lifetime, trouble: Option<Trouble>) {
        self.history.lifetime = Some(lifetime);
        trouble.inspect(|trouble| self.warn(trouble));
        // A game may have been recorded while it was read.
        self.ask_for_lifetime();
    }

    /// How a game ended, if it has ended here and the history has yet to take it.
    pub(super) fn unrecorded(&self, id: Id) -> Option<&Round> {
        let waiting = self.history.recording.iter().chain(&self.history.backlog);
        waiting.map(|ended| &ended.round).find(|round| round.id == id)
    }

    /// One at a time, so that a history that is still broken costs one try.
    fn record_from_backlog(&mut self) {
        if let Some(ended) = self.history.backlog.pop() {
            self.record(ended);
        }
    }
}
