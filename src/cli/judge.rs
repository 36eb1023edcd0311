//! `zeroin judge`: its arguments, and its report on standard output.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};

use anyhow::Result;
use clap::{Args, ValueHint};
use crossterm::terminal;

use super::BadArgument;
use super::args::{Common, Format};
use super::game_args::GameArgs;
use super::trial_args::{TrialArgs, fitted, untouched};
use crate::judge::{self, CannotStart, Program, Report, Standing, Trial, progress};

/// Longer lines are hard to read, however wide the terminal.
const WIDEST_REPORT: u16 = 100;

const PROTOCOL: &str = "\
With --role, the program talks as it would to a person. Without, it
prints a guess on a line, flushes, and reads one line back. After
\"correct\" it must exit with 0. It runs with all your rights: the
judge is not a sandbox.

  Game     Guess  Answers               In its environment
  hilo     50     higher, lower         ZEROIN_MIN, ZEROIN_MAX,
                                        ZEROIN_ATTEMPTS
  hotcold  5 7    cold south east, ...  ZEROIN_MAX
  grid     B3     the steps, such as 2  ZEROIN_SIZE

Examples:
  zeroin judge hilo --role host -- python3 game.py
  zeroin judge hilo --role guesser --answers \"h,l,c\" -- java Guess
  zeroin judge hilo -- python3 guess.py";

/// The program did not pass. The report has said so, and only the exit code is left to give.
#[derive(Debug, thiserror::Error)]
#[error("the program did not pass")]
pub struct Failed {
    pub exit_code: u8,
}

#[derive(Debug, Args)]
#[command(mut_subcommands = |game| fitted(game).after_help(PROTOCOL), after_help = PROTOCOL)]
pub struct JudgeArgs {
    #[command(subcommand)]
    game: GameArgs<ProgramWords>,
    #[command(flatten)]
    trial: TrialArgs,
    #[command(flatten)]
    format: Format,
}

#[derive(Debug, Args)]
struct ProgramWords {
    /// The program to run, and its arguments
    #[arg(last = true, required = true, value_name = "PROGRAM", value_hint = ValueHint::FilePath)]
    words: Vec<String>,
}

pub fn run(args: &JudgeArgs, common: &Common) -> Result<()> {
    let program = Program::new(untouched(&args.game.rest.words));
    let trial = Trial { program, ..args.trial.trial(&args.game, common)? };
    let judged = judge::judge(&trial, &progress::bar("Judging".into(), common.plain));
    let report = match judged.map_err(io::Error::downcast::<CannotStart>) {
        Ok(report) => report,
        Err(Ok(cannot_start)) => return Err(BadArgument(cannot_start.to_string()).into()),
        Err(Err(other)) => return Err(other.into()),
    };
    match (print(&report, &trial, args.format), report.standing) {
        (Err(error), _) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        // A reader that leaves early must not turn a failure into a success.
        (_, Standing::Wrong) => Err(Failed { exit_code: 1 }.into()),
        (_, Standing::Unclear) => Err(Failed { exit_code: 3 }.into()),
        (_, Standing::Right | Standing::Perfect) => Ok(()),
    }
}

fn print(report: &Report, trial: &Trial, format: Format) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if format.json {
        report.write_json(trial, &mut out)?;
    } else {
        out.write_all(report.text(width()).as_bytes())?;
    }
    out.flush()
}

/// Only a terminal has its lines wrapped, so that a file can be searched.
fn width() -> usize {
    if io::stdout().is_terminal()
        && let Ok((columns @ 1.., _)) = terminal::size()
    {
        return columns.min(WIDEST_REPORT).into();
    }
    usize::MAX
}
