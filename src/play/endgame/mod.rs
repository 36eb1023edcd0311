//! Endgames: positions that can be won for sure in so many guesses, and not in fewer.
//!
//! A secret that is still possible is a *dot*. A *winning guess* is one after which the win is
//! still sure, whatever the answer.

mod choice;
mod deal;
mod hint;
mod ladder;
mod lesson;
mod level;
mod outlook;
mod pencil;
mod plan;
#[cfg(test)]
mod proofs;
#[cfg(test)]
mod rules_of_thumb;
#[cfg(test)]
mod slow;
mod start;
mod symmetry;
mod why;

pub use hint::Hint;
pub use ladder::{Comeback, Ending, Ladder, Stretch};
pub use lesson::Lesson;
pub use level::{LADDER, LESSONS, LEVEL, Level, RUN, SCATTERED_SETTINGS, SETTINGS};
pub use outlook::Group;
pub use pencil::Pencil;
pub use plan::Plan;
pub use start::heat_board;
pub use why::{Obstacle, ObstacleKind};
