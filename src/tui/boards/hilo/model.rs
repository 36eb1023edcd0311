//! A game of Higher or Lower as its board needs it.

use crate::games::Transcript;
use crate::games::hilo::{Clue, HiLoRules};
use crate::play::{AnyHunt, Game, Hunt};
use crate::tui::boards::board::Change;
use crate::tui::theme::Tone;
use crate::tui::widgets::number_line::Stretch;

pub struct HiLo<'a> {
    pub(super) game: &'a Transcript<HiLoRules>,
    pub(super) secret: Option<i64>,
    pub(super) has_adversary: bool,
    pub(super) change: Option<Change<&'a Transcript<HiLoRules>>>,
}

impl<'a> HiLo<'a> {
    pub fn new(hunt: &'a Hunt<HiLoRules>, change: Option<Change<&'a Game>>) -> Self {
        let change = change.and_then(|Change { before, progress }| match before {
            Game::HiLo(before) => Some(Change { before: before.transcript(), progress }),
            _ => None,
        });
        let (secret, has_adversary) = (hunt.revealed_secret(), hunt.has_adversary());
        Self { game: hunt.transcript(), secret, has_adversary, change }
    }

    /// The score at stake, which counts down after a miss.
    pub(super) fn score_shown(&self) -> i64 {
        let now = self.game.at_stake() as i64;
        self.change
            .map_or(now, |change| change.progress.along(change.before.at_stake() as i64, now))
    }

    /// The numbers that are still possible.
    pub(super) fn left(&self) -> Stretch {
        match self.game.turns().last() {
            Some(turn) if turn.found() => Stretch::only(turn.guess),
            _ => (*self.game.position()).into(),
        }
    }

    pub(super) fn latest_miss(&self) -> Option<(i64, Clue)> {
        let turn = self.game.misses().last()?;
        Some((turn.guess, turn.answer.clue()?))
    }
}

pub fn tone(clue: Option<Clue>) -> Tone {
    match clue {
        Some(Clue::Higher) => Tone::Warm,
        Some(Clue::Lower) => Tone::Cold,
        None => Tone::Success,
    }
}

pub fn mark(clue: Option<Clue>) -> &'static str {
    match clue {
        Some(Clue::Higher) => "↑",
        Some(Clue::Lower) => "↓",
        None => "✓",
    }
}
