//! The commands and flags. Their doc comments are the text of `--help` and the man page.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use super::classroom::RaceArgs;
use super::game_args::GameArgs;
use super::judge::JudgeArgs;
use super::mark::MarkArgs;
use crate::games::{Seed, input};
use crate::play::Kind;
use crate::store::Theme;
use crate::text::words::printable;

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

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Common {
    /// Deal the same games every time; they count as practice
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| input::number(text).map(Seed), value_hint = ValueHint::Other)]
    pub seed: Option<Seed>,
    /// Play in lines of text, for screen readers and scripts
    #[arg(long, global = true)]
    pub plain: bool,
    /// Save no games, history or settings
    #[arg(long, global = true)]
    pub no_save: bool,
    /// Draw in colour or not
    #[arg(long, global = true, ignore_case = true, value_parser = named(Theme::ALL.map(Theme::name), Theme::named))]
    pub theme: Option<Theme>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Draw with Unicode, whatever the locale and settings say
    #[arg(long, global = true, conflicts_with = "ascii")]
    pub no_ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    pub no_mouse: bool,
    /// Show each result at once, without animation
    #[arg(long, global = true)]
    pub no_motion: bool,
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

#[derive(Clone, Copy, Debug, Args)]
pub struct Format {
    /// Print one JSON object
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Nothing;

#[derive(Debug, Args)]
pub struct Guesses {
    /// The guesses in order, such as B3, 5,7 or 50
    #[arg(value_name = "GUESS")]
    pub guesses: Vec<String>,
}

/// A parser for one of a few `names`, which help and completions can list.
pub fn named<T: Clone + Send + Sync + 'static, const N: usize>(
    names: [&'static str; N],
    find: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(move |name| find(&name).ok_or("no such name"))
}

/// Makes an argument safe for clap to quote back, and keeps it from taking `-1,000` for a flag.
pub fn prepared(argument: OsString) -> String {
    let argument = printable(&argument.to_string_lossy());
    match argument.strip_prefix('-') {
        Some(rest)
            if rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains([',', '_']) =>
        {
            format!("\u{2212}{rest}")
        }
        _ => argument,
    }
}
