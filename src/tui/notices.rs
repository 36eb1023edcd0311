//! The messages that cover the foot of the terminal, on any screen, until the next input.

use std::collections::VecDeque;

const LAYOUT_HINT: &str =
    "The keys are Latin letters: switch your keyboard's layout. Ctrl-C exits.";

#[derive(Default)]
pub struct Notices {
    /// Warnings, such as "Cannot save settings", that the player has yet to see and dismiss.
    pub warnings: VecDeque<String>,
    /// Whether the first warning has been on the screen. Until it has, no key dismisses it.
    was_warning_drawn: bool,
    /// Whether the last key was a letter of a script other than Latin, such as `й`.
    is_on_other_layout: bool,
}

impl Notices {
    /// The notice to show now. The hint about the layout goes before any warning.
    pub fn showing(&self) -> Option<&str> {
        if self.is_on_other_layout {
            Some(LAYOUT_HINT)
        } else {
            self.warnings.front().map(String::as_str)
        }
    }

    pub fn hint_at_layout(&mut self) {
        self.is_on_other_layout = true;
    }

    /// Notes that a frame has been drawn with the notice that `showing` gives.
    pub fn mark_drawn(&mut self) {
        self.was_warning_drawn = !self.warnings.is_empty() && !self.is_on_other_layout;
    }

    /// Takes away the notice that is on the screen, and says whether there was one.
    pub fn dismiss(&mut self) -> bool {
        let was_warning = std::mem::take(&mut self.was_warning_drawn);
        if was_warning {
            self.warnings.pop_front();
        }
        std::mem::take(&mut self.is_on_other_layout) || was_warning
    }
}
