//! From the command line to the front end or the report that it asks for.

mod args;
mod classroom;
mod common;
mod environment;
mod errors;
mod game_args;
mod judge;
mod launch;
mod manual;
mod mark;
mod print;
mod reports;
mod trial_args;

use std::ffi::OsString;
use std::io::{self, Write};

use anyhow::Result;
use clap::Parser;

use crate::store::Store;
use crate::text::words::printable;
use args::{Cli, Command};
use launch::Launch;

pub use errors::{BadArgument, Failed};

pub fn run() -> Result<()> {
    let Cli { command, common } = Cli::try_parse_from(arguments()).map_err(refused)?;
    let store = Store::locate(!common.no_save);
    match command {
        None => Launch::new(&common, store).menu(),
        Some(Command::Play(game)) if game.is_reversed => Launch::new(&common, store).reverse(&game),
        Some(Command::Race(race)) => Launch::new(&common, store).race(&race),
        Some(Command::Play(game)) => Launch::new(&common, store).game(&game),
        Some(Command::Daily { game, date }) => {
            Launch::new(&common, store).daily(game, date.as_deref())
        }
        Some(Command::Review { game: None, format }) => {
            print::last_review(Launch::new(&common, store).with_history()?, format)
        }
        Some(Command::Review { game: Some(game), format }) => {
            print::review(&game, common.seed, format)
        }
        Some(Command::Solve { game, format }) => print::solution(&game, common.seed, format),
        Some(Command::Judge(trial)) => judge::run(&trial, &common),
        Some(Command::Mark(class)) => mark::run(&class, &common),
        Some(Command::Stats(format)) => {
            print::stats(&Launch::new(&common, store).with_history()?, format)
        }
        Some(Command::Completions { shell }) => print::completions(shell),
        Some(Command::Man) => print::manual(),
    }
}

/// Clap takes a guess such as `-5,000` for a flag, so `review` is given it with a true minus sign.
fn arguments() -> Vec<OsString> {
    let is_review = wild::args_os().take_while(|word| word != "--").any(|word| word == "review");
    let is_grouped = |digits: &str| {
        digits.starts_with(|first: char| first.is_ascii_digit()) && digits.contains([',', '_'])
    };
    let with_minus = |word: OsString| match word.to_str().and_then(|word| word.strip_prefix('-')) {
        Some(digits) if is_review && is_grouped(digits) => format!("\u{2212}{digits}").into(),
        _ => word,
    };
    wild::args_os().map(with_minus).collect()
}

/// Prints clap's message, which may quote an argument that a terminal would obey.
fn refused(error: clap::Error) -> Failed {
    if !error.use_stderr() {
        error.exit();
    }
    let message: String = error.to_string().lines().map(|line| printable(line) + "\n").collect();
    let _ = io::stderr().write_all(message.as_bytes());
    Failed { exit_code: 2 }
}
