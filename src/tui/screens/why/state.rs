//! The state of the Why screen: the position that the pencil has reached, and the cursor.

use crate::play::endgame::Pencil;
use crate::play::{Game, Round};
use crate::text;
use crate::tui::screens::aim::Aim;
use crate::tui::theme::Tone;
use crate::tui::widgets::remarks::Remark;

pub struct Why {
    pub(super) round: Round,
    pub(super) pencil: Pencil,
    pub(super) aim: Aim,
    /// Shown until the next action.
    pub(super) notice: Option<Remark>,
}

impl Why {
    /// After a loss, the screen opens just after the losing guess. It shows no winning guess until
    /// the player asks for one.
    pub fn new(round: Round) -> Self {
        let game = &round.game;
        let notice = game.slip().map(|slip| (Tone::Calm, text::why::slip(game, slip)));
        let pencil = Pencil::at_slip(game);
        let aim = Aim::at(game.guesses().get(game.slip().unwrap_or(0)).copied());
        let mut why = Self { round, pencil, aim, notice };
        if !why.pencil.is_at_start() {
            why.settle();
        }
        why
    }

    pub(super) fn game(&self) -> &Game {
        self.pencil.game()
    }

    /// Puts the cursor on the quickest winning guess or, in a lost position, on the best try.
    pub(super) fn settle(&mut self) {
        let game = self.game();
        let next = game.quickest_win().or_else(|| game.best_tries().first().copied());
        self.aim = Aim::at(next.or(self.aim.cursor));
    }
}
