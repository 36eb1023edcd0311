//! The solver for Number Detection, by search.

mod cache;

use std::cmp::Reverse;

pub(super) use cache::Cache;

use super::{Coach, Prospects, Solver};
use crate::games::grid::{Cell, Search};

impl Solver<Search> for Coach {
    fn perfect(&mut self, search: &Search) -> Prospects {
        let total = self.grid.total(search.face_down, search.possible);
        Prospects { total, findable: search.findable() }
    }

    fn after(&mut self, search: &Search, guess: Cell) -> Prospects {
        let total = self.grid.total_after(search.face_down, search.possible, guess);
        Prospects { total, findable: search.findable_after(guess) }
    }

    /// Of the best guesses, the first that could be the target.
    fn best(&mut self, search: &Search) -> Cell {
        let best = search.face_down.iter().min_by_key(|&guess| {
            let Prospects { total, findable } = self.after(search, guess);
            (Reverse(findable), total, !search.possible.contains(guess))
        });
        best.expect("the target is still face down")
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::games::Seed;
    use crate::games::grid::Cells;

    fn groups(possible: &[Cell], guess: Cell) -> Vec<Vec<Cell>> {
        let at = |steps| possible.iter().copied().filter(|&c| c.steps_to(guess) == steps).collect();
        (1..=12).map(at).collect()
    }

    fn slow_total(hidden: &[Cell], possible: &[Cell]) -> u64 {
        let splits = hidden.iter().map(|&guess| groups(possible, guess));
        let useful = splits.filter(|parts| parts.iter().all(|part| part.len() < possible.len()));
        let totals = useful.map(|parts| parts.iter().map(|part| slow_total(hidden, part)).sum());
        possible.len() as u64 + totals.min().unwrap_or(0)
    }

    fn slow_findable(hidden: &[Cell], possible: &[Cell], lives: u32) -> u64 {
        if lives == 0 || possible.is_empty() {
            return 0;
        }
        let found = hidden.iter().map(|&guess| {
            let parts = groups(possible, guess);
            let later = parts.iter().map(|part| slow_findable(hidden, part, lives - 1));
            u64::from(possible.contains(&guess)) + later.sum::<u64>()
        });
        found.max().unwrap()
    }

    #[test]
    fn known_totals() {
        for (side, total) in [(3, 21), (5, 65), (7, 133)] {
            assert_eq!(Coach::default().perfect(&Search::among(Cells::square(side))).total, total);
        }
    }

    #[test]
    fn agrees_with_trying_everything() {
        let mut rng = Seed(5).stream(0);
        for (side, finds) in (0..9).map(|n| (3, n)).chain((10..24).map(|n| (5, n))) {
            let mut hidden = Cells::square(side);
            for _ in 0..finds {
                hidden = hidden.without(hidden.iter().choose(&mut rng).unwrap());
            }
            let start = Search::among(hidden);
            let miss = hidden.iter().choose(&mut rng).unwrap();
            for search in hidden.rings(miss).map(|ring| start.after_miss(miss, ring)).chain([start])
            {
                let [cells, possible] =
                    [search.face_down, search.possible].map(|set| set.iter().collect::<Vec<_>>());
                let findable = slow_findable(&cells, &possible, search.lives.count());
                let slow = Prospects { total: slow_total(&cells, &possible), findable };
                assert_eq!(Coach::default().perfect(&search), slow, "{search:?}");
            }
        }
    }
}
