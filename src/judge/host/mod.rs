//! Judges a program that hides the secret, by playing it many times.
//!
//! Each `run` of it has a `game` or two, with guesses from `search`. A `failure` comes from hints
//! that `clash`, from a game's other `faults`, or from the `secrets` of all the games together.

mod cause;
mod clash;
mod failure;
mod faults;
mod game;
mod run;
mod search;
mod secrets;
mod tally;

use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use indicatif::ProgressBar;

use super::report::Report;
use super::schedule::{Schedule, Try};
use super::trial::Trial;
use run::Run;
use tally::Tally;

pub use tally::Figures;

/// A host that seeds from the clock hides another secret after this long.
const CLOCK_TICK: Duration = Duration::from_millis(1050);

/// At least this many runs take up an offer of another game.
const REPLAYS: usize = 3;

/// A busy machine does not stall a host twice after the same turns, if there are this many.
const TELLING_TURNS: usize = 3;

pub fn judge(trial: &Trial, progress: &ProgressBar) -> io::Result<Report> {
    let mut tally = Tally::new(trial);
    let games: Vec<usize> = (0..tally.planned).collect();
    progress.set_length(games.len() as u64);
    let repeats = tally.secrets.repeats_to_be_sure();
    // A second try hides another secret, and so passes if only a few secrets hang.
    let silences = Mutex::new(Vec::new());
    let play = |this_try: &Try, &number: &usize| {
        let mut run = Run::play(this_try, number, number < repeats.max(REPLAYS))?;
        let mut silences = silences.lock().unwrap_or_else(PoisonError::into_inner);
        match &run.silence_after {
            Some(turns) if silences.contains(turns) => run.silence_after = None,
            Some(turns) if turns.len() >= TELLING_TURNS => silences.push(turns.clone()),
            _ => {}
        }
        Ok(run)
    };
    // The last few games wait for the clock, unless the secret has been seen to change.
    let (early, late) = games.split_at(games.len().saturating_sub(repeats).max(1));
    let mut schedule = Schedule::new(trial, progress);
    schedule.play(early, play, |run| tally.add(run))?;
    for &game in late {
        if tally.has_seen_enough() {
            break;
        }
        if tally.secrets.changes == 0 {
            thread::sleep(CLOCK_TICK);
            tally.secrets.clock_ticks += 1;
        }
        schedule.play(&[game], play, |run| tally.add(run))?;
    }
    Ok(tally.report())
}
