//! The solver for Higher or Lower, in closed form.

use super::{Coach, Prospects, Solver};
use crate::games::Position;
use crate::games::hilo::{Bounds, findable, needed};

/// The fewest guesses that find each of `count` numbers, summed over the numbers. Halving finds 1
/// number with the first guess, 2 with the second, 4 with the third, and so on, and no play finds
/// more. For 7 numbers that is 1 + 2 * 2 + 4 * 3 = 17.
fn least_total(count: u64) -> u64 {
    let depth = needed(count);
    (count + 1) * u64::from(depth) + 1 - (1 << depth)
}

impl Solver<Bounds> for Coach {
    fn perfect(&mut self, bounds: &Bounds) -> Prospects {
        let count = bounds.possible();
        Prospects { total: least_total(count), findable: findable(count, bounds.attempts) }
    }

    fn after(&mut self, bounds: &Bounds, guess: i64) -> Prospects {
        let split = bounds.split(guess);
        let sides = split.groups.iter().copied();
        let later = sides.clone().map(|side| findable(side, bounds.attempts - 1));
        Prospects {
            total: bounds.possible() + sides.map(least_total).sum::<u64>(),
            findable: u64::from(split.finds) + later.sum::<u64>(),
        }
    }

    fn best(&mut self, bounds: &Bounds) -> i64 {
        bounds.midpoint()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_totals() {
        assert_eq!([10, 100, 1000, 1_000_000].map(least_total), [29, 580, 8987, 18_951_445]);
    }

    #[test]
    fn every_opening_from_37_to_64_is_best() {
        let start = Bounds { low: 1, high: 100, attempts: 10 };
        let best = (1..=100).filter(|&guess| Coach::default().after(&start, guess).total == 580);
        assert_eq!(best.collect::<Vec<_>>(), (37..=64).collect::<Vec<_>>());
    }

    #[test]
    fn agrees_with_trying_every_guess() {
        let mut totals = [0; 131];
        let mut found = [[0; 131]; 9];
        for count in 1..=130 {
            let splits = || (0..count).map(|below| (below, count - 1 - below));
            totals[count] =
                count as u64 + splits().map(|(a, b)| totals[a] + totals[b]).min().unwrap();
            for attempts in 1..9 {
                let fewer = found[attempts - 1];
                found[attempts][count] =
                    1 + splits().map(|(a, b)| fewer[a] + fewer[b]).max().unwrap();

                let bounds = Bounds { low: -7, high: count as i64 - 8, attempts: attempts as u32 };
                let slow = Prospects { total: totals[count], findable: found[attempts][count] };
                let mut coach = Coach::default();
                let best = coach.best(&bounds);
                assert_eq!((coach.perfect(&bounds), coach.after(&bounds, best)), (slow, slow));
            }
        }
    }
}
