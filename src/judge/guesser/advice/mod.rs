//! What to do about a fault, in words for a beginner. Each fix must be true of the game shown.
//!
//! Code in a fix goes between backquotes, which keep it on one line.

mod bounds;
mod lines;
mod search;

use std::io;

use super::grading::Slip;
use super::played::{Confusion, Fault, answers};
use crate::games::Outcome;
use crate::judge::crash;
use crate::judge::process::Errors;
use crate::judge::trial::Trial;
use crate::judge::words;
use crate::play::Game;

pub use search::for_waste;

/// A failed game, with all that bears on why it failed.
pub struct Case<'a> {
    pub trial: &'a Trial,
    pub fault: &'a Fault,
    /// As it stood at the fault.
    pub game: &'a Game,
    pub log: &'a Errors,
    /// The first guess that only a bug would make.
    pub useless: Option<&'a Slip>,
    /// Whether any guess was less than best.
    pub has_slip: bool,
    /// Whether other secrets were tried, and all of them found.
    pub is_only_failure: bool,
}

impl Case<'_> {
    /// What to try, with the likeliest first. The program may be run once more, to tell.
    pub fn fixes(&self) -> io::Result<Vec<String>> {
        Ok(match self.fault {
            Fault::Illegal { line, refusal } if !self.fault.is_off_board() => {
                self.for_unreadable(line, refusal)?
            }
            Fault::Illegal { .. } | Fault::GaveUp | Fault::OutOfGuesses => {
                self.for_running_ahead()?.map_or_else(|| self.for_search(), |fix| vec![fix])
            }
            Fault::Overlong(_) => vec![lines::NEWLINE.into()],
            Fault::NoGuess(silence) => self.for_silence(silence)?,
            Fault::NoExit(_) => self.for_running_on(),
            Fault::Crashed(status) => {
                let has_won = self.game.outcome() == Outcome::Won;
                crash::advice(*status, &self.log.text(), has_won).into_iter().collect()
            }
            Fault::Unclear(confusion) => self.for_confusion(confusion),
        })
    }

    fn for_running_on(&self) -> Vec<String> {
        let [.., correct] = answers(self.trial);
        let exit = format!(
            "Exit as soon as the answer is \"{correct}\": break out of the loop, or return."
        );
        vec![exit, already(&self.exact_word())]
    }

    fn for_confusion(&self, confusion: &Confusion) -> Vec<String> {
        let own_words = "Give its words for a higher secret, a lower one and a win: \
            `--answers HIGHER,LOWER,CORRECT`. A / makes an answer two lines.";
        let sentence = "Name the sentence that holds its guess: `--guess \"I say {}\"`.";
        let first =
            "If it asks for something before the game, give each line to type: `--first LINE`.";
        let said = self.log.text();
        let fixes = match confusion {
            Confusion::Range(range) => return vec![self.trial.range_advice(range)],
            Confusion::Answers(Some(named)) if *named != answers(self.trial) => {
                let likely = format!("It seems to want `--answers \"{}\"`.", named.join(","));
                return vec![likely, own_words.into()];
            }
            Confusion::WhichNumber => vec![sentence],
            Confusion::Answers(_) => vec![own_words],
            Confusion::NoGuess if self.game.guess_count() > 0 => vec![own_words, sentence],
            Confusion::NoGuess if words::asks_for_guess(&said) => {
                vec!["It seems to hide the number itself. Give `--role host`.", first]
            }
            Confusion::NoGuess if cfg!(windows) && said.trim().is_empty() => {
                return vec![self.flush(), first.into()];
            }
            Confusion::NoGuess => vec![first, sentence],
        };
        fixes.into_iter().map(String::from).collect()
    }
}

/// A second `fix`, for a program that the first does not fit.
fn already(fix: &str) -> String {
    format!("Does it do that already? {fix}")
}
