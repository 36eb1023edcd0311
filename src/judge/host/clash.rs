//! Finds the fewest of a host's hints that cannot all be true.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::game::HostedGame;
use super::pattern::{self, changed_hint};
use super::turn::{Line, Turn};
use crate::games::hilo;
use crate::judge::fault::{Confusion, Contradiction, Fault, Pattern};
use crate::judge::talk::{other_range, words};
use crate::judge::trial::Trial;
use crate::play::Answer;

/// The fault in a game whose turns no secret fits, and the lines that prove it.
pub fn find(game: &HostedGame, has_chosen_level: bool) -> Option<(Fault, Vec<Line>)> {
    let HostedGame { trial, turns, .. } = game;
    let blank = trial.with_most_attempts().blank_game();
    let fit = |turns: &[&Turn]| {
        let mut game = blank.clone();
        turns
            .iter()
            .all(|turn| !turn.lacks_direction() && game.record(turn.guess, turn.answer).is_ok())
    };
    if fit(&Vec::from_iter(turns)) {
        return None;
    }
    let clash = changed_hint(turns).map_or_else(|| fewest(turns, fit), Vec::from);
    let mut lines: Vec<_> = clash.iter().map(|turn| turn.line.clone()).collect();
    lines.dedup();
    let pattern = pattern::of(trial, turns);
    let confusion = match pattern {
        Some(Pattern::Swapped(_)) => which_way(turns),
        Some(Pattern::Outside(side)) => (stated_range_beyond(game, side).map(Confusion::Range))
            .or(has_chosen_level.then_some(Confusion::ChosenLevel)),
        _ => None,
    };
    let fault = Fault::WrongHint(contradiction(trial, &clash), pattern);
    Some((confusion.map_or(fault, Fault::Unclear), lines))
}

/// A smallest set of turns that do not `fit` together. One hint with the secret is preferred.
fn fewest(turns: &[Turn], fit: impl Fn(&[&Turn]) -> bool) -> Vec<&Turn> {
    if let Some((secret @ Turn { answer: Answer::Found, .. }, hints)) = turns.split_last()
        && let Some(hint) = hints.iter().find(|hint| !fit(&[hint, secret]))
    {
        return vec![hint, secret];
    }
    let mut clash = Vec::from_iter(turns);
    for index in (0..clash.len()).rev() {
        let turn = clash.remove(index);
        if fit(&clash) {
            clash.insert(index, turn);
        }
    }
    clash
}

fn contradiction(trial: &Trial, clash: &[&Turn]) -> Contradiction {
    match clash {
        [first, last] if first.guess == last.guess && first.line != last.line => {
            Contradiction::TwoAnswers(first.guess)
        }
        [first, last] if first.guess == last.guess => Contradiction::HintAndWin(first.guess),
        [.., last] if last.answer == Answer::Found && !trial.blank_game().allows(last.guess) => {
            Contradiction::ImpossibleSecret(last.guess)
        }
        [turn, last] if last.answer == Answer::Found => {
            Contradiction::Untrue { secret: last.guess, guess: turn.guess, given: turn.answer }
        }
        [turn] if turn.lacks_direction() => Contradiction::NoDirection,
        [turn] => Contradiction::ImpossibleHint(turn.guess, turn.answer),
        _ => Contradiction::SeveralHints,
    }
}

/// Hints that look swapped may be right, since a bare "Lower" could describe the guess.
fn which_way(turns: &[Turn]) -> Option<Confusion> {
    let words_read_as = |hint: hilo::Clue| {
        let turn = turns.iter().find(|turn| turn.answer == Answer::Miss(hint.into()))?;
        let is_break = |c: char| c.is_ascii_punctuation() || c.is_numeric() || c == '\n';
        let mut phrases = turn.line.said.split(is_break).map(str::trim);
        phrases.find(|phrase| words::said(phrase, None, &Default::default()).direction.is_some())
    };
    turns.iter().any(|turn| !turn.is_sure).then(|| Confusion::WhichWay {
        higher: words_read_as(hilo::Clue::Higher).unwrap_or("higher").into(),
        lower: words_read_as(hilo::Clue::Lower).unwrap_or("lower").into(),
    })
}

/// The range in the greeting, if it goes past the trial's on this `side`.
fn stated_range_beyond(game: &HostedGame, side: Ordering) -> Option<RangeInclusive<i64>> {
    let (low, high) = game.trial.range().into_inner();
    other_range(game.trial, &game.greeting).filter(|stated| match side {
        Ordering::Less => *stated.start() < low,
        _ => *stated.end() > high,
    })
}
