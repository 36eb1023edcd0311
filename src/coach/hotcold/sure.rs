//! The fewest guesses that are sure to find a point with the compass.

use foldhash::HashMap;

use crate::games::hotcold::{CompassRules, Map, Point, Region, WARM_REACH};
use crate::games::{Position, Rules};

/// A board with a compass is searched up to this side. At twice that it takes minutes.
const LARGEST_SEARCHED: i16 = 20;

/// Eight directions at three temperatures.
const BEARINGS: u64 = 24;

/// The fewest guesses that are sure to find the secret, unless the board is too big to tell.
pub fn needed_with_compass(rules: CompassRules) -> Option<u32> {
    if rules.max() > LARGEST_SEARCHED {
        return None;
    }
    let mut search = Search::default();
    (1..).find(|&guesses| search.is_sure(&rules.start(), guesses))
}

#[derive(Default)]
struct Search {
    settled: HashMap<(Region, u32), bool>,
}

impl Search {
    fn is_sure(&mut self, map: &Map, guesses: u32) -> bool {
        if map.possible() <= guesses.into() {
            return true;
        }
        if map.possible() > most_findable(guesses) {
            return false;
        }
        let key = (map.possible.clone(), guesses);
        if let Some(&is_sure) = self.settled.get(&key) {
            return is_sure;
        }
        let is_sure = promising(map, guesses).into_iter().any(|guess| {
            let mut parts: Vec<Map> = map.parts(guess).collect();
            // Try the largest group first, since it is the likeliest to fail.
            parts.sort_by_key(Map::possible);
            parts.iter().rev().all(|part| self.is_sure(part, guesses - 1))
        });
        self.settled.insert(key, is_sure);
        is_sure
    }
}

/// The guesses whose groups are small enough, with the most even first.
fn promising(map: &Map, guesses: u32) -> Vec<Point> {
    // From further away, a guess tells no more than one at this distance.
    let near = map.possible.extent().grown(WARM_REACH + 1).points();
    let mut ranked: Vec<(u64, Point)> = near
        .filter(|&guess| map.board.contains(guess))
        .map(|guess| (map.split(guess).worst(), guess))
        .filter(|&(worst, _)| worst <= most_findable(guesses - 1) && worst < map.possible())
        .collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, guess)| guess).collect()
}

fn most_findable(guesses: u32) -> u64 {
    (0..guesses).fold(0, |later, _| 1 + BEARINGS * later)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_sure_plainly(map: &Map, guesses: u32) -> bool {
        let wins = |guess| map.parts(guess).all(|part| is_sure_plainly(&part, guesses - 1));
        guesses > 0 && map.board.points().any(wins)
    }

    #[test]
    fn agrees_with_trying_every_guess() {
        for side in 1..=10 {
            let rules = CompassRules::new(side).unwrap();
            let plain = (1..).find(|&guesses| is_sure_plainly(&rules.start(), guesses));
            assert_eq!(needed_with_compass(rules), plain, "side {side}");
        }
    }
}
