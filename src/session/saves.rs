//! The game in each slot. The disk has the truth, since another window may have changed it.
//!
//! A finished game overrides a slot that still holds it. The ladder stands where its furthest
//! finished endgame left it, so losing its slot loses only the endgame that was being played.

use std::collections::BTreeMap;

use super::Slot;
use super::disk::Disk;
use super::history::History;
use crate::play::{PendingEntry, Round};
use crate::store::SavesLock;

#[derive(Default)]
pub struct Saves {
    /// What each slot held when it was last read, for a screen to show.
    last_read: BTreeMap<Slot, Round>,
    /// The slots whose content is only in memory, since it could not or must not be written.
    unsaved: BTreeMap<Slot, Unsaved>,
    /// Finished games that could not be given a pending file. Their slots are "pinned": not
    /// overwritten, since those hold the only copy on disk.
    pinned: Vec<PendingEntry>,
    /// Set once the lock has been waited for in vain, so that no later guess waits again.
    is_lock_stuck: bool,
}

/// What a slot would hold if it had been written.
struct Unsaved {
    round: Option<Round>,
    /// What the slot's file held instead. If that changes, another window has saved a game there.
    on_disk: Option<Round>,
}

impl Unsaved {
    /// Whether this still stands for the slot, whose file now has the game `on_disk`.
    fn is_current(&self, disk: &Disk, on_disk: Option<&Round>) -> bool {
        self.on_disk.as_ref() == on_disk || !disk.store.is_saving()
    }
}

impl Saves {
    /// The game that was in `slot` when it was last read.
    pub fn get(&self, slot: Slot) -> Option<&Round> {
        self.last_read.get(&slot)
    }

