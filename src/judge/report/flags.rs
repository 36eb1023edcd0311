//! Advice that is about the judge's own flags. It never names one that was given, or that would
//! be refused.

use std::ops::RangeInclusive;

use crate::games::hilo::{Attempts, HiLoRules};
use crate::games::hotcold::{CompassRules, HeatRules};
use crate::judge::trial::Trial;
use crate::play::AnyRules;

pub fn first(trial: &Trial) -> String {
    match trial.first.is_empty() {
        true => "If it asks for something before the game, give each line to type: `--first LINE`.",
        false => "Check that the lines to type before the game answer all its questions, in order.",
    }
    .into()
}

pub fn answers(trial: &Trial) -> String {
    match trial.has_answers() {
        true => "Check the words that were given for a higher secret, a lower one and a win.",
        false if trial.is_hilo() => {
            "Give its words for a higher secret, a lower one and a win: \
             `--answers \"HIGHER,LOWER,CORRECT\"`."
        }
        false => "If those words are a win, give them: `--answers \",,CORRECT\"`.",
    }
    .into()
}

/// These `words` for higher, lower and correct, as the object of "give".
pub fn these_answers(trial: &Trial, words: [&str; 3]) -> String {
    let words = words.join(",");
    match trial.has_answers() {
        true => format!("the answers `\"{words}\"` instead"),
        false => format!("`--answers \"{words}\"`"),
    }
}

pub fn guess(trial: &Trial) -> String {
    match &trial.template {
        Some(_) => "Check the form that was given for a guess.",
        None if trial.is_hilo() => {
            "Name the sentence that holds its guess: `--guess \"I say {}\"`."
        }
        None => {
            "Say how it wants a point typed: `--guess \"{},{}\"`, or `--guess \"{}/{}\"` for two \
             lines."
        }
    }
    .into()
}

pub fn timeout(trial: &Trial) -> &'static str {
    match trial.timeout == Trial::STANDARD_TIMEOUT {
        true => "If it is only slow, raise --timeout.",
        false => "If it is only slow, allow it longer.",
    }
}

/// A limit of so many guesses, as the object of "give".
pub fn these_attempts(trial: &Trial, attempts: impl std::fmt::Display) -> String {
    match trial.has_attempts {
        true => format!("`{attempts}` for the attempts"),
        false => format!("`--attempts {attempts}`"),
    }
}

/// For a host that gives no directions on a board with a compass.
pub fn no_compass(trial: &Trial) -> String {
    match HeatRules::new(*trial.range().end()) {
        Ok(_) => "If the assignment has no compass, add `--no-compass`.",
        Err(_) => {
            "Give a direction with each hint. If the assignment has no compass, play this one by \
             hand: the judge cannot play a board of this size without one."
        }
    }
    .into()
}

/// For a program that speaks of this `range`.
pub fn this_range(trial: &Trial, range: &RangeInclusive<i64>) -> String {
    let (low, high) = (range.start(), range.end());
    let can_play = match trial.settings.rules() {
        AnyRules::HiLo(_) => HiLoRules::new(*low, *high, Attempts::Fixed(1)).is_ok(),
        AnyRules::Heat(_) => *low == 1 && HeatRules::new(*high).is_ok(),
        _ => *low == 1 && CompassRules::new(*high).is_ok(),
    };
    let fix = match (trial.has_range, trial.is_hilo()) {
        _ if !can_play => "play this one by hand, since the judge cannot".into(),
        (true, _) => format!("judge it from {low} to {high}"),
        (false, true) => format!("give it: `--min {low} --max {high}`"),
        (false, false) => format!("give it: `--max {high}`"),
    };
    format!("If that is the range that was set, {fix}.")
}

/// For a program that may have some other range. There is none if the range was given.
pub fn some_range(trial: &Trial) -> Option<String> {
    let flags = if trial.is_hilo() { "--min and --max" } else { "--max" };
    (!trial.has_range)
        .then(|| format!("If the assignment has another range, give it with {flags}."))
}
