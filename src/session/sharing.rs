//! The card to share a result by. For a daily puzzle, that is the card of its whole day.

use jiff::civil::Date;

use super::{PlayedBy, Session, Slot};
use crate::play::{Round, daily};
use crate::text::Card;

impl Session {
    /// The card to share `round` by. See `day_card` for when there is none yet.
    pub fn share(&mut self, round: &Round) -> Option<Card> {
        self.look_at_saves();
        let is_on_card = |&date: &Date| self.finished_on(date).any(|other| other.id == round.id);
        // A pipe plays one puzzle, and gets the card of that one.
        match round.daily().filter(is_on_card) {
            Some(date) if self.played_by != PlayedBy::Pipe => self.day_card(date),
            _ => Some(Card::of_game(round)),
        }
    }

    /// The card of a day's puzzles. It counts the days in a row, so it asks for the history and is
    /// `None` until that has been read.
    pub fn day_card(&mut self, date: Date) -> Option<Card> {
        self.ask_for_lifetime();
        let days = self.days_played()?;
        let in_a_row = if days.contains(date) { days.in_a_row(date) } else { 0 };
        Some(Card::of_day(date, self.finished_on(date), in_a_row))
    }

    /// The puzzles of `date` that are over.
    pub fn finished_on(&self, date: Date) -> impl Iterator<Item = &Round> {
        let rounds =
            daily::ORDER.into_iter().filter_map(move |kind| self.waiting(Slot::Daily(date, kind)));
        rounds.filter(|round| round.is_over())
    }
}
