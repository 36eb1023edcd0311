//! The review of one game.

use std::io::{self, Write};

use serde::Serialize;

use crate::coach::Review;
use crate::games::Move;
use crate::play::{Guess, Round};
use crate::text::ESTIMATES;
use crate::text::words::grouped;

#[derive(Serialize)]
struct Json {
    game: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    outcome: &'static str,
    guesses: usize,
    score: Option<u64>,
    par: f64,
    waste: f64,
    luck: f64,
    skill: u8,
    exact: bool,
    turns: Vec<TurnJson>,
}

#[derive(Serialize)]
struct TurnJson {
    guess: String,
    hint: String,
    possible: u64,
    waste: f64,
    risk: f64,
    luck: f64,
    grade: &'static str,
    best: String,
    exact: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    tipped: bool,
}

pub fn json(out: &mut impl Write, round: &Round, review: &Review<Guess>) -> io::Result<()> {
    let turns = review.turns.iter().enumerate().map(|(index, turn)| TurnJson {
        guess: turn.guess.typed(),
        hint: round.game.answer(index),
        possible: turn.possible,
        waste: turn.waste,
        risk: turn.risk,
        luck: turn.luck,
        grade: turn.grade.word(),
        best: turn.best.typed(),
        exact: turn.exact,
        tipped: turn.tipped,
    });
    let json = Json {
        game: round.kind().main().name(),
        variant: round.kind().flag(),
        outcome: round.outcome().word(),
        guesses: round.game.guess_count(),
        score: round.own_score(),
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

pub fn text(out: &mut impl Write, round: &Round, review: &Review<Guess>) -> io::Result<()> {
    writeln!(out, "{}", heading(round))?;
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
    round.tip_note().map_or(Ok(()), |note| writeln!(out, "{note}"))?;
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
    for (index, turn) in review.turns.iter().enumerate() {
        let label = format!("{}. ", index + 1);
        writeln!(out, "{label}{}", turn.sentence())?;
        writeln!(out, "{}{}", " ".repeat(label.len()), round.game.answer(index))?;
    }
    Ok(())
}

/// The review for the ear: a sentence for each guess, and no table.
pub fn sentences(round: &Round, review: &Review<Guess>) -> Vec<String> {
    let mut lines = vec![format!("{}.", heading(round)), review.praise()];
    lines.extend(round.tip_note());
    for (number, turn) in (1..).zip(&review.turns) {
        let grade = turn.verdict();
        lines.push(format!("Guess {number}, {}: {grade}. {}", turn.guess, turn.sentence()));
    }
    lines.extend(round.against_par(review).map(|sentence| sentence + "."));
    lines.push(format!("Skill {} out of 100.", review.skill()));
    lines
}

fn heading(round: &Round) -> String {
    let score = round.own_score().map(|score| format!(", score {}", grouped(score)));
    let title = round.kind().title();
    format!("{title} ({}): {}{}", round.settings, round.outcome().word(), score.unwrap_or_default())
}
