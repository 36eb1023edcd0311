//! The levels, and how many numbers there are to find.

use std::fmt;

use crate::games::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    One = 1,
    Two,
    Three,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub fn numbered(number: i64) -> Result<Self, Refusal> {
        Ok(Self::ALL[Refusal::check("level", number, 1, 3)? as usize - 1])
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn side(self) -> u8 {
        2 * self.number() + 1
    }

    pub fn cells(self) -> u8 {
        self.side() * self.side()
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(usize::from(self.number())).copied()
    }
}

/// The length of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Targets {
    /// 5, 7 or 9, by level.
    Standard,
    All,
    Count(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Settings {
    level: Level,
    targets: u8,
}

impl Settings {
    pub fn new(level: Level, targets: Targets) -> Result<Self, Refusal> {
        let what = ["targets on level 1", "targets on level 2", "targets on level 3"];
        let what = what[usize::from(level.number()) - 1];
        let targets = match targets {
            Targets::Standard => level.side() + 2,
            Targets::All => level.cells(),
            Targets::Count(count) => Refusal::check(what, count, 1, level.cells().into())? as u8,
        };
        Ok(Self { level, targets })
    }

    pub fn level(self) -> Level {
        self.level
    }

    pub fn side(self) -> u8 {
        self.level.side()
    }

    pub fn targets(self) -> u8 {
        self.targets
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}, find {1}", self.side(), self.targets)
    }
}
