//! The flags that `judge` and `mark` share.

use std::io;
use std::time::Duration;

use clap::{Arg, Args, Command, ValueHint};

use super::common::{Common, named};
use super::errors::BadArgument;
use super::game_args::GameArgs;
use crate::games::{Rules, Value, grid, hilo};
use crate::judge::{self, Extent, Role, Trial};
use crate::line;
use crate::play::{AnyRules, Game, Guess, Kind, Settings};

const SHORTEST_TIMEOUT: f64 = 0.001;
const LONGEST_TIMEOUT: f64 = 86_400.0;
const MOST_GAMES: i64 = 100_000;

const CANNOT_CONFINE: &str = "This system cannot keep a program inside its folder and stop it \
    from using TCP. That needs Linux 6.7 or later, with Landlock.";

#[derive(Debug, Args)]
pub struct TrialArgs {
    /// For a program that talks: guesser or host
    #[arg(long, global = true, ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = named(Role::ALL.map(Role::name), Role::named))]
    role: Option<Role>,
    /// Its words for higher, lower and correct: h,l,c
    #[arg(long, global = true, value_name = "H,L,C", value_parser = answers)]
    #[arg(allow_hyphen_values = true, value_hint = ValueHint::Other)]
    answers: Option<[String; 3]>,
    /// A line to type before the game; give it once for each
    #[arg(long, global = true, value_name = "LINE")]
    #[arg(allow_hyphen_values = true, value_hint = ValueHint::Other)]
    first: Vec<String>,
    /// How a guess is written, such as 'I say {}'
    #[arg(long, global = true, value_name = "TEXT", value_hint = ValueHint::Other)]
    guess: Option<String>,
    /// The most games to play a host [default: enough]
    #[arg(long, global = true, value_name = "N", value_hint = ValueHint::Other)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
    games: Option<u32>,
    /// The wait for a line, plus 5 at first [default: 2]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    #[arg(allow_negative_numbers = true, value_hint = ValueHint::Other)]
    timeout: Option<Duration>,
    /// Let it write anywhere, use TCP, and pass the limits
    #[arg(long, global = true)]
    unconfined: bool,
}

impl TrialArgs {
    /// The trial of this `game`, with no program as yet.
    pub fn trial<Rest>(
        &self,
        game: &GameArgs<Rest>,
        common: &Common,
    ) -> Result<Trial, BadArgument> {
        let settings = settings(game)?;
        if let Some(reason) = self.conflict(game) {
            return Err(BadArgument(reason.into()));
        }
        let is_given = |setting: &str| game.fields.iter().any(|&(name, _)| name == setting);
        Ok(Trial {
            settings,
            has_attempts: is_given(hilo::ATTEMPTS.name),
            has_range: is_given(hilo::MIN.name) || is_given(hilo::MAX.name),
            role: self.role,
            answers: self.answers.clone().unwrap_or_default(),
            first: self.first.clone(),
            template: self.guess.clone(),
            most_games: self.games.map(|games| games as usize),
            secret: game.secret.as_deref().map(|text| secret(settings, text)).transpose()?,
            seed: common.seed.unwrap_or(Trial::STANDARD_SEED),
            timeout: self.timeout.unwrap_or(Trial::STANDARD_TIMEOUT),
            is_confined: !self.unconfined,
            extent: Extent::Whole,
            has_aids: true,
            language: None,
            is_command: false,
            program_words: Vec::new(),
        })
    }

    /// Why these flags do not go together, or with the `game`.
    fn conflict<Rest>(&self, game: &GameArgs<Rest>) -> Option<&'static str> {
        let talks = self.answers.is_some() || !self.first.is_empty() || self.guess.is_some();
        let blanks = self.guess.as_ref().map(|text| text.matches("{}").count());
        let numbers = if game.kind == Kind::HiLo { 1 } else { 2 };
        Some(match self.role {
            None if talks => "--answers, --first and --guess need --role guesser or --role host.",
            None | Some(Role::Guesser) if self.games.is_some() => {
                "--games is for --role host. A program that guesses is tried on every secret."
            }
            Some(role) if !role.can_play(game.kind) => {
                "--role guesser is for hilo, and --role host is for hilo and hotcold."
            }
            Some(Role::Host) if game.secret.is_some() => {
                "A host picks its own secret. Leave out --secret."
            }
            _ if blanks.is_some_and(|blanks| blanks != numbers) => {
                "--guess needs one {} for each number of a guess, as in 'I say {}'."
            }
            _ => return None,
        })
    }
}

