//! The store, with the warnings that its failures have caused.

use crate::store::{Store, Trouble, Warnings};

pub struct Disk {
    pub store: Store,
    /// The troubles that the player has been told of, so that each is told once.
    told: Warnings,
    /// Warnings that the front end has yet to take.
    untaken: Vec<String>,
}

impl Disk {
    pub fn new(store: Store) -> Self {
        Self { store, told: Warnings::default(), untaken: Vec::new() }
    }

    pub fn warn(&mut self, trouble: &Trouble) {
        self.untaken.extend(self.told.fresh(trouble, None));
    }

    /// Warns of `trouble`, followed by a sentence on its `consequence` for the player.
    pub fn warn_with(&mut self, trouble: &Trouble, consequence: &str) {
        self.untaken.extend(self.told.fresh(trouble, Some(consequence)));
    }

    /// Passes a value on, or turns its trouble into a warning.
    pub fn or_warn<T>(&mut self, result: Result<T, Trouble>) -> Option<T> {
        result.inspect_err(|trouble| self.warn(trouble)).ok()
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untaken)
    }
}
