//! The answer to a guess in any game.

use crate::games::hotcold::{Clue, Heat};
use crate::games::{self, Refusal, hilo};

/// A find, or a miss with its hint.
pub type Answer = games::Answer<Hint>;

/// What a miss is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The steps to the target on a grid.
    Steps(u8),
    /// A temperature and a compass direction.
    Clue(Clue),
    /// A temperature alone.
    Heat(Heat),
    /// Higher or lower.
    Side(hilo::Hint),
}

super::conversions!(Hint: Steps(u8), Clue(Clue), Heat(Heat), Side(hilo::Hint));
