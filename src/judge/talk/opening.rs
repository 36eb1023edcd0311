//! What a program says before the game, and what the judge answers unaided.

use std::ops::RangeInclusive;

use super::words::{self, Question};
use crate::judge::trial::{Role, Trial};

/// The most questions before a game that the judge answers unaided.
const MOST_QUESTIONS: usize = 5;

/// What to type before the game, after `typed` other lines, to a program that has said `text`.
pub fn line_before_game(trial: &Trial, typed: usize, text: &str) -> Option<String> {
    if !trial.first.is_empty() {
        return trial.first.get(typed).cloned();
    }
    if typed >= MOST_QUESTIONS || guess_in(trial, text).is_some() {
        return None;
    }
    if let Some(key) = words::start_key(text) {
        return Some(key);
    }
    let is_pausing = trial.role == Some(Role::Guesser) && words::pauses_for_thought(text);
    let question = words::question(text).or(is_pausing.then_some(Question::Enter));
    let Some(question) = question else { return words::plain_choice(text) };
    Some(match question {
        Question::Attempts => trial.attempts_to_ask_for().to_string(),
        Question::Name => "Player".into(),
        Question::Lowest => trial.range().start().to_string(),
        Question::Highest => trial.range().end().to_string(),
        Question::Ready => words::consent(text).into(),
        Question::Enter => String::new(),
    })
}

/// The digits of any guess that a program that guesses has made in `text`.
pub fn guess_in(trial: &Trial, text: &str) -> Option<String> {
    match trial.role {
        Some(Role::Host) => None,
        _ => words::guess(text, trial.template.as_deref()),
    }
}

/// The range that a program's `greeting` announces, if it is not the one being judged.
pub fn other_range(trial: &Trial, greeting: &str) -> Option<RangeInclusive<i64>> {
    words::stated_range(greeting).filter(|stated| *stated != trial.range())
}
