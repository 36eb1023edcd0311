//! Checked settings: a kind, and the rules that it is played by.

use super::{AnyRules, Kind, Mode, endgame};
use crate::coach::Sure;
use crate::games::grid::GridRules;
use crate::games::{Choices, Rules};

/// Settings that make sense together. With a seed, they fix one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Settings {
    kind: Kind,
    rules: AnyRules,
}

impl Settings {
    /// The `rules` must be of the board that `kind` is played on.
    pub fn new(kind: Kind, rules: AnyRules) -> Self {
        Self { kind, rules }
    }

    pub fn grid(rules: GridRules) -> Self {
        Self::new(Kind::Grid, AnyRules::Grid(rules))
    }

    pub fn endgame(level: endgame::Level) -> Self {
        let kind = if level.is_scattered() { Kind::Scattered } else { Kind::Endgame };
        Self::new(kind, AnyRules::Endgame(level))
    }

    pub fn lesson(lesson: endgame::Lesson) -> Self {
        Self::new(Kind::Endgame, AnyRules::Lesson(lesson))
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    pub fn mode(self) -> Mode {
        self.kind.mode()
    }

    pub fn rules(self) -> AnyRules {
        self.rules
    }

    /// The number of the level, in a game that has levels.
    pub fn level_number(self) -> Option<u8> {
        match self.rules {
            AnyRules::Grid(rules) => Some(rules.level().number()),
            AnyRules::Endgame(level) => Some(level.number()),
            AnyRules::Compass(_) | AnyRules::Heat(_) | AnyRules::HiLo(_) | AnyRules::Lesson(_) => {
                None
            }
        }
    }

    /// The fewest guesses that are sure to find one secret, unless the board is too big to tell.
    pub fn guesses_needed(self) -> Option<u32> {
        match self.rules {
            AnyRules::Grid(rules) => Some(rules.start().needed()),
            AnyRules::Compass(rules) => crate::coach::needed_with_compass(rules),
            AnyRules::Heat(rules) => Some(rules.start().needed()),
            AnyRules::HiLo(rules) => Some(rules.start().needed()),
            AnyRules::Endgame(level) => Some(level.guesses()),
            AnyRules::Lesson(lesson) => Some(lesson.guesses()),
        }
    }

    /// The value of each setting that gives these rules.
    pub(super) fn choices(self) -> Choices {
        let standard = Choices::standard(self.kind.settings());
        match self.rules {
            AnyRules::Grid(rules) => rules.written_into(standard),
            AnyRules::Compass(rules) => rules.written_into(standard),
            AnyRules::Heat(rules) => rules.size().written_into(standard),
            AnyRules::HiLo(rules) => rules.written_into(standard),
            AnyRules::Endgame(level) => level.written_into(standard),
            AnyRules::Lesson(_) => standard.with(&endgame::LEVEL, endgame::LESSONS),
        }
    }
}
