//! The least total of a region, by branch and bound over every guess.
//!
//! The search runs on a board without edges, so that one result serves every region of the
//! same shape. An edge can only take guesses away. A result is therefore exact on any board
//! if its guesses all lie within the region's own box, and the search prefers such guesses.

use foldhash::HashMap;

use super::shape;
use crate::games::hotcold::{Extent, Map, Point, Region, WARM_REACH};

/// A total in its high bits and, in its low bits, how many of its guesses stray outside
/// their region's box. Adding and comparing costs ranks by total first, then by strays.
type Cost = u32;
const GUESS: Cost = 1 << 10;
const STRAY: Cost = 1;

/// Eight directions at three temperatures.
const BEARINGS: u32 = 24;
/// A guess outside a region's box can be answered with only three of the directions, each at three
/// temperatures.
const BEARINGS_FROM_OUTSIDE: u32 = 9;

/// What is known of one shape.
struct Entry {
    shape: Region,
    /// A lower bound: no way of searching the shape costs less than this.
    floor: Cost,
    /// Whether some way of searching costs exactly `floor`, which is then the least cost.
    solved: bool,
}

#[derive(Default)]
pub struct Exact {
    entries: Vec<Entry>,
    /// From each orientation met so far to its shape's place in `entries`.
    index: HashMap<Region, usize>,
}

impl Exact {
    /// The least number of guesses that finds each possible point, summed over the points.
    pub fn total(&mut self, map: &Map) -> u32 {
        let entry = self.entry(&map.possible);
        let cost = self.least(entry, Cost::MAX);
        if cost.is_multiple_of(GUESS) {
            return cost / GUESS;
        }
        // The best play needs a guess outside the region's box, which may be off this board. So try
        // each useful guess that is on the board.
        let count = map.possible.count();
        let guesses = map.possible.extent().grown(WARM_REACH).points();
        let useful =
            guesses.filter(|&g| map.board.contains(g) && bound(&map.possible, g).is_some());
        let totals =
            useful.map(|guess| map.parts(guess).map(|part| self.total(&part)).sum::<u32>());
        count + totals.min().unwrap_or(0)
    }

    /// Whether `guess` could reach `total`, judging by the sizes of its groups alone.
    pub fn may_reach(region: &Region, guess: Point, total: u32) -> bool {
        bound(region, guess).is_some_and(|cost| cost / GUESS <= total)
    }

    pub fn shapes(&self) -> usize {
        self.index.len()
    }

    fn entry(&mut self, region: &Region) -> usize {
        let slid = shape::slid(region);
        if let Some(&entry) = self.index.get(&slid) {
            return entry;
        }
        let entry = *self.index.entry(shape::canonical(&slid)).or_insert_with_key(|shape| {
            let count = shape.count();
            self.entries.push(Entry {
                shape: shape.clone(),
                floor: floor(count),
                solved: count < 3,
            });
            self.entries.len() - 1
        });
        self.index.insert(slid, entry);
        entry
    }

    /// The shape's least cost if that is under `budget`; otherwise a floor of `budget` or more.
    fn least(&mut self, entry: usize, budget: Cost) -> Cost {
        let Entry { ref shape, floor, solved } = self.entries[entry];
        if solved || floor >= budget {
            return floor;
        }
        let shape = shape.clone();
        let extent = shape.extent();
        let count = shape.count();
        let inside = self.cheapest(&shape, extent.points(), 0, budget);

        let to_beat = budget.min(inside);
        let outside = match (3 * count).saturating_sub(BEARINGS_FROM_OUTSIDE) * GUESS + STRAY {
            floor if floor >= to_beat => floor,
            _ => self.cheapest(&shape, surroundings(extent), STRAY, to_beat),
        };

        let cost = inside.min(outside).max(floor);
        self.entries[entry] = Entry { shape, floor: cost, solved: cost < budget };
        cost
    }

    /// As `least`, for play that opens with one of `guesses` and pays `extra` for it.
    fn cheapest(
        &mut self,
        shape: &Region,
        guesses: impl Iterator<Item = Point>,
        extra: Cost,
        budget: Cost,
    ) -> Cost {
        let mut options: Vec<(Cost, Point)> =
            guesses.filter_map(|guess| Some((bound(shape, guess)? + extra, guess))).collect();
        options.sort_unstable();
        let mut cheapest = Cost::MAX;
        for (bound, guess) in options {
            let to_beat = budget.min(cheapest);
            if bound >= to_beat {
                return cheapest.min(bound);
            }
            cheapest = cheapest.min(self.refine(shape, guess, bound, to_beat));
        }
        cheapest
    }

    /// Raises the `bound` on one guess to its true cost, or stops once it reaches `budget`.
    fn refine(&mut self, shape: &Region, guess: Point, bound: Cost, budget: Cost) -> Cost {
        let mut cost = bound;
        let mut parts = Vec::new();
        // Add the groups' cached floors first. They often reach the budget with no search.
        for (bearing, count) in shape.tally(guess).filter(|&(_, count)| count > 2) {
            let entry = self.entry(&shape.narrowed(guess, bearing));
            let known = self.entries[entry].floor;
            cost += known - floor(count);
            if cost >= budget {
                return cost;
            }
            parts.push((count, entry, known));
        }
        parts.sort_unstable();
        for (_, entry, known) in parts {
            let others = cost - known;
            cost = others + self.least(entry, budget - others);
            if cost >= budget {
                break;
            }
        }
        cost
    }
}

/// The least that any `count` points can cost: one found by the first guess, one for each
/// bearing by the second, and the rest no sooner than the third.
fn floor(count: u32) -> Cost {
    (count + count.saturating_sub(1) + count.saturating_sub(1 + BEARINGS)) * GUESS
}

/// A floor on the cost of opening with `guess`, unless the guess would tell nothing.
fn bound(region: &Region, guess: Point) -> Option<Cost> {
    let whole = region.count();
    let mut groups = region.tally(guess);
    groups.try_fold(whole * GUESS, |cost, (_, count)| (count < whole).then(|| cost + floor(count)))
}

/// The guesses outside a box that are worth a look. From farther off every point is cold,
/// and a guess nearer by splits the same groups or finer ones.
fn surroundings(extent: Extent) -> impl Iterator<Item = Point> {
    extent.grown(WARM_REACH).points().filter(move |&point| !extent.contains(point))
}
