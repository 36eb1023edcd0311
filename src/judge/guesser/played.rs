//! One game against a program that guesses, and its first fault.

use super::secrets::Secret;
use super::useless;
use crate::games::Outcome;
use crate::judge::failures::Failed;
use crate::judge::fault::Fault;
use crate::judge::process::Errors;
use crate::judge::schedule::Judged;
use crate::judge::trial::Trial;
use crate::judge::verdict::Verdict;
use crate::play::{Game, Guess};
use crate::text::ClueWord;

/// The protocol's answers in Higher or Lower, in the order of `--answers`.
const ANSWERS: [&str; 3] = ["higher", "lower", "correct"];

/// What a game leaves behind, apart from its guesses and answers.
#[derive(Clone, Default)]
pub struct Trace {
    pub fault: Option<Fault>,
    /// Its standard error or, in a conversation, its words. With `--secret` there is a part for
    /// each guess, and a last part for what came after them.
    pub log: Errors,
    pub off_range: Vec<OffRange>,
}

/// A question about the number just outside the range, which a person would answer too.
#[derive(Clone, Copy)]
pub struct OffRange {
    /// How many guesses inside the range came before it.
    pub after: usize,
    pub number: i64,
}

#[derive(Clone)]
pub struct Played {
    /// The index of its secret in the list of those that are tried.
    pub place: usize,
    /// The adversary has no fixed secret, so in its game this is one that fits every answer.
    pub secret: Guess,
    pub against_adversary: bool,
    /// The guesses that were inside the range.
    pub guesses: Vec<Guess>,
    was_found: bool,
    /// The first guess that only a bug would make.
    pub first_useless: Option<usize>,
    pub trace: Trace,
    /// Whether it ended on an exchange that is known to hang.
    is_known_hang: bool,
}

/// A game with its fault.
#[derive(Clone)]
pub struct FailedGame {
    pub played: Played,
    pub fault: Fault,
}

impl Played {
    pub fn new(
        place: usize,
        secret: Secret,
        game: &Game,
        trace: Trace,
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
            trace,
            is_known_hang,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.trace.fault.as_ref().map(Fault::verdict)
    }

    /// Every guess in its order, with those off the range.
    pub fn all_guesses(&self) -> Vec<Guess> {
        let mut guesses = self.guesses.clone();
        for off_range in self.trace.off_range.iter().rev() {
            guesses.insert(off_range.after, Guess::Number(off_range.number));
        }
        guesses
    }
}

impl Judged for Played {
    fn went_badly(&self) -> bool {
        let has_waste = self.first_useless.is_some() || !self.trace.off_range.is_empty();
        self.trace.fault.is_some() || has_waste
    }

    fn was_late(&self) -> bool {
        self.verdict() == Some(Verdict::TimedOut) && !self.is_known_hang
    }
}

impl Failed for FailedGame {
    /// Whether it failed before the win, and whether it made a useless guess.
    type Sign = (bool, bool);

    fn fault(&self) -> &Fault {
        &self.fault
    }

    fn sign(&self) -> Option<Self::Sign> {
        Some((!self.played.was_found, self.played.first_useless.is_some()))
    }

    /// Of two games with as many guesses, the one that shows its bug sooner is the shorter.
    fn length(&self) -> impl Ord {
        (self.played.guesses.len(), self.played.first_useless.unwrap_or(usize::MAX))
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
    let word = game.answer(index).clue().map_or("correct".into(), ClueWord::word);
    match ANSWERS.iter().position(|answer| *answer == word) {
        Some(index) => answers(trial)[index].into(),
        None => word,
    }
}

/// What a program is told of a `number` that is off the range.
pub fn told_off_range(trial: &Trial, number: i64) -> &str {
    let [higher, lower, _] = answers(trial);
    if number < *trial.range().start() { higher } else { lower }
}
