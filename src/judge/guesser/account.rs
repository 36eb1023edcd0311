//! What a fault was, in words for a beginner.

use super::played::{Confusion, Fault, Silence, told};
use crate::games::{Outcome, Refusal};
use crate::judge::crash::ending;
use crate::judge::process::LINE_LIMIT;
use crate::judge::report::{last_words, seconds};
use crate::judge::trial::Trial;
use crate::play::Game;
use crate::text::words::{GUESS, grouped, quoted};

/// `game` is as it stood at the fault, and `said` is the program's last reply in a conversation.
pub fn what_happened(fault: &Fault, game: &Game, said: &str, trial: &Trial) -> String {
    let made = game.guess_count() as u64;
    let next = grouped(made + 1);
    let when = match made {
        _ if game.outcome() == Outcome::Won => "after \"correct\"".to_owned(),
        0 => "before its first guess".to_owned(),
        _ => format!("after guess {}", grouped(made)),
    };
    let waited = seconds(if made == 0 { trial.waits().first_line } else { trial.timeout });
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
        Fault::NoGuess(Silence::Endless) => format!("It printed without end {when}."),
        Fault::NoGuess(silence) => {
            format!("Guess {next} did not come in {waited}.{}", evidence(silence))
        }
        Fault::NoExit(None) => {
            format!("It found the secret, but was still running {waited} later.")
        }
        Fault::NoExit(Some(line)) if trial.role.is_some() => {
            format!("It found the secret, but went on to ask {}.", last_words(line))
        }
        Fault::NoExit(Some(line)) => format!(
            "It found the secret, but went on to print {}, and was still running {waited} later.",
            quoted(line)
        ),
        Fault::Unclear(Confusion::NoGuess) if said.trim().is_empty() => {
            format!("It waited for input {when}, and said nothing.")
        }
        Fault::Unclear(Confusion::NoGuess) => {
            format!("The judge found no guess in {}.", last_words(said))
        }
        Fault::Unclear(Confusion::WhichNumber) => {
            "Each question has several numbers, and the judge may have taken the wrong one.".into()
        }
        Fault::Unclear(Confusion::Answers(_)) => {
            let index = if game.outcome() == Outcome::Won { game.guess_count() - 1 } else { 0 };
            format!("It did not seem to understand {}.", quoted(&told(trial, game, index)))
        }
        Fault::Unclear(Confusion::Range(range)) => format!(
            "It speaks of {} to {}, which is not the range that the judge plays.",
            range.start(),
            range.end()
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
        Silence::Reading => " It was waiting for input.".into(),
        Silence::Endless | Silence::Unexplained => String::new(),
    }
}
