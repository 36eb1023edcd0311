//! The bug that would explain every hint of a game, and its fix.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::failure::Failure;
use super::game::Turn;
use super::search::Axis;
use crate::games::hilo;
use crate::games::hotcold::{Clue, Heat, Point};
use crate::judge::language::{Idiom, Language, with_code};
use crate::judge::trial::Trial;
use crate::judge::verdict::Verdict;
use crate::judge::words;
use crate::play::{Answer, Guess, Hint};

const PICK: Idiom = &[
    (Language::Python, "random.randint(low, high)"),
    (Language::C, "low + rand() % (high - low + 1)"),
    (Language::Java, "low + random.nextInt(high - low + 1)"),
    (Language::Cpp, "low + rand() % (high - low + 1)"),
    (Language::JavaScript, "low + Math.floor(Math.random() * (high - low + 1))"),
    (Language::Rust, "random_range(low..=high)"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// One guess got two different hints.
    SecretChanges,
    /// The hints of the first axis, or of the second, are the wrong way round.
    Swapped([bool; 2]),
    /// The secret is below the range, or above it.
    Outside(Ordering),
    /// The secret itself got a hint.
    MissesTheSecret,
    /// One reply has both a hint and a win.
    HintAndWin,
    /// A point is called right when only its x, or only its y, is.
    HalfRight,
    /// Only a temperature is wrong.
    Zone,
}

/// The advice for a host whose secrets do not fill the range, or spill out of it.
pub fn pick_advice(trial: &Trial) -> String {
    let (low, high) = trial.range().into_inner();
    let what = if trial.is_hilo() { "the secret" } else { "x and y" };
    let fix = format!("Pick {what} from `low = {low}` to `high = {high}`, with both ends included");
    with_code(&fix, PICK, trial.program.language())
}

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

pub fn of(trial: &Trial, turns: &[Turn]) -> Option<Cause> {
    let axes = Axis::all(trial, turns);
    let is_found = turns.last().is_some_and(|turn| turn.answer == Answer::Found);
    let is_broken = |axis: &Axis| axis.span().is_empty();
    let broken = || axes.iter().filter(|axis| is_broken(axis));
    if changed_hint(turns).is_some() {
        Some(Cause::SecretChanges)
    } else if has_hint_and_win(turns) {
        Some(Cause::HintAndWin)
    } else if turns.iter().any(Turn::lacks_direction) {
        None
    } else if is_half_right(trial, turns) {
        Some(Cause::HalfRight)
    } else if broken().next().is_none() {
        (!trial.is_hilo()).then_some(Cause::Zone)
    } else if let Some(side) = broken().find_map(|axis| side_outside(axis, trial.range())) {
        Some(Cause::Outside(side))
    } else if is_found && broken().all(|axis| !axis.swapped_span().is_empty()) {
        Some(Cause::Swapped([0, 1].map(|axis| axes.get(axis).is_some_and(is_broken))))
    } else if trial.is_hilo() && misses_the_secret(&axes[0]) {
        Some(Cause::MissesTheSecret)
    } else {
        None
    }
}

/// The side of the `range` beyond which all the hints point, even from its other end.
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

/// Adds the fix for the cause of a `failure`, or makes it unclear if the program may be right.
pub fn advised(failure: Failure, trial: &Trial, turns: &[Turn], greeting: &str) -> Failure {
    let fix = match failure.cause {
        Some(Cause::Swapped(_)) if trial.is_hilo() => return swapped(failure, turns),
        Some(Cause::Outside(side)) => return outside(failure, trial, side, greeting),
        None if trial.is_hilo() => return failure,
        None => {
            "A guess is x and then y. Test each on its own: say east or west unless x is right, \
             and north or south unless y is."
        }
        Some(Cause::HalfRight) => "A guess is right only if both x and y are. Use and, not or.",
        Some(Cause::SecretChanges) => {
            "The secret changes during a game. Pick it once, before the loop that reads the \
             guesses."
        }
        Some(Cause::Swapped([true, true])) => {
            "Every direction is the wrong way round. A hint says where the secret is, seen from \
             the guess."
        }
        Some(Cause::Swapped([true, false])) => {
            "East and west are swapped. Say east when the secret's x is greater than the guess's."
        }
        Some(Cause::Swapped(_)) => {
            "North and south are swapped. Say north when the secret's y is greater than the \
             guess's."
        }
        Some(Cause::MissesTheSecret) => {
            "The secret itself gets a hint. Give hints only for `guess < secret` and \
             `guess > secret`, with no `<=` or `>=`, and check that both are numbers."
        }
        Some(Cause::HintAndWin) => {
            "Give each guess one answer: a hint if `guess < secret` or `guess > secret`, and the \
             win only if they are equal."
        }
        Some(Cause::Zone) if is_wrong_only_at_5(turns) => {
            "A distance of exactly 5 is still warm. Write `<=`, not `<`."
        }
        Some(Cause::Zone) => {
            "Hot is a distance of up to 1.5, and warm up to 5. The distance is the square root of \
             `dx * dx + dy * dy`, and is not rounded."
        }
    };
    failure.advising(fix)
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

fn swapped(failure: Failure, turns: &[Turn]) -> Failure {
    if turns.iter().all(|turn| turn.is_sure) {
        return failure.advising(
            "Its hints are the wrong way round. A guess below the secret is too low, and the \
             secret is then higher. Swap the two messages.",
        );
    }
    let words_read_as = |hint: hilo::Hint| {
        let turn = turns.iter().find(|turn| turn.answer == Answer::Miss(hint.into()))?;
        let words =
            turn.line.said.first()?.split(|c: char| c.is_ascii_punctuation() || c.is_numeric());
        words
            .map(str::trim)
            .find(|words| words::said(words, None, &Default::default()).direction.is_some())
    };
    let higher = words_read_as(hilo::Hint::Higher).unwrap_or("higher");
    let lower = words_read_as(hilo::Hint::Lower).unwrap_or("lower");
    let account = format!(
        "\"{higher}\" might be about the guess or about the secret. The judge read it as a higher \
         secret, and then the hints are the wrong way round."
    );
    Failure { verdict: Verdict::Unclear, account, ..failure }
        .advising(format!(
            "If it means that the secret is lower, give `--answers \"{lower},{higher},\"`."
        ))
        .advising(format!(
            "If not, its hints are swapped, as `--answers \"{higher},{lower},\"` will show."
        ))
}

fn outside(failure: Failure, trial: &Trial, side: Ordering, greeting: &str) -> Failure {
    let (low, high) = trial.range().into_inner();
    let covers_it = |stated: &RangeInclusive<i64>| match side {
        Ordering::Less => *stated.start() < low,
        _ => *stated.end() > high,
    };
    if let Some(stated) = trial.other_range(greeting).filter(covers_it) {
        let account =
            format!("{} It speaks of {} to {}.", failure.account, stated.start(), stated.end());
        return Failure { verdict: Verdict::Unclear, account, ..failure }
            .advising(trial.range_advice(&stated));
    }
    let beyond =
        if side == Ordering::Less { format!("below {low}") } else { format!("above {high}") };
    let flags = if trial.is_hilo() { "--min and --max" } else { "--max" };
    failure
        .advising(format!("Its hints point {beyond}. {}", pick_advice(trial)))
        .advising(format!("If the assignment has another range, give it with {flags}."))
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
    turns.iter().all(|turn| match (turn.guess, turn.answer.hint()) {
        (Guess::Point(guess), Some(Hint::Clue(Clue { heat, .. }) | Hint::Heat(heat))) => {
            is_explained(guess, heat)
        }
        _ => true,
    })
}
