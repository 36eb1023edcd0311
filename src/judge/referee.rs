//! One game between the judge and a program: the protocol, and the first fault.

use std::io;
use std::process::{Command, ExitStatus};

use super::process::{ErrorLog, Errors, Heard, Lines, Process, Timer, Worker};
use super::secrets::{self, Secret};
use super::trial::Trial;
use super::useless;
use crate::games::{Outcome, Refusal, Rules};
use crate::play::{AnyRules, Game, Guess, Settings};
use crate::text::HintWord;

/// Where the rules set no limit, there are as many guesses as secrets, up to this.
const MOST_GUESSES: u64 = 10_000;

/// The bytes of standard error that are kept of one game among many, and of one alone.
const ERRORS_AMONG_MANY: usize = 4 << 10;
const ERRORS_ALONE: usize = 64 << 10;

/// A silent program gets the time-out divided by this to give up what it holds in its buffer.
const LAST_CALL_SHARE: u32 = 10;

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct CannotStart(pub io::Error);

pub struct Played {
    /// Against the adversary, one that fits every answer.
    pub secret: Guess,
    pub against_adversary: bool,
    pub guesses: Vec<Guess>,
    /// The first of them that only a bug would make.
    pub first_useless: Option<usize>,
    pub fault: Option<Fault>,
    /// With `--secret` it has a part for each guess, and a last part for what came after them.
    pub errors: Errors,
}

pub enum Fault {
    Illegal {
        line: String,
        refusal: Refusal,
    },
    /// A line with no end, of which this is the start.
    Overlong(String),
    OutOfGuesses,
    GaveUp,
    Crashed(ExitStatus),
    NoGuess(Silence),
    /// It ran on after `correct`, and perhaps printed this.
    NoExit(Option<String>),
}

/// What could be learnt of a program whose guess never came.
pub enum Silence {
    /// It printed this, but no newline.
    Unfinished(String),
    /// It had printed this, but not flushed it.
    Held(String),
    ClosedOutput,
    Unexplained,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    IllegalGuess,
    OutOfGuesses,
    GaveUp,
    Crashed,
    TimedOut,
}

impl Fault {
    /// Whether the search is to blame, and not the way that the program talks or ends.
    pub fn is_in_search(&self) -> bool {
        self.is_off_board() || matches!(self, Self::OutOfGuesses | Self::GaveUp)
    }

    pub fn is_off_board(&self) -> bool {
        let Self::Illegal { refusal, .. } = self else { return false };
        matches!(refusal, Refusal::OutOfRange { .. } | Refusal::OffGrid { .. })
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Illegal { .. } | Self::Overlong(_) => Verdict::IllegalGuess,
            Self::OutOfGuesses => Verdict::OutOfGuesses,
            Self::GaveUp => Verdict::GaveUp,
            Self::Crashed(_) => Verdict::Crashed,
            Self::NoGuess(_) | Self::NoExit(_) => Verdict::TimedOut,
        }
    }
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Self::IllegalGuess => "illegal-guess",
            Self::OutOfGuesses => "out-of-guesses",
            Self::GaveUp => "gave-up",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed-out",
        }
    }
}

struct Referee<'a> {
    trial: &'a Trial,
    program: Lines<'a>,
    game: Game,
    errors: ErrorLog,
    /// Whether the input was closed in the middle of the game, to see what a silence hid.
    is_cut_off: bool,
}

