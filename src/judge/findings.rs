//! Plays every game of a trial, and keeps what they showed.

use std::io;
use std::ops::ControlFlow;

use indicatif::ProgressBar;

use super::grading::{self, Par, Slip};
use super::tally::Tally;
use super::trial::Trial;
use super::{process, referee, secrets};
use crate::coach::Coach;
use crate::text::words::grouped;

/// A program that hangs would otherwise take minutes to say the same thing every time.
pub const MOST_TIME_OUTS: usize = 3;

pub struct Findings<'trial> {
    pub(super) trial: &'trial Trial,
    /// How many games there were to be, had none timed out.
    pub(super) planned: usize,
    pub(super) tally: Tally,
    pub(super) par: Par,
    /// Where the program first wastes guesses, if it found every secret.
    pub(super) waste: Option<Slip>,
    pub(super) coach: Coach,
}

impl<'trial> Findings<'trial> {
    pub fn of(trial: &'trial Trial, progress: ProgressBar) -> io::Result<Self> {
        let secrets = secrets::to_try(trial);
        let mut tally = Tally::default();
        progress.set_length(secrets.len() as u64);
        process::in_order(
            &secrets,
            |worker, &secret| referee::play(trial, worker, secret),
            |played| {
                tally.add(played);
                progress.inc(1);
                if tally.failed() > 0 {
                    progress.set_message(format!(", {} failed", grouped(tally.failed() as u64)));
                }
                if tally.time_outs() < MOST_TIME_OUTS {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        )?;

        let mut coach = Coach::default();
        let par = grading::par(trial.settings, &mut coach);
        let waste = match tally.failed() {
            0 => grading::first_waste(trial.settings, &tally.openings, &mut coach),
            _ => None,
        };
        Ok(Self { trial, planned: secrets.len(), tally, par, waste, coach })
    }

    pub fn all_found(&self) -> bool {
        self.tally.failed() == 0
    }

    /// One game is too little to go by, and so is a coach who can only estimate.
    pub(super) fn is_perfect(&self) -> bool {
        self.all_found() && self.waste.is_none() && self.par.exact && self.trial.secret.is_none()
    }
}
