//! The arguments of `race` and of `hilo --reverse`.

use clap::{Args, ValueHint};

use super::common::{Format, Nothing};
use super::errors::BadArgument;
use super::game_args::GameArgs;
use crate::games::hilo::{ATTEMPTS, HiLoRules, MAX, MIN};
use crate::games::{Rules, input};
use crate::play::{Kind, classroom};

#[derive(Debug, Args)]
pub struct RaceArgs {
    #[arg(long, value_name = MIN.placeholder, help = MIN.help, value_hint = ValueHint::Other)]
    #[arg(allow_hyphen_values = true)]
    min: Option<String>,
    #[arg(long, value_name = MAX.placeholder, help = MAX.help, value_hint = ValueHint::Other)]
    #[arg(allow_hyphen_values = true)]
    max: Option<String>,
    /// The first race's secret
    #[arg(long, value_name = "N", value_hint = ValueHint::Other)]
    #[arg(allow_hyphen_values = true)]
    secret: Option<String>,
    #[command(flatten)]
    pub format: Format,
}

impl RaceArgs {
    pub fn range(&self) -> Result<HiLoRules, BadArgument> {
        range(self.min.as_deref(), self.max.as_deref())
    }

    pub fn secret(&self) -> Result<Option<i64>, BadArgument> {
        let Some(text) = &self.secret else { return Ok(None) };
        Ok(Some(self.range()?.in_range("the secret", input::number(text)?)?))
    }
}

/// The range for `hilo --reverse`, which has no use for the game's other flags.
pub fn reverse_range(args: &GameArgs<Nothing>) -> Result<HiLoRules, BadArgument> {
    let given = |name: &str| {
        args.fields.iter().find(|(field, _)| *field == name).map(|(_, text)| text.as_str())
    };
    let reason = if args.secret.is_some() {
        "you keep the secret to yourself. Leave out --secret"
    } else if args.kind == Kind::Adversary {
        "you give the answers. Leave out --adversary"
    } else if given(ATTEMPTS.name).is_some() {
        "I take just the guesses that halving needs. Leave out --attempts"
    } else {
        return range(given(MIN.name), given(MAX.name));
    };
    Err(BadArgument(format!("With --reverse, {reason}.")))
}

/// Remembered settings never apply, so that a lesson goes the same way on every machine.
fn range(min: Option<&str>, max: Option<&str>) -> Result<HiLoRules, BadArgument> {
    let standard = classroom::standard_range().start();
    let min = min.map_or(Ok(standard.low), input::number)?;
    let max = max.map_or(Ok(standard.high), input::number)?;
    Ok(classroom::range(min, max)?)
}
