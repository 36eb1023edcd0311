//! The findings, for a program to read.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::exchange::shown;
use super::findings::Findings;
use super::referee::{Fault, Played};
use crate::games::Move;
use crate::play::Guess;

#[derive(Serialize)]
struct Json<'a> {
    game: &'static str,
    secrets: u64,
    tried: usize,
    found: usize,
    average_guesses: Option<f64>,
    worst_guesses: Option<usize>,
    par: f64,
    perfect: bool,
    failures: Vec<Failure<'a>>,
}

#[derive(Serialize)]
struct Failure<'a> {
    secret: String,
    verdict: &'static str,
    #[serde(serialize_with = "as_typed")]
    guesses: &'a [Guess],
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<String>,
}

impl Findings<'_> {
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let json = Json {
            game: self.trial.settings.kind().main().name(),
            secrets: self.par.secrets,
            tried: self.tally.tried,
            found: self.tally.found(),
            average_guesses: self.tally.average(),
            worst_guesses: self.tally.worst(),
            par: self.par.average,
            perfect: self.is_perfect(),
            failures: self.tally.failures.iter().filter_map(failure).collect(),
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }
}

fn failure(played: &Played) -> Option<Failure<'_>> {
    let fault = played.fault.as_ref()?;
    let illegal = match fault {
        Fault::Illegal { line, .. } | Fault::Overlong(line) => Some(shown(line)),
        _ => None,
    };
    let verdict = fault.verdict().word();
    Some(Failure { secret: played.secret.typed(), verdict, guesses: &played.guesses, illegal })
}

/// There may be 200,000 in all, so their text is never built whole.
fn as_typed<S: Serializer>(guesses: &[Guess], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(guesses.iter().map(|guess| guess.typed()))
}
