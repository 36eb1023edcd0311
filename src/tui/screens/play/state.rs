//! A game on the screen, and what is said about it besides its own answers.

use super::aim::Aim;
use super::debrief::Debrief;
use crate::play::{Game, Round};
use crate::session::Live;
use crate::tui::theme::Tone;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    NotAwaited,
    /// `t` was pressed once. It may be the start of a word, so nothing has been spent yet.
    Offered,
    Awaited {
        /// Whether this is the tip that makes the game practice, or gives an endgame up.
        is_costly: bool,
        /// Whether the player has aimed since asking. The tip then leaves the aim alone.
        has_aimed: bool,
    },
}

pub struct Play {
    pub(super) live: Live,
    pub(super) aim: Aim,
    pub(super) tip: Tip,
    /// The key that has just moved the cursor, if it is also the letter of a row.
    pub(super) row_letter: Option<char>,
    /// Shown until the next action.
    pub(super) notice: Option<(Tone, String)>,
    /// For an endgame that is over.
    pub(super) debrief: Option<Debrief>,
}

impl Play {
    pub fn new(live: Live) -> Self {
        Self {
            aim: Aim::new(live.game()),
            notice: live.round().retry_note().map(|note| (Tone::Warm, note.into())),
            live,
            tip: Tip::NotAwaited,
            row_letter: None,
            debrief: None,
        }
    }

    pub(super) fn round(&self) -> &Round {
        self.live.round()
    }

    pub(super) fn game(&self) -> &Game {
        self.live.game()
    }
}
