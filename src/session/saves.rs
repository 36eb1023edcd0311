//! The game in each slot. The disk has the truth, since another window may have changed it.

use std::collections::BTreeMap;

use super::{Manner, Session, Slot};
use crate::play::{Ended, Kind, Occasion, Round};
use crate::store::SavesLock;

#[derive(Default)]
pub struct Saves {
    /// What each slot held when it was last looked at, for a screen to show.
    seen: BTreeMap<Slot, Round>,
    unwritten: BTreeMap<Slot, Unwritten>,
    /// Finished games whose only trace on disk is their slot, which must therefore stay as it is.
    pinned: Vec<Ended>,
    /// Set once the lock has been waited for in vain, so that no later guess waits again.
    is_lock_stuck: bool,
}

/// What a slot would hold if it had been written.
struct Unwritten {
    round: Option<Round>,
    /// What the disk had instead. Once that changes, another window has the slot.
    on_disk: Option<Round>,
}

impl Session {
    /// The game that was in `slot` when it was last looked at.
    pub fn waiting(&self, slot: Slot) -> Option<&Round> {
        self.saves.seen.get(&slot)
    }

    /// The game that a menu's entry for `kind` continues: its own, or else its variant's.
    pub fn waiting_in_family(&self, kind: Kind) -> Option<&Round> {
        self.all_waiting().find(|round| round.kind().main() == kind && round.daily().is_none())
    }

    /// Every such game, finished dailies included.
    pub fn all_waiting(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.saves.seen.values()
    }

    /// Whether games are under way, and every one of them is safe on disk.
    pub fn has_saved_games(&self) -> bool {
        let is_unwritten = |held: &Unwritten| held.round.as_ref().is_some_and(Round::is_under_way);
        self.all_waiting().any(Round::is_under_way)
            && !self.saves.unwritten.values().any(is_unwritten)
    }

    /// Looks at every slot again. It reads none of the history, so it is quick.
    pub fn look_at_saves(&mut self) {
        let mut slots = self.store.slots();
        slots.extend(self.saves.seen.keys());
        slots.sort_unstable();
        slots.dedup();
        for slot in slots {
            let round = self.in_slot(slot).filter(|round| self.keeps(round));
            self.see(slot, round);
        }
    }

    /// Whether `round` has a slot in this session.
    pub(super) fn keeps(&self, round: &Round) -> bool {
        match round.occasion {
            Occasion::Uncounted => false,
            Occasion::Daily(_) => true,
            _ => self.manner == Manner::Personal,
        }
    }

    pub(super) fn lock_saves(&mut self) -> Option<SavesLock> {
        if self.saves.is_lock_stuck {
            return None;
        }
        let lock = self.or_warn(self.store.lock_saves());
        self.saves.is_lock_stuck = lock.is_none();
        lock
    }

    /// The game to play in `slot`. A kill or a failed write may have left a game there that
    /// has since ended; what follows that game is then the truth.
    pub(super) fn load(&mut self, slot: Slot) -> Option<Round> {
        let mut round = self.in_slot(slot);
        while let Some(ending) = round.as_mut().and_then(|round| self.ending(round)) {
            round = successor(&ending);
        }
        self.see(slot, round.clone());
        round
    }

    /// How an unfinished `round` has ended elsewhere. If it has not, it notes that.
    pub(super) fn ending(&self, round: &mut Round) -> Option<Round> {
        if round.is_over() {
            return None;
        }
        let length = self.store.history_length();
        let ending = self.unrecorded(round.id).cloned().or_else(|| self.store.ending(round));
        // Whatever follows it in its series is recorded later than it was.
        let ending = ending.map(|ending| Round { unfinished_at: round.unfinished_at, ..ending });
        round.unfinished_at = Some(length);
        ending
    }

    /// Puts `round` in `slot`, or empties it. Says whether the disk took it.
    pub(super) fn put(&mut self, slot: Slot, round: Option<Round>) -> bool {
        let is_written = self.is_saving()
            && !self.is_pinned(slot)
            && self.or_warn(self.store.save(slot, round.as_ref())).is_some();
        if is_written {
            self.saves.unwritten.remove(&slot);
            self.see(slot, round);
        } else {
            self.hold(slot, round);
        }
        is_written
    }

    /// Gives `slot` a game until the program ends, and leaves the disk alone.
    pub(super) fn hold(&mut self, slot: Slot, round: Option<Round>) {
        let on_disk = self.store.saved(slot).ok().flatten();
        self.saves.unwritten.insert(slot, Unwritten { round: round.clone(), on_disk });
        self.see(slot, round);
    }

    pub(super) fn is_held(&self, slot: Slot) -> bool {
        self.saves.unwritten.contains_key(&slot)
    }

    /// Gives a finished game a file of its own. Failing that, its slot is left as it is.
    pub(super) fn keep_for_later(&mut self, ended: &Ended) -> bool {
        let is_kept = self.store.keep_ended(ended).is_ok();
        self.saves.pinned.retain(|pinned| pinned.round.id != ended.round.id);
        if !is_kept {
            self.saves.pinned.push(ended.clone());
        }
        is_kept
    }

    /// Moves a recorded game's slot on, if a kill or a failed write has left it behind.
    pub(super) fn release(&mut self, recorded: &Round) {
        self.saves.pinned.retain(|pinned| pinned.round.id != recorded.id);
        let slot = Slot::of(recorded);
        let is_stale = |saved: Round| saved.id == recorded.id && !saved.is_over();
        if self.is_held(slot) || self.store.saved(slot).ok().flatten().is_some_and(is_stale) {
            let _lock = self.lock_saves();
            let round = self.load(slot);
            self.put(slot, round);
        }
    }

    fn in_slot(&mut self, slot: Slot) -> Option<Round> {
        let on_disk = self.or_warn(self.store.saved(slot)).flatten();
        match self.saves.unwritten.get(&slot) {
            Some(held) if held.on_disk == on_disk || !self.is_saving() => held.round.clone(),
            _ => {
                self.saves.unwritten.remove(&slot);
                on_disk
            }
        }
    }

    /// The disk may have recovered, so each pinned game is first offered its own file again.
    fn is_pinned(&mut self, slot: Slot) -> bool {
        for ended in std::mem::take(&mut self.saves.pinned) {
            self.keep_for_later(&ended);
        }
        self.saves.pinned.iter().any(|pinned| {
            let saved = self.store.saved(slot).ok().flatten();
            saved.is_some_and(|saved| saved.id == pinned.round.id)
        })
    }

    fn see(&mut self, slot: Slot, round: Option<Round>) {
        match round {
            Some(round) => self.saves.seen.insert(slot, round),
            None => self.saves.seen.remove(&slot),
        };
    }
}

/// What a finished game leaves in its slot.
pub(super) fn successor(round: &Round) -> Option<Round> {
    if round.daily().is_some() { Some(round.clone()) } else { round.sequel() }
}
