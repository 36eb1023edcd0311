//! `zeroin mark`: its arguments, and its CSV on standard output.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};

use super::common::Common;
use super::game_args::GameArgs;
use super::reports::Reports;
use super::trial_args::{TrialArgs, fitted, prepare};
use crate::judge::{self, Sheet, progress};

const ABOUT: &str = "\
A submission is a file or a folder. Python, C, C++, Java, JavaScript,
Rust and shell are built and run in a temporary folder. On Linux a
program writes only there, but it can read all that you can.

Example:
  zeroin mark hilo --role host --out reports class/*";

#[derive(Debug, Args)]
#[command(mut_subcommands = |game| fitted(game).after_help(ABOUT), after_help = ABOUT)]
pub struct MarkArgs {
    #[command(subcommand)]
    game: GameArgs<Files>,
    #[command(flatten)]
    trial: TrialArgs,
    /// Write each full report, and marks.csv, in this folder
    #[arg(long, global = true, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
}

#[derive(Debug, Args)]
struct Files {
    /// The submissions, a file or a folder each
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
}

pub fn run(args: &MarkArgs, common: &Common) -> Result<()> {
    let trial = args.trial.trial(&args.game, common)?;
    let paths = &args.game.rest.paths;
    let reports = args.out.as_deref().map(Reports::create).transpose()?;
    prepare(&trial)?;
    let mut sheet = Sheet::new(io::stdout());
    for (number, path) in (1..).zip(paths) {
        let label = format!("Marking {number} of {}", paths.len());
        let judged =
            judge::judge_submission(&trial, path, paths, &progress::bar(label, common.plain));
        if let Some(reports) = &reports {
            reports.add(path, &judged)?;
        }
        match sheet.add(path, &judged) {
            // A reader such as `head` may leave early, and the folder must still be whole.
            Err(error) if error.kind() == ErrorKind::BrokenPipe && reports.is_some() => {}
            written => written?,
        }
    }
    Ok(())
}
