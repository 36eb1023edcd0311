//! What is to be judged, and how.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::program::{Language, Program};
use crate::games::hilo::{self, Attempts, HiLoRules};
use crate::games::{Rules, Seed};
use crate::play::{AnyRules, Game, Guess, Kind, Settings};

/// The first line gets this much longer, for an interpreter to start.
const START_UP: Duration = Duration::from_secs(5);

/// The part that a program plays, when it talks to a person and not by the judge's protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Guesser,
    Host,
}

/// How much of a trial is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// Only the first few games, to compare with a whole trial.
    Sample,
}

#[derive(Clone)]
pub struct Trial {
    pub settings: Settings,
    /// Whether `--attempts` was given, and is not just the default.
    pub has_attempts: bool,
    /// Whether `--min` or `--max` was given.
    pub has_range: bool,
    pub role: Option<Role>,
    /// The program's words for higher, lower and correct. One that was not given is empty.
    pub answers: [String; 3],
    /// The lines to type before the game.
    pub first: Vec<String>,
    /// How a guess is written, with `{}` for each number.
    pub template: Option<String>,
    pub most_games: Option<usize>,
    /// The one secret to play, in place of them all.
    pub secret: Option<Guess>,
    /// Picks the secrets to try when there are too many, and the times that a clock is set to.
    pub seed: Seed,
    /// How long to wait for a line, or for the exit.
    pub timeout: Duration,
    /// Whether the program is held to its own folder, and to the limits on memory and files.
    pub is_confined: bool,
    pub extent: Extent,
    /// Whether the judge sets the program's clock, and starts Python through its own launcher.
    pub has_aids: bool,
    /// The program's language, once there is a program and it is known.
    pub language: Option<Language>,
    /// Whether the program was given as a command, and not as a submission to build.
    pub is_command: bool,
    /// What names the program on a command line, once there is one.
    pub program_words: Vec<OsString>,
}

/// How long to wait for a program.
#[derive(Clone, Copy)]
pub struct Waits {
    pub first_line: Duration,
    /// For any later line, and for the exit.
    pub line: Duration,
    /// For a silent program to show what it does once its input is closed.
    pub last_call: Duration,
}

impl Role {
    pub const ALL: [Self; 2] = [Self::Guesser, Self::Host];

    pub fn name(self) -> &'static str {
        match self {
            Self::Guesser => "guesser",
            Self::Host => "host",
        }
    }

    pub fn can_play(self, kind: Kind) -> bool {
        kind == Kind::HiLo || (self == Self::Host && kind.main() == Kind::HotCold)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(name))
    }
}

impl Trial {
    pub const STANDARD_TIMEOUT: Duration = Duration::from_secs(2);
    pub const STANDARD_SEED: Seed = Seed(0);

    pub(super) fn waits(&self) -> Waits {
        Waits {
            first_line: self.timeout + START_UP,
            line: self.timeout,
            last_call: self.timeout / 2,
        }
    }

    /// This trial, with what a report needs to know of its `program`.
    pub(super) fn of(&self, program: &Program) -> Self {
        let program_words = match program.submission() {
            Some(path) => vec![path.into()],
            None => program.words().to_vec(),
        };
        let is_command = program.submission().is_none();
        Self { language: program.language, is_command, program_words, ..self.clone() }
    }

    /// The game's settings, as a program finds them in its environment.
    pub(super) fn variables(&self) -> Vec<(&'static str, String)> {
        let (low, high) = self.range().into_inner();
        let values = match self.settings.rules() {
            AnyRules::HiLo(rules) => {
                let attempts = rules.start().attempts.into();
                vec![("ZEROIN_MIN", low), ("ZEROIN_MAX", high), ("ZEROIN_ATTEMPTS", attempts)]
            }
            AnyRules::Grid(rules) => vec![("ZEROIN_SIZE", rules.side().into())],
            _ => vec![("ZEROIN_MAX", high)],
        };
        values.into_iter().map(|(name, value)| (name, value.to_string())).collect()
    }

    /// The guesses that a game allows, if it has a limit.
    pub(super) fn attempts(&self) -> Option<usize> {
        self.blank_game().tries().map(|tries| tries as usize)
    }

    /// A game with no guess made, for what can be asked of it without knowing its secret.
    pub(super) fn blank_game(&self) -> Game {
        Game::deal(self.settings, Seed(0)).0
    }

    pub(super) fn is_hilo(&self) -> bool {
        matches!(self.settings.rules(), AnyRules::HiLo(_))
    }

    /// The numbers that can be the secret, or its x and y.
    pub(super) fn range(&self) -> RangeInclusive<i64> {
        match self.settings.rules() {
            AnyRules::HiLo(rules) => rules.start().low..=rules.start().high,
            AnyRules::Compass(rules) => 1..=rules.max().into(),
            AnyRules::Heat(rules) => 1..=rules.size().max().into(),
            _ => 1..=self.blank_game().possible().isqrt().cast_signed(),
        }
    }

    pub(super) fn has_answers(&self) -> bool {
        self.answers.iter().any(|answer| !answer.is_empty())
    }

    /// The answer to a program that asks how many guesses to allow.
    pub(super) fn attempts_to_ask_for(&self) -> i64 {
        let given = self.blank_game().tries().filter(|_| self.has_attempts);
        given.map_or(hilo::MOST_ATTEMPTS, i64::from)
    }

    /// This trial with as many attempts as the game allows.
    pub(super) fn with_most_attempts(&self) -> Self {
        let most = Attempts::Fixed(hilo::MOST_ATTEMPTS);
        let settings = match HiLoRules::new(*self.range().start(), *self.range().end(), most) {
            Ok(rules) if self.is_hilo() => {
                Settings::new(self.settings.kind(), AnyRules::HiLo(rules))
            }
            _ => self.settings,
        };
        Self { settings, has_attempts: true, ..self.clone() }
    }
}
