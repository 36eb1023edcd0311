//! What a fault was, in words for a beginner.

use std::process::ExitStatus;
use std::time::Duration;

use super::process::LINE_LIMIT;
use super::referee::{Fault, Silence};
use super::trial::Trial;
use crate::games::{Outcome, Refusal};
use crate::play::Game;
use crate::text::words::{GUESS, grouped, quoted};

/// `game` is as it stood at the fault.
pub fn what_happened(fault: &Fault, game: &Game, trial: &Trial) -> String {
    let made = game.guess_count() as u64;
    let next = grouped(made + 1);
    let when = match made {
        _ if game.outcome() == Outcome::Won => "after \"correct\"".to_owned(),
        0 => "before its first guess".to_owned(),
        _ => format!("after guess {}", grouped(made)),
    };
    let waited = seconds(trial.patience(game.guess_count()));
    match fault {
        Fault::Illegal { line, refusal } => {
            format!("For guess {next} it printed {}, {}.", quoted(line), flaw(refusal))
        }
        Fault::Overlong(start) => {
            let limit = grouped(LINE_LIMIT as u64);
            format!("It printed over {limit} bytes on one line, starting {}.", quoted(start))
        }
        Fault::OutOfGuesses => {
            format!("It used its {} without finding the secret.", GUESS.count(made))
        }
        Fault::GaveUp => format!("It ended {when}, without finding the secret."),
        Fault::Crashed(status) => format!("It {} {when}.", ending(*status)),
        Fault::NoGuess(silence) => {
            format!("Guess {next} did not come in {waited}.{}", evidence(silence))
        }
        Fault::NoExit(None) => {
            format!("It found the secret, but was still running {waited} later.")
        }
        Fault::NoExit(Some(line)) => format!(
            "It found the secret, but went on to print {}, and was still running {waited} later.",
            quoted(line)
        ),
    }
}

/// Finishes the sentence "It printed this, ...".
fn flaw(refusal: &Refusal) -> String {
    match refusal {
        Refusal::OutOfRange { what, min, max, .. } => {
            format!("but {what} must be from {} to {}", grouped(*min), grouped(*max))
        }
        Refusal::OffGrid { last, .. } => format!("but the grid goes from A1 to {last}"),
        Refusal::Showing { .. } => "which it had already tried".into(),
        Refusal::TooManyDigits(_) => "which has too many digits".into(),
        Refusal::NotAPoint(_) => "which is not two whole numbers".into(),
        Refusal::NotACell(_) => "which is not a cell".into(),
        _ => "which is not a whole number".into(),
    }
}

fn evidence(silence: &Silence) -> String {
    match silence {
        Silence::Unfinished(text) => format!(" It printed {}, but no newline.", quoted(text)),
        Silence::Held(line) => {
            format!(" {} came out only when the judge closed its input.", quoted(line))
        }
        Silence::ClosedOutput => " It had closed its standard output.".into(),
        Silence::Unexplained => String::new(),
    }
}

fn ending(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exited with code {code}"),
        None => format!("was killed by {}", status.to_string().replace(':', "")),
    }
}

fn seconds(time: Duration) -> String {
    let unit = if time == Duration::from_secs(1) { "second" } else { "seconds" };
    format!("{} {unit}", time.as_millis() as f64 / 1000.0)
}
