//! What each strategy costs over every secret, in closed form.

use super::race::Strategy;
use crate::coach::{Coach, Solver};
use crate::games::hilo::{Bounds, needed};

/// The growth table doubles the range this many times.
const DOUBLINGS: u32 = 7;

/// From this `n` upwards, the approximation in `harmonic` is as exact as an `f64` can be.
const SERIES_FROM: u64 = 256;
const EULER_GAMMA: f64 = 0.577_215_664_901_532_9;

/// How many guesses a strategy takes, with every secret equally likely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub average: f64,
    pub worst: u64,
}

/// The costs of searching so many `numbers`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchCosts {
    pub numbers: u64,
}

impl SearchCosts {
    /// These figures, then those for twice the numbers, four times, and so on.
    pub fn growth(self) -> impl Iterator<Item = Self> {
        (0..=DOUBLINGS).map(move |doublings| Self { numbers: self.numbers << doublings })
    }

    pub fn cost(self, strategy: Strategy) -> Cost {
        let n = self.numbers as f64;
        match strategy {
            Strategy::Linear => Cost { average: (n + 1.0) / 2.0, worst: self.numbers },
            // The mean depth of a node in a random binary search tree.
            Strategy::Random => Cost {
                average: 2.0 * (1.0 + 1.0 / n) * harmonic(self.numbers) - 3.0,
                worst: self.numbers,
            },
            Strategy::Binary => {
                let attempts = needed(self.numbers);
                let bounds = Bounds { low: 1, high: self.numbers.cast_signed(), attempts };
                let total = Coach::default().perfect(&bounds).total;
                Cost { average: total as f64 / n, worst: attempts.into() }
            }
        }
    }
}

/// 1 + 1/2 + ... + 1/n.
fn harmonic(n: u64) -> f64 {
    if n < SERIES_FROM {
        return (1..=n).rev().map(|k| 1.0 / k as f64).sum();
    }
    let n = n as f64;
    n.ln() + EULER_GAMMA + 1.0 / (2.0 * n) - 1.0 / (12.0 * n.powi(2)) + 1.0 / (120.0 * n.powi(4))
}

#[cfg(test)]
mod tests {
    use super::super::{Race, range};
    use super::*;
    use crate::games::Seed;

    fn assert_close(found: f64, wanted: f64) {
        assert!((found - wanted).abs() < 1e-11, "{found} is not {wanted}");
    }

    #[test]
    fn known_values() {
        let costs = Strategy::ALL.map(|strategy| SearchCosts { numbers: 100 }.cost(strategy));
        assert_eq!(
            costs.map(|cost| format!("{:.4}", cost.average)),
            ["50.5000", "7.4785", "5.8000"]
        );
        assert_eq!(costs.map(|cost| cost.worst), [100, 100, 7]);
        assert_close(harmonic(1_000_000), 14.392_726_722_865_724);
    }

    #[test]
    fn linear_and_binary_agree_with_racing_for_every_secret() {
        for numbers in 2..=70 {
            let finished = |secret| {
                let mut race = Race::new(range(1, numbers).unwrap(), Some(secret), Seed(0));
                race.finish();
                race.runners()
            };
            let runners: Vec<_> = (1..=numbers).flat_map(finished).collect();
            for strategy in [Strategy::Linear, Strategy::Binary] {
                let own = runners.iter().filter(|runner| runner.strategy == strategy);
                let guesses: Vec<u64> = own.map(|runner| runner.guesses).collect();
                let cost = SearchCosts { numbers: numbers as u64 }.cost(strategy);
                assert_close(cost.average, guesses.iter().sum::<u64>() as f64 / numbers as f64);
                assert_eq!(Some(cost.worst), guesses.into_iter().max());
            }
        }
    }

    /// Each secret costs the first guess, and then whatever its side of that guess costs.
    #[test]
    fn random_agrees_with_trying_every_first_guess() {
        let mut totals = vec![0.0];
        for numbers in 1..=2 * SERIES_FROM as usize {
            let sides = (0..numbers).map(|below| totals[below] + totals[numbers - 1 - below]);
            let n = numbers as f64;
            totals.push(n + sides.sum::<f64>() / n);
            let cost = SearchCosts { numbers: numbers as u64 }.cost(Strategy::Random);
            assert_close(cost.average, totals[numbers] / n);
        }
    }
}
