//! Hot and Cold solved the plain way, sharing no code with the game: lists of points, every
//! guess on the board in order of a lower bound, and each position memoised where it lies.
//! The tests check the coach against it, and the benchmark times the coach against it.

use std::collections::HashMap;

type Point = (i32, i32);

pub struct PlainSolver {
    max: i32,
    totals: HashMap<Vec<Point>, u32>,
}

impl PlainSolver {
    pub fn new(max: i32) -> Self {
        Self { max, totals: HashMap::new() }
    }

    /// The least number of guesses that finds each of `points`, summed over them.
    pub fn total(&mut self, points: &[Point]) -> u32 {
        if points.len() < 3 {
            return floor(points.len());
        }
        if let Some(&total) = self.totals.get(points) {
            return total;
        }
        let mut options: Vec<(u32, Point)> = Vec::new();
        for guess in (1..=self.max).flat_map(|x| (1..=self.max).map(move |y| (x, y))) {
            let mut sizes = [0; 27];
            points.iter().filter_map(|&secret| hint(guess, secret)).for_each(|h| sizes[h] += 1);
            if !sizes.contains(&points.len()) {
                options.push((points.len() as u32 + sizes.map(floor).iter().sum::<u32>(), guess));
            }
        }
        options.sort_unstable();

        let mut best = u32::MAX;
        for (mut total, guess) in options {
            for group in 0..27 {
                if total >= best {
                    break;
                }
                let answers = |secret: &Point| hint(guess, *secret) == Some(group);
                let part: Vec<Point> = points.iter().copied().filter(answers).collect();
                total += self.total(&part) - floor(part.len());
            }
            best = best.min(total);
        }
        self.totals.insert(points.to_vec(), best);
        best
    }
}

/// A number below 27 for each different answer to a miss.
fn hint(guess: Point, secret: Point) -> Option<usize> {
    let (dx, dy) = (secret.0 - guess.0, secret.1 - guess.1);
    let heat = match dx * dx + dy * dy {
        0 => return None,
        1..=2 => 0,
        3..=25 => 1,
        _ => 2,
    };
    Some((heat * 9 + (dx.signum() + 1) * 3 + dy.signum() + 1) as usize)
}

/// One point is found by the first guess, 24 at most by the second, and the rest later.
fn floor(count: usize) -> u32 {
    (count + count.saturating_sub(1) + count.saturating_sub(25)) as u32
}
