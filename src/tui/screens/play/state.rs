//! A game on the screen, and what is said about it besides its own answers.

use super::endgame::Desk;
use crate::play::{Game, Round};
use crate::session::Live;
use crate::tui::screens::aim::Aim;
use crate::tui::theme::Tone;
use crate::tui::widgets::remarks::Remark;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    NotAwaited,
    /// `t` was pressed once. It may be the start of a word, so nothing has been spent yet.
    Offered,
    Awaited {
        /// Whether this is the tip that makes the game practice.
        is_costly: bool,
        /// Whether the player has aimed since asking. The tip then leaves the aim alone.
        has_aimed: bool,
    },
}

pub struct Play {
    pub(super) live: Live,
    pub(super) aim: Aim,
    pub(super) tip: Tip,
    /// Shown until the next action.
    pub(super) notice: Option<Remark>,
    /// Only an endgame has one.
    pub(super) desk: Option<Desk>,
}

impl Play {
    pub fn new(live: Live) -> Self {
        let round = live.round();
        Self {
            aim: Aim::new(round),
            tip: Tip::NotAwaited,
            notice: round.retry_note().map(|note| (Tone::Warm, note.into())),
            desk: round.mode().is_puzzle().then(|| Desk::new(round)),
            live,
        }
    }

    /// The reply to the last key, if it needed one.
    pub(super) fn reply(&self) -> Option<Remark> {
        let fault = self.aim.fault.clone().map(|reason| (Tone::Hot, reason));
        fault.or(self.notice.clone())
    }

    pub(super) fn round(&self) -> &Round {
        self.live.round()
    }

    pub(super) fn game(&self) -> &Game {
        self.live.game()
    }
}
