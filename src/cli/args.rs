//! The commands and flags. Their doc comments are the text of `--help` and the man page.

use clap::{Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use super::classroom::RaceArgs;
use super::common::{Common, Format, Guesses, Nothing, named};
use super::game_args::GameArgs;
use super::judge::JudgeArgs;
use super::mark::MarkArgs;
use crate::play::Kind;

pub const EXAMPLES: &str = include_str!("../../assets/help/examples.txt");

/// Three guessing games, with fair deals and a coach that knows perfect play
#[derive(Debug, Parser)]
#[command(name = "zeroin", version, after_help = EXAMPLES.trim_end())]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

// Each command's flags are built only if it is given, since start-up would wait for them all.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(flatten)]
    Play(GameArgs<Nothing>),
    /// Play today's puzzles, the same for everyone
    Daily {
        #[arg(ignore_case = true, value_parser = named(Kind::MAIN.map(Kind::name), Kind::named))]
        game: Option<Kind>,
        /// Practise an earlier day's: YYYY-MM-DD, or yesterday
        #[arg(long, value_hint = ValueHint::Other)]
        date: Option<String>,
    },
    /// Race linear, random and binary search, and compare their costs
    Race(RaceArgs),
    /// Grade the last finished game, or the guesses given
    Review {
        #[command(subcommand)]
        game: Option<GameArgs<Guesses>>,
        #[command(flatten)]
        format: Format,
    },
    /// Let the coach play a game, and print its review
    Solve {
        #[command(subcommand)]
        game: GameArgs<Nothing>,
        #[command(flatten)]
        format: Format,
    },
    /// Play your program many times, and say where it goes wrong
    Judge(JudgeArgs),
    /// Judge the programs of a whole class, and print the marks as CSV
    Mark(MarkArgs),
    /// Print lifetime statistics, and where the files are
    Stats(Format),
    /// Print a script that completes zeroin's commands in a shell
    Completions { shell: Shell },
    /// Print the manual page, in roff
    Man,
}
