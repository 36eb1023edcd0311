//! From the command line to the front end or the report that it asks for.

mod args;
mod classroom;
mod environment;
mod game_args;
mod judge;
mod launch;
mod manual;
mod mark;
mod print;
mod trial_args;

use anyhow::Result;
use clap::Parser;

use crate::games::Refusal;
use crate::store::Store;
use args::{Cli, Command};
use launch::Launch;

pub use judge::Failed;

/// A bad argument, which has an exit code of its own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadArgument(String);

impl From<Refusal> for BadArgument {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.to_string())
    }
}

pub fn run() -> Result<()> {
    let Cli { command, common } = Cli::parse_from(wild::args_os().map(args::prepared));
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
