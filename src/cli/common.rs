//! The flags and arguments that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use crate::games::{Seed, input};
use crate::store::Theme;

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Common {
    /// Deal the same games every time; they count as practice
    #[arg(long, global = true, value_name = "N", allow_hyphen_values = true)]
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
