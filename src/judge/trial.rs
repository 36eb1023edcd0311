//! What is to be judged, and how.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use super::language::Language;
use super::words;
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

#[derive(Clone)]
pub struct Trial {
    pub settings: Settings,
    /// Whether `--attempts` was given, and is not just the default.
    pub has_attempts: bool,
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
    /// It picks the sample, where there are too many secrets to try.
    pub seed: Seed,
    /// How long to wait for a line, or for the exit.
    pub timeout: Duration,
    pub program: Program,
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

#[derive(Clone, Default)]
pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    /// Where it runs, if not where the judge does.
    pub folder: Option<PathBuf>,
    /// The file that `mark` made it from.
    pub source: Option<PathBuf>,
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

impl Program {
    /// The program that a command's `words` run. There must be at least one.
    pub fn new(mut words: Vec<OsString>) -> Self {
        Self { name: words.remove(0), arguments: words, folder: None, source: None }
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &OsString> {
        [&self.name].into_iter().chain(&self.arguments)
    }

    pub(super) fn language(&self) -> Option<Language> {
        match &self.source {
            Some(source) => Language::of_file(source),
            None => Language::of_command(self.words()),
        }
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

impl Trial {
    pub const STANDARD_TIMEOUT: Duration = Duration::from_secs(2);

    pub(super) fn waits(&self) -> Waits {
        Waits {
            first_line: self.timeout + START_UP,
            line: self.timeout,
            last_call: self.timeout / 2,
        }
    }

    /// The program, with the game's settings in its environment.
    pub(super) fn command(&self) -> Command {
        let mut command = self.program.command();
        let mut set = |name: &str, value: i64| _ = command.env(name, value.to_string());
        match self.settings.rules() {
            AnyRules::HiLo(rules) => {
                set("ZEROIN_MIN", rules.start().low);
                set("ZEROIN_MAX", rules.start().high);
                set("ZEROIN_ATTEMPTS", rules.start().attempts.into());
            }
            AnyRules::Grid(rules) => set("ZEROIN_SIZE", rules.side().into()),
            _ => set("ZEROIN_MAX", *self.range().end()),
        }
        command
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

    /// The range that a program's `greeting` announces, if it is not the one being judged.
    pub(super) fn other_range(&self, greeting: &str) -> Option<RangeInclusive<i64>> {
        words::stated_range(greeting).filter(|stated| *stated != self.range())
    }

    /// The advice for a program that plays on another `range`.
    pub(super) fn range_advice(&self, range: &RangeInclusive<i64>) -> String {
        let min = if self.is_hilo() { format!("--min {} ", range.start()) } else { String::new() };
        format!("If that is the range that was set, give it: `{min}--max {}`.", range.end())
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

    /// The digits of any guess that a program that guesses has made in `text`.
    pub(super) fn guess_in(&self, text: &str) -> Option<String> {
        match self.role {
            Some(Role::Host) => None,
            _ => words::guess(text, self.template.as_deref()),
        }
    }
}
