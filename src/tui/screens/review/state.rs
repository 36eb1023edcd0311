//! Where a review stands: the guess in view, and how it is shown.

use crate::coach::{Graded, Review};
use crate::play::{Answer, Game, Guess, Round};

pub struct ReviewScreen {
    pub(super) round: Round,
    pub(super) review: Option<Review<Guess>>,
    pub(super) selected: usize,
    /// The game as it stood before the selected guess.
    pub(super) before: Game,
    /// Whether the board shows how the coach's guess splits it, rather than the player's.
    pub(super) shows_best: bool,
    pub(super) shows_figures: bool,
}

impl ReviewScreen {
    pub fn new(round: Round) -> Self {
        let before = round.game.rewound(0);
        Self { round, review: None, selected: 0, before, shows_best: false, shows_figures: false }
    }

    pub(super) fn select(&mut self, index: usize) {
        self.selected = index;
        self.before = self.round.game.rewound(index);
        self.shows_best = false;
    }

    pub(super) fn turn(&self) -> Option<&Graded<Guess>> {
        self.review.as_ref().map(|review| &review.turns[self.selected])
    }

    /// The points that were earned by the find that the selected guess led to, if it led to one.
    pub(super) fn points_for_search(&self) -> u64 {
        let game = &self.round.game;
        let find = (self.selected..game.guess_count()).find(|&at| game.answer(at) == Answer::Found);
        let after = find.and_then(|find| game.rewound(find + 1).score());
        after.zip(self.before.score()).map_or(0, |(after, before)| after - before)
    }

    /// The next guess that was not best. After the last comes the first.
    pub(super) fn next_mistake(&self) -> Option<usize> {
        let turns = &self.review.as_ref()?.turns;
        let mut later = (1..=turns.len()).map(|by| (self.selected + by) % turns.len());
        later.find(|&index| !turns[index].is_best())
    }
}
