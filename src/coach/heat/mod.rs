//! The solver for Hot and Cold without the compass, exact on every board.

mod cache;
mod cost;
mod tally;
#[cfg(test)]
mod tests;

pub(super) use cache::{Cache, Problem};
pub(super) use cost::Cost;

use super::{Coach, Prospects, Solver};
use crate::games::hotcold::{HeatMap, Point, Points};

/// A budget so large that it never cuts a search short.
const UNLIMITED: u32 = u32::MAX;

impl Solver<HeatMap> for Coach {
    fn perfect(&mut self, map: &HeatMap) -> Prospects {
        prospects(map, |problem| self.heat.least(problem, UNLIMITED))
    }

    fn after(&mut self, map: &HeatMap, guess: Point) -> Prospects {
        prospects(map, |problem| self.heat.least_after(problem, guess, UNLIMITED))
    }

    /// Of the best guesses, one that could be the secret, and then the nearest to the middle.
    fn best(&mut self, map: &HeatMap) -> Point {
        let middle_doubled = Point { x: map.side + 1, y: map.side + 1 };
        let mut guesses: Vec<Point> = Points::square(map.side).iter().collect();
        guesses.sort_by_cached_key(|&guess| {
            let doubled = Point { x: 2 * guess.x, y: 2 * guess.y };
            (!map.possible.contains(guess), doubled.distance_squared(middle_doubled))
        });
        if let Some(tries) = map.tries {
            let problem = Problem::new(map, Cost::Escapes { tries });
            let fewest = self.heat.least(problem, UNLIMITED);
            guesses.retain(|&guess| self.heat.least_after(problem, guess, fewest) == fewest);
        }

        // With tries limited, only the safest guesses are left, and all of them may cost more than
        // the least total. So the total is raised until one of them reaches it.
        let problem = Problem::new(map, Cost::Guesses);
        let mut total = self.heat.least(problem, UNLIMITED);
        loop {
            for &guess in &guesses {
                if self.heat.least_after(problem, guess, total) <= total {
                    return guess;
                }
            }
            total += 1;
        }
    }
}

fn prospects(map: &HeatMap, mut least: impl FnMut(Problem) -> u32) -> Prospects {
    let total = least(Problem::new(map, Cost::Guesses));
    let escapes = map.tries.map_or(0, |tries| least(Problem::new(map, Cost::Escapes { tries })));
    Prospects { total: total.into(), findable: map.possible.count() - u64::from(escapes) }
}
