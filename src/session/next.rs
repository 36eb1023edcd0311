//! What comes after a game.

use super::{Daily, Live, Session};
use crate::play::endgame::LADDER;
use crate::play::{Series, Setup};

pub enum Next {
    /// The next level, endgame or lesson of its series.
    Sequel(Box<Live>),
    /// A daily puzzle that has yet to be finished.
    Daily(Daily),
    /// The ladder, once the last lesson is solved.
    Ladder(Setup),
    /// Another game like it.
    Again(Setup),
    /// It was a retry, or the day's last puzzle.
    Nothing,
}

impl Session {
    pub fn after(&mut self, finished: &Live) -> Next {
        let round = finished.round();
        match round.series {
            Series::Uncounted => Next::Nothing,
            Series::Daily(_) => self.next_daily(round).map_or(Next::Nothing, Next::Daily),
            _ if round.ends_the_lessons() => Next::Ladder(Setup::endgames(LADDER)),
            _ => match self.sequel(finished) {
                Some(sequel) => Next::Sequel(Box::new(sequel)),
                None => Next::Again(finished.setup()),
            },
        }
    }
}
