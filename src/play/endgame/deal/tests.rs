//! The levels are checked against their wording, with lists of points and none of the solvers.

use std::collections::{BTreeMap, HashSet};

use super::{Puzzle, SIDE, deal, guesses};
use crate::games::grid::{Cell, Cells};
use crate::games::hotcold::{Heat, Point};
use crate::games::{Move, Seed};
use crate::text::HintWord;

const SEEDS: i64 = 20;

/// A row and a column, or an x and a y.
type Spot = (i32, i32);

struct Slow {
    legal: Vec<Spot>,
    possible: Vec<Spot>,
    hint: fn(Spot, Spot) -> i32,
}

fn steps(a: Spot, b: Spot) -> i32 {
    (a.0 - b.0).abs() + (a.1 - b.1).abs()
}

fn heat(a: Spot, b: Spot) -> i32 {
    let heat = match f64::from(a.0 - b.0).hypot(f64::from(a.1 - b.1)) {
        ..=1.5 => Heat::Hot,
        ..=5.01 => Heat::Warm,
        _ => Heat::Cold,
    };
    heat as i32
}

impl Slow {
    /// Also checks that each hint tells something.
    fn new(puzzle: &Puzzle) -> Self {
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
                let board = (1..=12).flat_map(|x| (1..=12).map(move |y| (x, y)));
                let mut slow = Self::among(board.collect(), heat);
                for &(Point { x, y }, heat) in given {
                    assert!((1..=SIDE).contains(&x) && (1..=SIDE).contains(&y));
                    slow.tell((x.into(), y.into()), heat as i32);
                }
                slow
            }
        }
    }

    fn among(spots: Vec<Spot>, hint: fn(Spot, Spot) -> i32) -> Self {
        Self { legal: spots.clone(), possible: spots, hint }
    }

    fn tell(&mut self, guess: Spot, hint: i32) {
        self.possible.retain(|&secret| secret != guess);
        let before = self.possible.len();
        self.possible.retain(|&secret| (self.hint)(guess, secret) == hint);
        assert!(self.possible.len() < before, "the miss at {guess:?} told nothing");
    }

    fn groups(&self, possible: &[Spot], guess: Spot) -> Vec<Vec<Spot>> {
        let mut groups: BTreeMap<i32, Vec<Spot>> = BTreeMap::new();
        for &secret in possible.iter().filter(|&&secret| secret != guess) {
            groups.entry((self.hint)(guess, secret)).or_default().push(secret);
        }
        groups.into_values().collect()
    }

    fn keys(&self, guesses: u32) -> Vec<Spot> {
        let mut known = BTreeMap::new();
        let is_key = |&guess: &Spot| self.wins(&self.possible, guess, guesses, &mut known);
        self.legal.iter().copied().filter(is_key).collect()
    }

    /// Whether `guess` is sure to win within `guesses`. `known` has the groups already tried.
    fn wins(
        &self,
        possible: &[Spot],
        guess: Spot,
        guesses: u32,
        known: &mut BTreeMap<(Vec<Spot>, u32), bool>,
    ) -> bool {
        if guesses == 1 {
            return possible == [guess];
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

    fn nearest_the_centre(&self) -> Vec<Spot> {
        let count = self.possible.len() as i32;
        let sum_x: i32 = self.possible.iter().map(|spot| spot.0).sum();
        let sum_y: i32 = self.possible.iter().map(|spot| spot.1).sum();
        least(&self.possible, |(x, y)| (count * x - sum_x).pow(2) + (count * y - sum_y).pow(2))
    }

    fn evenest(&self) -> Vec<Spot> {
        least(&self.legal, |guess| self.groups(&self.possible, guess).iter().map(Vec::len).max())
    }
}

fn least<M: Ord>(spots: &[Spot], measure: impl Fn(Spot) -> M) -> Vec<Spot> {
    let least = spots.iter().map(|&spot| measure(spot)).min().unwrap();
    spots.iter().copied().filter(|&spot| measure(spot) == least).collect()
}

fn meets(level: u8, puzzle: &Puzzle) -> bool {
    let slow = Slow::new(puzzle);
    let keys = slow.keys(guesses(level));
    let keys_among = |spots: &[Spot]| spots.iter().filter(|spot| keys.contains(spot)).count();
    let count = slow.possible.len();
    let is_grid = |size| matches!(*puzzle, Puzzle::Grid { side, hidden, .. } if side == size && hidden != Cells::square(side));
    let is_subtle_heat =
        matches!(puzzle, Puzzle::Heat { .. }) && keys_among(&slow.nearest_the_centre()) == 0;
    let is_the_level = match level {
        1 => is_grid(5) && count >= 4 && (1..count).contains(&keys_among(&slow.possible)),
        2 => is_grid(7) && count >= 4 && keys.len() <= 2 && !keys.contains(&slow.possible[0]),
        3 => is_subtle_heat && keys.len() >= 4,
        4 => is_subtle_heat && keys.len() <= 3,
        5 => is_subtle_heat && keys.len() <= 6,
        _ => is_subtle_heat && keys.len() <= 3 && keys_among(&slow.evenest()) == 0,
    };
    is_the_level && !keys.is_empty() && slow.keys(guesses(level) - 1).is_empty()
}

#[test]
fn each_endgame_meets_its_level() {
    assert_eq!([1, 2, 3, 4, 5, 6].map(guesses), [2, 2, 3, 3, 4, 4]);
    for level in 1..=6 {
        for seed in 0..SEEDS {
            let puzzle = deal(level, Seed(seed));
            assert!(meets(level, &puzzle), "level {level}, seed {seed}: {}", written(&puzzle));
        }
    }
}

#[test]
fn seeds_seldom_give_the_same_position() {
    for level in 1..=6 {
        let positions = (0..SEEDS).map(|seed| Slow::new(&deal(level, Seed(seed))).possible);
        assert!(positions.collect::<HashSet<_>>().len() as i64 >= SEEDS - 2, "level {level}");
    }
}

#[test]
fn the_slow_check_finds_the_known_keys() {
    use Heat::{Cold, Warm};
    let told = |hints: &[(i16, i16, Heat)]| {
        let given = hints.iter().map(|&(x, y, heat)| (Point { x, y }, heat)).collect();
        Slow::new(&Puzzle::Heat { given })
    };
    let small = told(&[(6, 9, Cold), (1, 4, Cold), (8, 4, Warm), (6, 3, Cold), (11, 1, Warm)]);
    assert_eq!((small.possible.len(), small.keys(3)), (6, vec![(7, 6), (7, 7), (10, 5)]));
    let large = told(&[(4, 1, Warm), (8, 3, Warm)]);
    assert_eq!((large.possible.len(), large.keys(4)), (17, vec![(5, 3)]));
}

fn written(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Grid { hidden, miss: None, .. } => format!("among {hidden}"),
        Puzzle::Grid { hidden, miss: Some((cell, steps)), .. } => {
            format!("{steps} from {cell}, among {hidden}")
        }
        Puzzle::Heat { given } => {
            let hints =
                given.iter().map(|(guess, heat)| format!("{} {}", guess.typed(), heat.word()));
            hints.collect::<Vec<_>>().join("; ")
        }
    }
}

#[test]
fn seeds_are_pinned() {
    let mut lines = Vec::new();
    for level in 1..=6 {
        for seed in [1, 42, -7] {
            lines
                .push(format!("level {level}, seed {seed}: {}", written(&deal(level, Seed(seed)))));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}
