//! An endgame with its keys, as for a worksheet.

use std::io::{self, Write};

use serde::Serialize;

use crate::games::Move;
use crate::line::script;
use crate::play::{Game, Guess, Hint, Kind, Round, endgame};
use crate::text::{self, HintWord};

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
}

#[derive(Serialize)]
struct Given {
    guess: String,
    hint: String,
}

pub fn json(out: &mut impl Write, level: endgame::Level, game: &Game) -> io::Result<()> {
    let typed = |guesses: Vec<Guess>| guesses.into_iter().map(Move::typed).collect();
    let given = |(guess, hint): (Guess, Hint)| Given { guess: guess.typed(), hint: hint.word() };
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
