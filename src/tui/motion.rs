//! Time on the screen. A game changes at once, and motion only shows the change.
//!
//! Nothing here reads a clock. The event loop gives the time, and so does a test.

use std::time::Duration;

use super::theme::Brightness;

/// The time from one frame of a motion to the next.
pub const FRAME: Duration = Duration::from_millis(33);

/// How long the end of a game takes to show.
pub const ENDING: Duration = Duration::from_millis(1200);

/// How far a motion has come, from 0 to 1. At 1 it is the still picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress(f64);

impl Progress {
    pub const DONE: Self = Self(1.0);

    /// The progress of a motion of this `length`. With no `elapsed` time, nothing is moving.
    pub fn at(elapsed: Option<Duration>, length: Duration) -> Self {
        elapsed.map_or(Self::DONE, |elapsed| Self(elapsed.div_duration_f64(length).min(1.0)))
    }

    /// The progress of a step that takes up this motion from `start` to `end`.
    pub fn between(self, start: f64, end: f64) -> Self {
        Self(((self.0 - start) / (end - start)).clamp(0.0, 1.0))
    }

    /// Quick at first and then slower, like something that comes to rest.
    pub fn slowing(self) -> Self {
        Self(1.0 - (1.0 - self.0).powi(2))
    }

    /// Slow at first and then quicker, like something that falls.
    pub fn quickening(self) -> Self {
        Self(self.0.powi(2))
    }

    /// How bright something that is fading still is, until it has gone.
    pub fn fading(self) -> Option<Brightness> {
        [Brightness::Bright, Brightness::Deep, Brightness::Dark]
            .get((3.0 * self.0) as usize)
            .copied()
    }

    pub fn has_begun(self) -> bool {
        self.0 > 0.0
    }

    pub fn is_done(self) -> bool {
        self == Self::DONE
    }

    pub fn fraction(self) -> f64 {
        self.0
    }

    /// The whole number that has been reached on the way from `from` to `to`.
    pub fn along(self, from: i64, to: i64) -> i64 {
        to - ((to - from) as f64 * (1.0 - self.0)).round() as i64
    }

    /// How far a `total` has been counted up from 0.
    pub fn counted(self, total: u64) -> u64 {
        total - (total as f64 * (1.0 - self.0)).round() as u64
    }
}

/// How long ago the top screen last changed, and for how long that change moves.
#[derive(Default)]
pub struct Timeline {
    now: Duration,
    /// The time at which the first frame of the change had been sent.
    start: Option<Duration>,
    was_drawn: bool,
    length: Duration,
}

impl Timeline {
    /// Starts a new motion of this `length`.
    pub fn restart(&mut self, length: Duration) {
        *self = Self { now: self.now, length, ..Self::default() };
    }

    /// Notes that a frame has been drawn. Time counts from the first, so that a slow disk or a
    /// slow link uses none of it up.
    pub fn mark_drawn(&mut self) {
        self.was_drawn = true;
    }

    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
        if self.was_drawn {
            self.start.get_or_insert(now);
        }
    }

    /// The time into the present motion, if there is one.
    pub fn moving_for(&self) -> Option<Duration> {
        Some(self.elapsed()).filter(|&elapsed| elapsed < self.length)
    }

    fn elapsed(&self) -> Duration {
        self.start.map_or(Duration::ZERO, |start| self.now.saturating_sub(start))
    }
}
