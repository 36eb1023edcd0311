//! Starting, hearing and ending other programs. Nothing here knows a game.

mod child;
mod errors;
mod lines;
mod output;
mod pool;
mod scratch;
#[cfg(unix)]
mod signals;
#[cfg(windows)]
#[path = "signals_windows.rs"]
mod signals;
#[cfg(target_os = "linux")]
mod strays;
#[cfg(unix)]
mod terminal;
mod timer;
mod worker;

pub use child::{Event, Process, SpawnError};
pub use errors::{ErrorLog, Errors};
pub use lines::{Heard, LINE_LIMIT, Lines};
pub use pool::{alone, cores, in_order};
pub use scratch::Scratch;
pub use signals::handle as handle_signals;
pub use timer::Timer;
pub use worker::Worker;
