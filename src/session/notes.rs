//! What the player has noted with the pencil. It lasts until the program ends.

use super::{Session, Slot};
use crate::play::Round;
use crate::play::endgame::Pencil;

impl Session {
    /// Keeps the notes in `pencil` for when the player comes back to `round`.
    pub fn keep_notes(&mut self, round: &Round, pencil: &Pencil) {
        if round.is_over() || !pencil.has_notes() {
            self.notes.remove(&round.id);
            return;
        }
        let mut pencil = pencil.clone();
        pencil.back_to_start();
        let is_first_note = self.notes.insert(round.id, pencil).is_none();
        // A game is first saved at its first guess. Until then it is kept in memory, so that the
        // player can come back to the position that the notes are about.
        let slot = Slot::of(round);
        if is_first_note && self.played_by.saves(round) && self.load(slot).is_none() {
            self.saves.keep_in_memory(&self.disk, slot, Some(round.clone()));
        }
    }

    /// The pencil that was kept for `round`, unless a guess has been made since.
    pub fn notes(&self, round: &Round) -> Option<&Pencil> {
        self.notes.get(&round.id).filter(|pencil| pencil.starts_from(&round.game))
    }
}
