//! The state of the endgame screen: the game, the pencil, the hint and any open question.

use crate::play::Round;
use crate::play::endgame::{Hint, Pencil};
use crate::session::Live;
use crate::tui::boards::Marks;
use crate::tui::screens::in_game::Playing;

pub struct EndgameScreen {
    pub(super) playing: Playing,
    /// The board shows the pencil's position. After a loss, that is just after the losing guess.
    pub(super) pencil: Pencil,
    /// Whether Enter pencils a guess in, rather than makes it.
    pub(super) is_pencilling: bool,
    /// The hint being shown. Finding it takes a search, so it is kept and not redone for each
    /// frame.
    pub(super) hint: Option<Hint>,
    pub(super) question: Option<Question>,
}

/// Something with a cost, which the screen does only if the player now presses `y`.
#[derive(Clone, Copy)]
pub enum Question {
    TakeHint,
    /// The player has aimed at a guess that they crossed off earlier.
    GuessCrossed,
}

impl EndgameScreen {
    pub fn new(live: Live) -> Self {
        Self {
            pencil: pencil_for(live.round()),
            is_pencilling: false,
            hint: live.round().hint(),
            question: None,
            playing: Playing::new(live),
        }
    }

    pub(super) fn round(&self) -> &Round {
        self.playing.round()
    }

    /// Updates the pencil and the hint after the game has changed. A real guess clears the player's
    /// crosses and pencil marks, since they were about the earlier position.
    pub(super) fn catch_up(&mut self) {
        if !self.pencil.starts_from(self.playing.game()) {
            self.pencil = pencil_for(self.round());
            self.is_pencilling = false;
        }
        self.hint = self.round().hint();
    }

    /// Rubs out every pencilled guess, and puts the cursor back on the first.
    pub(super) fn rub_out(&mut self) {
        self.playing.aim.return_to(self.pencil.back_to_start());
    }

    /// A hint and the crosses are about the real position, so a pencilled guess hides them.
    pub(super) fn marks(&self) -> Marks<'_> {
        let cursor = self.playing.aim.cursor;
        let previewed = if self.is_pencilling { cursor } else { None };
        let marks = Marks { cursor, previewed, shading: true, ..Marks::default() };
        if !self.pencil.is_at_start() {
            return marks;
        }
        let marks = Marks { crossed: self.pencil.crossed(), ..marks };
        match &self.hint {
            Some(Hint::Area(area)) => Marks { area, ..marks },
            Some(Hint::Guess(guess)) => Marks { best: std::slice::from_ref(guess), ..marks },
            Some(Hint::Count { .. } | Hint::TooLate) | None => marks,
        }
    }
}

fn pencil_for(round: &Round) -> Pencil {
    let game = &round.game;
    let has_slipped = round.is_over() && game.slip().is_some();
    if has_slipped { Pencil::at_slip(game) } else { Pencil::new(game) }
}
