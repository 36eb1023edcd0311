//! `zeroin mark`: its arguments, its CSV on standard output, and its folder of reports.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use super::BadArgument;
use super::args::Common;
use super::game_args::GameArgs;
use super::trial_args::{TrialArgs, fitted, untouched};
use crate::judge::mark::{Sheet, mark};
use crate::judge::progress;
use crate::text::words::printable;

const ABOUT: &str = "\
Source files in Python, C, C++, Java, JavaScript, Rust or shell are
compiled in a temporary folder. Any other file is run as it is. Each
runs with all your rights: the judge is not a sandbox.

Example:
  zeroin mark hilo --role host --out reports class/* > marks.csv";

#[derive(Debug, Args)]
#[command(mut_subcommands = |game| fitted(game).after_help(ABOUT), after_help = ABOUT)]
pub struct MarkArgs {
    #[command(subcommand)]
    game: GameArgs<Files>,
    #[command(flatten)]
    trial: TrialArgs,
    /// Write each file's full report in this folder
    #[arg(long, global = true, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
}

#[derive(Debug, Args)]
struct Files {
    /// The programs, one file each
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<String>,
}

/// A folder of reports, each named after its pupil's file.
struct Reports<'a> {
    folder: &'a Path,
    /// The names given out, in small letters, since a disk may not tell cases apart.
    taken: HashSet<String>,
}

pub fn run(args: &MarkArgs, common: &Common) -> Result<()> {
    let trial = args.trial.trial(&args.game, common)?;
    let files = untouched(&args.game.rest.files);
    let mut reports = args.out.as_deref().map(Reports::create).transpose()?;
    let mut sheet = Sheet::new(io::stdout())?;
    for (number, file) in (1..).zip(files.iter().map(Path::new)) {
        let label = format!("Marking {number} of {}", files.len());
        let mark = mark(&trial, file, &progress::bar(label, common.plain))?;
        sheet.add(file, &mark)?;
        if let Some(reports) = &mut reports {
            reports.write(file, &mark.text())?;
        }
    }
    Ok(())
}

impl<'a> Reports<'a> {
    fn create(folder: &'a Path) -> Result<Self, BadArgument> {
        match fs::create_dir_all(folder) {
            Ok(()) => Ok(Self { folder, taken: HashSet::new() }),
            Err(cause) => {
                Err(BadArgument(format!("Cannot make the folder {}: {cause}.", folder.display())))
            }
        }
    }

    /// Writes `guess.py.txt` or, for a second `guess.py`, `guess.py.2.txt`.
    fn write(&mut self, file: &Path, report: &str) -> Result<()> {
        // A name must leave room for its ending within the 255 bytes that a disk allows.
        const LONGEST_NAME: usize = 60;
        let whole = file.file_name().unwrap_or_default().to_string_lossy();
        let stem: String =
            whole.replace(char::is_control, "_").chars().take(LONGEST_NAME).collect();
        let mut name = format!("{stem}.txt");
        for copy in 2.. {
            if self.taken.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{stem}.{copy}.txt");
        }
        let path = self.folder.join(name);
        let text = format!("{}\n\n{report}", printable(&file.to_string_lossy()));
        fs::write(&path, text).with_context(|| format!("Cannot write {}", path.display()))
    }
}
