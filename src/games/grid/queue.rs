//! The queue of numbers to find, backed by a linked list.

use std::collections::LinkedList;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue(LinkedList<u8>);

impl Queue {
    /// The target.
    pub fn front(&self) -> Option<u8> {
        self.0.front().copied()
    }

    /// Takes the target off, once it is found.
    pub fn advance(&mut self) {
        self.0.pop_front();
    }

    /// The numbers from front to back.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = u8> {
        self.0.iter().copied()
    }
}

impl FromIterator<u8> for Queue {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        Self(numbers.into_iter().collect())
    }
}