/// Gets the judge ready, and warns if it cannot confine programs as the `trial` asks.
pub fn prepare(trial: &Trial) -> io::Result<()> {
    if trial.is_confined && !judge::can_confine() {
        line::warn(CANNOT_CONFINE);
    }
    judge::prepare(trial)
}

/// Rewords a game's flags for the judge. A flag that the judge refuses is hidden from the help but
/// still parsed, so that the refusal can give its reason.
pub fn fitted(game: Command) -> Command {
    let secret = |arg: Arg| arg.help("Play this secret alone, and print the whole exchange");
    let cell = Arg::new("secret").long("secret").value_name("CELL");
    match Kind::named(game.get_name()) {
        Some(Kind::Grid) => game
            .about("Number Detection: find one cell of a grid in three guesses")
            .arg(secret(cell.value_hint(ValueHint::Other)))
            .mut_arg("level", |arg| arg.value_name("1|2|3").help("3x3, 5x5 or 7x7 [default: 1]"))
            .mut_arg("targets", |arg| arg.hide(true)),
        Some(Kind::HotCold) => game.mut_arg("secret", secret),
        Some(Kind::HiLo) => {
            game.mut_arg("secret", secret).mut_arg("adversary", |arg| arg.hide(true))
        }
        _ => game.hide(true),
    }
}

fn settings<Rest>(game: &GameArgs<Rest>) -> Result<Settings, BadArgument> {
    let refuse = |reason: &str| Err(BadArgument(reason.into()));
    if game.kind.mode().is_puzzle() {
        return refuse("The judge plays hilo, hotcold or grid, but no endgame.");
    }
    if game.kind.mode().has_adversary() {
        return refuse(
            "The judge tries every secret, and the adversary too when there are too many. \
             Leave out --adversary.",
        );
    }
    let mut setup = game.setup()?;
    if game.kind == Kind::Grid {
        let one = Value::Number(1);
        let has_targets = game.fields.iter().any(|&(name, _)| name == grid::TARGETS.name);
        if has_targets && setup.choices().get(&grid::TARGETS) != one {
            return refuse("The judge hides one target in each game. Leave out --targets.");
        }
        if setup.choices().get(&grid::LEVEL) == grid::CAMPAIGN {
            return refuse("The judge plays one grid at a time. Give --level 1, 2 or 3.");
        }
        setup = setup.choosing(&grid::TARGETS, one);
    }
    Ok(setup.settings()?)
}

fn secret(settings: Settings, text: &str) -> Result<Guess, BadArgument> {
    if let AnyRules::Grid(rules) = settings.rules() {
        return Ok(rules.read(text)?.into());
    }
    // Hiding it first gives a refusal that speaks of the secret, and not of a guess.
    Ok(Game::with_secret(settings, text)?.read(text)?)
}

fn answers(text: &str) -> Result<[String; 3], &'static str> {
    let texts: Vec<String> = text.split(',').map(|it| it.trim().into()).collect();
    match <[String; 3]>::try_from(texts) {
        Ok([higher, lower, _]) if higher == lower && !higher.is_empty() => {
            Err("higher and lower must differ")
        }
        Ok(answers) => Ok(answers),
        Err(_) => Err("give three texts, for higher, lower and correct, as in h,l,c"),
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse() {
        Ok(seconds @ SHORTEST_TIMEOUT..=LONGEST_TIMEOUT) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("give a number of seconds from {SHORTEST_TIMEOUT} to {LONGEST_TIMEOUT}")),
    }
}
