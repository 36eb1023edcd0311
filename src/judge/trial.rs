//! What is to be judged, and the command that asks for it.

use std::ffi::{OsStr, OsString};
use std::time::Duration;

use crate::games::{Move, Seed, grid};
use crate::play::{Guess, Settings, Setup};
use crate::text::words::printable;

/// The first line gets this much longer, for an interpreter to start.
const START_UP: Duration = Duration::from_secs(5);

pub struct Trial {
    pub settings: Settings,
    /// The one secret to play, in place of them all.
    pub secret: Option<Guess>,
    /// It picks the sample, where there are too many secrets to try.
    pub seed: Seed,
    /// How long to wait for a line, or for the exit.
    pub timeout: Duration,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

impl Trial {
    pub const STANDARD_TIMEOUT: Duration = Duration::from_secs(2);

    /// How long to wait for a guess, after `made` of them.
    pub(super) fn patience(&self, made: usize) -> Duration {
        if made == 0 { self.timeout + START_UP } else { self.timeout }
    }

    /// The command that plays this trial's game with one `secret`.
    pub(super) fn replay_command(&self, secret: Guess) -> String {
        let kind = self.settings.kind();
        let mut command = format!("zeroin judge {}", kind.main().name());
        if let Some(flag) = kind.flag() {
            command += &format!(" --{flag}");
        }
        for (setting, value) in Setup::from(self.settings).choices().iter() {
            if value != setting.standard && setting.name != grid::TARGETS.name {
                command += &format!(" --{} {value}", setting.name);
            }
        }
        if self.timeout != Self::STANDARD_TIMEOUT {
            command += &format!(" --timeout {}", self.timeout.as_secs_f64());
        }
        command += &format!(" --secret {} --", secret.typed());
        for word in [&self.program].into_iter().chain(&self.arguments) {
            command += &format!(" {}", for_shell(word));
        }
        command
    }
}

/// A word that a shell reads back unchanged, with nothing in it that a terminal would obey.
fn for_shell(word: &OsStr) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "%+,-./:=@_".contains(c);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) if printable(text) == text => format!("'{}'", text.replace('\'', r"'\''")),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
