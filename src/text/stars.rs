//! Stars, and what the next one takes.

use std::fmt;

use super::words::{NUMBER, STAR};
use crate::play::{Goal, Id, LevelStars, Round, STARS_PER_LEVEL};

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score {
            Some(score) => write!(f, "{score} on the whole board"),
            None => write!(f, "find {}", NUMBER.count(self.rules.targets().into())),
        }
    }
}

impl Round {
    /// Says how many stars this game earned, if it earned any.
    pub fn stars_sentence(&self) -> Option<String> {
        let earned = self.stars_earned() as u64;
        (earned > 0).then(|| format!("This game earned {}.", STAR.count(earned)))
    }
}

impl LevelStars {
    /// `Next: 37 on the whole board`.
    pub fn next_words(&self) -> String {
        self.next_goal().map_or("Every star is yours".into(), |goal| format!("Next: {goal}"))
    }

    /// A level's stars and best score in words: `Level 1: 2 of 3 stars, best score 35. Next: ...`.
    pub fn sentence(&self) -> String {
        let best = self.best_score.map(|score| format!(", best score {score}")).unwrap_or_default();
        let (number, count) = (self.level.number(), self.count());
        format!("Level {number}: {count} of {STARS_PER_LEVEL} stars{best}. {}.", self.next_words())
    }

    /// `A new star!`, if the game with this `id` was the first to earn one of this level's stars.
    pub fn news(&self, id: Id) -> Option<&'static str> {
        let news = ["A new star!", "Two new stars!", "Three new stars!"];
        news.get(self.new_in(id).checked_sub(1)?).copied()
    }
}