pub fn play(trial: &Trial, worker: &Worker, secret: Secret) -> io::Result<Played> {
    let mut command = Command::new(&trial.program);
    command.args(&trial.arguments);
    for (name, value) in variables(trial.settings) {
        command.env(name, value.to_string());
    }
    let kept = if trial.secret.is_some() { ERRORS_ALONE } else { ERRORS_AMONG_MANY };
    let errors = ErrorLog::attach(&mut command, kept)?;
    let program = Process::on_pipes(worker, command)
        .map(Lines::new)
        .map_err(|error| io::Error::other(CannotStart(error)))?;

    let game = secret.game(trial.settings);
    let mut referee = Referee { trial, program, game, errors, is_cut_off: false };
    let fault = referee.first_fault()?;
    let Referee { program, game, errors, is_cut_off, .. } = referee;
    drop(program);
    let mut errors = errors.finish();
    if is_cut_off {
        // Its complaints about the closed input would only mislead.
        errors.parts.pop();
    }
    let against_adversary = game.has_adversary();
    let secret = match secret {
        Secret::Hidden(secret) => secret,
        Secret::Undecided(_) => game.revealed().unwrap_or_else(|| secrets::nth_possible(&game, 0)),
    };
    Ok(Played {
        secret,
        against_adversary,
        guesses: game.guesses(),
        first_useless: useless::first(&game),
        fault,
        errors,
    })
}

impl Referee<'_> {
    fn first_fault(&mut self) -> io::Result<Option<Fault>> {
        let limit = self.game.tries().map_or(self.game.possible().min(MOST_GUESSES), u64::from);
        for _ in 0..limit {
            if let Some(fault) = self.take_guess()? {
                return Ok(Some(fault));
            }
            self.program.process.send(&format!("{}\n", last_answer(&self.game)));
            if self.game.outcome() == Outcome::Won {
                return self.see_out();
            }
        }
        Ok(Some(Fault::OutOfGuesses))
    }

    fn take_guess(&mut self) -> io::Result<Option<Fault>> {
        let timer = &mut Timer::new(self.trial.patience(self.game.guess_count()));
        let line = match self.program.hear(timer)? {
            Heard::Line(line) => line,
            Heard::Overlong(start) => return Ok(Some(Fault::Overlong(start))),
            Heard::Exit(status) if status.success() => return Ok(Some(Fault::GaveUp)),
            Heard::Exit(status) => return Ok(Some(Fault::Crashed(status))),
            Heard::Nothing => return Ok(Some(Fault::NoGuess(self.silence()?))),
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
        // A program that forgot to flush now ends or fills its buffer, and out comes its line.
        self.is_cut_off = true;
        self.errors.divide()?;
        self.program.process.close_input();
        Ok(match self.program.hear(&mut Timer::new(self.trial.timeout / LAST_CALL_SHARE))? {
            Heard::Line(line) => Silence::Held(line),
            _ => Silence::Unexplained,
        })
    }

    /// After `correct` the program may print what it likes, as long as it ends.
    fn see_out(&mut self) -> io::Result<Option<Fault>> {
        let timer = &mut Timer::new(self.trial.timeout);
        let more = match self.program.hear(timer)? {
            Heard::Line(line) => Some(line),
            _ => None,
        };
        Ok(match self.program.wait_for_exit(timer)? {
            Some(status) if status.success() => None,
            Some(status) => Some(Fault::Crashed(status)),
            None => Some(Fault::NoExit(more)),
        })
    }
}

/// What the program is told of its latest guess.
pub fn last_answer(game: &Game) -> String {
    let last = game.guess_count().checked_sub(1);
    let hint = last.and_then(|last| game.answer(last).hint()).map(HintWord::word);
    hint.unwrap_or_else(|| "correct".into())
}

fn variables(settings: Settings) -> Vec<(&'static str, i64)> {
    match settings.rules() {
        AnyRules::HiLo(rules) => {
            let range = rules.start();
            let attempts = range.attempts.into();
            vec![
                ("ZEROIN_MIN", range.low),
                ("ZEROIN_MAX", range.high),
                ("ZEROIN_ATTEMPTS", attempts),
            ]
        }
        AnyRules::Compass(rules) => vec![("ZEROIN_MAX", rules.max().into())],
        AnyRules::Heat(rules) => vec![("ZEROIN_MAX", rules.size().max().into())],
        AnyRules::Grid(rules) => vec![("ZEROIN_SIZE", rules.side().into())],
        _ => Vec::new(),
    }
}
