//! The total of guesses for a position: by exact search or by the strategy, whichever suits it.

use super::exact::Exact;
use super::strategy::{self, Strategy};
use crate::games::hotcold::{Map, Point};

/// Every position is searched exactly on a board with a side up to this.
pub const EXACT_SIDE: i16 = 20;

/// Past this many shapes the cache starts afresh, which costs time but changes no result.
const MOST_SHAPES: usize = 30_000;

#[derive(Default)]
pub struct Cache {
    exact: Exact,
    strategy: Strategy,
}

impl Cache {
    pub fn total(&mut self, map: &Map) -> u32 {
        if self.exact.shapes() + self.strategy.shapes() > MOST_SHAPES {
            *self = Self::default();
        }
        if is_searchable(map) {
            self.exact.total(map)
        } else {
            self.strategy.total(&map.possible, &mut self.exact)
        }
    }

    pub fn total_after(&mut self, map: &Map, guess: Point) -> u32 {
        map.possible.count() + map.parts(guess).map(|part| self.total(&part)).sum::<u32>()
    }
}

pub fn is_searchable(map: &Map) -> bool {
    map.board.span() <= EXACT_SIDE || map.possible.count() <= strategy::FEW
}
