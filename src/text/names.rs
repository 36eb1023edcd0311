//! What games, settings, clues and grades are called.

use std::fmt;

use super::words::{GUESS, NUMBER, Noun, POINT, capitalised, grouped};
use crate::coach::Grade;
use crate::games::grid::Targets;
use crate::games::hotcold::{Bearing, Heat};
use crate::games::{Outcome, Position, Rules, Value, hilo};
use crate::play::endgame::Ladder;
use crate::play::{AnyRules, Clue, Guess, Round, Series, Settings};

pub const STEP: Noun = Noun("step", "steps");
const CELL: Noun = Noun("cell", "cells");

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = match self.rules() {
            AnyRules::Grid(rules) => format!("{0}x{0}, find {1}", rules.side(), rules.targets()),
            AnyRules::Compass(rules) => format!("{0}x{0}", rules.max()),
            AnyRules::Heat(rules) => format!("{0}x{0}", rules.size().max()),
            AnyRules::HiLo(rules) => {
                let hilo::Bounds { low, high, attempts } = rules.start();
                format!("{} to {} in {attempts}", grouped(low), grouped(high))
            }
            AnyRules::Endgame(level) => format!("level {}", level.number()),
            AnyRules::Lesson(lesson) => format!("lesson {}", lesson.number()),
        };
        f.write_str(&self.kind().labelled(&rules))
    }
}

impl Settings {
    /// The board in a player's words: `3x3, whole board`, `20x20` or `1 to 100`.
    pub fn board_name(self) -> String {
        let name = match self.rules() {
            AnyRules::Grid(rules) if rules.is_whole_board() => {
                format!("{0}x{0}, whole board", rules.side())
            }
            AnyRules::Grid(rules) => {
                format!("{0}x{0}, {1}", rules.side(), NUMBER.count(rules.targets().into()))
            }
            // Name the attempts only if the player has changed them.
            AnyRules::HiLo(rules) if self.has_usual_attempts(rules) => {
                format!("{} to {}", grouped(rules.start().low), grouped(rules.start().high))
            }
            _ => return self.to_string(),
        };
        self.kind().labelled(&name)
    }

    fn has_usual_attempts(self, rules: hilo::HiLoRules) -> bool {
        let start = rules.start();
        match self.mode().has_adversary() {
            true => start.attempts == hilo::needed(start.possible()),
            false => Value::Number(start.attempts.into()) == hilo::ATTEMPTS.standard,
        }
    }

    /// A warning, if there are too few attempts for even perfect play to be sure of a win.
    pub fn warning(self) -> Option<String> {
        let AnyRules::HiLo(rules) = self.rules() else { return None };
        let start = rules.start();
        let count = start.possible();
        let covered = hilo::findable(count, start.attempts);
        if covered == count {
            return None;
        }
        // Rounded down, so that a chance short of certainty never reads as 100%.
        let chance = match covered * 1000 / count {
            _ if self.mode().has_adversary() => "the adversary cannot be beaten".to_owned(),
            0 => "the best possible chance is under 0.1%".to_owned(),
            tenths => format!("the best possible chance is {}.{}%", tenths / 10, tenths % 10),
        };
        Some(format!(
            "{} cannot cover {} numbers: {chance}. It takes {} to be sure.",
            Noun("attempt", "attempts").count(start.attempts.into()),
            grouped(count),
            hilo::needed(count),
        ))
    }
}

impl Targets {
    /// What a campaign of this length is called.
    pub fn campaign_name(self) -> String {
        match self {
            Self::Standard => "Campaign".into(),
            Self::All => "Campaign, whole boards".into(),
            Self::Count(count) => format!("Campaign, {}", NUMBER.count(count.unsigned_abs())),
        }
    }
}

