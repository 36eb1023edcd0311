//! The commands that print something and end.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anyhow::{Result, bail};
use clap::CommandFactory;
use clap_complete::Shell;

use super::args::{Cli, EXAMPLES};
use super::common::{Format, Guesses, Nothing};
use super::errors::BadArgument;
use super::game_args::GameArgs;
use crate::coach::Review;
use crate::games::hilo::HiLoRules;
use crate::games::{Refusal, Rules, Seed};
use crate::line::report::review::Reader;
use crate::line::{self, report};
use crate::play::classroom::Race;
use crate::play::{AnyRules, Dealer, Guess, Reviewer, Round, Series};
use crate::session::Session;
use crate::text::words::{GUESS, quoted};

pub fn review(args: &GameArgs<Guesses>, seed: Option<Seed>, format: Format) -> Result<()> {
    let mut round = fixed_round(args, seed, "To grade guesses, review must know the game.")?;
    for (made, text) in (0..).zip(&args.rest.guesses) {
        let which = format!("Guess {} ({})", made + 1, quoted(text));
        if round.is_over() {
            let ending = format!("{} in {}", round.outcome().word(), GUESS.count(made));
            let reason =
                format!("{which} comes after the end: the game was {ending}. Leave it out.");
            return Err(BadArgument(reason).into());
        }
        let illegal = |refusal: Refusal| BadArgument(format!("{which} is illegal. {refusal}"));
        round.game.play_text(text).map_err(illegal)?;
    }
    graded(&round, &Reviewer::default().review(&round), format)
}

pub fn solution(args: &GameArgs<Nothing>, seed: Option<Seed>, format: Format) -> Result<()> {
    let mut round = fixed_round(args, seed, "The coach needs a game to solve.")?;
    match round.settings.rules() {
        AnyRules::Endgame(level) if format.json => {
            print(|out| report::endgame::json(out, level, &round.game))
        }
        AnyRules::Endgame(_) => print(|out| report::endgame::text(out, &round)),
        _ => {
            let mut reviewer = Reviewer::default();
            round.game.solve(&mut reviewer.coach)?;
            graded(&round, &reviewer.review(&round), format)
        }
    }
}

pub fn last_review(mut session: Session, format: Format) -> Result<()> {
    const NOTHING_YET: &str = "No games yet. Finish one, then run zeroin review again.";
    let last = session.last_finished();
    let warnings = session.take_warnings();
    match last {
        Some(round) => graded(&round, &Reviewer::default().review(&round), format),
        None if !warnings.is_empty() => bail!(warnings.concat()),
        None if format.json => {
            line::warn(NOTHING_YET);
            print(report::review::no_game_json)
        }
        None => print(|out| writeln!(out, "{NOTHING_YET}")),
    }
}

pub fn stats(session: &Session, format: Format) -> Result<()> {
    let write = if format.json { report::stats::json } else { report::stats::text };
    print(|out| write(out, session))
}

/// The figures for `range`, and the result of the `race` if the arguments name one.
pub fn race(range: HiLoRules, mut race: Option<Race>, format: Format) -> Result<()> {
    race.iter_mut().for_each(Race::finish);
    let write = if format.json { report::race::json } else { report::race::text };
    print(|out| write(out, range.start(), race.as_ref()))
}

pub fn completions(shell: Shell) -> Result<()> {
    // The script is built in memory, since the generator panics if it writes to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "zeroin", &mut script);
    let mut script = String::from_utf8(script)?;
    if shell == Shell::Bash {
        // Bash makes three words of `--level=c`, and the generated script looks back only one.
        let previous = r#"prev="$3""#;
        let past_equals = r#"[[ $prev != = ]] || prev="${COMP_WORDS[COMP_CWORD - 2]}""#;
        script = script.replacen(previous, &format!("{previous}\n    {past_equals}"), 1);
    }
    print(|out| out.write_all(script.as_bytes()))
}

pub fn manual() -> Result<()> {
    print(|out| super::manual::write_page(Cli::command(), EXAMPLES, out))
}

/// The game that the arguments fix, whatever the settings file says. If they fix none, `need` tells
/// the user why they must.
fn fixed_round<Rest>(
    args: &GameArgs<Rest>,
    seed: Option<Seed>,
    need: &str,
) -> Result<Round, BadArgument> {
    let setup = args.setup()?;
    if seed.is_none() && args.secret.is_none() {
        let flags = if args.takes_secret() { "--secret or --seed" } else { "--seed" };
        return Err(BadArgument(format!("{need} Add {flags}, such as --seed 1.")));
    }
    let mut dealer = Dealer::random(0).starting_from(seed.unwrap_or(Seed(0)));
    let round = dealer.deal_with(setup, args.secret.as_deref())?;
    match round.series {
        Series::Campaign(_) => Err(BadArgument(
            "A campaign is three games. Give --level 1, 2 or 3, with the same seed.".into(),
        )),
        Series::Run(_) | Series::Ladder(_) | Series::Lessons { .. } => {
            let series = round.series_word();
            Err(BadArgument(format!("A {series} is many endgames. Give a --level from 1 to 7.")))
        }
        _ => Ok(round),
    }
}

fn graded(round: &Round, review: &Review<Guess>, format: Format) -> Result<()> {
    if format.json {
        return print(|out| report::review::json(out, round, review));
    }
    let is_for_a_person = io::stdout().is_terminal();
    if is_for_a_person && round.mode().is_puzzle() {
        return print(|out| report::endgame::review(out, round));
    }
    let reader = if is_for_a_person { Reader::Person } else { Reader::Program };
    print(|out| report::review::text(out, round, review, reader))
}

fn print(write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}
