//! The one frame for a board and its panel. Play, the endgame, the review and Why all fill it.

mod panel;
mod window;

pub use panel::{Input, Panel, Passage, Section};
pub use window::BoardFrame;
