//! The games as subcommands, with a flag for each setting that they declare.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, ValueHint};

use crate::games::{Refusal, Setting};
use crate::play::{Kind, Setup};

const SECRET: &str = "secret";
/// The group of a game's variants, of which one at most can be played.
const VARIANT: &str = "variant";
const REVERSE: &str = "reverse";

/// A game with its settings. `Rest` is whatever else the command takes, such as the guesses of
/// `review`.
#[derive(Debug)]
pub struct GameArgs<Rest> {
    pub kind: Kind,
    /// The settings that were given, by name.
    pub fields: Vec<(&'static str, String)>,
    pub secret: Option<String>,
    /// Whether `--reverse` was given, so that the player hides the number and the program guesses.
    pub is_reversed: bool,
    pub rest: Rest,
}

impl<Rest> GameArgs<Rest> {
    /// The standard set-up, changed by the settings that were given.
    pub fn setup(&self) -> Result<Setup, Refusal> {
        self.setup_over(Setup::standard(self.kind))
    }

    /// Whether `--secret` can name this game.
    pub fn takes_secret(&self) -> bool {
        secret_placeholder(self.kind).is_some() && !self.kind.mode().has_adversary()
    }

    pub fn setup_over(&self, base: Setup) -> Result<Setup, Refusal> {
        if self.is_reversed {
            return Err(Refusal::Reversed);
        }
        base.with(self.fields.iter().map(|(name, text)| (*name, text.as_str())))
    }
}

impl<Rest: Args> Subcommand for GameArgs<Rest> {
    fn augment_subcommands(parent: Command) -> Command {
        // Commands such as `review` accept --reverse too, but only so that they can explain why it
        // does not apply.
        let is_for_play = parent.get_name() == env!("CARGO_PKG_NAME");
        let games = Kind::MAIN.map(|kind| Rest::augment_args(command(kind)).about(kind.summary()));
        let add_reverse = |game: Command| match Kind::named(game.get_name()) {
            Some(Kind::HiLo) => game.arg(reverse().hide(!is_for_play)),
            _ => game,
        };
        parent.subcommands(games.map(add_reverse))
    }

    fn augment_subcommands_for_update(parent: Command) -> Command {
        Self::augment_subcommands(parent)
    }

    fn has_subcommand(name: &str) -> bool {
        Kind::MAIN.iter().any(|kind| kind.name() == name)
    }
}

impl<Rest: Args> FromArgMatches for GameArgs<Rest> {
    fn from_arg_matches(parent: &ArgMatches) -> Result<Self, clap::Error> {
        let named =
            parent.subcommand().and_then(|(name, matches)| Some((Kind::named(name)?, matches)));
        let (main, matches) =
            named.ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        let is_asked_for =
            |variant: &Kind| variant.flag().is_some_and(|flag| matches.get_flag(flag));
        let text = |name: &str| matches.try_get_one::<String>(name).ok().flatten().cloned();
        let given = |setting: &Setting| Some((setting.name, text(setting.name)?));
        Ok(Self {
            kind: main.variants().find(is_asked_for).unwrap_or(main),
            fields: main.settings().iter().filter_map(given).collect(),
            secret: text(SECRET),
            is_reversed: main == Kind::HiLo && matches.get_flag(REVERSE),
            rest: Rest::from_arg_matches(matches)?,
        })
    }

    fn update_from_arg_matches(&mut self, parent: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(parent).map(|args| *self = args)
    }
}

fn command(kind: Kind) -> Command {
    let secret = |placeholder| {
        let arg =
            Arg::new(SECRET).long(SECRET).value_name(placeholder).value_hint(ValueHint::Other);
        arg.allow_hyphen_values(true).help("The first game's secret")
    };
    let variant = |variant: Kind| {
        let flag = variant.flag()?;
        let arg = Arg::new(flag).long(flag).action(ArgAction::SetTrue).group(VARIANT);
        Some(arg.help(variant.summary()))
    };
    Command::new(kind.name())
        .allow_negative_numbers(true)
        .args(kind.settings().iter().map(flag))
        .args(secret_placeholder(kind).map(secret))
        .args(kind.variants().filter_map(variant))
}

/// What stands for the secret in `--help`, for a game whose secret can be set.
fn secret_placeholder(kind: Kind) -> Option<&'static str> {
    match kind.main() {
        Kind::HotCold => Some("X,Y"),
        Kind::HiLo => Some("N"),
        _ => None,
    }
}

fn reverse() -> Arg {
    let help = "You think of a number, and I guess it";
    Arg::new(REVERSE).long(REVERSE).action(ArgAction::SetTrue).help(help)
}

fn flag(setting: &Setting) -> Arg {
    Arg::new(setting.name)
        .long(setting.name)
        .value_name(setting.placeholder)
        .help(setting.help)
        // Clap would take `-1,000` for a flag.
        .allow_hyphen_values(true)
        .value_parser(Suggesting(setting.presets))
        .hide_possible_values(true)
}

/// A parser that accepts any text, since the setting itself refuses a bad value with a better
/// message. It only lists the values that a shell can complete.
#[derive(Clone)]
struct Suggesting(&'static [&'static str]);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().copied().map(PossibleValue::new)))
    }
}
