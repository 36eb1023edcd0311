//! Starting, hearing and ending other programs. Nothing here knows a game.

#[cfg(not(unix))]
mod fallback;
mod pool;
mod program;
#[cfg(unix)]
mod supervisor;
mod tail;
#[cfg(unix)]
mod unix;

#[cfg(target_os = "linux")]
mod strays;
/// Only Linux can find a process that has left its group.
#[cfg(all(unix, not(target_os = "linux")))]
mod strays {
    use rustix::process::Pid;

    pub fn adopt() {}
    pub fn end_marked(_group: Pid, _mark: &str) {}
    pub fn end_all() {}
}

use std::process::ExitStatus;

#[cfg(not(unix))]
use fallback::{Process, Supervisor};
#[cfg(unix)]
use {supervisor::Supervisor, unix::Process};

#[cfg(not(unix))]
pub use fallback::Seat;
pub use pool::in_order;
pub use program::{Heard, LINE_LIMIT, Program};
#[cfg(unix)]
pub use supervisor::Seat;
pub use tail::Tail;

/// The most bytes taken from a pipe at once.
const CHUNK: usize = 16 * 1024;

/// A variable that a program's children inherit, by which a stray one is known.
#[cfg(unix)]
const MARK: &str = "ZEROIN_JUDGE";

/// What a process did next. Its exit comes after all that it wrote.
enum Event {
    Output(Vec<u8>),
    Errors(Vec<u8>),
    Exited(ExitStatus),
    /// Nothing, by the deadline.
    Quiet,
}
