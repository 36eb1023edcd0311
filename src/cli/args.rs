//! The commands and flags. Their doc comments are the text of `--help` and the man page.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;

use crate::games::words::printable;
use crate::games::{Seed, input};
use crate::play::Kind;
use crate::store::Theme;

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
    #[arg(value_parser = |text: &str| input::number(text).map(Seed))]
    pub seed: Option<Seed>,
    /// Play in plain lines of text, for screen readers and scripts
    #[arg(long, global = true)]
    pub plain: bool,
    /// Write nothing to disk
    #[arg(long, global = true)]
    pub no_save: bool,
    /// Draw with or without colour
    #[arg(long, global = true, ignore_case = true, value_parser = named(Theme::ALL.map(Theme::name), Theme::named))]
    pub theme: Option<Theme>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    pub no_mouse: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(flatten)]
    Play(GameArgs<Nothing>),
    /// Play today's puzzles, the same for everyone
    Daily {
        #[arg(ignore_case = true, value_parser = named(Kind::ALL.map(Kind::name), Kind::named))]
        game: Option<Kind>,
    },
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

// A game with its settings, and whatever `Rest` of the line its command takes.
#[derive(Debug, Subcommand)]
pub enum GameArgs<Rest: Args> {
    /// Number Detection: find a queue of numbers hidden on a grid
    #[command(allow_negative_numbers = true)]
    Grid {
        /// 1 (3x3), 2 (5x5), 3 (7x7), or campaign for all three in turn
        #[arg(long, value_name = "1|2|3|campaign")]
        level: Option<String>,
        /// How many numbers to find [default: 5, 7 or 9, by level]
        #[arg(long, value_name = "N|all")]
        targets: Option<String>,
        #[command(flatten)]
        rest: Rest,
    },
    /// Hot and Cold: find a point by temperature and compass
    #[command(allow_negative_numbers = true)]
    Hotcold {
        /// The board's side, from 1 to 1000 [default: 20]
        #[arg(long, value_name = "N")]
        max: Option<String>,
        /// The first game's secret
        #[arg(long, value_name = "X,Y")]
        secret: Option<String>,
        #[command(flatten)]
        rest: Rest,
    },
    /// Higher or Lower: find a number before the attempts run out
    #[command(allow_negative_numbers = true)]
    Hilo {
        /// The lowest number, down to -1,000,000,000,000 [default: 1]
        #[arg(long, value_name = "A")]
        min: Option<String>,
        /// The highest number, up to 1,000,000,000,000 [default: 100]
        #[arg(long, value_name = "B")]
        max: Option<String>,
        /// From 1 to 99, or auto for just enough [default: 10]
        #[arg(long, value_name = "N|auto")]
        attempts: Option<String>,
        /// The first game's secret
        #[arg(long, value_name = "N")]
        secret: Option<String>,
        #[command(flatten)]
        rest: Rest,
    },
}

#[derive(Debug, Args)]
pub struct Nothing;

#[derive(Debug, Args)]
pub struct Guesses {
    /// The guesses in order, such as B3, 5,7 or 50
    #[arg(value_name = "GUESS")]
    pub guesses: Vec<String>,
}

/// The same, in a form that does not depend on the game.
pub struct Asked<'a, Rest> {
    pub kind: Kind,
    /// The settings that were given, by name.
    pub fields: Vec<(&'static str, &'a str)>,
    pub secret: Option<&'a str>,
    pub rest: &'a Rest,
}

impl<Rest: Args> GameArgs<Rest> {
    pub fn asked(&self) -> Asked<'_, Rest> {
        let (kind, fields, secret, rest) = match self {
            Self::Grid { level, targets, rest } => {
                (Kind::Grid, vec![("level", level), ("targets", targets)], &None, rest)
            }
            Self::Hotcold { max, secret, rest } => {
                (Kind::HotCold, vec![("max", max)], secret, rest)
            }
            Self::Hilo { min, max, attempts, secret, rest } => {
                (Kind::HiLo, vec![("min", min), ("max", max), ("attempts", attempts)], secret, rest)
            }
        };
        let given = fields.into_iter().filter_map(|(name, text)| Some((name, text.as_deref()?)));
        Asked { kind, fields: given.collect(), secret: secret.as_deref(), rest }
    }
}

/// A parser for one of a few `names`, which help and completions can list.
fn named<T: Clone + Send + Sync + 'static, const N: usize>(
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
