//! The endgame that a player's choice of level starts with.

use super::level::SCATTERED_LEVEL;
use super::{LADDER, LESSONS, LEVEL, Ladder, Lesson, Level};
use crate::games::{Choices, Refusal, Value};
use crate::play::{AnyRules, Run};

impl Level {
    /// The rules of the first endgame that `choices` give.
    pub fn chosen(choices: Choices) -> Result<AnyRules, Refusal> {
        match choices.get(&LEVEL) {
            Value::Number(number) => Self::numbered(number).map(AnyRules::Endgame),
            LESSONS => Ok(AnyRules::Lesson(Lesson::FIRST)),
            LADDER => Ok(AnyRules::Endgame(Ladder::START.level())),
            Value::Word(_) => Ok(AnyRules::Endgame(Run::START.level())),
        }
    }

    pub fn chosen_scattered(choices: Choices) -> Result<AnyRules, Refusal> {
        Self::scattered(choices.number(&SCATTERED_LEVEL)?).map(AnyRules::Endgame)
    }
}
