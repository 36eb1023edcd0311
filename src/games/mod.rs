//! The rules of the games. Nothing here knows who hides the secret, or uses a screen, a file or a
//! clock.

pub mod grid;
pub mod hilo;
pub mod hotcold;
pub mod input;
mod position;
pub mod quoting;
mod refusal;
mod seed;
mod setting;
mod transcript;

pub use position::{Answer, Move, Position, Split};
pub use refusal::Refusal;
pub use seed::Seed;
pub use setting::{Choices, Setting, Value};
pub use transcript::{ClueOf, GuessOf, Outcome, Rules, Transcript, Turn, TurnOf};
