//! A thread that runs one program at a time.

use std::cell::Cell;

/// The variable that names a program's worker. Its children inherit it, and are known by it.
pub const WORKER_VARIABLE: &str = "ZEROIN_JUDGE";

pub struct Worker {
    /// The judge's process id, a dot, and the worker's number.
    pub name: String,
    is_new: Cell<bool>,
}

impl Worker {
    pub(super) fn new(number: usize) -> Self {
        Self { name: format!("{}.{number}", std::process::id()), is_new: Cell::new(true) }
    }

    /// True at the first call only, for what is done once on each thread.
    pub fn is_new(&self) -> bool {
        self.is_new.replace(false)
    }
}
