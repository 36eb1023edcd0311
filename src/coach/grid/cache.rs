//! The search for the least total of guesses on a grid, with the totals that it has found.

use foldhash::HashMap;

use crate::games::grid::{Cell, Cells};

/// Past this many positions the cache starts afresh.
const MOST_POSITIONS: usize = 100_000;

#[derive(Default)]
pub struct Cache {
    /// The total of each position, keyed by the cells that may be guessed and the possible cells.
    totals: HashMap<(Cells, Cells), u64>,
}

impl Cache {
    /// The fewest guesses that find each `possible` cell, summed over those cells.
    ///
    /// A missed cell is left among the `guesses`. A second try at it would tell nothing, so it is
    /// never chosen, and leaving it there lets more positions share an entry in the cache.
    pub fn total(&mut self, guesses: Cells, possible: Cells) -> u64 {
        // At best, one cell is found by the first guess and all the others by the second.
        let floor = (2 * possible.count()).saturating_sub(1);
        if possible.count() < 3 {
            return floor;
        }
        if let Some(&total) = self.totals.get(&(guesses, possible)) {
            return total;
        }
        let mut least = u64::MAX;
        for guess in guesses.iter() {
            if possible.rings(guess).next() != Some(possible) {
                least = least.min(self.total_after(guesses, possible, guess));
            }
            if least == floor {
                break;
            }
        }
        if self.totals.len() >= MOST_POSITIONS {
            self.totals.clear();
        }
        self.totals.insert((guesses, possible), least);
        least
    }

    pub fn total_after(&mut self, guesses: Cells, possible: Cells, guess: Cell) -> u64 {
        possible.count() + possible.rings(guess).map(|ring| self.total(guesses, ring)).sum::<u64>()
    }
}
