//! Fixes for the bounds of a binary search.

use super::{BOUND, EXACT_WORD, already};
use crate::games::Transcript;
use crate::games::hilo::HiLoRules;
use crate::games::hilo::{Bounds, Hint};

const MIDDLE: &str = "Check the formula: the middle is `(low + high) / 2`, with the brackets, rounded down. \
    Print nothing else, since every line counts as a guess.";
const IN_THE_LOOP: &str = "Set low and high before the loop, and work out the guess inside it.";

/// The longest last step that halving takes to an end of its range.
const CLOSE: u64 = 2;

pub fn for_useless_number(before: &Transcript<HiLoRules>, guess: i64) -> Vec<String> {
    let Bounds { low, high, .. } = *before.position();
    let (word, step) =
        if guess < low { ("higher", "`low = guess + 1`") } else { ("lower", "`high = guess - 1`") };
    if before.misses().any(|turn| turn.guess == guess) {
        let stuck = format!("It guessed {guess} again. {BOUND} After \"{word}\", set {step}.");
        // Stuck from the start, it may not be using the answers at all.
        if before.turns().len() == 1 {
            return vec![stuck, IN_THE_LOOP.into(), EXACT_WORD.into()];
        }
        return [stuck].into_iter().chain(unreached_end(before).as_deref().map(already)).collect();
    }
    let last_hint = before.turns().last().and_then(|turn| turn.answer.hint());
    if last_hint == Some(if guess < low { Hint::Higher } else { Hint::Lower }) {
        let wrong_way = format!(
            "It went the wrong way. \"{word}\" means that the secret is {word} than the guess, so \
             set {step}."
        );
        return vec![wrong_way, EXACT_WORD.into(), MIDDLE.into()];
    }
    let forgot = format!(
        "It forgot an earlier answer: the secret had to be from {low} to {high}. Keep both \
         bounds from one guess to the next, and guess between them."
    );
    vec![forgot, MIDDLE.into()]
}

pub fn for_out_of_range(before: &Transcript<HiLoRules>, guess: i64) -> Vec<String> {
    let Bounds { low, high, .. } = *before.start();
    let start = format!(
        "Start with `low = {low}` and `high = {high}`. They are in the environment, as ZEROIN_MIN \
         and ZEROIN_MAX."
    );
    let left = before.position();
    if before.turns().is_empty() {
        vec![start, "Give the judge your program's range, with --min and --max.".into()]
    } else if guess == left.low - 1 || guess == left.high + 1 {
        vec![start]
    } else {
        vec![MIDDLE.into(), start]
    }
}

/// A reminder of where a bound starts, if all that is left is that end of the range.
pub fn unreached_end(game: &Transcript<HiLoRules>) -> Option<String> {
    let Bounds { low, high, .. } = *game.start();
    if game.position().low == high {
        Some(format!("Start with `high = {high}`, since {high} itself can be the secret."))
    } else if game.position().high == low {
        Some(format!("Start with `low = {low}`, since {low} itself can be the secret."))
    } else {
        None
    }
}

/// The fix for a search that closed in on one number, though many lay beyond it.
pub fn narrower_range(game: &Transcript<HiLoRules>) -> Option<String> {
    let steps: Vec<u64> =
        game.turns().windows(2).map(|pair| pair[0].guess.abs_diff(pair[1].guess)).collect();
    let last = *steps.last()?;
    let has_closed_in = last <= CLOSE && last < steps[0];
    let start = game.start();
    let left = game.position();
    let (bound, variable) = match left {
        _ if !has_closed_in || left.low == left.high => return None,
        _ if left.high == start.high => (format!("high = {}", start.high), "ZEROIN_MAX"),
        _ if left.low == start.low => (format!("low = {}", start.low), "ZEROIN_MIN"),
        _ => return None,
    };
    Some(format!(
        "It never looked past {}. Start with `{bound}`, which is in the environment as {variable}.",
        game.turns().last()?.guess
    ))
}
