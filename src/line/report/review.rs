//! The review of one game.

use std::io::{self, Write};

use serde::Serialize;

use crate::coach::{Graded, Review};
use crate::games::Move;
use crate::play::{Guess, Round, StoredMeasures};
use crate::text::words::grouped;
use crate::text::{self, ESTIMATES};

const HEADER: [&str; 8] = ["#", "Guess", "Grade", "Coach", "Possible", "Waste", "Risk", "Luck"];
const WORD_COLUMNS: usize = 4;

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
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    forgotten: bool,
}

pub fn json(out: &mut impl Write, round: &Round, review: &Review<Guess>) -> io::Result<()> {
    let turns = review.turns.iter().enumerate().map(|(index, turn)| TurnJson {
        guess: turn.guess.typed(),
        hint: round.game.answer_sentence(index),
        possible: turn.possible,
        waste: turn.waste,
        risk: turn.risk,
        luck: turn.luck,
        grade: turn.grade.word(),
        best: turn.best.typed(),
        exact: turn.exact,
        tipped: turn.tipped,
        forgotten: turn.is_lapse(),
    });
    let StoredMeasures { par, skill, luck } = round.assessment(review).stored;
    let json = Json {
        game: round.kind().main().name(),
        variant: round.kind().flag(),
        outcome: round.outcome().word(),
        guesses: round.game.guess_count(),
        score: round.own_score(),
        par,
        waste: review.waste(),
        luck,
        skill,
        exact: review.exact,
        turns: turns.collect(),
    };
    super::json(out, &json)
}

/// Stands in for `json` when there is no game to review.
pub fn no_game_json(out: &mut impl Write) -> io::Result<()> {
    super::json(out, &serde_json::json!({ "game": null, "turns": [] }))
}

/// Who reads the table.
#[derive(Clone, Copy)]
pub enum Reader {
    /// It expects one of the five grades, and a plus for good luck.
    Program,
    /// They are told that a guess was lucky or forgotten, and that luck was good or bad.
    Person,
}

pub fn text(
    out: &mut impl Write,
    round: &Round,
    review: &Review<Guess>,
    reader: Reader,
) -> io::Result<()> {
    let assessment = round.assessment(review);
    let has_chance = assessment.luck.is_some();
    let mut lines = vec![heading(round), round.gist(review)];
    lines.extend(round.memory_sentence());
    lines.extend(has_chance.then(|| review.equation()));
    lines.extend(assessment.skill.map(|skill| format!("Skill {skill} out of 100")));
    lines.extend((!review.exact).then(|| ESTIMATES.into()));
    lines.extend(round.tip_note());
    writeln!(out, "{}", lines.join("\n"))?;
    if review.turns.is_empty() {
        return Ok(());
    }

    writeln!(out)?;
    let rows = (1..).zip(&review.turns).map(|(number, turn)| row(number, turn, reader));
    if has_chance {
        super::table(out, HEADER, WORD_COLUMNS, rows)?;
    } else {
        super::table(out, without_averages(HEADER), WORD_COLUMNS, rows.map(without_averages))?;
    }
    writeln!(out)?;
    for (index, turn) in review.turns.iter().enumerate() {
        let label = format!("{}. ", index + 1);
        writeln!(out, "{label}{}", turn.sentence())?;
        writeln!(out, "{}{}", " ".repeat(label.len()), round.game.answer_sentence(index))?;
    }
    Ok(())
}

fn row(number: usize, turn: &Graded<Guess>, reader: Reader) -> [String; 8] {
    let about = if turn.exact { "" } else { "~" };
    let (grade, luck) = match reader {
        Reader::Program => (turn.grade.word(), text::signed_luck(turn.luck)),
        Reader::Person => (turn.verdict(), text::luck(turn.luck)),
    };
    [
        number.to_string(),
        turn.guess.typed(),
        grade.into(),
        turn.best.typed(),
        grouped(turn.possible),
        format!("{about}{:.2}", turn.waste),
        format!("{:.0}%", 100.0 * turn.risk),
        format!("{about}{luck}"),
    ]
}

fn without_averages<Cell>([number, guess, grade, coach, possible, ..]: [Cell; 8]) -> [Cell; 5] {
    [number, guess, grade, coach, possible]
}

/// The review for a screen reader: a sentence for each guess, and no table.
pub fn sentences(round: &Round, review: &Review<Guess>) -> Vec<String> {
    let mut lines = vec![format!("{}.", heading(round)), round.gist(review)];
    lines.extend(round.memory_sentence());
    lines.extend(round.tip_note());
    for (number, turn) in (1..).zip(&review.turns) {
        let grade = turn.verdict();
        lines.push(format!("Guess {number}, {}: {grade}. {}", turn.guess, round.reason(turn)));
    }
    lines.extend(round.par_sentence(review));
    lines.extend(round.assessment(review).skill.map(|skill| format!("Skill {skill} out of 100.")));
    lines
}

fn heading(round: &Round) -> String {
    let score = round.own_score().map(|score| format!(", score {}", grouped(score)));
    let title = round.kind().title();
    format!("{title} ({}): {}{}", round.settings, round.outcome().word(), score.unwrap_or_default())
}