impl Round {
    /// The heading of a window in which this game is played.
    pub fn title(&self) -> String {
        if let Some(lesson) = self.lesson() {
            return format!("{} · {}", lesson.heading(), lesson.title());
        }
        // Show the rung and not the level, since the ladder takes the levels out of numerical
        // order.
        if let Series::Ladder(ladder) = &self.series {
            let comeback = if self.is_comeback() { " · Comeback" } else { "" };
            return format!("Endgame · Rung {}{comeback}", ladder.rung);
        }
        let game = if self.settings.mode().is_puzzle() { "Endgame" } else { self.kind().title() };
        let level = self.settings.level_number().map(|level| format!("Level {level}"));
        let variant = self.kind().variant_label().map(capitalised);
        let parts: Vec<String> = [game.into()].into_iter().chain(level).chain(variant).collect();
        parts.join(" · ")
    }

    /// Where an unfinished game stands, in a few words.
    pub fn progress(&self) -> String {
        if let Some(run) = self.run() {
            let lives = super::endgame::LIFE.count(run.lives.into());
            return format!("{} solved, {lives}", run.solved);
        }
        if let Some(ladder) = self.ladder() {
            return format!("rung {} of {}", ladder.rung, Ladder::TOP);
        }
        if let Some(lesson) = self.lesson() {
            return lesson.heading().to_lowercase();
        }
        let level = self.settings.level_number().map(|level| format!("level {level}"));
        let variant = self.kind().variant_label().map(String::from);
        let guesses = GUESS.count(self.game.guess_count() as u64);
        let parts: Vec<String> = level.into_iter().chain(variant).chain([guesses]).collect();
        parts.join(", ")
    }

    /// The word for what the player would give up, as in "Give up your saved campaign?"
    pub fn series_word(&self) -> &'static str {
        match self.series {
            Series::Campaign(_) => "campaign",
            Series::Run(_) => "run",
            Series::Ladder(_) => "ladder",
            Series::Lessons { .. } => "course",
            _ => "game",
        }
    }
}

impl Guess {
    /// What this kind of guess is called: a cell, a point or a number.
    pub fn noun(self) -> Noun {
        match self {
            Self::Cell(_) => CELL,
            Self::Point(_) => POINT,
            Self::Number(_) => NUMBER,
        }
    }
}

impl Outcome {
    pub fn word(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

impl Grade {
    pub fn word(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// A clue as a program reads it: `higher`, `cold south east`, `warm`, `2`.
pub trait ClueWord: Copy {
    fn word(self) -> String;
}

impl ClueWord for Clue {
    fn word(self) -> String {
        match self {
            Self::Steps(steps) => steps.word(),
            Self::Bearing(bearing) => bearing.word(),
            Self::Heat(heat) => heat.word(),
            Self::Side(side) => side.word(),
        }
    }
}

impl ClueWord for hilo::Clue {
    fn word(self) -> String {
        match self {
            Self::Higher => "higher".into(),
            Self::Lower => "lower".into(),
        }
    }
}

impl ClueWord for Heat {
    fn word(self) -> String {
        ["hot", "warm", "cold"][self as usize].into()
    }
}

impl ClueWord for Bearing {
    fn word(self) -> String {
        format!("{} {}", self.heat.word(), self.direction())
    }
}

/// The steps on a grid.
impl ClueWord for u8 {
    fn word(self) -> String {
        self.to_string()
    }
}

impl Bearing {
    /// `north west`, `east`.
    pub fn direction(self) -> String {
        let north = ["south", "", "north"][(self.north + 1) as usize];
        let east = ["west", "", "east"][(self.east + 1) as usize];
        format!("{north} {east}").trim().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use crate::play::{Kind, Setup};

    fn warning(kind: Kind, max: &str, attempts: &str) -> Option<String> {
        let setup = Setup::standard(kind).with([("max", max), ("attempts", attempts)]).unwrap();
        setup.settings().unwrap().warning()
    }

    #[test]
    fn too_few_attempts_get_their_chance() {
        assert_eq!(warning(Kind::HiLo, "1023", "10"), None);
        assert_eq!(warning(Kind::HiLo, "1000000000000", "99"), None);
        assert_eq!(
            warning(Kind::HiLo, "1024", "10").unwrap(),
            "10 attempts cannot cover 1,024 numbers: the best possible chance is 99.9%. \
             It takes 11 to be sure."
        );
        assert!(warning(Kind::Adversary, "100", "6").unwrap().contains("cannot be beaten"));
    }
}
