//! Dealing an endgame: random positions are drawn from the seed until one meets the level.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::coach::WinningGuesses;
use crate::games::grid::{Cell, Cells, Search};
use crate::games::hotcold::{Heat, HeatMap, Point, Points};
use crate::games::{Position, Seed};

/// The side of the board in every endgame of Hot and Cold.
pub const SIDE: i16 = 12;

/// One hint alone would leave the same shape every time.
const HINTS: RangeInclusive<u32> = 2..=5;

/// The streams below this one belong to the other games.
const FIRST_STREAM: u64 = 16;

const ANY: usize = usize::MAX;

/// The upper limits on `possible` keep a position small enough to take in at a look.
/// A change to a row changes the endgame that each seed gives at that level.
#[rustfmt::skip]
const LEVELS: [Level; 6] = [
    Level { board: Board::Grid(5), guesses: 2, possible: 4..=8,  keys: 1..=ANY, trap: Trap::SomePossible },
    Level { board: Board::Grid(7), guesses: 2, possible: 4..=12, keys: 1..=2,   trap: Trap::Obvious },
    Level { board: Board::Heat,    guesses: 3, possible: 4..=12, keys: 4..=ANY, trap: Trap::Obvious },
    Level { board: Board::Heat,    guesses: 3, possible: 4..=12, keys: 1..=3,   trap: Trap::Obvious },
    Level { board: Board::Heat,    guesses: 4, possible: 8..=18, keys: 1..=6,   trap: Trap::Obvious },
    Level { board: Board::Heat,    guesses: 4, possible: 8..=21, keys: 1..=3,   trap: Trap::ObviousAndEvenest },
];

struct Level {
    board: Board,
    /// A win is sure in this many guesses, and not in fewer.
    guesses: u32,
    /// How many secrets fit the given hints.
    possible: RangeInclusive<u64>,
    keys: RangeInclusive<usize>,
    trap: Trap,
}

enum Board {
    /// A grid with this side.
    Grid(u8),
    Heat,
}

/// The tempting guesses that must not be keys.
enum Trap {
    /// Some of the possible secrets, though others are keys.
    SomePossible,
    Obvious,
    /// Also every guess whose largest group is the smallest.
    ObviousAndEvenest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// `hidden` is the cells not yet found; `miss` is a given miss and its steps.
    Grid { side: u8, hidden: Cells, miss: Option<(Cell, u8)> },
    /// On the 12x12 board.
    Heat { given: Vec<(Point, Heat)> },
}

/// The guesses in which an endgame of `level`, from 1 to 6, is to be won.
pub fn guesses(level: u8) -> u32 {
    row(level).guesses
}

/// The endgame that `seed` gives at `level`, from 1 to 6.
pub fn deal(level: u8, seed: Seed) -> Puzzle {
    let mut rng = seed.stream(FIRST_STREAM + u64::from(level));
    let level = row(level);
    match level.board {
        Board::Grid(side) => deal_grid(level, side, &mut rng),
        Board::Heat => deal_heat(level, &mut rng),
    }
}

fn row(level: u8) -> &'static Level {
    &LEVELS[usize::from(level) - 1]
}

fn deal_grid(level: &Level, side: u8, rng: &mut ChaCha8Rng) -> Puzzle {
    // Settled first, or whichever kind meets the level more often would crowd out the other.
    let has_miss = rng.random_ratio(3, 4);
    loop {
        let mut hidden = Cells::square(side);
        for _ in 0..rng.random_range(1..hidden.count() - 1) {
            hidden = hidden.without(any_cell(hidden, rng));
        }
        let mut search = Search::among(hidden);
        let mut miss = None;
        if has_miss {
            let guess = any_cell(hidden, rng);
            let steps = guess.steps_to(any_cell(hidden.without(guess), rng));
            search.face_down = hidden.without(guess);
            search.possible = hidden.at_steps(guess, steps);
            miss = Some((guess, steps));
        }
        let miss_told_nothing = has_miss && search.possible == search.face_down;
        if !miss_told_nothing && level.is_met_by(&search) {
            return Puzzle::Grid { side, hidden, miss };
        }
    }
}

