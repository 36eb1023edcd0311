//! The position that an endgame starts from, whether it is dealt or read from a file.

use super::deal::{self, Puzzle};
use super::{Lesson, Level};
use crate::games::grid::{self, Deal, GridRules, Lives, Search, Targets};
use crate::games::hotcold::{HeatMap, HeatRules, Point, Points};
use crate::games::{Answer, ClueOf, GuessOf, Position, Refusal, Rules, Seed, Transcript};
use crate::play::{Game, Host, Hunt};

const MOST_DOTS: i64 = 24;

impl Level {
    pub fn deal(self, seed: Seed) -> Game {
        let on_heat_map = |start| Game::Heat(Hunt::new(start, Host::Adversary(seed)));
        let game = match deal::deal(self, seed) {
            Puzzle::Grid { side, hidden, miss } => {
                let numbers = numbers(side, seed);
                let start = self.on_grid(numbers.rules(), hidden, miss.as_slice());
                start.map(|start| Game::Grid(Hunt::new(start, Host::Adversary(seed)), numbers))
            }
            Puzzle::Heat { given } => self.on_heat_map(&given).map(on_heat_map),
            Puzzle::Scattered { dots } => self.among(dots).map(on_heat_map),
        };
        game.expect("a dealt endgame's hints fit together")
    }

    /// The start of an endgame among the `hidden` cells, after the `given` misses.
    pub fn on_grid(
        self,
        rules: GridRules,
        hidden: grid::Cells,
        given: &[(grid::Cell, u8)],
    ) -> Result<Transcript<GridRules>, Refusal> {
        let told = told(rules, Search::among(hidden), given)?;
        let start = Search { lives: Lives::bottom(self.guesses()), ..*told.position() };
        playable(start, &told)
    }

    /// The start of an endgame of Hot and Cold, after the `given` misses.
    pub fn on_heat_map(
        self,
        given: &[(GuessOf<HeatRules>, ClueOf<HeatRules>)],
    ) -> Result<Transcript<HeatRules>, Refusal> {
        let rules = heat_board();
        let told = told(rules, rules.start(), given)?;
        playable(HeatMap { tries: Some(self.guesses()), ..*told.position() }, &told)
    }

    /// The start of a scattered endgame.
    pub fn among(self, dots: Points) -> Result<Transcript<HeatRules>, Refusal> {
        scattered(dots, self.guesses())
    }
}

impl Lesson {
    /// A lesson's dots are fixed. The `seed` only picks between answers that are equally bad.
    pub fn deal(self, seed: Seed) -> Game {
        let dots = self.dots().iter().map(|&(x, y)| Point { x, y }).collect();
        let start = scattered(dots, self.guesses()).expect("a lesson has a few dots");
        Game::Heat(Hunt::new(start, Host::Adversary(seed)))
    }
}

/// The board of every endgame of Hot and Cold.
pub fn heat_board() -> HeatRules {
    HeatRules::new(deal::SIDE.into()).expect("the side is one that the game allows")
}

/// A start with no clue on the board, and one of the `dots` to be found in so many `guesses`.
pub(super) fn scattered(dots: Points, guesses: u32) -> Result<Transcript<HeatRules>, Refusal> {
    let start = HeatMap { side: deal::SIDE, possible: dots, tries: Some(guesses) };
    playable(start, &Transcript::new(heat_board()))
}

/// Refuses a start with no dots, or with more than `MOST_DOTS`. No deal has so many, and the
/// adversary would be slow to answer.
fn playable<R: Rules>(start: R::Position, told: &Transcript<R>) -> Result<Transcript<R>, Refusal> {
    Refusal::check("possible secrets", start.possible().cast_signed(), 1, MOST_DOTS)?;
    Ok(Transcript::starting_at(told.rules(), start, told.turns().to_vec()))
}

fn told<R: Rules>(
    rules: R,
    start: R::Position,
    misses: &[(GuessOf<R>, ClueOf<R>)],
) -> Result<Transcript<R>, Refusal> {
    let mut told = Transcript::starting_at(rules, start, Vec::new());
    for &(guess, clue) in misses {
        told.record(guess, Answer::Miss(clue))?;
    }
    Ok(told)
}

/// The numbers that line mode names on an endgame's grid. They do not affect play, since the
/// adversary has put the target in no cell.
fn numbers(side: u8, seed: Seed) -> Deal {
    let level = grid::Level::ALL.into_iter().find(|level| level.side() == side);
    let rules = level.and_then(|level| GridRules::new(level, Targets::Count(1)).ok());
    Deal::fair(rules.expect("an endgame's grid is that of a level"), seed).with_target_lifted()
}
