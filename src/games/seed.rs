//! The number that, with the settings, fixes a game for good.

use std::fmt;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub i64);

impl Seed {
    /// A seed made from 48 of these `bits`, which is short enough to share and exact in any JSON
    /// reader.
    pub fn from_bits(bits: u64) -> Self {
        Self((bits >> 16) as i64)
    }

    /// One of this seed's unrelated streams of random numbers.
    pub fn stream(self, stream: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.0.cast_unsigned());
        rng.set_stream(stream);
        rng
    }

    /// A seed that follows from this one but gives an unrelated game.
    pub fn next(self) -> Self {
        Self::from_bits(self.stream(u64::MAX).next_u64())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
