//! The answer to a guess in any game.

use crate::games::hotcold::{Bearing, Heat};
use crate::games::{self, Refusal, hilo};

/// A find, or a miss with its clue.
pub type Answer = games::Answer<Clue>;

/// The clue that a miss gets, in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The steps to the target on a grid.
    Steps(u8),
    /// A temperature and a compass direction.
    Bearing(Bearing),
    /// A temperature alone.
    Heat(Heat),
    /// Higher or lower.
    Side(hilo::Clue),
}

super::conversions!(Clue: Steps(u8), Bearing(Bearing), Heat(Heat), Side(hilo::Clue));
