//! Finds the fewest of a host's hints that cannot all be true.

use super::cause::{self, changed_hint};
use super::failure::Failure;
use super::game::Turn;
use crate::games::Move;
use crate::judge::trial::Trial;
use crate::judge::verdict::Verdict;
use crate::play::{Answer, Game, Guess};
use crate::text::HintWord;
use crate::text::words::grouped;

/// The failure in a game whose `turns` no secret fits.
pub fn failure(trial: &Trial, turns: &[Turn], greeting: &str) -> Option<Failure> {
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
    let failure = Failure::new(Verdict::WrongHint, account(trial, &clash), lines);
    Some(cause::advised(
        Failure { cause: cause::of(trial, turns), ..failure },
        trial,
        turns,
        greeting,
    ))
}

/// One hint and the secret, if they do not `fit`. Failing that, turns of which none can be spared.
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

fn account(trial: &Trial, clash: &[&Turn]) -> String {
    let (low, high) = trial.range().into_inner();
    let secrets = match trial.is_hilo() {
        true => format!("number from {} to {}", grouped(low), grouped(high)),
        false => "point on the board".into(),
    };
    match clash {
        [first, last] if first.guess == last.guess && first.line != last.line => {
            format!("It gave two different answers to {}.", first.guess)
        }
        [first, last] if first.guess == last.guess => {
            format!("It answered {} with both a hint and a win.", first.guess)
        }
        [.., last] if last.answer == Answer::Found && !trial.blank_game().allows(last.guess) => {
            format!("Its secret was {}, which is no {secrets}.", last.guess)
        }
        [turn, last] if last.answer == Answer::Found => format!(
            "The secret was {}, so the answer to {} is \"{}\"{}. It gave \"{}\".",
            last.guess,
            turn.guess,
            word(true_answer(trial, last.guess, turn.guess)),
            distance(last.guess, turn.guess),
            word(Some(turn.answer)),
        ),
        [turn] if turn.lacks_direction() => "It gave a temperature, but no direction.".into(),
        [turn] => format!("No {secrets} fits \"{}\" at {}.", word(Some(turn.answer)), turn.guess),
        _ => format!("No {secrets} fits these hints together."),
    }
}

fn true_answer(trial: &Trial, secret: Guess, guess: Guess) -> Option<Answer> {
    Game::with_secret(trial.settings, &secret.typed()).ok()?.ask_host(guess).ok()
}

fn word(answer: Option<Answer>) -> String {
    answer.and_then(Answer::hint).map_or("correct".into(), HintWord::word)
}

fn distance(secret: Guess, guess: Guess) -> String {
    let (Guess::Point(secret), Guess::Point(guess)) = (secret, guess) else { return String::new() };
    format!(", at a distance of {:.2}", f64::from(secret.distance_squared(guess)).sqrt())
}
