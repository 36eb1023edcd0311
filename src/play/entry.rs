//! A finished round, before and after it is written to the history.

use jiff::Timestamp;

use super::{Guess, Round, StoredMeasures};
use crate::coach::Review;

/// A round that is over, and that has not yet been written to the history.
#[derive(Clone, Debug, PartialEq)]
pub struct PendingEntry {
    pub round: Round,
    pub time: Timestamp,
}

/// A round as the history holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct HistoryEntry {
    pub round: Round,
    pub time: Timestamp,
    /// The coach's figures are kept so that statistics need no search.
    pub par: f64,
    pub skill: u8,
}

impl HistoryEntry {
    pub fn new(PendingEntry { round, time }: PendingEntry, review: &Review<Guess>) -> Self {
        let StoredMeasures { par, skill, .. } = round.assessment(review).stored;
        Self { round, time, par, skill }
    }
}
