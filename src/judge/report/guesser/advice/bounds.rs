//! Fixes for the bounds of a binary search.

use super::case::{BY_ONE, Case, already, halving};
use crate::games::Transcript;
use crate::games::hilo::{Bounds, Clue, HiLoRules};
use crate::judge::guesser::answers;
use crate::judge::report::flags;
use crate::judge::trial::Trial;

const IN_THE_LOOP: &str = "Set low and high before the loop, and work out the guess inside it.";

/// The longest last step that halving takes to an end of its range.
const CLOSE: u64 = 2;

type Search = Transcript<HiLoRules>;

impl Case<'_> {
    pub(super) fn for_useless_number(&self, before: &Search, guess: i64) -> Vec<String> {
        let Bounds { low, high, .. } = *before.position();
        let [higher, lower, correct] = answers(self.trial);
        let (hint, word, step) = match guess < low {
            true => (Clue::Higher, higher, "`low = guess + 1`"),
            false => (Clue::Lower, lower, "`high = guess - 1`"),
        };
        let is_repeat = before.misses().any(|turn| turn.guess == guess);
        // A search that halves repeats a guess only when very few numbers are left.
        if is_repeat && high.abs_diff(low) < CLOSE && before.turns().len() > 1 {
            let stuck = format!(
                "It guessed {guess} again. A bound is not moving past the guess. After \
                 \"{word}\", set {step}."
            );
            return [stuck]
                .into_iter()
                .chain(unreached_end(before).as_deref().map(already))
                .collect();
        }
        let last = before.turns().last();
        if last.is_some_and(|turn| turn.guess == guess) {
            let deaf =
                format!("It guessed {guess} again, as if told nothing. {}", self.exact_word());
            return vec![deaf, already(&format!("After \"{word}\", set {step}. {IN_THE_LOOP}"))];
        }
        if last.and_then(|turn| turn.answer.clue()) != Some(hint) {
            let forgot = format!(
                "It forgot an earlier answer: the secret had to be from {low} to {high}. Keep both \
                 bounds from one guess to the next, and guess between them."
            );
            return vec![forgot, already(&halving(self.trial))];
        }
        let side = if hint == Clue::Higher { "higher" } else { "lower" };
        let wrong_way = format!(
            "It went the wrong way. \"{word}\" means that the secret is {side}, so set {step}."
        );
        let has_obeyed =
            before.misses().filter(|turn| turn.answer.clue() == Some(hint)).count() > 1;
        if has_obeyed {
            vec![halving(self.trial), wrong_way]
        } else if self.trial.role.is_some() {
            let swapped = flags::these_answers(self.trial, [lower, higher, correct]);
            vec![
                wrong_way,
                format!("If it takes \"{word}\" to be about its guess, give {swapped}."),
            ]
        } else {
            vec![wrong_way, already(&self.exact_word())]
        }
    }

    pub(super) fn for_out_of_range(&self, before: &Search, guess: i64) -> Vec<String> {
        let Bounds { low, high, .. } = *before.start();
        let start = format!("Start with `low = {low}` and `high = {high}`.");
        let left = before.position();
        let is_just_outside = guess == left.low - 1 || guess == left.high + 1;
        if before.turns().is_empty() {
            [start].into_iter().chain(flags::some_range(self.trial)).collect()
        } else if is_just_outside && left.high.abs_diff(left.low) <= CLOSE {
            vec![start]
        } else {
            vec![format!("Check the formula and its brackets. {}", halving(self.trial)), start]
        }
    }

    /// The fixes for a program that stops with one number left.
    pub(super) fn for_last_number(&self, game: &Search) -> Vec<String> {
        let last = "When low equals high, one number is still to be guessed. Loop while \
            `low <= high`, and not while `low < high`.";
        match unreached_end(game) {
            Some(end) if self.is_only_failure => vec![end, last.into()],
            _ if is_halving(game) => vec![last.into(), already(BY_ONE)],
            _ => vec![format!(
                "It stopped with {} still to be guessed. {BY_ONE}",
                game.position().low
            )],
        }
    }

    /// The fix for a search that went the right way, but closed in on a number short of the end.
    pub(super) fn narrower_range(game: &Search) -> Option<String> {
        let guesses: Vec<i64> = game.turns().iter().map(|turn| turn.guess).collect();
        let (&[first, second, ..], &[.., previous, last]) = (&guesses[..], &guesses[..]) else {
            return None;
        };
        let last_step = previous.abs_diff(last);
        let (start, left) = (game.start(), game.position());
        if last_step > CLOSE || last_step >= first.abs_diff(second) || left.low == left.high {
            return None;
        }
        let bound = if left.high == start.high && guesses.is_sorted() {
            format!("high = {}", start.high)
        } else if left.low == start.low && guesses.iter().rev().is_sorted() {
            format!("low = {}", start.low)
        } else {
            return None;
        };
        Some(format!("It never looked past {last}. Start with `{bound}`."))
    }
}

/// The fix for a search that finds every secret, but asks about this `number` on the way.
pub fn for_off_range(trial: &Trial, number: i64) -> String {
    let (low, high) = trial.range().into_inner();
    format!(
        "It asks about {number}, which cannot be the secret. Start with `low = {low}` and `high = {high}`."
    )
}

/// Whether each guess was in the middle of what was left, rounded either way.
fn is_halving(game: &Search) -> bool {
    game.turns().iter().enumerate().all(|(index, turn)| {
        let Bounds { low, high, .. } = *game.rewound(index).position();
        (low + high).abs_diff(2 * turn.guess) <= 1
    })
}

/// A reminder of where a bound starts, if all that is left is that end of the range.
fn unreached_end(game: &Search) -> Option<String> {
    let Bounds { low, high, .. } = *game.start();
    if game.position().low == high {
        Some(format!("Start with `high = {high}`, since {high} itself can be the secret."))
    } else if game.position().high == low {
        Some(format!("Start with `low = {low}`, since {low} itself can be the secret."))
    } else {
        None
    }
}
