//! The reviews that a day's card is made from.

use crate::coach::Review;
use crate::play::{Guess, Id, Round};

/// The reviews of the finished dailies that this run has met.
#[derive(Default)]
pub struct DailyReviews(Vec<(Id, Review<Guess>)>);

impl DailyReviews {
    pub fn add(&mut self, round: &Round, review: &Review<Guess>) {
        if round.daily().is_some() && round.is_over() && self.of(round).is_none() {
            self.0.push((round.id, review.clone()));
        }
    }

    pub fn of(&self, round: &Round) -> Option<&Review<Guess>> {
        self.0.iter().find(|(id, _)| *id == round.id).map(|(_, review)| review)
    }
}
