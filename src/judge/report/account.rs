//! What a fault was, in words for a beginner.

use std::time::Duration;

use super::quoting::last_words;
use crate::games::{Move, Refusal};
use crate::judge::fault::{Confusion, Contradiction, Fault, Silence, UnusedEnd};
use crate::judge::process::LINE_LIMIT;
use crate::judge::program::{Crash, Exit, FILE_MEGABYTES, MEMORY_GIGABYTES};
use crate::judge::talk::words;
use crate::judge::trial::{Role, Trial};
use crate::play::{Answer, Game, Guess};
use crate::text::ClueWord;
use crate::text::words::{GAME, GUESS, grouped, quoted};

/// Where a fault came.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub trial: &'a Trial,
    /// How many guesses had been made, and whether the game was over.
    pub made: usize,
    pub is_over: bool,
    /// The program's last reply, if it talks.
    pub said: &'a str,
}

impl Scene<'_> {
    pub fn is_host(&self) -> bool {
        self.trial.role == Some(Role::Host)
    }

    /// Whether a host gave not a word in answer to the last guess.
    pub fn has_no_answer(&self) -> bool {
        self.made > 0 && self.said.trim().is_empty()
    }

    fn when(&self) -> String {
        let made = grouped(self.made as u64);
        match (self.is_host(), self.is_over, self.made) {
            (true, _, 0) => "before the first guess".into(),
            (true, true, _) => "after the game".into(),
            (true, false, _) => format!("at guess {made}"),
            (false, true, _) => "after \"correct\"".into(),
            (false, _, 0) => "before its first guess".into(),
            (false, false, _) => format!("after guess {made}"),
        }
    }
}

pub fn account(fault: &Fault, scene: Scene) -> String {
    let Scene { trial, made, .. } = scene;
    let (when, next) = (scene.when(), grouped(made as u64 + 1));
    let waited = seconds(if made == 0 { trial.waits().first_line } else { trial.timeout });
    match fault {
        Fault::Crashed(exit) if made > 0 && words::mentions_offer(scene.said) => {
            format!("It {} after the game, at \"play again\".", ending(exit, trial))
        }
        Fault::Crashed(exit) => format!("It {} {when}.", ending(exit, trial)),
        Fault::Silent(Silence::Endless) => format!("It printed without end {when}."),
        Fault::Silent(_) if scene.is_host() => format!("No hint came in {waited} {when}."),
        Fault::Silent(silence) => {
            format!("Guess {next} did not come in {waited}.{}", evidence(silence))
        }
        Fault::DidNotExit(None) => format!("It was still running {waited} after the game."),
        Fault::DidNotExit(Some(line)) if trial.role.is_some() => {
            format!("It found the secret, but went on to ask {}.", last_words(line))
        }
        Fault::DidNotExit(Some(line)) => format!(
            "It found the secret, but went on to print {}, and was still running {waited} later.",
            quoted(line)
        ),
        Fault::Unclear(confusion) => of_confusion(confusion, scene),

        Fault::Illegal { line, refusal } => {
            format!("For guess {next} it printed {}, {}.", quoted(line), flaw(refusal))
        }
        Fault::Overlong(start) => {
            let limit = grouped(LINE_LIMIT as u64);
            format!("It printed over {limit} bytes on one line, starting {}.", quoted(start))
        }
        Fault::OutOfGuesses => {
            format!("It used its {} without finding the secret.", GUESS.count(made as u64))
        }
        Fault::GaveUp => format!("It ended {when}, without finding the secret."),

        &Fault::WrongHint(contradiction, _) => of_contradiction(contradiction, trial),
        Fault::NoHints => "It gives the same reply to too low and to too high.".into(),
        Fault::LostOnTheOnlyOne(guess) => {
            format!("Its hints left only {guess}, yet that guess did not win.")
        }
        Fault::LostOnTheSecret(secret) => {
            format!("The guess {secret} was its secret, and it called the game lost.")
        }
        Fault::WrongCount { said, made, .. } => {
            format!("It counted {said}, but the judge made {}.", GUESS.count(made.unsigned_abs()))
        }
        Fault::StoppedEarly { .. } if scene.has_no_answer() => {
            format!("It ended {when}, with no hint and no win.")
        }
        &Fault::StoppedEarly { answered, .. } => {
            format!("It stopped after {}, with the secret not found.", GUESS.count(answered as u64))
        }
        Fault::NoLoop => "It ended after 1 guess, and gave no hint.".into(),

        &Fault::WonTooOften(times) => {
            format!("It called the first guess right at least {} times.", grouped(times as u64))
        }
        Fault::NarrowRange(gap) => {
            let [least, most] = [*gap.reach.start(), *gap.reach.end()].map(grouped);
            let (name, end) = (axis_name(trial, gap), grouped(gap.end));
            format!("It never hid {name}{end}. Its secrets went from {name}{least} to {most}.")
        }
        Fault::FixedSecret(secret) => {
            format!("It hid {secret} at every start, though some were seconds apart.")
        }
        Fault::KeptSecret { is_new_game: true } => {
            "In a second game it keeps the secret of the first.".into()
        }
        Fault::KeptSecret { is_new_game: false } => {
            "After the win it asks for more guesses at the same secret.".into()
        }
        Fault::ShowsSecret(line) => {
            format!("It prints the secret before the first guess, as in {}.", last_words(line))
        }
    }
}

