//! Telling a press that was meant from a repeat: the second half of a doubled key or of a double
//! click, or a key that is held down.
//!
//! A terminal reports all of these as ordinary presses, so only their timing gives them away.
//! `App` asks here about every input. A screen only marks, with `Binding::no_repeat`, the actions
//! that a repeat may not trigger.

use std::time::Duration;

use super::keys::{Input, Key};

/// A keyboard starts to repeat a held key after 250 to 660 ms.
const FIRST_REPEAT: Duration = Duration::from_millis(700);

/// It then repeats the key every 30 to 90 ms.
const NEXT_REPEAT: Duration = Duration::from_millis(120);

/// The latest input, and how long ago it came.
///
/// Only time spent waiting for the player counts. If saving a guess takes a second, the Enter
/// that queued up behind it is still a repeat.
pub struct Repeats {
    latest: Option<Input>,
    /// The time since `latest` last did something.
    since_acted: Duration,
    /// The time since `latest` last came, even if it was ignored.
    since_seen: Duration,
}

impl Repeats {
    /// The state at launch, when the Enter that ran the command may still be down.
    pub fn after_enter() -> Self {
        Self {
            latest: Some(Input::Key(Key::Enter)),
            since_acted: Duration::ZERO,
            since_seen: Duration::ZERO,
        }
    }

    pub fn is_repeat(&self, input: &Input) -> bool {
        let is_same = self.latest.as_ref().is_some_and(|latest| is_same_press(latest, input));
        is_same && (self.since_acted < FIRST_REPEAT || self.since_seen < NEXT_REPEAT)
    }

    pub fn note_wait(&mut self, time: Duration) {
        self.since_acted += time;
        self.since_seen += time;
    }

    pub fn note_acted(&mut self, input: &Input) {
        self.latest = Some(input.clone());
        self.since_acted = Duration::ZERO;
        self.since_seen = Duration::ZERO;
    }

    pub fn note_ignored(&mut self) {
        self.since_seen = Duration::ZERO;
    }

    /// Makes the next input a fresh press, whatever it is.
    pub fn forget(&mut self) {
        self.latest = None;
    }
}

fn is_same_press(first: &Input, second: &Input) -> bool {
    match (first, second) {
        // Space does what Enter does.
        (Input::Key(Key::Enter | Key::Char(' ')), Input::Key(Key::Enter | Key::Char(' '))) => true,
        (Input::Key(first), Input::Key(second)) => first == second,
        // The mouse may slip into the next cell during a double click.
        (Input::Click(first), Input::Click(second)) => {
            first.x.abs_diff(second.x) <= 1 && first.y.abs_diff(second.y) <= 1
        }
        _ => false,
    }
}
