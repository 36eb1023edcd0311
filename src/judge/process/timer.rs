//! A countdown that stands still while the judge itself is suspended.

use std::time::{Duration, Instant};

/// A timer is read every few milliseconds. A longer gap than this means that the judge was
/// suspended, and does not count.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub struct Timer {
    left: Duration,
    last_read: Instant,
}

impl Timer {
    pub fn new(time: Duration) -> Self {
        Self { left: time, last_read: Instant::now() }
    }

    pub fn left(&mut self) -> Duration {
        let now = Instant::now();
        self.left = self.left.saturating_sub((now - self.last_read).min(LONGEST_GAP));
        self.last_read = now;
        self.left
    }
}
