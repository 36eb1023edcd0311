//! Line mode, for screen readers, pipes and programs that play; and the printed reports.

mod classroom;
mod commands;
mod console;
mod dailies;
mod dialogue;
mod endgame;
mod menu;
mod notepad;
mod options;
mod playing;
pub mod report;
mod script;

use std::io::{self, Write};

pub use console::Console;
pub use dialogue::run;

/// Writes to standard error. If even that fails, there is no one left to tell.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "zeroin: {message}");
}
