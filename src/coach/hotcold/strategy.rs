//! Play for a region too large to search: guess at its middle until few points remain.

use foldhash::HashMap;

use super::exact::Exact;
use super::shape;
use crate::games::hotcold::{Extent, Map, Point, Region};

/// On a large board, a region of up to this many points is searched exactly. With a limit of 100,
/// the strategy does worse than always making the most informative guess. With 400, a review can
/// take seconds.
pub const FEW: u32 = 150;

#[derive(Default)]
pub struct Strategy {
    /// The total of each shape. Halving makes few shapes: some hundreds for a million points.
    totals: HashMap<Region, u32>,
}

impl Strategy {
    /// Of the four points around the centre of mass, the one that leaves the fewest on average.
    pub fn guess(region: &Region) -> Point {
        let Point { x, y } = centre(region);
        let around = Extent { min: Point { x, y }, max: Point { x: x + 1, y: y + 1 } };
        let extent = region.extent();
        let left = |&guess: &Point| -> u64 {
            region.tally(guess).map(|(_, count)| u64::from(count).pow(2)).sum()
        };
        around
            .points()
            .filter(|&guess| extent.contains(guess))
            .min_by_key(left)
            .unwrap_or(around.min)
    }

    /// The guesses that this strategy takes to find each point, summed over the points.
    pub fn total(&mut self, region: &Region, exact: &mut Exact) -> u32 {
        if region.count() <= FEW {
            // Guess only inside the region's own box, which is on the board wherever the region is.
            return exact.total(&Map { board: region.extent(), possible: region.clone() });
        }
        let shape = shape::slid(region);
        if let Some(&total) = self.totals.get(&shape) {
            return total;
        }
        let guess = Self::guess(&shape);
        let parts = shape.tally(guess).map(|(bearing, _)| shape.narrowed(guess, bearing));
        let total = shape.count() + parts.map(|part| self.total(&part, exact)).sum::<u32>();
        self.totals.insert(shape, total);
        total
    }

    pub fn shapes(&self) -> usize {
        self.totals.len()
    }
}

/// The centre of mass, rounded down.
pub fn centre(region: &Region) -> Point {
    let (mut x, mut y) = (0, 0);
    for (row, run) in region.rows() {
        x += i64::from(run.count()) * i64::from(run.west + run.east);
        y += i64::from(run.count()) * i64::from(2 * row);
    }
    let twice_the_count = 2 * i64::from(region.count());
    Point { x: (x / twice_the_count) as i16, y: (y / twice_the_count) as i16 }
}
