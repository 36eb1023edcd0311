//! What a fix for a guesser is worked out from.

use crate::judge::fault::Fault;
use crate::judge::guesser::{Slip, answers};
use crate::judge::program::Language::{C, Cpp, Java, JavaScript, Python, Rust, Shell};
use crate::judge::program::{Idiom, with_code};
use crate::judge::trial::Trial;
use crate::play::Game;

pub const BY_ONE: &str =
    "Move a bound just one past the guess: `low = guess + 1`, or `high = guess - 1`.";

const MIDDLE: Idiom = &[
    (Python, "(low + high) // 2"),
    (C, "(low + high) / 2"),
    (Cpp, "(low + high) / 2"),
    (Java, "(low + high) / 2"),
    (JavaScript, "Math.floor((low + high) / 2)"),
    (Rust, "(low + high) / 2"),
    (Shell, "$(((low + high) / 2))"),
];
const COMPARE: Idiom = &[
    (C, "strcmp(answer, word) == 0"),
    (Java, "answer.equals(word)"),
    (Python, "answer.strip() == word"),
    (JavaScript, "answer.trim() === word"),
    (Rust, "answer.trim() == word"),
];

/// A failed game, and the evidence of why it failed.
pub struct Case<'a> {
    pub trial: &'a Trial,
    pub fault: &'a Fault,
    /// As it stood at the fault.
    pub game: &'a Game,
    /// The first guess that only a bug would make.
    pub useless: Option<&'a Slip>,
    /// What it printed when it was run once more.
    pub overheard: &'a [String],
    /// Whether any guess was less than best.
    pub has_slip: bool,
    /// Whether other secrets were tried, and all of them found.
    pub is_only_failure: bool,
}

impl Case<'_> {
    pub fn coded(&self, fix: &str, idiom: Idiom) -> String {
        with_code(fix, idiom, self.trial.language)
    }

    pub fn exact_word(&self) -> String {
        let fix = match (self.game, answers(self.trial)) {
            (Game::HiLo(_), [higher, lower, correct]) => format!(
                "The answers are \"{higher}\", \"{lower}\" and \"{correct}\". Compare the whole text"
            ),
            _ => "Compare the whole text of an answer, which is in small letters".into(),
        };
        self.coded(&fix, COMPARE)
    }
}

/// A second `fix`, for a program that the first does not fit.
pub fn already(fix: &str) -> String {
    format!("Does it do that already? {fix}")
}

pub fn halving(trial: &Trial) -> String {
    with_code("Guess the middle of what is still possible", MIDDLE, trial.language)
}
