//! The queue of numbers to find, backed by a linked list.
//!
//! The player hunts for the number at the front, which is called the target. A find takes it off,
//! and the game is won when the queue is empty. The whole queue is on the screen from the start,
//! so a miss that turns up a later number is worth remembering.

use std::collections::LinkedList;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue(LinkedList<u8>);

impl Queue {
    /// The target: the number to find now. It is `None` once the game is won.
    pub fn front(&self) -> Option<u8> {
        self.0.front().copied()
    }

    /// Takes the target off, once it is found. The number behind it becomes the target.
    pub fn advance(&mut self) {
        self.0.pop_front();
    }

    /// The numbers in the order in which they must be found, starting with the target.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = u8> {
        self.0.iter().copied()
    }
}

impl FromIterator<u8> for Queue {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        Self(numbers.into_iter().collect())
    }
}
