//! The commands that print something and end.

use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use jiff::tz::TimeZone;

use super::BadArgument;
use super::args::{Asked, Cli, EXAMPLES, Format, Guesses, Nothing};
use crate::coach::Coach;
use crate::games::words::{GUESS, quoted};
use crate::games::{Refusal, Seed};
use crate::line::{self, report};
use crate::play::{Dealer, Game, Kind, Lifetime, Setup};
use crate::store::Store;

pub fn review(asked: &Asked<Guesses>, seed: Option<Seed>, format: Format) -> Result<()> {
    let mut game = fixed_game(asked, seed)?;
    for (made, text) in (0..).zip(&asked.rest.guesses) {
        let which = format!("Guess {} ({})", made + 1, quoted(text));
        if game.outcome().is_over() {
            let ending = format!("{} in {}", game.outcome().word(), GUESS.count(made));
            return Err(BadArgument(format!(
                "{which} comes after the end: the game was {ending}. Leave it out."
            ))
            .into());
        }
        game.play_text(text)
            .map_err(|refusal: Refusal| BadArgument(format!("{which} is illegal. {refusal}")))?;
    }
    graded(&game, &mut Coach::default(), format)
}

pub fn solution(asked: &Asked<Nothing>, seed: Option<Seed>, format: Format) -> Result<()> {
    let (mut game, mut coach) = (fixed_game(asked, seed)?, Coach::default());
    game.solve(&mut coach)?;
    graded(&game, &mut coach, format)
}

pub fn last_review(store: &Store, format: Format) -> Result<()> {
    const NOTHING_YET: &str = "No games yet. Finish one, then run zeroin review again.";
    match lifetime(store).games.last() {
        Some(last) => {
            graded(&store.past_game(last.place)?.round.game, &mut Coach::default(), format)
        }
        None if format.json => {
            line::warn(NOTHING_YET);
            print(report::review::no_game_json)
        }
        None => print(|out| writeln!(out, "{NOTHING_YET}")),
    }
}

pub fn stats(store: &Store, format: Format) -> Result<()> {
    let lifetime = lifetime(store);
    if let Err(trouble) = store.config() {
        line::warn(&trouble.to_string());
    }
    if format.json {
        print(|out| report::stats::json(out, &lifetime, store))
    } else {
        print(|out| report::stats::text(out, &lifetime, store, &TimeZone::system()))
    }
}

pub fn completions(shell: Shell) -> Result<()> {
    // Through memory, since the generator panics if its reader has gone.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "zeroin", &mut script);
    print(|out| out.write_all(&script))
}

/// One page for the whole program, so each command's options get a section in it.
pub fn manual() -> Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    let sections: Vec<clap::Command> = command.get_subcommands().cloned().collect();
    command = command.after_help(None);
    print(|out| {
        let page = clap_mangen::Man::new(command);
        let mut roff = Vec::new();
        page.render_title(&mut roff)?;
        page.render_name_section(&mut roff)?;
        page.render_synopsis_section(&mut roff)?;
        page.render_options_section(&mut roff)?;
        out.write_all(&roff)?;
        writeln!(out, ".SH COMMANDS")?;
        for section in sections {
            let name = format!("zeroin {}", section.get_name());
            writeln!(out, ".SS {name}")?;
            let mut section =
                section.bin_name(name).disable_help_flag(true).disable_help_subcommand(true);
            verbatim(out, &section.render_help().to_string())?;
        }
        writeln!(out, ".SH EXAMPLES")?;
        verbatim(out, EXAMPLES.trim_start_matches("Examples:\n"))
    })
}

fn verbatim(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, ".nf\n{}\n.fi", text.trim_end().replace('-', "\\-"))
}

/// The one game that the arguments name, whatever the settings file says.
fn fixed_game<Rest>(asked: &Asked<Rest>, seed: Option<Seed>) -> Result<Game, BadArgument> {
    let setup = Setup::standard(asked.kind).with(asked.fields.iter().copied())?;
    if seed.is_none() && asked.secret.is_none() {
        let needed = if asked.kind == Kind::Grid { "--seed" } else { "--secret or --seed" };
        return Err(BadArgument(format!("Which game was it? Give its {needed}.")));
    }
    let round = Dealer::chosen(seed.unwrap_or(Seed(0))).deal_with(setup, asked.secret)?;
    if round.campaign.is_some() {
        return Err(BadArgument(
            "A campaign is three games. Give --level 1, 2 or 3, with the same seed.".into(),
        ));
    }
    Ok(round.game)
}

fn graded(game: &Game, coach: &mut Coach, format: Format) -> Result<()> {
    let write = if format.json { report::review::json } else { report::review::text };
    print(|out| write(out, game, &game.review(coach)))
}

fn lifetime(store: &Store) -> Lifetime {
    let (lifetime, trouble) = store.lifetime();
    if let Some(trouble) = trouble {
        line::warn(&trouble.to_string());
    }
    lifetime
}

fn print(write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}
