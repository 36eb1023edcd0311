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

use std::io::{self, Write};

use anyhow::Result;
use clap::Parser;

use crate::store::Store;
use crate::text::words::printable;
use args::{Cli, Command};
use launch::Launch;

pub use errors::{BadArgument, Failed};

pub fn run() -> Result<()> {
    let Cli { command, common } = Cli::try_parse_from(wild::args_os()).map_err(refused)?;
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

/// Prints clap's message. Control characters are spelled out, since the message may quote an
/// argument that has escape sequences in it.
fn refused(error: clap::Error) -> Failed {
    if !error.use_stderr() {
        error.exit();
    }
    let message: String = error.to_string().lines().map(|line| printable(line) + "\n").collect();
    let _ = io::stderr().write_all(message.as_bytes());
    Failed { exit_code: 2 }
}