    /// The game of every slot as it was last read, finished dailies included.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.last_read.values()
    }

    /// Whether games are under way, and every one of them is safe on disk.
    pub fn has_safe_games(&self) -> bool {
        let is_at_risk =
            |unsaved: &Unsaved| unsaved.round.as_ref().is_some_and(Round::is_under_way);
        self.all().any(Round::is_under_way) && !self.unsaved.values().any(is_at_risk)
    }

    /// Reads every slot again, and keeps the games that are `wanted`. It reads none of the
    /// history, so it is quick.
    pub fn refresh(&mut self, disk: &mut Disk, wanted: impl Fn(&Round) -> bool) {
        let mut slots = disk.store.slots();
        slots.extend(self.last_read.keys());
        slots.sort_unstable();
        slots.dedup();
        for slot in slots {
            let round = self.read(disk, slot).filter(&wanted);
            self.cache(slot, round);
        }
    }

    pub fn lock(&mut self, disk: &mut Disk) -> Option<SavesLock> {
        if self.is_lock_stuck {
            return None;
        }
        let lock = disk.or_warn(disk.store.lock_saves());
        self.is_lock_stuck = lock.is_none();
        lock
    }

    /// The game to play in `slot`. It warns if the slot cannot be read.
    pub fn load(&mut self, disk: &mut Disk, history: &History, slot: Slot) -> Option<Round> {
        let saved = self.read(disk, slot);
        let round = game_to_play(disk, history, slot, saved);
        self.cache(slot, round.clone());
        round
    }

    /// The game that `load` would give, with no warning and nothing changed.
    pub fn peek(&self, disk: &Disk, history: &History, slot: Slot) -> Option<Round> {
        let on_disk = disk.store.saved(slot).ok().flatten();
        let unsaved =
            self.unsaved.get(&slot).filter(|unsaved| unsaved.is_current(disk, on_disk.as_ref()));
        game_to_play(disk, history, slot, unsaved.map_or(on_disk, |unsaved| unsaved.round.clone()))
    }

    /// Puts `round` in `slot`, or empties it. Says whether the disk took it.
    pub fn put(&mut self, disk: &mut Disk, slot: Slot, round: Option<Round>) -> bool {
        let is_written = disk.store.is_saving()
            && !self.is_still_pinned(disk, slot)
            && disk.or_warn(disk.store.save(slot, round.as_ref())).is_some();
        if is_written {
            self.unsaved.remove(&slot);
            self.cache(slot, round);
        } else {
            self.keep_in_memory(disk, slot, round);
        }
        is_written
    }

    /// Gives `slot` a game until the program ends, and leaves the disk alone.
    pub fn keep_in_memory(&mut self, disk: &Disk, slot: Slot, round: Option<Round>) {
        let on_disk = disk.store.saved(slot).ok().flatten();
        self.unsaved.insert(slot, Unsaved { round: round.clone(), on_disk });
        self.cache(slot, round);
    }

    /// Whether the content of `slot` is only in memory.
    pub fn is_only_in_memory(&self, slot: Slot) -> bool {
        self.unsaved.contains_key(&slot)
    }

    /// Sees that a finished game has a file of its own, and says whether it does. If it does not,
    /// the game's slot is pinned.
    pub fn save_pending(&mut self, disk: &Disk, pending: &PendingEntry) -> bool {
        let is_saved = disk.store.save_pending(pending).is_ok();
        self.pinned.retain(|pinned| pinned.round.id != pending.round.id);
        if !is_saved {
            self.pinned.push(pending.clone());
        }
        is_saved
    }

    /// Moves a recorded game's slot on, if a kill or a failed write has left it behind.
    pub fn advance_stale_slot(&mut self, disk: &mut Disk, history: &History, recorded: &Round) {
        self.pinned.retain(|pinned| pinned.round.id != recorded.id);
        let slot = Slot::of(recorded);
        let is_stale = |saved: Round| saved.id == recorded.id && !saved.is_over();
        if self.is_only_in_memory(slot)
            || disk.store.saved(slot).ok().flatten().is_some_and(is_stale)
        {
            let _lock = self.lock(disk);
            let round = self.load(disk, history, slot);
            self.put(disk, slot, round);
        }
    }

    fn read(&mut self, disk: &mut Disk, slot: Slot) -> Option<Round> {
        // A slot that cannot be read is no sign that another window has taken it.
        let Some(on_disk) = disk.or_warn(disk.store.saved(slot)) else {
            return self.unsaved.get(&slot)?.round.clone();
        };
        match self.unsaved.get(&slot) {
            Some(unsaved) if unsaved.is_current(disk, on_disk.as_ref()) => unsaved.round.clone(),
            _ => {
                self.unsaved.remove(&slot);
                on_disk
            }
        }
    }

    /// The disk may have recovered, so each pinned game is first offered its own file again.
    fn is_still_pinned(&mut self, disk: &Disk, slot: Slot) -> bool {
        for pending in std::mem::take(&mut self.pinned) {
            self.save_pending(disk, &pending);
        }
        self.pinned.iter().any(|pinned| {
            let saved = disk.store.saved(slot).ok().flatten();
            saved.is_some_and(|saved| saved.id == pinned.round.id)
        })
    }

    fn cache(&mut self, slot: Slot, round: Option<Round>) {
        match round {
            Some(round) => self.last_read.insert(slot, round),
            None => self.last_read.remove(&slot),
        };
    }
}

/// The game to play in a `slot` that holds `saved`. A kill or a failed write may have left a
/// game there that has since ended. The game to play is then whichever follows that one.
fn game_to_play(disk: &Disk, history: &History, slot: Slot, saved: Option<Round>) -> Option<Round> {
    let mut round = saved;
    if slot == Slot::Ladder
        && let Some(last) = history.last_on_ladder(disk, round.as_ref())
    {
        round = last.sequel();
    }
    // A round that is over has no finished copy to find, so a finished daily ends the loop.
    while let Some(ending) = round.as_mut().and_then(|round| history.find_finished(disk, round)) {
        round = left_in_slot(&ending, ending.sequel());
    }
    round
}

/// What a slot holds once its game is finished. A daily puzzle stays, so that it cannot be played
/// twice. Any other game gives way to its `sequel`, if it has one.
pub fn left_in_slot(round: &Round, sequel: Option<Round>) -> Option<Round> {
    if round.daily().is_some() {
        Some(round.clone())
    } else {
        sequel.or_else(|| round.restarted_lessons())
    }
}
