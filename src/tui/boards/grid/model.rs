//! A game of Number Detection as its board needs it. In play it holds no number that is face down.

use crate::games::Transcript;
use crate::games::grid::{Cells, Deal, GridRules, Queue, Shown};
use crate::play::{AnyHunt, Game, Hunt};
use crate::tui::boards::board::Change;
use crate::tui::motion::Progress;

pub struct Grid<'a> {
    pub(super) game: &'a Transcript<GridRules>,
    pub(super) shown: Shown,
    /// The cells that could hold the target. In play, that is by the clues on the screen. In a
    /// review, it also uses the numbers that earlier misses showed.
    pub(super) possible: Cells,
    pub(super) queue: &'a Queue,
    /// Whether an earlier miss has shown the number that is now the target.
    pub(super) has_shown_target: bool,
    pub(super) is_endgame: bool,
    pub(super) change: Option<Change<Box<Self>>>,
}

impl<'a> Grid<'a> {
    pub fn new(
        hunt: &'a Hunt<GridRules>,
        deal: &'a Deal,
        change: Option<Change<&'a Game>>,
    ) -> Self {
        let change = change.and_then(|Change { before, progress }| {
            let Game::Grid(hunt, deal) = before else { return None };
            Some(Change { before: Box::new(Self::new(hunt, deal, None)), progress })
        });
        Self {
            game: hunt.transcript(),
            shown: hunt.shown(deal),
            possible: hunt.transcript().position().possible,
            queue: deal.queue(),
            has_shown_target: deal.sighting(hunt.transcript()).is_some(),
            is_endgame: hunt.has_adversary(),
            change,
        }
    }

    /// The board for a review, which shows the numbers that the player had seen.
    pub fn with_seen(hunt: &'a Hunt<GridRules>, deal: &'a Deal) -> Self {
        let game = hunt.transcript();
        let (shown, possible) = (deal.shown_with_seen(game), deal.known(game).possible);
        Self { shown, possible, ..Self::new(hunt, deal, None) }
    }

    /// The board before the guess that is being animated, and the progress of that motion. When
    /// nothing is moving, it is this board.
    pub(super) fn before(&self) -> (&Self, Progress) {
        self.change
            .as_ref()
            .map_or((self, Progress::DONE), |change| (&change.before, change.progress))
    }

    /// `2 of 5`.
    pub(super) fn found(&self) -> String {
        let finds = self.game.finds();
        format!("{finds} of {}", finds + self.queue.iter().len())
    }
}
