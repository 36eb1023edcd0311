//! A slow solver for the tests. It works on lists of points, and shares no code with the real ones.

use std::collections::BTreeMap;

use super::deal::{Puzzle, SIDE};
use crate::games::grid::Cell;
use crate::games::hotcold::{Heat, Point};
use crate::play::{Game, Guess};

/// A row and a column, or an x and a y.
pub type Spot = (i32, i32);

pub struct Slow {
    pub legal: Vec<Spot>,
    pub possible: Vec<Spot>,
    clue: fn(Spot, Spot) -> i32,
}

pub fn spot(guess: Guess) -> Spot {
    match guess {
        Guess::Cell(cell) => (cell.row.into(), cell.column.into()),
        Guess::Point(point) => (point.x.into(), point.y.into()),
        other => panic!("{other} is on no board"),
    }
}

pub fn board() -> Vec<Spot> {
    (1..=12).flat_map(|x| (1..=12).map(move |y| (x, y))).collect()
}

fn steps(a: Spot, b: Spot) -> i32 {
    (a.0 - b.0).abs() + (a.1 - b.1).abs()
}

pub fn heat(a: Spot, b: Spot) -> i32 {
    let heat = match f64::from(a.0 - b.0).hypot(f64::from(a.1 - b.1)) {
        ..=1.5 => Heat::Hot,
        ..=5.01 => Heat::Warm,
        _ => Heat::Cold,
    };
    heat as i32
}

impl Slow {
    /// Also checks that each clue tells something.
    pub fn new(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Grid { hidden, miss, .. } => {
                let spot = |cell: Cell| (cell.row.into(), cell.column.into());
                let mut slow = Self::among(hidden.iter().map(spot).collect(), steps);
                if let Some((cell, steps)) = *miss {
                    assert!(hidden.contains(cell));
                    slow.tell(spot(cell), steps.into());
                    slow.legal.retain(|&other| other != spot(cell));
                }
                slow
            }
            Puzzle::Heat { given } => {
                assert!(given.len() <= 5);
                let mut slow = Self::among(board(), heat);
                for &(Point { x, y }, heat) in given {
                    assert!((1..=SIDE).contains(&x) && (1..=SIDE).contains(&y));
                    slow.tell((x.into(), y.into()), heat as i32);
                }
                slow
            }
            Puzzle::Scattered { dots } => Self::on_heat_map(dots.iter().map(Guess::from)),
        }
    }

    /// The position that `game` has reached.
    pub fn of(game: &Game) -> Self {
        let spots = |guesses: Vec<Guess>| guesses.into_iter().map(spot).collect();
        match game {
            Game::Grid(..) => Self {
                legal: spots(game.legal_guesses()),
                ..Self::among(spots(game.secrets()), steps)
            },
            _ => Self::on_heat_map(game.secrets()),
        }
    }

    pub fn on_heat_map(dots: impl IntoIterator<Item = Guess>) -> Self {
        Self { possible: dots.into_iter().map(spot).collect(), ..Self::among(board(), heat) }
    }

    fn among(spots: Vec<Spot>, clue: fn(Spot, Spot) -> i32) -> Self {
        Self { legal: spots.clone(), possible: spots, clue }
    }

    fn tell(&mut self, guess: Spot, clue: i32) {
        self.possible.retain(|&secret| secret != guess);
        let before = self.possible.len();
        self.possible.retain(|&secret| (self.clue)(guess, secret) == clue);
        assert!(self.possible.len() < before, "the miss at {guess:?} told nothing");
    }

    fn groups(&self, possible: &[Spot], guess: Spot) -> Vec<Vec<Spot>> {
        let mut groups: BTreeMap<i32, Vec<Spot>> = BTreeMap::new();
        for &secret in possible.iter().filter(|&&secret| secret != guess) {
            groups.entry((self.clue)(guess, secret)).or_default().push(secret);
        }
        groups.into_values().collect()
    }

    pub fn keys(&self, guesses: u32) -> Vec<Spot> {
        let mut known = BTreeMap::new();
        let is_key = |&guess: &Spot| self.wins(&self.possible, guess, guesses, &mut known);
        self.legal.iter().copied().filter(is_key).collect()
    }

    pub fn is_sure(&self, guesses: u32) -> bool {
        let mut known = BTreeMap::new();
        let mut dots_first = self.possible.iter().chain(&self.legal);
        dots_first.any(|&guess| self.wins(&self.possible, guess, guesses, &mut known))
    }

    /// Whether `guess` is sure to win within `guesses`. `known` has the groups already tried.
    fn wins(
        &self,
        possible: &[Spot],
        guess: Spot,
        guesses: u32,
        known: &mut BTreeMap<(Vec<Spot>, u32), bool>,
    ) -> bool {
        if guesses <= 1 {
            return guesses == 1 && possible == [guess];
        }
        self.groups(possible, guess).into_iter().all(|group| {
            if guesses == 2 {
                return group.len() == 1;
            }
            let position = (group, guesses - 1);
            if let Some(&is_sure) = known.get(&position) {
                return is_sure;
            }
            let is_sure =
                self.legal.iter().any(|&next| self.wins(&position.0, next, guesses - 1, known));
            known.insert(position, is_sure);
            is_sure
        })
    }

    pub fn nearest_the_centre(&self) -> Vec<Spot> {
        let count = self.possible.len() as i32;
        let sum_x: i32 = self.possible.iter().map(|spot| spot.0).sum();
        let sum_y: i32 = self.possible.iter().map(|spot| spot.1).sum();
        least(&self.possible, |(x, y)| (count * x - sum_x).pow(2) + (count * y - sum_y).pow(2))
    }

    pub fn evenest(&self) -> Vec<Spot> {
        least(&self.legal, |guess| self.groups(&self.possible, guess).iter().map(Vec::len).max())
    }
}

fn least<M: Ord>(spots: &[Spot], measure: impl Fn(Spot) -> M) -> Vec<Spot> {
    let least = spots.iter().map(|&spot| measure(spot)).min().unwrap();
    spots.iter().copied().filter(|&spot| measure(spot) == least).collect()
}
