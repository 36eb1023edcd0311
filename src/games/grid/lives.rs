//! The stack of lives, backed by an array.
//!
//! The player has three lives for each number to find. A miss pops the top one. A find scores
//! whatever is then on top, so 5 points at the first try, 3 at the second and 2 at the third.
//! The next number starts with a full stack.

/// What each life is worth, from the bottom of the stack to the top.
const WORTH: [u8; 3] = [2, 3, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lives {
    /// The worth of each life, from the bottom up. Only the first `height` are still held.
    slots: [u8; WORTH.len()],
    /// How many lives are left.
    height: usize,
}

impl Lives {
    pub const FULL: Self = Self { slots: WORTH, height: WORTH.len() };

    /// The stack when `count` lives are left. `bottom(2)` holds those worth 2 and 3.
    pub fn bottom(count: u32) -> Self {
        Self { height: (count as usize).min(WORTH.len()), ..Self::FULL }
    }

    /// Takes the top life off, as a miss does, and gives its worth.
    pub fn pop(&mut self) -> Option<u8> {
        let top = self.top()?;
        self.height -= 1;
        Some(top)
    }

    /// The worth of the top life, which is what a find would score now. It is `None` once the
    /// game is lost.
    pub fn top(self) -> Option<u8> {
        self.held().last().copied()
    }

    /// How many lives are left.
    pub fn count(self) -> u32 {
        self.height as u32
    }

    /// The worth of each life that is left, from the bottom up.
    pub fn held(&self) -> &[u8] {
        &self.slots[..self.height]
    }
}
