//! Dealing an endgame: random positions are drawn from the seed until one meets the level.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::Level;
use crate::coach::WinningGuesses;
use crate::games::grid::{Cell, Cells, Search};
use crate::games::hotcold::{Heat, HeatMap, Point, Points};
use crate::games::{Position, Seed};

/// The side of the board in every endgame of Hot and Cold.
pub const SIDE: i16 = 12;

/// One clue alone would leave the same shape every time.
const CLUES: RangeInclusive<u32> = 2..=5;

/// The percentage of scattered dots that are placed anywhere. The rest go next to an earlier dot.
const LONE_DOTS: u32 = 45;

/// A level deals from the random stream numbered one of these plus the level's own number. Lower
/// streams belong to the other games.
const FIRST_STREAM: u64 = 16;
const FIRST_SCATTERED_STREAM: u64 = 23;

const ANY: usize = usize::MAX;

/// The upper limits on `dots` keep a position small enough to take in at a look.
/// A change to a row changes the endgame that each seed gives at that level.
#[rustfmt::skip]
const ROWS: [Row; 11] = [
    Row { level: 1, board: Board::Grid(5),   guesses: 2, dots: 4..=8,   winning: 1..=ANY, traps: &[Trap::SomeDots] },
    Row { level: 2, board: Board::Grid(7),   guesses: 2, dots: 4..=12,  winning: 1..=2,   traps: &[Trap::Obvious] },
    Row { level: 3, board: Board::Heat,      guesses: 3, dots: 4..=12,  winning: 4..=ANY, traps: &[Trap::Obvious] },
    Row { level: 4, board: Board::Heat,      guesses: 3, dots: 4..=12,  winning: 1..=3,   traps: &[Trap::Obvious] },
    Row { level: 5, board: Board::Heat,      guesses: 4, dots: 8..=18,  winning: 1..=6,   traps: &[Trap::Obvious] },
    Row { level: 6, board: Board::Heat,      guesses: 4, dots: 8..=21,  winning: 1..=3,   traps: &[Trap::Obvious, Trap::Evenest] },
    Row { level: 3, board: Board::Scattered, guesses: 3, dots: 6..=8,   winning: 4..=12,  traps: &[Trap::Obvious] },
    Row { level: 4, board: Board::Scattered, guesses: 3, dots: 8..=10,  winning: 1..=3,   traps: &[Trap::Obvious, Trap::AllDotsButOne] },
    Row { level: 5, board: Board::Scattered, guesses: 3, dots: 8..=10,  winning: 1..=3,   traps: &[Trap::AllDots] },
    Row { level: 6, board: Board::Scattered, guesses: 3, dots: 8..=10,  winning: 1..=1,   traps: &[Trap::AllDots, Trap::Evenest] },
    Row { level: 7, board: Board::Scattered, guesses: 4, dots: 18..=22, winning: 1..=3,   traps: &[Trap::AllDots, Trap::Evenest] },
];

/// The conditions that a position must meet to be dealt at one level.
struct Row {
    level: u8,
    board: Board,
    /// A win is sure in this many guesses, and not in fewer.
    guesses: u32,
    dots: RangeInclusive<u64>,
    /// How many first guesses win.
    winning: RangeInclusive<usize>,
    traps: &'static [Trap],
}

#[derive(PartialEq)]
enum Board {
    /// A grid with this side.
    Grid(u8),
    /// Hot and Cold, after some given clues.
    Heat,
    /// Hot and Cold, with the dots placed freely.
    Scattered,
}

/// Tempting first guesses that must lose.
enum Trap {
    /// Some guesses on a dot lose, though others win.
    SomeDots,
    AllDotsButOne,
    /// Every guess on a dot loses. That includes the obvious guesses, which are dots.
    AllDots,
    Obvious,
    /// Every guess that splits the dots most evenly loses: those whose largest group is smallest.
    Evenest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// `hidden` is the cells not yet found; `miss` is a given miss and its steps.
    Grid {
        side: u8,
        hidden: Cells,
        miss: Option<(Cell, u8)>,
    },
    Heat {
        given: Vec<(Point, Heat)>,
    },
    Scattered {
        dots: Points,
    },
}

impl Level {
    /// The guesses in which a win is sure.
    pub fn guesses(self) -> u32 {
        row(self).guesses
    }
}

/// The endgame that `seed` gives at `level`.
pub fn deal(level: Level, seed: Seed) -> Puzzle {
    let row = row(level);
    let first_stream = if level.is_scattered() { FIRST_SCATTERED_STREAM } else { FIRST_STREAM };
    let mut rng = seed.stream(first_stream + u64::from(row.level));
    match row.board {
        Board::Grid(side) => deal_grid(row, side, &mut rng),
        Board::Heat => deal_heat(row, &mut rng),
        Board::Scattered => deal_scattered(row, &mut rng),
    }
}

fn row(level: Level) -> &'static Row {
    let is_its_row = |row: &&Row| {
        row.level == level.number() && (row.board == Board::Scattered) == level.is_scattered()
    };
    ROWS.iter().find(is_its_row).expect("every level has a row")
}

