//! The fields of `--json`. Each is a promise to scripts.

use serde::{Serialize, Serializer};

use crate::games::Move;
use crate::judge::verdict::Verdict;
use crate::play::Guess;

#[derive(Serialize)]
pub struct Json<'a> {
    pub game: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<&'static str>,
    #[serde(flatten)]
    pub fields: &'a RoleFields,
    pub result: &'static str,
    pub advice: Vec<String>,
    pub stopped_early: bool,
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

/// There may be 200,000 in all, so their text is never built whole.
fn as_typed<S: Serializer>(guesses: &[Guess], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(guesses.iter().map(|guess| guess.typed()))
}
