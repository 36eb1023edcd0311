//! What games, settings, hints and grades are called.

use std::fmt;

use super::words::{GUESS, NUMBER, Noun, POINT, grouped};
use crate::coach::Grade;
use crate::games::hotcold::{Clue, Heat};
use crate::games::{Outcome, Position, Rules, hilo};
use crate::play::{Guess, Kind, Occasion, Round, Settings};

pub const STEP: Noun = Noun("step", "steps");
const CELL: Noun = Noun("cell", "cells");

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Grid => "Number Detection",
            Self::HotCold | Self::NoCompass => "Hot and Cold",
            Self::HiLo | Self::Adversary => "Higher or Lower",
            Self::Endgame => "Endgames",
        }
    }

    /// The title, with what sets a variant apart.
    pub fn full_title(self) -> &'static str {
        match self {
            Self::NoCompass => "Hot and Cold, no compass",
            Self::Adversary => "Higher or Lower, adversary",
            main => main.title(),
        }
    }

    /// The option that chooses between a game and its variant, and this kind's side of it.
    pub fn variant_option(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::HotCold => Some(("Compass", "on")),
            Self::NoCompass => Some(("Compass", "off")),
            Self::HiLo => Some(("Adversary", "off")),
            Self::Adversary => Some(("Adversary", "on")),
            Self::Grid | Self::Endgame => None,
        }
    }

    /// The rules in a few paragraphs.
    pub fn rules(self) -> &'static str {
        match self {
            Self::Grid => include_str!("../../assets/help/grid.txt"),
            Self::HotCold => include_str!("../../assets/help/hotcold.txt"),
            Self::HiLo => include_str!("../../assets/help/hilo.txt"),
            Self::Endgame => include_str!("../../assets/help/endgame.txt"),
            Self::NoCompass => include_str!("../../assets/help/no-compass.txt"),
            Self::Adversary => include_str!("../../assets/help/adversary.txt"),
        }
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Grid(rules) => write!(f, "{0}x{0}, find {1}", rules.side(), rules.targets()),
            Self::HotCold(rules) => write!(f, "{0}x{0}", rules.max()),
            Self::NoCompass(rules) => write!(f, "{}, no compass", Self::HotCold(rules.size())),
            Self::HiLo(rules) => {
                let hilo::Bounds { low, high, attempts } = rules.start();
                write!(f, "{} to {} in {attempts}", grouped(low), grouped(high))
            }
            Self::Adversary(rules) => write!(f, "{}, adversary", Self::HiLo(rules)),
            Self::Endgame(level) => write!(f, "level {}", level.number()),
        }
    }
}

impl Settings {
    /// Says so, if even perfect play cannot be sure of a win.
    pub fn warning(self) -> Option<String> {
        let (Self::HiLo(rules) | Self::Adversary(rules)) = self else { return None };
        let start = rules.start();
        let count = start.possible();
        let covered = hilo::findable(count, start.attempts);
        if covered == count {
            return None;
        }
        // Rounded down, so that a chance short of certainty never reads as 100%.
        let chance = match covered * 1000 / count {
            _ if self.kind() == Kind::Adversary => "the adversary cannot be beaten".to_owned(),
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

impl Round {
    /// Where an unfinished game stands, in a few words.
    pub fn progress(&self) -> String {
        let guesses = GUESS.count(self.game.guess_count() as u64);
        match (self.settings, self.run()) {
            (_, Some(run)) => {
                format!("{} solved, {}", run.solved, super::endgame::LIFE.count(run.lives.into()))
            }
            (Settings::Grid(rules), _) => format!("level {}, {guesses}", rules.level().number()),
            (Settings::Endgame(level), _) => format!("level {}, {guesses}", level.number()),
            (Settings::NoCompass(_), _) => format!("no compass, {guesses}"),
            (Settings::Adversary(_), _) => format!("adversary, {guesses}"),
            _ => guesses,
        }
    }

    /// What giving this up would end.
    pub fn series_word(&self) -> &'static str {
        match self.occasion {
            Occasion::Campaign(_) => "campaign",
            Occasion::Run(_) => "run",
            _ => "game",
        }
    }
}

impl Guess {
    /// What the secret is one of.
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
            Self::Remembered => "remembered",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// A hint as a program reads it: `higher`, `cold south east`, `warm`, `2`.
pub trait HintWord: Copy {
    fn word(self) -> String;
}

impl HintWord for hilo::Hint {
    fn word(self) -> String {
        match self {
            Self::Higher => "higher".into(),
            Self::Lower => "lower".into(),
        }
    }
}

impl HintWord for Heat {
    fn word(self) -> String {
        ["hot", "warm", "cold"][self as usize].into()
    }
}

impl HintWord for Clue {
    fn word(self) -> String {
        format!("{} {}", self.heat.word(), self.direction())
    }
}

/// The steps on a grid.
impl HintWord for u8 {
    fn word(self) -> String {
        self.to_string()
    }
}

impl Clue {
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
