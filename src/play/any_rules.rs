//! The rules of a game, whatever its board.

use super::endgame;
use crate::games::grid::GridRules;
use crate::games::hilo::HiLoRules;
use crate::games::hotcold::{CompassRules, HeatRules};

/// The rules of any board. Who answers the guesses is a matter for the kind's `Mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnyRules {
    Grid(GridRules),
    Compass(CompassRules),
    Heat(HeatRules),
    HiLo(HiLoRules),
    /// An endgame's level decides its board.
    Endgame(endgame::Level),
    Lesson(endgame::Lesson),
}
