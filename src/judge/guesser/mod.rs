//! Judges a program that seeks the secret, by hiding each secret in turn.
//!
//! One game is played by the `protocol` or, with `--role guesser`, as a `conversation`. The `tally`
//! keeps the little that is needed of each. The `report` adds the coach's `grading`, and `advice`.

mod account;
mod advice;
mod conversation;
mod exchange;
mod grading;
mod hangs;
mod played;
mod protocol;
mod report;
mod secrets;
mod summary;
mod tally;
mod useless;

use std::io;
use std::ops::ControlFlow;

use indicatif::ProgressBar;

use super::report::Report;
use super::schedule::{Schedule, Try};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::text::words::grouped;
use hangs::Hangs;
use played::Played;
use secrets::{SCOUTS, Secret};
use tally::Tally;

pub use report::Figures;

pub fn judge(trial: &Trial, progress: &ProgressBar) -> io::Result<Report> {
    let tally = play_all(trial, progress)?;
    if !deserves_more_attempts(trial, &tally) {
        return report::of(trial, &tally);
    }
    let attempts = attempts(trial);
    let unlimited = trial.with_most_attempts();
    progress.reset();
    progress.set_message("");
    let mut report = report::of(&unlimited, &play_all(&unlimited, progress)?)?;
    report.notes.push(format!(
        "It can need over {attempts} guesses. To allow no more, give `--attempts {attempts}`."
    ));
    Ok(report)
}

fn attempts(trial: &Trial) -> usize {
    trial.blank_game().tries().unwrap_or_default() as usize
}

/// A program that talks is told of no limit, so any search that beats counting up may go on.
fn deserves_more_attempts(trial: &Trial, tally: &Tally) -> bool {
    let is_unlimited = trial.role.is_some() && !trial.has_attempts;
    let beats_counting = tally.found() > attempts(trial) || tally.is_random();
    is_unlimited && tally.is_only_slow() && beats_counting
}

fn play_all(trial: &Trial, progress: &ProgressBar) -> io::Result<Tally> {
    let secrets = secrets::to_try(trial);
    let (mut tally, hangs) = (Tally::new(secrets.len()), Hangs::default());
    progress.set_length(secrets.len() as u64);
    let play = |this_try: &Try, &(place, secret): &(usize, Secret)| {
        let mut game = secret.game(trial.settings);
        let (fault, log) = match trial.role {
            Some(_) => conversation::play(this_try, &mut game, &hangs)?,
            None => protocol::play(this_try, &mut game, &hangs)?,
        };
        let played = Played::new(place, secret, &game, fault, log, hangs.contains(&game));
        if this_try.is_second && played.verdict() == Some(Verdict::TimedOut) {
            hangs.add(&game);
        }
        Ok(played)
    };
    Schedule::new(trial, progress).play(&secrets, play, |played| {
        tally.add(played);
        if tally.failed() > 0 {
            progress.set_message(format!(", {} failed", grouped(tally.failed() as u64)));
        }
        let always_hangs = tally.tried == SCOUTS && tally.count(Verdict::TimedOut) == SCOUTS;
        let is_hopeless = hangs.are_too_many(trial) || tally.count(Verdict::Unclear) > 0;
        if always_hangs || is_hopeless || deserves_more_attempts(trial, &tally) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok(tally)
}
