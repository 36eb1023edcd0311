//! A cache of one saved game.

use std::cell::RefCell;

use crate::play::Round;

/// The game that was saved last, with the bytes that were written. Its file is read before every
/// guess. If the bytes are the same, the game need not be parsed and replayed.
#[derive(Clone, Debug, Default)]
pub struct LastSaved(RefCell<Option<(Vec<u8>, Round)>>);

impl LastSaved {
    pub fn keep(&self, bytes: Vec<u8>, round: &Round) {
        self.0.replace(Some((bytes, round.clone())));
    }

    pub fn round_in(&self, bytes: &[u8]) -> Option<Round> {
        self.0.borrow().as_ref().filter(|(saved, _)| saved == bytes).map(|(_, round)| round.clone())
    }
}
