//! Hot and Cold without the compass, solved the plain way and sharing no code with the game:
//! bit sets, a memo of bounds, and every guess at every position in order of a lower bound.
//! The tests check the coach against it, and the benchmark times the coach against it.

use std::collections::HashMap;

type Point = (i32, i32);
type Set = [u64; 4];

const MOST_HOT: usize = 8;
const MOST_WARM: usize = 72;

pub struct PlainHeatSolver {
    board: Vec<Point>,
    /// For each guess, the points that are hot, warm and cold.
    zones: Vec<[Set; 3]>,
    /// For each count of points, a total that none of that size can beat.
    floors: Vec<u32>,
    /// A lower bound on the total, and whether it is the total itself.
    bounds: HashMap<Set, (u32, bool)>,
}

impl PlainHeatSolver {
    pub fn new(side: i32) -> Self {
        let board: Vec<Point> = (1..=side).flat_map(|x| (1..=side).map(move |y| (x, y))).collect();
        let zone = |guess, heat| set(&board, |secret| hint(guess, secret) == Some(heat));
        let zones = board.iter().map(|&guess| [0, 1, 2].map(|heat| zone(guess, heat))).collect();
        Self { zones, floors: floors(board.len()), board, bounds: HashMap::new() }
    }

    /// The least number of guesses that finds each of `points`, summed over them.
    pub fn total(&mut self, points: &[Point]) -> u32 {
        self.search(set(&self.board, |point| points.contains(&point)), u32::MAX)
    }

    /// The total if it is under `budget`, and otherwise a bound that is not.
    fn search(&mut self, points: Set, budget: u32) -> u32 {
        let size = count(points);
        if size < 3 {
            return self.floors[size];
        }
        let (bound, exact) =
            self.bounds.get(&points).copied().unwrap_or((self.floors[size], false));
        if exact || bound >= budget {
            return bound;
        }
        let mut options = Vec::new();
        for guess in 0..self.board.len() {
            let [hot, warm, cold] = self.parts(points, guess);
            let sizes = [count(hot), count(warm), count(cold)];
            if sizes[0].max(sizes[1]).max(sizes[2]) < size {
                let later = self.floors[sizes[0]] + self.floors[sizes[1]] + self.floors[sizes[2]];
                options.push((size as u32 + later, guess));
            }
        }
        options.sort_unstable();

        let mut best = budget;
        for (mut total, guess) in options {
            if total >= best {
                break;
            }
            for part in self.parts(points, guess) {
                if total < best {
                    let floor = self.floors[count(part)];
                    total += self.search(part, best - total + floor) - floor;
                }
            }
            best = best.min(total);
        }
        self.bounds.insert(points, (best, best < budget));
        best
    }

    /// Spelled out, since a build for size would slow `map` down and so flatter the coach.
    #[inline(always)]
    fn parts(&self, points: Set, guess: usize) -> [Set; 3] {
        let [hot, warm, cold] = self.zones[guess];
        [both(hot, points), both(warm, points), both(cold, points)]
    }
}

/// 0 for hot, 1 for warm and 2 for cold, unless the guess is right.
fn hint(guess: Point, secret: Point) -> Option<usize> {
    match (secret.0 - guess.0).pow(2) + (secret.1 - guess.1).pow(2) {
        0 => None,
        1..=2 => Some(0),
        3..=25 => Some(1),
        _ => Some(2),
    }
}

fn set(board: &[Point], belongs: impl Fn(Point) -> bool) -> Set {
    let mut set = [0; 4];
    for (bit, &point) in board.iter().enumerate() {
        set[bit / 64] |= u64::from(belongs(point)) << (bit % 64);
    }
    set
}

fn both(a: Set, b: Set) -> Set {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

#[inline(always)]
fn count([a, b, c, d]: Set) -> usize {
    (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
}

/// At best a guess finds one point, and divides the rest as well as the zones' sizes allow.
fn floors(most: usize) -> Vec<u32> {
    let mut floors = vec![0];
    for rest in 0..most {
        let mut least = u32::MAX;
        for hot in 0..=rest.min(MOST_HOT) {
            for warm in 0..=(rest - hot).min(MOST_WARM) {
                least = least.min(floors[hot] + floors[warm] + floors[rest - hot - warm]);
            }
        }
        floors.push(rest as u32 + 1 + least);
    }
    floors
}
