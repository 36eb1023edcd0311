//! The levels, and the setting that chooses among them.

use crate::games::{Choices, Refusal, Setting, Value};

pub const RUN: Value = Value::Word("run");
pub const LADDER: Value = Value::Word("ladder");
pub const LESSONS: Value = Value::Word("lessons");

pub const LEVEL: Setting = Setting {
    name: "level",
    placeholder: "1-7",
    help: "One level, or lessons, or ladder [default: a run]",
    standard: RUN,
    words: &["run", "lessons", "ladder"],
    allowed: "from 1 to 7, or run, lessons or ladder",
    presets: &["run", "1", "2", "3", "4", "5", "6", "7", "lessons", "ladder"],
};

pub(super) const SCATTERED_LEVEL: Setting = Setting {
    standard: Value::Number(3),
    allowed: "from 3 to 7 on a scattered board",
    presets: &["3", "4", "5", "6", "7"],
    ..LEVEL
};

pub const SETTINGS: &[Setting] = &[LEVEL];
pub const SCATTERED_SETTINGS: &[Setting] = &[SCATTERED_LEVEL];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level {
    number: u8,
    /// Whether the dots are placed freely, and not by the clues of earlier guesses.
    is_scattered: bool,
}

impl Level {
    pub const FROM_CLUES: [Self; 6] = Self::series(1, false);
    pub const SCATTERED: [Self; 5] = Self::series(3, true);

    const fn series<const COUNT: usize>(first: u8, is_scattered: bool) -> [Self; COUNT] {
        let mut levels = [Self { number: first, is_scattered }; COUNT];
        let mut index = 0;
        while index < COUNT {
            levels[index].number += index as u8;
            index += 1;
        }
        levels
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::FROM_CLUES.into_iter().chain(Self::SCATTERED)
    }

    /// One level for each number. Where a number has both a scattered level and one from clues,
    /// `is_scattered` picks between them.
    pub fn one_of_each(is_scattered: bool) -> Vec<Self> {
        let levels = (1..).map_while(|number| Self::numbered(number).ok());
        levels.map(|level| level.on_board(is_scattered)).collect()
    }

    /// The level with this `number`: from clues, unless it exists only scattered.
    pub fn numbered(number: i64) -> Result<Self, Refusal> {
        let level = Self::all().find(|level| i64::from(level.number) == number);
        level.ok_or_else(|| LEVEL.refuse(&number.to_string()))
    }

    pub fn scattered(number: i64) -> Result<Self, Refusal> {
        let level = Self::SCATTERED.into_iter().find(|level| i64::from(level.number) == number);
        level.ok_or_else(|| SCATTERED_LEVEL.refuse(&number.to_string()))
    }

    /// The level with this number that is scattered or not, as asked. If there is none, this level.
    pub fn on_board(self, is_scattered: bool) -> Self {
        let wanted = Self { is_scattered, ..self };
        if Self::all().any(|level| level == wanted) { wanted } else { self }
    }

    /// `choices`, changed to give this level.
    pub fn written_into(self, choices: Choices) -> Choices {
        choices.with(&LEVEL, Value::Number(self.number.into()))
    }

    pub fn number(self) -> u8 {
        self.number
    }

    pub fn is_scattered(self) -> bool {
        self.is_scattered
    }
}
