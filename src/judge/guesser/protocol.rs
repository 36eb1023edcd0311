//! One game by the judge's protocol: a guess on a line, and an answer on a line.

use std::io;

use super::hangs::Hangs;
use super::played::{Trace, told};
use crate::games::Outcome;
use crate::judge::fault::{Fault, Silence};
use crate::judge::process::{ErrorLog, Heard, Lines, Process, Timer};
use crate::judge::program::Exit;
use crate::judge::schedule::Conditions;
use crate::judge::trial::Trial;
use crate::play::Game;

/// Where the rules set no limit, there are as many guesses as secrets, up to this.
const MOST_GUESSES: u64 = 10_000;

/// The bytes of standard error that are kept of one game among many, and of one alone.
const ERRORS_AMONG_MANY: usize = 4 << 10;
const ERRORS_ALONE: usize = 64 << 10;

struct Referee<'a> {
    trial: &'a Trial,
    is_repeat: bool,
    hangs: &'a Hangs,
    program: Lines,
    game: &'a mut Game,
    errors: ErrorLog,
    /// Whether the input was closed in the middle of the game, to see what a silence hid.
    is_cut_off: bool,
}

/// Plays `game` up to the first fault, as run number `run`. The log is its standard error.
pub fn play(
    conditions: &Conditions,
    run: usize,
    game: &mut Game,
    hangs: &Hangs,
) -> io::Result<Trace> {
    let Conditions { trial, is_repeat, .. } = *conditions;
    let mut command = conditions.command(run)?;
    let kept = if trial.secret.is_some() { ERRORS_ALONE } else { ERRORS_AMONG_MANY };
    let errors = ErrorLog::attach(&mut command, kept)?;
    let program = Lines::new(Process::on_pipes(conditions.worker, command)?);

    let mut referee = Referee { trial, is_repeat, hangs, program, game, errors, is_cut_off: false };
    let mut fault = referee.first_fault()?;
    let Referee { program, errors, is_cut_off, .. } = referee;
    drop(program);
    let mut log = errors.finish();
    if is_cut_off {
        // Its complaints about the closed input would only mislead.
        log.parts.pop();
    }
    // Its standard error is complete only now that it has been killed.
    if let Some(Fault::Crashed(exit)) = &mut fault {
        exit.said = log.text();
        conditions.check_exit(exit.status, &exit.said)?;
    }
    Ok(Trace { fault, log, off_range: Vec::new() })
}

impl Referee<'_> {
    fn first_fault(&mut self) -> io::Result<Option<Fault>> {
        let limit = self.game.tries().map_or(self.game.possible().min(MOST_GUESSES), u64::from);
        for index in 0..limit as usize {
            if let Some(fault) = self.take_guess()? {
                return Ok(Some(fault));
            }
            self.program.process.send(&format!("{}\n", told(self.trial, self.game, index)));
            if self.game.outcome() == Outcome::Won {
                return self.see_out();
            }
        }
        Ok(Some(Fault::OutOfGuesses))
    }

    fn take_guess(&mut self) -> io::Result<Option<Fault>> {
        let waits = self.hangs.waits(self.trial, self.game);
        let wait = if self.game.guess_count() == 0 { waits.first_line } else { waits.line };
        let line = match self.program.hear(&mut Timer::new(wait))? {
            Heard::Line(line) => line,
            Heard::Overlong(start) => return Ok(Some(Fault::Overlong(start))),
            Heard::Exit(status) => return Ok(Some(Fault::early_exit(Exit::new(status, "")))),
            Heard::Nothing => return Ok(Some(Fault::Silent(self.silence()?))),
        };
        if let Err(refusal) = self.game.play_text(&line) {
            return Ok(Some(Fault::Illegal { line, refusal }));
        }
        if self.trial.secret.is_some() {
            self.errors.divide()?;
        }
        Ok(None)
    }

    fn silence(&mut self) -> io::Result<Silence> {
        let unfinished = self.program.unfinished_line();
        if !unfinished.is_empty() {
            return Ok(Silence::Unfinished(unfinished));
        }
        if self.program.process.has_closed_output() {
            return Ok(Silence::ClosedOutput);
        }
        // The run will be repeated before this silence counts, so its cause is sought only then.
        if !self.is_repeat {
            return Ok(Silence::Unexplained);
        }
        // A program that forgot to flush now ends or fills its buffer, and out comes its line.
        self.is_cut_off = true;
        self.errors.divide()?;
        self.program.process.close_input();
        Ok(match self.program.hear(&mut Timer::new(self.trial.waits().last_call))? {
            Heard::Line(line) | Heard::Overlong(line) => Silence::Unflushed(line),
            Heard::Exit(_) => Silence::Reading,
            Heard::Nothing => Silence::Unexplained,
        })
    }

    /// After `correct` the program may print what it likes, as long as it ends.
    fn see_out(&mut self) -> io::Result<Option<Fault>> {
        self.program.process.close_input();
        let timer = &mut Timer::new(self.hangs.waits(self.trial, self.game).line);
        let more = match self.program.hear(timer)? {
            Heard::Line(line) => Some(line),
            _ => None,
        };
        Ok(match self.program.process.wait_for_exit(timer)? {
            Some(status) if status.success() => None,
            Some(status) => Some(Fault::Crashed(Exit::new(status, ""))),
            None => Some(Fault::DidNotExit(more)),
        })
    }
}
