//! The generator that the JDK documents for `java.util.Random`, so that a seed gives the
//! same secrets here as in the logs that programming courses hand out.

use crate::games::Seed;

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 0xB;
const MASK: u64 = (1 << 48) - 1;

pub struct JavaRandom {
    state: u64,
}

impl JavaRandom {
    pub fn new(seed: Seed) -> Self {
        Self { state: (seed.0.cast_unsigned() ^ MULTIPLIER) & MASK }
    }

    /// The seed that would start a new generator where this one stands.
    pub fn seed(&self) -> Seed {
        Seed((self.state ^ MULTIPLIER).cast_signed())
    }

    /// `nextInt(bound)`, for a positive bound.
    pub fn below(&mut self, bound: u16) -> u16 {
        let bound = u64::from(bound);
        if bound.is_power_of_two() {
            return ((self.next_31_bits() * bound) >> 31) as u16;
        }
        // A draw from the last, incomplete run of `bound` values would favour small results.
        let fair_draws = (1 << 31) / bound * bound;
        loop {
            let draw = self.next_31_bits();
            if draw < fair_draws {
                return (draw % bound) as u16;
            }
        }
    }

    fn next_31_bits(&mut self) -> u64 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) & MASK;
        self.state >> 17
    }
}
