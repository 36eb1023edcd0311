//! How each game is drawn and steered, for play and review alike.

mod board;
mod grid;
mod hilo;
mod hotcold;

use std::time::Duration;

pub use board::{Board, Marks, Pane, Scoring, Status};

use crate::play::{Answer, Game};
use crate::tui::motion::Progress;
use board::Change;

/// The still picture of `game`.
pub fn of(game: &Game) -> Box<dyn Board + '_> {
    build(game, None)
}

/// The picture of `game` for a review. On the grid it has the numbers that had been seen.
pub fn for_review(game: &Game) -> Box<dyn Board + '_> {
    match game {
        Game::Grid(hunt, deal) => Box::new(grid::Grid::with_seen(hunt, deal)),
        _ => of(game),
    }
}

/// The picture of `game` at some time into the motion that leads to it from `before`.
pub fn moving<'a>(
    game: &'a Game,
    before: Option<&'a Game>,
    moving_for: Option<Duration>,
) -> Box<dyn Board + 'a> {
    let change =
        |before| Change { before, progress: Progress::at(moving_for, motion_length(game)) };
    build(game, before.map(change).filter(|change| !change.progress.is_done()))
}

/// How long the last guess of `game` takes to show.
pub fn motion_length(game: &Game) -> Duration {
    let is_find =
        game.guess_count().checked_sub(1).map(|last| game.answer(last)) == Some(Answer::Found);
    Duration::from_millis(match game {
        Game::Grid(..) if is_find => 600,
        Game::Grid(..) | Game::Heat(_) if game.has_adversary() => 300,
        Game::Grid(..) | Game::Compass(_) | Game::Heat(_) => 400,
        Game::HiLo(_) => 300,
    })
}

fn build<'a>(game: &'a Game, change: Option<Change<&'a Game>>) -> Box<dyn Board + 'a> {
    match game {
        Game::Grid(hunt, deal) => Box::new(grid::Grid::new(hunt, deal, change)),
        Game::Compass(hunt) => Box::new(hotcold::Scene::with_compass(hunt).after(change)),
        Game::Heat(hunt) => Box::new(hotcold::Scene::without_compass(hunt).after(change)),
        Game::HiLo(hunt) => Box::new(hilo::HiLo::new(hunt, change)),
    }
}
