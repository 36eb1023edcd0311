//! `zeroin judge`: its arguments, and its report on standard output.

use std::ffi::OsString;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, Command, ValueHint};
use crossterm::terminal;

use super::common::{Common, Format};
use super::errors::{BadArgument, Failed};
use super::game_args::GameArgs;
use super::trial_args::{TrialArgs, fitted, prepare};
use crate::judge::{self, Mark, Report, Trial, progress};

/// Longer lines are hard to read, however wide the terminal.
const WIDEST_REPORT: u16 = 100;

const PROTOCOL: &str = "\
With --role, the program talks as it would to a person. Without, it
prints a guess on a line, flushes, and reads one line back. After
\"correct\" it must exit with 0. On Linux it writes only in its own
folder, but it can read all that you can: it is not a sandbox.

  Game     Guess  Answers               In its environment
  hilo     50     higher, lower         ZEROIN_MIN, ZEROIN_MAX,
                                        ZEROIN_ATTEMPTS
  hotcold  5 7    cold south east, ...  ZEROIN_MAX
  grid     B3     the steps, such as 2  ZEROIN_SIZE

Examples:
  zeroin judge hilo --role host game.py
  zeroin judge hilo --role guesser --answers \"h,l,c\" -- java Guess
  zeroin judge hilo -- python3 guess.py";

#[derive(Debug, Args)]
#[command(mut_subcommands = described, after_help = PROTOCOL)]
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
    /// A source file or a folder, to build and run
    #[arg(value_name = "SOURCE", value_hint = ValueHint::AnyPath, conflicts_with = "words")]
    source: Option<PathBuf>,
    /// The program to run, and its arguments
    #[arg(last = true, value_name = "PROGRAM", value_hint = ValueHint::FilePath)]
    #[arg(required_unless_present = "source")]
    words: Vec<OsString>,
}

impl ProgramWords {
    fn submission(&self) -> Option<&Path> {
        match &self.words[..] {
            [word] if judge::is_submission(Path::new(word)) => Some(Path::new(word)),
            _ => self.source.as_deref(),
        }
    }
}

fn described(game: Command) -> Command {
    let start = format!("zeroin judge {} [OPTIONS]", game.get_name());
    let usage = format!("{start} <SOURCE>\n       {start} -- <PROGRAM>...");
    fitted(game).override_usage(usage).after_help(PROTOCOL)
}

pub fn run(args: &JudgeArgs, common: &Common) -> Result<()> {
    let trial = args.trial.trial(&args.game, common)?;
    prepare(&trial)?;
    let (program, progress) = (&args.game.rest, progress::bar("Judging".into(), common.plain));
    let judged = match program.submission() {
        Some(path) => judge::judge_submission(&trial, path, &[], &progress),
        None => judge::judge_command(&trial, program.words.clone(), &progress),
    };
    drop(progress);
    if let (Err(not_judged), true) = (&judged, args.format.json) {
        // The cause follows on standard error, with exit code 2, even if nobody reads the object.
        let _ = not_judged.write_json(&trial, &mut io::stdout());
    }
    let report = judged.map_err(|not_judged| BadArgument(not_judged.text().trim_end().into()))?;
    match (print(&report, &trial, args.format), report.mark) {
        (Err(error), _) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        // A reader that leaves early must not turn a failure into a success.
        (_, Mark::Wrong) => Err(Failed { exit_code: 1 }.into()),
        (_, Mark::Unclear) => Err(Failed { exit_code: 3 }.into()),
        (_, Mark::Right | Mark::Perfect) => Ok(()),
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
