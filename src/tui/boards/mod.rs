//! How each game is drawn and steered, for play and review alike.

mod board;
mod grid;
mod hilo;
mod hotcold;

pub use board::{Board, Marks, Pane, Scoring, Status};

use crate::play::Game;

pub fn of(game: &Game) -> Box<dyn Board + '_> {
    match game {
        Game::Grid(hunt, deal) => Box::new(grid::Grid::new(
            hunt.transcript(),
            hunt.shown(deal),
            deal.queue(),
            game.has_adversary(),
        )),
        Game::Compass(hunt) => Box::new(hotcold::Scene::with_compass(hunt.transcript())),
        Game::Heat(hunt) => Box::new(hotcold::Scene::without_compass(hunt.transcript())),
        Game::HiLo(hunt) => Box::new(hilo::HiLo {
            game: hunt.transcript(),
            secret: hunt.revealed_secret(),
            has_adversary: game.has_adversary(),
        }),
    }
}
