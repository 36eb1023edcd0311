//! Guesses that no strategy would make, however poor, and which therefore point at a bug.

use std::collections::BTreeSet;

use crate::games::hotcold::{Bearing, Point};
use crate::games::{Position, Rules, Transcript, Turn};
use crate::play::Game;

/// The first such guess, counted from 0.
pub fn first(game: &Game) -> Option<usize> {
    match game {
        Game::HiLo(hunt) => telling_nothing(hunt.transcript()).next(),
        Game::Grid(hunt, _) => telling_nothing(hunt.transcript()).next(),
        Game::Heat(hunt) => first_repeat(hunt.transcript().turns()),
        // A right program may ignore the temperature, and so make a guess that reveals nothing.
        // Such a guess counts as useless only if it also goes against the last direction.
        Game::Compass(hunt) => {
            let turns = hunt.transcript().turns();
            let astray = telling_nothing(hunt.transcript())
                .find(|&index| index > 0 && goes_against(turns[index - 1], turns[index].guess));
            astray.into_iter().chain(first_repeat(turns)).min()
        }
    }
}

/// The guesses after which as much was possible as before.
fn telling_nothing<R: Rules>(game: &Transcript<R>) -> impl Iterator<Item = usize> {
    let after = game.turns().iter().map(|turn| turn.left);
    let before = [game.start().possible()].into_iter().chain(after.clone());
    before.zip(after).enumerate().filter(|(_, (before, after))| before == after).map(|(at, _)| at)
}

fn first_repeat<Clue>(turns: &[Turn<Point, Clue>]) -> Option<usize> {
    let mut tried = BTreeSet::new();
    turns.iter().position(|turn| !tried.insert(turn.guess))
}

fn goes_against(told: Turn<Point, Bearing>, next: Point) -> bool {
    let Some(clue) = told.answer.clue() else { return false };
    (next.x - told.guess.x) * clue.east < 0 || (next.y - told.guess.y) * clue.north < 0
}
