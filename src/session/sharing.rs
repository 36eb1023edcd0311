//! The text to share a result by. For a daily puzzle, that is the card of its whole day.

use jiff::civil::Date;

use super::{Job, PlayedBy, Session, Slot};
use crate::coach::Review;
use crate::play::{Guess, Round, daily};
use crate::text::{self, Marks};

impl Session {
    /// The text to share `round` by. It is `None` until the reviews that it asks for have come.
    pub fn share(&mut self, round: &Round, review: &Review<Guess>, marks: Marks) -> Option<String> {
        self.look_at_saves();
        let is_on_card = |&date: &Date| self.finished_on(date).any(|other| other.id == round.id);
        // Scripts know the longer form.
        match round.daily().filter(is_on_card) {
            Some(date) if self.played_by != PlayedBy::Pipe => self.day_card(date, marks),
            _ => Some(text::share(round, review)),
        }
    }

    /// The card of a day's puzzles. It is `None` until the reviews that it asks for have come.
    pub fn day_card(&mut self, date: Date, marks: Marks) -> Option<String> {
        let rounds: Vec<Round> = self.finished_on(date).cloned().collect();
        for round in rounds.iter().filter(|round| self.daily_reviews.of(round).is_none()) {
            self.jobs.push(Job::Review(round.clone()));
        }
        let reviewed = rounds.iter().map(|round| Some((round, self.daily_reviews.of(round)?)));
        Some(text::day_card(date, &reviewed.collect::<Option<Vec<_>>>()?, marks))
    }

    /// The puzzles of `date` that are over.
    pub fn finished_on(&self, date: Date) -> impl Iterator<Item = &Round> {
        let rounds =
            daily::ORDER.into_iter().filter_map(move |kind| self.waiting(Slot::Daily(date, kind)));
        rounds.filter(|round| round.is_over())
    }
}
