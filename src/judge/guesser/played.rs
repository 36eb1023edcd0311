//! One game against a program that guesses, and its first fault.

use std::ops::RangeInclusive;
use std::process::ExitStatus;

use super::secrets::Secret;
use super::useless;
use crate::games::{Outcome, Refusal};
use crate::judge::process::Errors;
use crate::judge::schedule::Judged;
use crate::judge::trial::Trial;
use crate::judge::verdict::Verdict;
use crate::play::{Game, Guess};
use crate::text::HintWord;

/// The protocol's answers in Higher or Lower, in the order of `--answers`.
const ANSWERS: [&str; 3] = ["higher", "lower", "correct"];

#[derive(Clone)]
pub struct Played {
    /// Where its secret stands among those tried.
    pub place: usize,
    /// Against the adversary, one that fits every answer.
    pub secret: Guess,
    pub against_adversary: bool,
    pub guesses: Vec<Guess>,
    pub was_found: bool,
    /// The first guess that only a bug would make.
    pub first_useless: Option<usize>,
    pub fault: Option<Fault>,
    /// Its standard error or, in a conversation, its words. With `--secret` there is a part for
    /// each guess, and a last part for what came after them.
    pub log: Errors,
    /// Whether it ended on an exchange that is known to hang.
    pub is_known_hang: bool,
}

#[derive(Clone)]
pub enum Fault {
    Illegal {
        line: String,
        refusal: Refusal,
    },
    /// A line with no end, of which this is the start.
    Overlong(String),
    OutOfGuesses,
    GaveUp,
    Crashed(ExitStatus),
    NoGuess(Silence),
    /// It ran on after `correct`, and perhaps printed this.
    NoExit(Option<String>),
    Unclear(Confusion),
}

/// What could be learnt of a program whose guess never came.
#[derive(Clone)]
pub enum Silence {
    /// It printed this, but no newline.
    Unfinished(String),
    /// It printed this once its input was closed.
    Held(String),
    /// It ended once its input was closed.
    Reading,
    ClosedOutput,
    /// It kept printing, and made no guess.
    Endless,
    Unexplained,
}

/// Why the judge and a program that may be right did not understand each other.
#[derive(Clone)]
pub enum Confusion {
    /// No guess could be read in its words.
    NoGuess,
    /// Its questions have more than one number that could be the guess.
    WhichNumber,
    /// It did not take an answer. These may be the ones that it wants.
    Answers(Option<[String; 3]>),
    /// It plays on this range.
    Range(RangeInclusive<i64>),
}

impl Played {
    pub fn new(
        place: usize,
        secret: Secret,
        game: &Game,
        fault: Option<Fault>,
        log: Errors,
        is_known_hang: bool,
    ) -> Self {
        let secret = match secret {
            Secret::Hidden(secret) => secret,
            Secret::Undecided(_) => game.revealed().unwrap_or_else(|| game.nth_possible(0)),
        };
        Self {
            place,
            secret,
            against_adversary: game.has_adversary(),
            guesses: game.guesses(),
            was_found: game.outcome() == Outcome::Won,
            first_useless: useless::first(game),
            fault,
            log,
            is_known_hang,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.fault.as_ref().map(Fault::verdict)
    }
}

impl Judged for Played {
    fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    fn was_late(&self) -> bool {
        self.verdict() == Some(Verdict::TimedOut) && !self.is_known_hang
    }
}

impl Fault {
    /// The fault of a program that ends before it has found the secret.
    pub fn early_exit(status: ExitStatus) -> Self {
        if status.success() { Self::GaveUp } else { Self::Crashed(status) }
    }

    /// Whether the search is to blame, and not the way that the program talks or ends.
    pub fn is_in_search(&self) -> bool {
        self.is_off_board() || matches!(self, Self::OutOfGuesses | Self::GaveUp)
    }

    pub fn is_off_board(&self) -> bool {
        let Self::Illegal { refusal, .. } = self else { return false };
        matches!(refusal, Refusal::OutOfRange { .. } | Refusal::OffGrid { .. })
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Illegal { .. } | Self::Overlong(_) => Verdict::IllegalGuess,
            Self::OutOfGuesses => Verdict::OutOfGuesses,
            Self::GaveUp => Verdict::GaveUp,
            Self::Crashed(_) => Verdict::Crashed,
            Self::NoGuess(_) | Self::NoExit(_) => Verdict::TimedOut,
            Self::Unclear(_) => Verdict::Unclear,
        }
    }
}

/// What a program is told for higher, lower and correct.
pub fn answers(trial: &Trial) -> [&str; 3] {
    std::array::from_fn(|index| match trial.answers[index].as_str() {
        "" => ANSWERS[index],
        given => given,
    })
}

/// What a program is told of guess number `index`, counted from 0.
pub fn told(trial: &Trial, game: &Game, index: usize) -> String {
    let word = game.answer(index).hint().map_or("correct".into(), HintWord::word);
    match ANSWERS.iter().position(|answer| *answer == word) {
        Some(index) => answers(trial)[index].into(),
        None => word,
    }
}
