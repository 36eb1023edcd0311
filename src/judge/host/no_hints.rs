//! Proves that a host gives no hints, without reading its words.
//!
//! The bottom of the range can only be too low, and the top only too high. A host that gives both
//! the same reply, and keeps giving it until the game ends, tells the player nothing.

use std::io;

use super::faults::FailedGame;
use super::game::typed;
use super::turn::Line;
use crate::judge::fault::Fault;
use crate::judge::process::alone;
use crate::judge::program::Program;
use crate::judge::schedule::Conditions;
use crate::judge::talk::words::{self, shape};
use crate::judge::talk::{Cue, End, Habits, Reply, Talk};
use crate::judge::trial::Trial;
use crate::play::Guess;

/// A run proves nothing if its secret is at an end of the range, so each end gets this many runs.
const RUNS: usize = 12;

/// The most guesses in one of those runs.
const MOST_GUESSES: usize = 1000;

/// The lines that prove it, if the host gives the same reply to too low and to too high.
pub fn prove(trial: &Trial, program: &Program, habits: &Habits) -> io::Result<Option<FailedGame>> {
    if !trial.is_hilo() {
        return Ok(None);
    }
    let (low, high) = trial.range().into_inner();
    alone(|worker| {
        let conditions = Conditions { trial, program, worker, is_repeat: true, is_patient: true };
        // Each end is the first guess of a run, so that a count of the tries is the same in both.
        let first_reply = |ends: [i64; 2]| {
            let mut replies = (0..RUNS).map(|run| only_reply(&conditions, habits, run, ends));
            replies.find_map(Result::transpose).transpose()
        };
        let Some(to_low) = first_reply([low, high])? else { return Ok(None) };
        let Some(to_high) = first_reply([high, low])? else { return Ok(None) };
        // A number that differs is a hint, as in "Try 2 to 100", unless it is the guess itself.
        let mut numbers =
            words::numbers(&to_low.said).into_iter().zip(words::numbers(&to_high.said));
        let is_same = shape(&to_low.said) == shape(&to_high.said)
            && numbers.all(|pair| pair.0 == pair.1 || pair == (low, high));
        Ok(is_same.then(|| FailedGame::proved_by(Fault::NoHints, vec![to_low, to_high])))
    })
}

/// Guesses both `ends`, and then each number between. It returns the first guess with its reply,
/// if both ends got that reply and so did every other guess until the game ended.
fn only_reply(
    conditions: &Conditions,
    habits: &Habits,
    run: usize,
    ends: [i64; 2],
) -> io::Result<Option<Line>> {
    let trial = conditions.trial;
    let talk = &mut Talk::start(conditions, habits, run)?;
    let greeting = talk.open(|_| true)?;
    if greeting.end != End::Waiting || talk.has_chosen_level || may_be_other_game(trial, &greeting)
    {
        return Ok(None);
    }
    let (low, high) = trial.range().into_inner();
    let mut first: Option<Line> = None;
    for (made, number) in ends.into_iter().chain(low + 1..high).take(MOST_GUESSES).enumerate() {
        let typed = typed(trial, Guess::Number(number));
        let reply = talk.ask(&typed, Cue::Move, |_| false, |_| true)?;
        let first = first.get_or_insert_with(|| Line::new(&typed, &reply.text));
        if reply.end != End::Waiting || shape(reply.text.trim()) != shape(&first.said) {
            return Ok(
                (made >= ends.len() && ends_game(trial, &reply, number)).then(|| first.clone())
            );
        }
    }
    Ok(None)
}

/// Whether the `greeting` ends with a menu, or may speak of a wider range in unknown words.
fn may_be_other_game(trial: &Trial, Reply { text, .. }: &Reply) -> bool {
    let is_wider = words::numbers(text).iter().any(|number| number > trial.range().end());
    words::asks_for_choice(text) || (is_wider && words::stated_range(text) != Some(trial.range()))
}

fn ends_game(trial: &Trial, reply: &Reply, guess: i64) -> bool {
    matches!(reply.end, End::Exit(status) if status.success())
        || words::said(&reply.text, Some(guess), &trial.answers).ending.is_some()
        || words::offers_game(&reply.text)
}
