//! The stack of lives, backed by an array.

/// What each life is worth, from the bottom of the stack to the top.
const WORTH: [u8; 3] = [2, 3, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lives {
    slots: [u8; WORTH.len()],
    height: usize,
}

impl Lives {
    pub const FULL: Self = Self { slots: WORTH, height: WORTH.len() };

    /// The stack with its bottom `count` lives.
    pub fn bottom(count: u32) -> Self {
        Self { height: (count as usize).min(WORTH.len()), ..Self::FULL }
    }

    /// Takes the top life off, and gives its worth.
    pub fn pop(&mut self) -> Option<u8> {
        let top = self.top()?;
        self.height -= 1;
        Some(top)
    }

    /// What a find would score now.
    pub fn top(self) -> Option<u8> {
        self.held().last().copied()
    }

    pub fn count(self) -> u32 {
        self.height as u32
    }

    /// The worth of each life left, from the bottom up.
    pub fn held(&self) -> &[u8] {
        &self.slots[..self.height]
    }
}