fn any_cell(cells: Cells, rng: &mut ChaCha8Rng) -> Cell {
    let index = rng.random_range(0..cells.count());
    cells.iter().nth(index as usize).expect("the index is below the count")
}

fn deal_heat(level: &Level, rng: &mut ChaCha8Rng) -> Puzzle {
    let board = Points::square(SIDE);
    // A hot hint leaves one of only a few shapes, which would otherwise be dealt too often.
    let may_be_hot = rng.random_ratio(1, 5);
    loop {
        let secret = any_point(rng);
        let misses: Vec<Point> = (0..rng.random_range(HINTS)).map(|_| any_point(rng)).collect();
        let is_hot = |&miss: &Point| Heat::between(miss, secret) == Heat::Hot;
        if misses.contains(&secret) || (!may_be_hot && misses.iter().any(is_hot)) {
            continue;
        }
        let given: Vec<_> =
            misses.iter().map(|&miss| (miss, Heat::between(miss, secret))).collect();
        let map = HeatMap { side: SIDE, possible: fitting(board, &given), tries: None };
        if every_hint_matters(board, &given) && level.is_met_by(&map) {
            return Puzzle::Heat { given };
        }
    }
}

fn any_point(rng: &mut ChaCha8Rng) -> Point {
    Point { x: rng.random_range(1..=SIDE), y: rng.random_range(1..=SIDE) }
}

fn fitting(points: Points, hints: &[(Point, Heat)]) -> Points {
    hints.iter().fold(points, |points, &(guess, heat)| points.at_heat(guess, heat))
}

/// Whether each hint rules out a point, besides its own, that all the others leave.
fn every_hint_matters(board: Points, given: &[(Point, Heat)]) -> bool {
    let possible = fitting(board, given).count();
    given.iter().enumerate().all(|(index, &(guess, _))| {
        let without = fitting(fitting(board, &given[..index]), &given[index + 1..]);
        without.count() > possible + u64::from(without.contains(guess))
    })
}

impl Level {
    fn is_met_by<P: Candidate>(&self, position: &P) -> bool {
        let secrets: Vec<P::Guess> = position.secrets().collect();
        if !self.possible.contains(&(secrets.len() as u64)) || position.needed() != self.guesses {
            return false;
        }
        let keys = position.winning_guesses(self.guesses);
        let has_winner = |guesses: &[P::Guess]| guesses.iter().any(|guess| keys.contains(guess));
        self.keys.contains(&keys.len())
            && match self.trap {
                Trap::SomePossible => {
                    has_winner(&secrets) && !secrets.iter().all(|secret| keys.contains(secret))
                }
                Trap::Obvious => !has_winner(&position.obvious()),
                Trap::ObviousAndEvenest => {
                    !has_winner(&position.obvious()) && !has_winner(&evenest(position))
                }
            }
    }
}

/// What a level needs to know of a position on either board.
trait Candidate: WinningGuesses {
    fn legal(&self) -> Vec<Self::Guess>;

    /// What a player would guess without thinking.
    fn obvious(&self) -> Vec<Self::Guess>;
}

impl Candidate for Search {
    fn legal(&self) -> Vec<Cell> {
        self.face_down.iter().collect()
    }

    /// The first possible cell in reading order.
    fn obvious(&self) -> Vec<Cell> {
        self.possible.iter().take(1).collect()
    }
}

impl Candidate for HeatMap {
    fn legal(&self) -> Vec<Point> {
        Points::square(self.side).iter().collect()
    }

    /// The points nearest the centre of mass are those with the least sum of squared distances.
    fn obvious(&self) -> Vec<Point> {
        let spread =
            |from: Point| self.possible.iter().map(|to| from.distance_squared(to)).sum::<i32>();
        all_least(self.secrets().collect(), spread)
    }
}

fn evenest<P: Candidate>(position: &P) -> Vec<P::Guess> {
    all_least(position.legal(), |guess| position.split(guess).worst())
}

/// All the guesses that tie for the least `measure`.
fn all_least<G: Copy, M: Ord>(mut guesses: Vec<G>, measure: impl Fn(G) -> M) -> Vec<G> {
    let least = guesses.iter().map(|&guess| measure(guess)).min();
    guesses.retain(|&guess| Some(measure(guess)) == least);
    guesses
}

#[cfg(test)]
mod tests;
