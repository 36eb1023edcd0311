//! The search for the least cost of finding a point without the compass.
//!
//! A *floor* is a lower bound on a position's cost. The search asks whether any guess achieves the
//! floor, and raises the floor until one does. Each group of points gets a *budget*, and its search
//! stops as soon as it is known to cost more than that.

use foldhash::HashMap;

use super::cost::Cost;
use super::tally::each_split;
use crate::games::hotcold::{Heat, HeatMap, Point, Points};

/// Past this many positions, which take 15 MB, the cache starts afresh.
const MOST_POSITIONS: usize = 220_000;

/// A set of possible points, and the cost to keep low while finding the secret among them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Problem {
    side: i16,
    points: Points,
    cost: Cost,
}

impl Problem {
    pub fn new(map: &HeatMap, cost: Cost) -> Self {
        Self { side: map.side, points: map.possible, cost }
    }

    fn count(self) -> usize {
        self.points.count() as usize
    }

    fn floor(self) -> u32 {
        self.cost.floor(self.count())
    }
}

/// What has been proved of a problem.
#[derive(Clone, Copy)]
struct Proof {
    /// A lower bound: no way of playing costs less than this.
    floor: u32,
    /// Whether some way of playing costs exactly `floor`, which is then the least cost.
    is_met: bool,
}

/// A guess worth trying. Sorting puts the most promising first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    floor: u32,
    largest_group: u8,
    guess: Point,
}

#[derive(Default)]
pub struct Cache {
    /// Keyed by the canonical set of points, so that one proof serves all eight rotations and
    /// reflections of a position.
    proofs: HashMap<Problem, Proof>,
}

impl Cache {
    /// The least cost if it is within `budget`, and otherwise a floor that is over the budget.
    pub fn least(&mut self, problem: Problem, budget: u32) -> u32 {
        let (problem, proof) = self.recall(problem);
        self.settle(problem, proof, budget)
    }

    /// The least cost if play must open with `guess`, or a floor that is over the `budget`.
    pub fn least_after(&mut self, problem: Problem, guess: Point, budget: u32) -> u32 {
        let Some(cost) = problem.cost.after_miss() else { return problem.floor() };
        let group = |heat| Problem { points: problem.points.at_heat(guess, heat), cost, ..problem };
        let hot = group(Heat::Hot);
        let hot_floor = cost.hot_floor(hot.count());

        // The cached floors of the warm and cold groups often rule the guess out with no search.
        let mut groups = [self.recall(group(Heat::Warm)), self.recall(group(Heat::Cold))];
        let floors = groups.iter().map(|(_, proof)| proof.floor).sum::<u32>();
        let mut least = problem.cost.of_guess(problem.count()) + hot_floor + floors;

        // The cheaper group is searched first, which leaves a tighter budget for the other.
        groups.sort_unstable_by_key(|(_, proof)| proof.floor);
        for (group, proof) in groups {
            if least > budget {
                return least;
            }
            let others = least - proof.floor;
            least = others + self.settle(group, proof, budget - others);
        }
        if least > budget {
            return least;
        }
        let others = least - hot_floor;
        others + self.least(hot, budget - others)
    }

    /// The problem in the canonical form that keys the cache, and what is known of it so far.
    fn recall(&self, problem: Problem) -> (Problem, Proof) {
        let count = problem.count();
        let floor = problem.cost.floor(count);
        if problem.cost.is_trivial(count) {
            return (problem, Proof { floor, is_met: true });
        }
        let filed = Problem { points: problem.points.canonical(problem.side), ..problem };
        let known = self.proofs.get(&filed).copied();
        (filed, known.unwrap_or(Proof { floor, is_met: false }))
    }

    /// Searches until the least cost is known or is over `budget`, and gives the floor reached.
    fn settle(&mut self, filed: Problem, proof: Proof, budget: u32) -> u32 {
        if proof.is_met || proof.floor > budget {
            return proof.floor;
        }
        let proof = self.prove(filed, proof.floor, budget);
        if self.proofs.len() >= MOST_POSITIONS {
            self.proofs.clear();
        }
        self.proofs.insert(filed, proof);
        proof.floor
    }

    /// Raises `floor` until a guess meets it or it is over the budget.
    fn prove(&mut self, problem: Problem, mut floor: u32, budget: u32) -> Proof {
        let (mut candidates, floor_of_rest) = candidates(problem, budget);
        while floor <= budget {
            let mut next_floor = floor_of_rest;
            for candidate in &mut candidates {
                if candidate.floor <= floor {
                    candidate.floor = self.least_after(problem, candidate.guess, floor);
                }
                if candidate.floor <= floor {
                    return Proof { floor, is_met: true };
                }
                next_floor = next_floor.min(candidate.floor);
            }
            floor = next_floor;
        }
        Proof { floor, is_met: false }
    }
}

/// The guesses that could be within `budget`, judging by the sizes of their groups alone, and the
/// lowest floor among all the other guesses.
#[inline(never)]
fn candidates(problem: Problem, budget: u32) -> (Vec<Candidate>, u32) {
    let now = problem.cost.of_guess(problem.count());
    let later = problem.cost.after_miss().expect("a problem with no tries is trivial");
    let mut candidates = Vec::with_capacity(64);
    let mut floor_of_rest = u32::MAX;
    each_split(problem.side, problem.points, |guess, sizes| {
        let floor = now
            + later.hot_floor(sizes.hot.into())
            + later.floor(sizes.warm.into())
            + later.floor(sizes.cold.into());
        if floor <= budget {
            candidates.push(Candidate { floor, largest_group: sizes.warm.max(sizes.cold), guess });
        } else {
            floor_of_rest = floor_of_rest.min(floor);
        }
    });
    candidates.sort_unstable();
    (candidates, floor_of_rest)
}
