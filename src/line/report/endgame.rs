//! An endgame as a worksheet, with its winning guesses, and the review of one that was played.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::games::Move;
use crate::line::script;
use crate::play::endgame::Plan;
use crate::play::{Clue, Game, Guess, Kind, Round, endgame};
use crate::text::{self, ClueWord};

#[derive(Serialize)]
struct Json {
    game: &'static str,
    level: u8,
    board: &'static str,
    size: i16,
    guesses: u32,
    given: Vec<Given>,
    possible: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    legal: Option<Vec<String>>,
    keys: Vec<String>,
    plan: Option<PlanJson>,
}

#[derive(Serialize)]
struct PlanJson {
    guess: String,
    #[serde(serialize_with = "as_object")]
    answers: Vec<(String, PlanJson)>,
}

impl From<Plan> for PlanJson {
    fn from(Plan { guess, answers }: Plan) -> Self {
        let answers = answers.into_iter().map(|(clue, plan)| (clue.word(), plan.into()));
        Self { guess: guess.typed(), answers: answers.collect() }
    }
}

/// Keeps the answers in their order, from hot to cold.
fn as_object<S: Serializer>(answers: &[(String, PlanJson)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(answers.iter().map(|(clue, plan)| (clue, plan)))
}

#[derive(Serialize)]
struct Given {
    guess: String,
    hint: String,
}

pub fn json(out: &mut impl Write, level: endgame::Level, game: &Game) -> io::Result<()> {
    let typed = |guesses: Vec<Guess>| guesses.into_iter().map(Move::typed).collect();
    let given = |(guess, clue): (Guess, Clue)| Given { guess: guess.typed(), hint: clue.word() };
    let mut json = Json {
        game: Kind::Endgame.name(),
        level: level.number(),
        board: Kind::HotCold.name(),
        size: endgame::heat_board().size().max(),
        guesses: level.guesses(),
        given: game.given().into_iter().map(given).collect(),
        possible: typed(game.secrets()),
        legal: None,
        keys: typed(game.winning_guesses()),
        plan: game.plan().map(PlanJson::from),
    };
    if let Game::Grid(hunt, deal) = game {
        let legal = hunt.transcript().position().face_down.iter().map(Move::typed);
        json.board = Kind::Grid.name();
        json.size = deal.rules().side().into();
        json.legal = Some(legal.collect());
    }
    super::json(out, &json)
}

pub fn text(out: &mut impl Write, round: &Round) -> io::Result<()> {
    let position = [script::opening(round, true), round.game.description(true)].concat();
    writeln!(out, "{}\n", position.join("\n"))?;
    writeln!(out, "Keys: {}", text::words::listed(round.game.winning_guesses(), "and"))
}

/// The verdict on each guess, as far as the one that lost the game.
pub fn review(out: &mut impl Write, round: &Round) -> io::Result<()> {
    let game = &round.game;
    writeln!(out, "{}: {}\n", round.title(), text::why::task(&game.rewound(0)))?;
    let slip = game.slip();
    for index in 0..slip.unwrap_or(game.guess_count()) {
        let win = text::why::win(&game.rewound(index), game.guess(index));
        writeln!(out, "Guess {}: {win}", index + 1)?;
    }
    let Some(slip) = slip else { return Ok(()) };
    writeln!(out, "{}", text::why::slip(game, slip))?;
    let left = game.rewound(slip + 1);
    if let Some(obstacle) = left.obstacle() {
        writeln!(out, "{}", text::why::explanation(&left, &obstacle))?;
    }
    writeln!(out, "{}", text::endgame::missed_wins(game, slip))
}
