//! The one slip that would explain every hint of a game.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::search::Axis;
use super::turn::Turn;
use crate::games::hotcold::{Bearing, Heat, Point};
use crate::judge::fault::Pattern;
use crate::judge::trial::Trial;
use crate::play::{Answer, Clue, Guess};

/// Two turns in which one guess got different answers.
pub fn changed_hint(turns: &[Turn]) -> Option<[&Turn; 2]> {
    // A hint and a win in one reply are two turns with one line, and no change of mind.
    let differ = |turn: &Turn, later: &Turn| {
        let is_same_guess = turn.guess == later.guess && turn.line.typed == later.line.typed;
        is_same_guess && turn.answer != later.answer && turn.line.said != later.line.said
    };
    turns.iter().enumerate().find_map(|(index, turn)| {
        turns[index + 1..].iter().find(|later| differ(turn, later)).map(|later| [turn, later])
    })
}

pub fn of(trial: &Trial, turns: &[Turn]) -> Option<Pattern> {
    let axes = Axis::all(trial, turns);
    let is_found = turns.last().is_some_and(|turn| turn.answer == Answer::Found);
    let is_broken = |axis: &Axis| axis.span().is_empty();
    let broken = || axes.iter().filter(|axis| is_broken(axis));
    if changed_hint(turns).is_some() {
        Some(Pattern::SecretChanges)
    } else if has_hint_and_win(turns) {
        Some(Pattern::HintAndWin)
    } else if turns.iter().any(Turn::lacks_direction) {
        None
    } else if is_half_right(trial, turns) {
        Some(Pattern::HalfRight)
    } else if broken().next().is_none() {
        let zone = if is_wrong_only_at_5(turns) { Pattern::ColdAtFive } else { Pattern::Zone };
        (!trial.is_hilo()).then_some(zone)
    } else if let Some(side) = broken().find_map(|axis| side_outside(axis, trial.range())) {
        Some(Pattern::Outside(side))
    } else if is_found && broken().all(|axis| !axis.swapped_span().is_empty()) {
        Some(Pattern::Swapped([0, 1].map(|axis| axes.get(axis).is_some_and(is_broken))))
    } else if trial.is_hilo() && misses_the_secret(&axes[0]) {
        Some(Pattern::MissesTheSecret)
    } else {
        None
    }
}

/// Whether the hints put the secret below the `range` or above it, and are not merely swapped.
fn side_outside(axis: &Axis, range: RangeInclusive<i64>) -> Option<Ordering> {
    let ends = [(*range.start(), Ordering::Less), (*range.end(), Ordering::Greater)];
    let is_outside = |&(end, side): &(i64, Ordering)| {
        let is_beyond = |&(guess, _): &(i64, Ordering)| guess.cmp(&end) == side;
        let never_points_back = axis.hints.iter().all(|hint| hint.1 == side || is_beyond(hint));
        never_points_back && (axis.hints.iter().any(is_beyond) || axis.swapped_span().is_empty())
    };
    ends.into_iter().find(is_outside).map(|(_, side)| side)
}

/// Whether one guess fits the hints given to all the others, and so was the secret.
fn misses_the_secret(axis: &Axis) -> bool {
    let found = axis.hints.iter().find(|hint| hint.1 == Ordering::Equal);
    axis.hints.iter().filter(|hint| hint.1 != Ordering::Equal).any(|&(secret, _)| {
        let others = axis.hints.iter().copied().filter(|hint| hint.0 != secret);
        let span = axis.span_of(others);
        span.contains(&secret) && (found.is_some() || axis.swapped_span().is_empty())
    })
}

/// Whether the hints fit a point in the row or the column of the one that was called right.
fn is_half_right(trial: &Trial, turns: &[Turn]) -> bool {
    let Some((&Turn { guess: Guess::Point(won), answer: Answer::Found, .. }, hints)) =
        turns.split_last()
    else {
        return false;
    };
    let mut game = trial.blank_game();
    if !hints.iter().all(|turn| game.record(turn.guess, turn.answer).is_ok()) {
        return false;
    }
    let in_line = |at: i64| [Point { x: at as i16, ..won }, Point { y: at as i16, ..won }];
    let fits = |point: Point| game.clone().record(point.into(), Answer::Found).is_ok();
    trial.range().flat_map(in_line).any(fits)
}

/// Whether the last reply gave a hint, and then called the same guess right.
fn has_hint_and_win(turns: &[Turn]) -> bool {
    let [.., hint, win] = turns else { return false };
    win.answer == Answer::Found && hint.guess == win.guess && hint.line == win.line
}

/// Whether every wrong temperature was "cold" for a point exactly 5 from the secret.
fn is_wrong_only_at_5(turns: &[Turn]) -> bool {
    let Some(&Turn { guess: Guess::Point(secret), answer: Answer::Found, .. }) = turns.last()
    else {
        return false;
    };
    let is_explained = |guess: Point, heat: Heat| {
        heat == Heat::between(guess, secret)
            || (heat == Heat::Cold && guess.distance_squared(secret) == 25)
    };
    turns.iter().all(|turn| match (turn.guess, turn.answer.clue()) {
        (Guess::Point(guess), Some(Clue::Bearing(Bearing { heat, .. }) | Clue::Heat(heat))) => {
            is_explained(guess, heat)
        }
        _ => true,
    })
}
