//! What the screen of a classic game and that of an endgame share.

mod keys;
mod state;
pub mod story;

pub use keys::{changes, ended, help_offered};
pub use state::{Command, Playing};
