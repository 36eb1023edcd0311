//! The fields of `--json`. Each is a promise to scripts.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::games::Move;
use crate::judge::trial::{Role, Trial};
use crate::judge::verdict::Verdict;
use crate::play::Guess;

#[derive(Serialize)]
pub struct Json<'a> {
    pub game: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<&'static str>,
    #[serde(flatten)]
    pub fields: Option<&'a RoleFields>,
    pub result: &'static str,
    pub advice: Vec<String>,
    pub stopped_early: bool,
    pub checked: &'a [&'static str],
}

impl Json<'_> {
    /// The object for a program that has played no game.
    pub fn new(trial: &Trial, result: &'static str, advice: Vec<String>) -> Self {
        Self {
            game: trial.settings.kind().main().name(),
            role: trial.role.map(Role::name),
            fields: None,
            result,
            advice,
            stopped_early: false,
            checked: &[],
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum RoleFields {
    Guesser {
        secrets: u64,
        tried: usize,
        found: usize,
        average_guesses: Option<f64>,
        worst_guesses: Option<usize>,
        par: f64,
        perfect: bool,
        failures: Vec<GuesserEntry>,
    },
    Host {
        #[serde(rename = "games")]
        starts: usize,
        #[serde(rename = "played")]
        games: usize,
        failures: Vec<HostEntry>,
        #[serde(skip)]
        passed: usize,
    },
}

#[derive(Serialize)]
pub struct GuesserEntry {
    pub secret: String,
    pub verdict: Verdict,
    #[serde(serialize_with = "as_typed")]
    pub guesses: Vec<Guess>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub illegal: Option<String>,
}

#[derive(Serialize)]
pub struct HostEntry {
    pub verdict: Verdict,
    pub account: String,
    pub lines: Vec<ShownLine>,
}

#[derive(Serialize)]
pub struct ShownLine {
    pub typed: String,
    pub said: Vec<String>,
}

/// Writes the guesses one at a time, since the failed games may hold 200,000 of them.
fn as_typed<S: Serializer>(guesses: &[Guess], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(guesses.iter().map(|guess| guess.typed()))
}
