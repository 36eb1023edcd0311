//! Getting each finished game into the history, and reading that only once.

use std::cell::Cell;

use jiff::civil::Date;

use super::disk::Disk;
use super::jobs::{Job, Jobs};
use crate::play::{Id, Kind, Lifetime, PendingEntry, Round};

#[derive(Default)]
pub struct History {
    /// Read only once someone asks for it, so that start-up never waits.
    lifetime: Option<Lifetime>,
    is_being_read: bool,
    /// The games that a worker has been asked to record.
    recording: Vec<PendingEntry>,
    /// Games that could not be added to the history, latest first. They are tried again after the
    /// next game that can be.
    backlog: Vec<PendingEntry>,
    /// How many bytes at the start of the history are known to hold no game of the ladder.
    bytes_without_ladder: Cell<u64>,
}

impl History {
    pub fn lifetime(&self) -> Option<&Lifetime> {
        self.lifetime.as_ref()
    }

    /// Brings `lifetime` up to date: by a job the first time, and after that from where it stopped.
    pub fn refresh(&mut self, disk: &mut Disk, jobs: &mut Jobs) {
        if let Some(lifetime) = &mut self.lifetime {
            let trouble = disk.store.extend(lifetime);
            lifetime.awaits_first_game =
                lifetime.games.is_empty() && !disk.store.unrecorded().is_empty();
            trouble.inspect(|trouble| disk.warn(trouble));
        } else if !std::mem::replace(&mut self.is_being_read, true) {
            jobs.push(Job::ReadHistory);
        }
    }

    /// Takes the `lifetime` that a worker has read, and adds any game that was recorded meanwhile.
    pub fn take_reading(&mut self, disk: &mut Disk, jobs: &mut Jobs, lifetime: Lifetime) {
        self.lifetime = Some(lifetime);
        self.refresh(disk, jobs);
    }

    /// The finished copy of an unfinished `round`, if this window or another has finished it.
    /// It also moves `round.history_offset` up to date, so that the next search reads less.
    pub fn find_finished(&self, disk: &Disk, round: &mut Round) -> Option<Round> {
        if round.is_over() {
            return None;
        }
        let length = disk.store.history_length();
        let ending = self.pending(round.id).cloned().or_else(|| disk.store.ending(round));
        // The search for the next game of its series starts where this one's did.
        let ending = ending.map(|ending| Round { history_offset: round.history_offset, ..ending });
        round.history_offset = Some(length);
        ending
    }

    /// The finished puzzles of `date`, in the order that they were recorded. What `lifetime` does
    /// not cover is searched, but no further than `reach` bytes from the end.
    pub fn dailies_of(&self, disk: &Disk, date: Date, reach: u64) -> Vec<Round> {
        let known = |kind| {
            let place = self.lifetime()?.daily(date, kind)?.place;
            Some(disk.store.past_game(place).ok()?.round)
        };
        let covered = self.lifetime().map_or(0, |lifetime| lifetime.bytes_read);
        let start = covered.max(disk.store.history_length().saturating_sub(reach));
        let mut rounds: Vec<Round> = Kind::MAIN.into_iter().filter_map(known).collect();
        rounds.extend(disk.store.recorded_dailies(date, start));
        let pending = self.recording.iter().chain(&self.backlog).map(|pending| &pending.round);
        rounds.extend(pending.filter(|round| round.daily() == Some(date)).cloned());
        rounds
    }

    /// The finished endgame that is furthest along the ladder, unless `saved` comes after it.
    pub fn last_on_ladder(&self, disk: &Disk, saved: Option<&Round>) -> Option<Round> {
        // The pending files are read before the history, since a game is appended to the history
        // before its file is removed. In this order it cannot be missed.
        let pending = disk.store.unrecorded().into_iter().flatten();
        let pending = pending.chain(self.recording.iter().chain(&self.backlog).cloned());
        let offset = saved.and_then(|saved| saved.history_offset);
        let finished = pending.map(|pending| pending.round).chain(self.ladder_since(disk, offset));

        let played = |round: &Round| round.ladder().map(|ladder| ladder.played);
        let last = finished.filter(|round| round.practice.is_none()).max_by_key(played)?;
        let history_offset = offset.or(Some(0));
        (played(&last) > saved.and_then(played)).then_some(Round { history_offset, ..last })
    }

    /// The ladder's endgames in the history, from byte `offset` on or else in all of it.
    fn ladder_since(&self, disk: &Disk, offset: Option<u64>) -> Vec<Round> {
        let length = disk.store.history_length();
        let start = offset.unwrap_or(self.bytes_without_ladder.get());
        let recorded = disk.store.recorded_on_ladder(start);
        if offset.is_none() && recorded.is_empty() {
            self.bytes_without_ladder.set(length);
        }
        recorded
    }

    /// Whether a finished game is still on its way to the history.
    pub fn is_recording(&self) -> bool {
        !self.recording.is_empty()
    }

    /// Picks up the games that earlier runs of the program finished, but could not record.
    pub fn recover(&mut self, disk: &mut Disk, jobs: &mut Jobs) {
        if !disk.store.is_saving() {
            return;
        }
        for pending in disk.store.unrecorded() {
            self.backlog.extend(disk.or_warn(pending));
        }
        self.backlog.sort_by_key(|pending| std::cmp::Reverse(pending.time));
        self.record_from_backlog(jobs);
    }

    pub fn record(&mut self, jobs: &mut Jobs, pending: PendingEntry) {
        self.recording.push(pending.clone());
        jobs.push(Job::Record(pending));
    }

    /// Takes the game with this `id` off the list of those that a worker is recording.
    pub fn end_recording(&mut self, id: Id) -> Option<PendingEntry> {
        let index = self.recording.iter().position(|pending| pending.round.id == id)?;
        Some(self.recording.remove(index))
    }

    /// Puts a game that the history could not take among those to try again.
    pub fn postpone(&mut self, pending: PendingEntry) {
        let index = self.backlog.partition_point(|other| other.time > pending.time);
        self.backlog.insert(index, pending);
    }

    /// Tries again to record the oldest game of the backlog. If the history is still broken, the
    /// others are not tried.
    pub fn record_from_backlog(&mut self, jobs: &mut Jobs) {
        if let Some(pending) = self.backlog.pop() {
            self.record(jobs, pending);
        }
    }

    /// The game with this `id`, if it has ended here and the history has yet to take it.
    fn pending(&self, id: Id) -> Option<&Round> {
        let waiting = self.recording.iter().chain(&self.backlog);
        waiting.map(|pending| &pending.round).find(|round| round.id == id)
    }
}
