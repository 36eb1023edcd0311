//! A game that a front end is playing, with what the coach has said of it. Only the session
//! changes the game.

use super::Report;
use crate::coach::{Review, Tip};
use crate::games::{Value, grid};
use crate::play::{Game, Guess, Round, Setup};

#[derive(Clone, Debug)]
pub struct Live {
    pub(super) round: Round,
    pub(super) setup: Setup,
    /// Whether this game has been written to its slot. If it has and is now missing, another window
    /// has given it up.
    pub(super) was_saved: bool,
    review: Option<(Game, Review<Guess>)>,
    tip: Option<(Game, Tip<Guess>)>,
}

impl Live {
    pub(super) fn new(round: Round, setup: Setup) -> Self {
        Self { round, setup, was_saved: false, review: None, tip: None }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn game(&self) -> &Game {
        &self.round.game
    }

    /// The set-up that would start another game like this one.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The set-up for a game like this one, on the level that `Round::next_level` offers.
    pub fn next_level(&self) -> Option<Setup> {
        let level = Value::Number(self.round.next_level()?.number().into());
        Some(self.setup.choosing(&grid::LEVEL, level))
    }

    /// The latest review, which may be some guesses behind.
    pub fn review_so_far(&self) -> Option<&Review<Guess>> {
        self.review.as_ref().map(|(_, review)| review)
    }

    /// The review, if it covers the latest guess.
    pub fn review(&self) -> Option<&Review<Guess>> {
        self.review.as_ref().filter(|(game, _)| game == self.game()).map(|(_, review)| review)
    }

    /// The tip for the next guess, once one has been asked for and given.
    pub fn tip(&self) -> Option<Tip<Guess>> {
        self.tip.as_ref().filter(|(game, _)| game == self.game()).map(|&(_, tip)| tip)
    }

    /// Takes from a report whatever is about this game.
    pub fn on_report(&mut self, report: &Report) {
        if let Some((round, review)) = report.review().filter(|(round, _)| self.is(round)) {
            self.review = Some((round.game.clone(), review.clone()));
        }
        if let Report::Tip(round, Some(tip)) = report
            && self.is(round)
        {
            self.tip = Some((round.game.clone(), *tip));
        }
    }

    /// Whether `round` is this game, as it stands or as it stood earlier.
    fn is(&self, round: &Round) -> bool {
        round.id == self.round.id && self.game().follows(&round.game)
    }
}
