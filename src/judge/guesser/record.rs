//! Plays every secret, and records all that a report needs.

use std::io;
use std::ops::ControlFlow;

use indicatif::ProgressBar;

use super::grading::{self, Par, Slip};
use super::hangs::Hangs;
use super::played::{FailedGame, Played, told};
use super::probe::overhear;
use super::secrets::{self, SCOUTS, Secret};
use super::tally::Tally;
use super::{conversation, protocol};
use crate::coach::Coach;
use crate::judge::fault::{Fault, Silence};
use crate::judge::program::Program;
use crate::judge::schedule::{Conditions, Schedule};
use crate::judge::talk::{Habits, Talk};
use crate::judge::trial::Trial;
use crate::judge::verdict::{Mark, Verdict};
use crate::play::Game;
use crate::text::words::grouped;

pub struct Record {
    /// The trial as it was played, which may allow more attempts than the one that was asked for.
    pub trial: Trial,
    /// The default number of attempts, if the program was allowed more.
    pub attempts_outgrown: Option<usize>,
    pub tally: Tally,
    pub par: Par,
    /// Where the program first wastes guesses, if it found every secret.
    pub waste: Option<Slip>,
    pub diagnosis: Option<Diagnosis>,
}

/// The typical failed game, and the evidence of why it failed.
pub struct Diagnosis {
    pub failed: FailedGame,
    /// As it stood at the fault.
    pub game: Game,
    /// The first guess that only a bug would make.
    pub useless: Option<Slip>,
    /// If no guess was useless, the first weak guess of a game that ran out of attempts.
    pub weak: Option<Slip>,
    /// What a program that uses the protocol printed in one extra run. That run got only the first
    /// answer if the search went wrong, and otherwise no input.
    pub overheard: Vec<String>,
}

impl Record {
    pub fn wastes_guesses(&self) -> bool {
        self.waste.is_some() || self.tally.first_off_range.is_some()
    }

    pub fn mark(&self) -> Mark {
        // `perfect` needs more than one game, and a par that is proved and not estimated.
        let is_proved = self.par.exact && self.trial.secret.is_none();
        match &self.diagnosis {
            None if is_proved && !self.wastes_guesses() => Mark::Perfect,
            None => Mark::Right,
            Some(diagnosis) if matches!(diagnosis.failed.fault, Fault::Unclear(_)) => Mark::Unclear,
            Some(_) => Mark::Wrong,
        }
    }
}

pub fn play(trial: &Trial, program: &Program, progress: &ProgressBar) -> io::Result<Record> {
    let mut trial = trial.clone();
    let mut tally = play_all(&trial, program, progress)?;
    let attempts_outgrown = trial.attempts().filter(|_| deserves_more_attempts(&trial, &tally));
    if attempts_outgrown.is_some() {
        trial = trial.with_most_attempts();
        progress.reset();
        progress.set_message("");
        tally = play_all(&trial, program, progress)?;
    }
    let coach = &mut Coach::default();
    let par = grading::par(&trial.blank_game(), coach);
    let (waste, diagnosis) = match tally.failures.typical() {
        Some(failed) => (None, Some(diagnose(&trial, program, failed, coach)?)),
        None => (grading::first_waste(trial.settings, &tally.openings, coach), None),
    };
    Ok(Record { trial, attempts_outgrown, tally, par, waste, diagnosis })
}

/// A program that talks was never told of a limit. It gets more attempts if it guesses at random,
/// or finds more secrets than counting up would.
fn deserves_more_attempts(trial: &Trial, tally: &Tally) -> bool {
    let is_unlimited = trial.role.is_some() && !trial.has_attempts;
    let beats_counting = || Some(tally.found()) > trial.attempts() || tally.is_random();
    is_unlimited && tally.is_only_slow() && beats_counting()
}

fn play_all(trial: &Trial, program: &Program, progress: &ProgressBar) -> io::Result<Tally> {
    let secrets = secrets::to_try(trial);
    let mut tally = Tally::new(secrets.len());
    let (hangs, habits) = (Hangs::default(), Habits::default());
    progress.set_length(secrets.len() as u64);
    let play = |conditions: &Conditions, &(place, secret): &(usize, Secret)| {
        let mut game = secret.game(trial.settings);
        let run = secret.run_number();
        let trace = match trial.role {
            Some(_) => conversation::play(
                trial,
                Talk::start(conditions, &habits, run)?,
                &mut game,
                &hangs,
            )?,
            None => protocol::play(conditions, run, &mut game, &hangs)?,
        };
        let played = Played::new(place, secret, &game, trace, hangs.contains(&game));
        if conditions.is_repeat && played.verdict() == Some(Verdict::TimedOut) {
            hangs.add(&game);
        }
        Ok(played)
    };
    Schedule::new(trial, program).play(&secrets, play, |played| {
        tally.add(played);
        progress.inc(1);
        if tally.failed() > 0 {
            progress.set_message(format!(", {} failed", grouped(tally.failed() as u64)));
        }
        let count = |verdict| tally.failures.count(verdict);
        let always_hangs = tally.tried == SCOUTS && count(Verdict::TimedOut) == SCOUTS;
        let is_hopeless = hangs.are_too_many(trial) || count(Verdict::Unclear) > 0;
        if always_hangs || is_hopeless || deserves_more_attempts(trial, &tally) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok(tally)
}

fn diagnose(
    trial: &Trial,
    program: &Program,
    failed: &FailedGame,
    coach: &mut Coach,
) -> io::Result<Diagnosis> {
    let FailedGame { played, fault } = failed;
    let game = secrets::replayed(trial.settings, played.secret, &played.guesses);
    let useless = match fault.is_of_strategy() {
        true => grading::first_useless(trial.settings, played, coach),
        false => None,
    };
    let weak = match fault {
        Fault::OutOfGuesses if useless.is_none() => {
            grading::first_weak(trial.settings, played, coach)
        }
        _ => None,
    };
    let run = Secret::Hidden(played.secret).run_number();
    let overheard = match fault {
        _ if trial.role.is_some() => Vec::new(),
        _ if useless.is_some() => overhear(trial, program, run, Some(&told(trial, &game, 0)))?,
        Fault::Illegal { line, .. }
        | Fault::Silent(Silence::Unfinished(line) | Silence::Unflushed(line))
            if line.matches(char::is_alphabetic).count() > 1 =>
        {
            overhear(trial, program, run, None)?
        }
        _ => Vec::new(),
    };
    Ok(Diagnosis { failed: failed.clone(), game, useless, weak, overheard })
}