/// What stands before a value of the `gap`'s axis: nothing, `x = ` or `y = `.
pub fn axis_name(trial: &Trial, gap: &UnusedEnd) -> &'static str {
    if trial.is_hilo() { "" } else { ["x = ", "y = "][gap.axis] }
}

fn of_confusion(confusion: &Confusion, scene: Scene) -> String {
    let is_wordless = scene.said.trim().is_empty();
    let said = last_words(scene.said);
    match confusion {
        Confusion::Range(range) => format!(
            "It speaks of {} to {}, which is not the range that the judge plays.",
            range.start(),
            range.end()
        ),
        Confusion::Question(question) => {
            format!("It stopped once the judge had typed at {}.", last_words(question))
        }
        Confusion::NoGuess if is_wordless => {
            format!("It waited for input {}, and said nothing.", scene.when())
        }
        Confusion::NoGuess => format!("The judge found no guess in {said}."),
        Confusion::WhichNumber => {
            "Each question has several numbers, and the judge may have taken the wrong one.".into()
        }
        Confusion::Answers { told, .. } => {
            format!("It did not seem to understand {}.", quoted(told))
        }
        Confusion::NoHint { typed, .. } if is_wordless => {
            format!("It gave no answer to {}, and wanted more input.", quoted(typed))
        }
        Confusion::NoHint { .. } => format!("The judge found no hint in {said}."),
        Confusion::NoEnding => format!("The judge could not tell whether {said} ends the game."),
        Confusion::NoCompass => NO_DIRECTION.into(),
        Confusion::WhichWay { higher, .. } => format!(
            "{} might be about the guess or about the secret. The judge read it as a higher \
             secret, and then the hints are the wrong way round.",
            last_words(higher)
        ),
        Confusion::ChosenLevel => {
            "At the level that the judge picked, its secrets do not fit the range.".into()
        }
        Confusion::SeldomChanges => {
            "Its secret seldom changed, as when the seed is the clock.".into()
        }
        &Confusion::TooSlow(needed) => format!(
            "It is too slow for the {} that test its range to fit in ten minutes.",
            GAME.count(needed as u64)
        ),
    }
}

const NO_DIRECTION: &str = "It gave a temperature, but no direction.";

fn of_contradiction(contradiction: Contradiction, trial: &Trial) -> String {
    let (low, high) = trial.range().into_inner();
    let secrets = match trial.is_hilo() {
        true => format!("number from {} to {}", grouped(low), grouped(high)),
        false => "point on the board".into(),
    };
    match contradiction {
        Contradiction::TwoAnswers(guess) => format!("It gave two different answers to {guess}."),
        Contradiction::HintAndWin(guess) => {
            format!("It answered {guess} with both a hint and a win.")
        }
        Contradiction::ImpossibleSecret(secret) => {
            format!("Its secret was {secret}, which is no {secrets}.")
        }
        Contradiction::Untrue { secret, guess, given } => format!(
            "The secret was {secret}, so the answer to {guess} is \"{}\"{}. It gave \"{}\".",
            word(true_answer(trial, secret, guess)),
            distance(secret, guess),
            word(Some(given)),
        ),
        Contradiction::NoDirection => NO_DIRECTION.into(),
        Contradiction::ImpossibleHint(guess, answer) => {
            format!("No {secrets} fits \"{}\" at {guess}.", word(Some(answer)))
        }
        Contradiction::SeveralHints => format!("No {secrets} fits these hints together."),
    }
}

fn true_answer(trial: &Trial, secret: Guess, guess: Guess) -> Option<Answer> {
    Game::with_secret(trial.settings, &secret.typed()).ok()?.ask_host(guess).ok()
}

fn word(answer: Option<Answer>) -> String {
    answer.and_then(Answer::clue).map_or("correct".into(), ClueWord::word)
}

fn distance(secret: Guess, guess: Guess) -> String {
    let (Guess::Point(secret), Guess::Point(guess)) = (secret, guess) else { return String::new() };
    format!(", at a distance of {:.2}", f64::from(secret.distance_squared(guess)).sqrt())
}

/// Finishes the sentence "It ...".
fn ending(exit: &Exit, trial: &Trial) -> String {
    match (exit.crash(), exit.status.code(), exit.windows_name()) {
        (Some(Crash::OutOfMemory), ..) if trial.is_confined && cfg!(target_os = "linux") => {
            format!("ran out of memory, with a limit of {MEMORY_GIGABYTES} GB,")
        }
        (Some(Crash::FileTooBig), ..) if trial.is_confined => {
            format!("passed the limit of {FILE_MEGABYTES} MB for a file")
        }
        (_, Some(code), Some(name)) => format!("was stopped by {name} ({code:#X})"),
        (_, Some(code), None) => format!("exited with code {code}"),
        (_, None, _) => format!("was killed by {}", exit.status.to_string().replace(':', "")),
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
        Silence::Unflushed(line) => {
            format!(" {} came out only when the judge closed its input.", quoted(line))
        }
        Silence::ClosedOutput => " It had closed its standard output.".into(),
        Silence::Reading => " It was waiting for input.".into(),
        Silence::Endless | Silence::Unexplained => String::new(),
    }
}

fn seconds(time: Duration) -> String {
    let unit = if time == Duration::from_secs(1) { "second" } else { "seconds" };
    format!("{} {unit}", time.as_millis() as f64 / 1000.0)
}
