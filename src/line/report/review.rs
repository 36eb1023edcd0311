//! The review of one game.

use std::io::{self, Write};

use serde::Serialize;

use crate::coach::{ESTIMATES, Review};
use crate::games::Move;
use crate::games::words::grouped;
use crate::play::{Game, Guess};

#[derive(Serialize)]
struct Json<'a> {
    game: &'static str,
    outcome: &'static str,
    guesses: usize,
    score: Option<u64>,
    par: f64,
    waste: f64,
    luck: f64,
    skill: u8,
    exact: bool,
    turns: Vec<TurnJson<'a>>,
}

#[derive(Serialize)]
struct TurnJson<'a> {
    guess: String,
    hint: &'a str,
    possible: u64,
    waste: f64,
    risk: f64,
    luck: f64,
    grade: &'static str,
    best: String,
    exact: bool,
}

pub fn json(out: &mut impl Write, game: &Game, review: &Review<Guess>) -> io::Result<()> {
    let turns = review.turns.iter().map(|turn| TurnJson {
        guess: turn.guess.typed(),
        hint: &turn.hint,
        possible: turn.possible,
        waste: turn.waste,
        risk: turn.risk,
        luck: turn.luck,
        grade: turn.grade.word(),
        best: turn.best.typed(),
        exact: turn.exact,
    });
    let json = Json {
        game: game.kind().name(),
        outcome: game.outcome().word(),
        guesses: game.guess_count(),
        score: game.score(),
        par: review.par,
        waste: review.waste(),
        luck: review.luck(),
        skill: review.skill(),
        exact: review.exact,
        turns: turns.collect(),
    };
    super::json(out, &json)
}

/// Stands in for `json` when there is no game to review.
pub fn no_game_json(out: &mut impl Write) -> io::Result<()> {
    super::json(out, &serde_json::json!({ "game": null, "turns": [] }))
}

pub fn text(out: &mut impl Write, game: &Game, review: &Review<Guess>) -> io::Result<()> {
    let score = game.score().map_or(String::new(), |score| format!(", score {}", grouped(score)));
    writeln!(
        out,
        "{} ({}): {}{score}",
        game.kind().title(),
        game.settings(),
        game.outcome().word()
    )?;
    writeln!(
        out,
        "{}\n{}\nSkill {} out of 100",
        review.praise(),
        review.equation(),
        review.skill()
    )?;
    if !review.exact {
        writeln!(out, "{ESTIMATES}")?;
    }
    if review.turns.is_empty() {
        return Ok(());
    }

    writeln!(out)?;
    let rows = (1..).zip(&review.turns).map(|(number, turn)| {
        let [waste, luck] = turn.figures();
        [
            number.to_string(),
            turn.guess.typed(),
            turn.grade.word().into(),
            turn.best.typed(),
            grouped(turn.possible),
            waste,
            format!("{:.0}%", 100.0 * turn.risk),
            luck,
        ]
    });
    super::table(
        out,
        ["#", "Guess", "Grade", "Coach", "Possible", "Waste", "Risk", "Luck"],
        4,
        rows,
    )?;
    writeln!(out)?;
    for (number, turn) in (1..).zip(&review.turns) {
        let label = format!("{number}. ");
        writeln!(
            out,
            "{label}{}\n{:indent$}{}",
            turn.sentence,
            "",
            turn.hint,
            indent = label.len()
        )?;
    }
    Ok(())
}
