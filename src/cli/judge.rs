//! `zeroin judge`: its arguments, and its report on standard output.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use clap::{Arg, Args, Command, ValueHint};
use crossterm::terminal;
use indicatif::ProgressBar;

use super::BadArgument;
use super::args::{Common, Format};
use super::game_args::GameArgs;
use crate::games::{Rules, Seed, Value, grid};
use crate::judge::{CannotStart, Findings, Trial, progress};
use crate::play::{AnyRules, Game, Guess, Kind, Settings};
use crate::text::words::printable;

const SHORTEST_TIMEOUT: f64 = 0.001;
const LONGEST_TIMEOUT: f64 = 86_400.0;

/// Longer lines are hard to read, however wide the terminal.
const WIDEST_REPORT: u16 = 100;

const PROTOCOL: &str = "\
The program prints a guess on a line, flushes, and reads one line back.
After \"correct\" it must exit with 0. It runs with all your rights: the
judge is not a sandbox.

  Game     Guess  Answers               In its environment
  hilo     50     higher, lower         ZEROIN_MIN, ZEROIN_MAX,
                                        ZEROIN_ATTEMPTS
  hotcold  5 7    cold south east, ...  ZEROIN_MAX
  grid     B3     the steps, such as 2  ZEROIN_SIZE

Example:
  zeroin judge hilo -- python3 guess.py";

/// The program missed a secret. The report has said so, and only the exit code is left to give.
#[derive(Debug, thiserror::Error)]
#[error("the program did not find every secret")]
pub struct Failed;

#[derive(Debug, Args)]
#[command(mut_subcommands = fitted, after_help = PROTOCOL)]
pub struct JudgeArgs {
    #[command(subcommand)]
    game: GameArgs<Program>,
    /// The wait for a line, plus 5 at the start [default: 2]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    #[arg(allow_negative_numbers = true, value_hint = ValueHint::Other)]
    timeout: Option<Duration>,
    #[command(flatten)]
    format: Format,
}

#[derive(Debug, Args)]
struct Program {
    /// The program to run, and its arguments
    #[arg(last = true, required = true, value_name = "PROGRAM", value_hint = ValueHint::FilePath)]
    words: Vec<String>,
}

pub fn run(args: &JudgeArgs, common: &Common) -> Result<()> {
    let settings = settings(&args.game)?;
    let mut words = untouched(&args.game.rest);
    let trial = Trial {
        settings,
        secret: args.game.secret.as_deref().map(|text| secret(settings, text)).transpose()?,
        seed: common.seed.unwrap_or(Seed(0)),
        timeout: args.timeout.unwrap_or(Trial::STANDARD_TIMEOUT),
        program: words.next().unwrap_or_default(),
        arguments: words.collect(),
    };
    let progress = if common.plain { ProgressBar::hidden() } else { progress::bar("Judging") };
    let findings = match Findings::of(&trial, progress).map_err(io::Error::downcast) {
        Ok(findings) => findings,
        Err(Ok(CannotStart(cause))) => return Err(cannot_start(&trial.program, &cause).into()),
        Err(Err(other)) => return Err(other.into()),
    };
    let all_found = findings.all_found();
    match print(findings, args.format) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        // A reader that leaves early must not turn a failure into a success.
        _ if all_found => Ok(()),
        _ => Err(Failed.into()),
    }
}

/// A game's flags as the judge means them. Those it refuses are hidden, so that it can say why.
fn fitted(game: Command) -> Command {
    let secret = |arg: Arg| arg.help("Play this secret alone, and print the whole exchange");
    let cell = Arg::new("secret").long("secret").value_name("CELL");
    let game = game.after_help(PROTOCOL);
    match Kind::named(game.get_name()) {
        Some(Kind::Grid) => game
            .about("Number Detection: find one cell of a grid in three guesses")
            .arg(secret(cell.value_hint(ValueHint::Other)))
            .mut_arg("level", |arg| arg.value_name("1|2|3").help("3x3, 5x5 or 7x7 [default: 1]"))
            .mut_arg("targets", |arg| arg.hide(true)),
        Some(Kind::HotCold) => game.mut_arg("secret", secret),
        Some(Kind::HiLo) => {
            game.mut_arg("secret", secret).mut_arg("adversary", |arg| arg.hide(true))
        }
        _ => game.hide(true),
    }
}

fn settings(game: &GameArgs<Program>) -> Result<Settings, BadArgument> {
    let refuse = |reason: &str| Err(BadArgument(reason.into()));
    let mut setup = game.setup()?;
    match game.kind {
        Kind::Endgame => return refuse("The judge plays hilo, hotcold or grid, but no endgame."),
        Kind::Adversary => {
            return refuse(
                "The judge tries every secret, and the adversary too when there are too many. \
                 Leave out --adversary.",
            );
        }
        Kind::Grid => {
            let one = Value::Number(1);
            let has_targets = game.fields.iter().any(|&(name, _)| name == grid::TARGETS.name);
            if has_targets && setup.choices().get(&grid::TARGETS) != one {
                return refuse("The judge hides one target in each game. Leave out --targets.");
            }
            if setup.choices().get(&grid::LEVEL) == grid::CAMPAIGN {
                return refuse("The judge plays one grid at a time. Give --level 1, 2 or 3.");
            }
            setup = setup.choosing(&grid::TARGETS, one);
        }
        Kind::HiLo | Kind::HotCold | Kind::NoCompass => {}
    }
    Ok(setup.settings()?)
}

fn secret(settings: Settings, text: &str) -> Result<Guess, BadArgument> {
    if let AnyRules::Grid(rules) = settings.rules() {
        return Ok(rules.read(text)?.into());
    }
    // Hiding it first gives a refusal that speaks of the secret, and not of a guess.
    Ok(Game::with_secret(settings, text)?.read(text)?)
}

/// The program's words as they were given. Those that clap saw had been made safe to print.
fn untouched(program: &Program) -> impl Iterator<Item = OsString> {
    let all = env::args_os();
    let before = all.len() - program.words.len();
    all.skip(before)
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse() {
        Ok(seconds @ SHORTEST_TIMEOUT..=LONGEST_TIMEOUT) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("give a number of seconds from {SHORTEST_TIMEOUT} to {LONGEST_TIMEOUT}")),
    }
}

fn cannot_start(program: &OsStr, cause: &io::Error) -> BadArgument {
    let path = Path::new(program);
    let name = printable(&program.to_string_lossy());
    let is_bare_name = path.components().count() == 1;
    let advice = if path.is_file() && is_bare_name {
        format!(
            "Write ./{name} for a program in this folder, or python3 {name} for a Python script."
        )
    } else if path.is_file() {
        format!("Compile it first or, for a script, name what runs it, as in python3 {name}.")
    } else if name.contains(' ') {
        "No shell reads it, so leave out the quotes around the program and its arguments.".into()
    } else {
        "Check its name, and that it is installed or compiled.".into()
    };
    BadArgument(format!("Cannot start \"{name}\": {cause}. {advice}"))
}

fn print(findings: Findings, format: Format) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if format.json {
        findings.write_json(&mut out)?;
    } else {
        findings.write_text(&mut out, width())?;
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
