//! What Higher or Lower says.

use super::wording::Wording;
use crate::games::hilo::Bounds;
use crate::games::hilo::HiLoRules;
use crate::play::{AnyHunt, Hunt, Mode};
use crate::text::ClueWord;
use crate::text::words::{GUESS, NUMBER, capitalised};

pub fn introduction(Bounds { low, high, .. }: Bounds, mode: Mode) -> String {
    if mode.has_adversary() {
        format!(
            "I have not chosen a number between {low} and {high}. \
             I will give the answer that leaves you more, but I never lie."
        )
    } else {
        format!("I'm thinking of a number between {low} and {high}...")
    }
}

impl Wording for &Hunt<HiLoRules> {
    fn example(&self) -> &'static str {
        "a whole number, like 50"
    }

    fn prompt(&self, _score: u64) -> String {
        "Your guess? ".into()
    }

    fn answer(&self, index: usize) -> Option<String> {
        let turn = self.transcript().turns()[index];
        let clue = turn.answer.clue()?;
        let left = turn.tries? - 1;
        Some(match self.revealed() {
            Some(secret) if left == 0 => format!("Out of guesses. The number was {secret}."),
            _ => format!("{}. {} left.", capitalised(&clue.word()), GUESS.count(left.into())),
        })
    }

    fn score_line(&self, score: u64) -> Option<String> {
        Some(format!("Score: {score}"))
    }

    fn possible(&self) -> String {
        let Bounds { low, high, .. } = *self.transcript().position();
        format!("Possible: {}, from {low} to {high}.", NUMBER.count(AnyHunt::possible(*self)))
    }

    fn tries_left(&self) -> Option<String> {
        let left = GUESS.count(self.tries()?.into());
        Some(format!("{left} left; a win now scores {}.", self.transcript().at_stake()))
    }
}