fn deal_grid(row: &Row, side: u8, rng: &mut ChaCha8Rng) -> Puzzle {
    // Decide this before the loop. Otherwise the kind of position, with a miss or without, that
    // meets the level more often would be dealt nearly every time.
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
        if !miss_told_nothing && row.is_met_by(&search) {
            return Puzzle::Grid { side, hidden, miss };
        }
    }
}

fn any_cell(cells: Cells, rng: &mut ChaCha8Rng) -> Cell {
    let index = rng.random_range(0..cells.count());
    cells.iter().nth(index as usize).expect("the index is below the count")
}

fn deal_heat(row: &Row, rng: &mut ChaCha8Rng) -> Puzzle {
    let board = Points::square(SIDE);
    // A hot clue leaves one of only a few shapes, which would otherwise be dealt too often.
    let may_be_hot = rng.random_ratio(1, 5);
    loop {
        let secret = any_point(rng);
        let misses: Vec<Point> = (0..rng.random_range(CLUES)).map(|_| any_point(rng)).collect();
        let is_hot = |&miss: &Point| Heat::between(miss, secret) == Heat::Hot;
        if misses.contains(&secret) || (!may_be_hot && misses.iter().any(is_hot)) {
            continue;
        }
        let given: Vec<_> =
            misses.iter().map(|&miss| (miss, Heat::between(miss, secret))).collect();
        let map = HeatMap { side: SIDE, possible: fitting(board, &given), tries: None };
        if every_clue_matters(board, &given) && row.is_met_by(&map) {
            return Puzzle::Heat { given };
        }
    }
}

fn deal_scattered(row: &Row, rng: &mut ChaCha8Rng) -> Puzzle {
    loop {
        let count = rng.random_range(row.dots.clone());
        let dots = scatter(count as usize, rng);
        if row.is_met_by(&HeatMap { side: SIDE, possible: dots, tries: None }) {
            return Puzzle::Scattered { dots };
        }
    }
}

fn scatter(count: usize, rng: &mut ChaCha8Rng) -> Points {
    let mut dots = vec![any_point(rng)];
    while dots.len() < count {
        let dot = if rng.random_ratio(LONE_DOTS, 100) {
            any_point(rng)
        } else {
            let Point { x, y } = dots[rng.random_range(0..dots.len() as u32) as usize];
            Point { x: x + rng.random_range(-1..=1), y: y + rng.random_range(-1..=1) }
        };
        let is_on_board = [dot.x, dot.y].iter().all(|at| (1..=SIDE).contains(at));
        if is_on_board && !dots.contains(&dot) {
            dots.push(dot);
        }
    }
    dots.into_iter().collect()
}

fn any_point(rng: &mut ChaCha8Rng) -> Point {
    Point { x: rng.random_range(1..=SIDE), y: rng.random_range(1..=SIDE) }
}

fn fitting(points: Points, clues: &[(Point, Heat)]) -> Points {
    clues.iter().fold(points, |points, &(guess, heat)| points.at_heat(guess, heat))
}

/// Whether no clue is redundant. Each must rule out a point that the other clues allow, apart from
/// the point that was guessed.
fn every_clue_matters(board: Points, given: &[(Point, Heat)]) -> bool {
    let possible = fitting(board, given).count();
    given.iter().enumerate().all(|(index, &(guess, _))| {
        let without = fitting(fitting(board, &given[..index]), &given[index + 1..]);
        without.count() > possible + u64::from(without.contains(guess))
    })
}

impl Row {
    /// The quickest checks come first, since nearly every position fails one.
    fn is_met_by<P: Candidate>(&self, position: &P) -> bool {
        self.dots.contains(&position.possible())
            && self.traps.iter().all(|trap| trap.is_set_in(position, self.guesses))
            && self.winning.contains(&position.winning_guesses(self.guesses).len())
            && !position.is_sure(self.guesses - 1)
    }
}

impl Trap {
    fn is_set_in<P: Candidate>(&self, position: &P, guesses: u32) -> bool {
        let dots = || position.secrets().collect();
        let winning = |tempting: Vec<P::Guess>| position.winning_among(tempting, guesses);
        match self {
            Self::SomeDots => (1..position.possible()).contains(&(winning(dots()).count() as u64)),
            Self::AllDotsButOne => winning(dots()).count() == 1,
            Self::AllDots => winning(dots()).next().is_none(),
            Self::Obvious => winning(position.obvious()).next().is_none(),
            Self::Evenest => winning(evenest(position)).next().is_none(),
        }
    }
}

/// What a level needs to know of a position on either board.
trait Candidate: WinningGuesses {
    /// What a player would guess without thinking.
    fn obvious(&self) -> Vec<Self::Guess>;
}

impl Candidate for Search {
    /// The first possible cell in reading order.
    fn obvious(&self) -> Vec<Cell> {
        self.possible.iter().take(1).collect()
    }
}

impl Candidate for HeatMap {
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
fn all_least<G: Copy, M: Ord + Copy>(guesses: Vec<G>, measure: impl Fn(G) -> M) -> Vec<G> {
    let measures: Vec<M> = guesses.iter().map(|&guess| measure(guess)).collect();
    let least = measures.iter().copied().min();
    let measured = guesses.into_iter().zip(measures);
    measured.filter(|&(_, measure)| Some(measure) == least).map(|(guess, _)| guess).collect()
}

#[cfg(test)]
mod tests;
