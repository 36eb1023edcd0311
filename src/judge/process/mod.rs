//! Starting, hearing and ending other programs. Nothing here knows a game.

mod child;
mod errors;
mod lines;
mod pool;
#[cfg(unix)]
mod signals;
#[cfg(target_os = "linux")]
mod strays;
#[cfg(unix)]
mod terminal;
mod timer;

pub use child::{Event, Process, SpawnError};
pub use errors::{ErrorLog, Errors};
pub use lines::{Heard, LINE_LIMIT, Lines};
pub use pool::{Worker, alone, cores, in_order};
pub use timer::Timer;

/// The most bytes taken from a pipe at once.
const CHUNK: usize = 8 * 1024;

/// The variable that names a program's worker. Its children inherit it, and are known by it.
const WORKER_VARIABLE: &str = "ZEROIN_JUDGE";
