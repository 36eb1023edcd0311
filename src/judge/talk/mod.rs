//! Talking with a program as a person would.

mod dialogue;
mod opening;
mod turn;
pub mod words;

pub use dialogue::Talk;
pub use opening::{guess_in, other_range};
pub use turn::{Cue, End, Habits, Reply};
