//! The daily puzzles that can be played now.

use jiff::civil::Date;

use super::{Live, Session, Slot};
use crate::play::{Kind, Round, daily};

/// By then no time zone still has a puzzle's date.
const DAYS_KEPT: i32 = 2;

/// In bytes: thousands of games, which is more than anyone plays in a day.
const A_DAYS_HISTORY: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub kind: Kind,
}

impl Daily {
    pub fn slot(self) -> Slot {
        Slot::Daily(self.date, self.kind)
    }
}

impl Session {
    /// Today's puzzles, and then the unfinished ones of earlier days, latest first.
    pub fn dailies(&mut self) -> Vec<Daily> {
        self.look_at_saves();
        let today = self.now().date();
        let mut puzzles = Kind::MAIN.map(|kind| Daily { date: today, kind }).to_vec();
        let earlier = |round: &Round| {
            let date = round.daily().filter(|&date| date < today)?;
            Some((Daily { date, kind: round.kind() }, round.is_over()))
        };
        for (daily, is_over) in self.all_waiting().rev().filter_map(earlier).collect::<Vec<_>>() {
            if !is_over {
                puzzles.push(daily);
            } else if (today - daily.date).get_days() > DAYS_KEPT {
                self.saves.put(&mut self.disk, daily.slot(), None);
            }
        }
        puzzles
    }

    /// The first puzzle that has yet to be finished.
    pub fn next_daily(&mut self) -> Option<Daily> {
        let puzzles = self.dailies();
        puzzles.into_iter().find(|daily| !self.waiting(daily.slot()).is_some_and(Round::is_over))
    }

    /// A puzzle as far as it has been played, which may be to its end.
    pub fn open_daily(&mut self, daily: Daily) -> Live {
        self.resume(daily.slot()).unwrap_or_else(|| {
            let mut round = daily::puzzle(daily.kind, daily.date);
            // Its slot may have gone unwritten, though the history has it.
            round.unfinished_at =
                Some(self.disk.store.history_length().saturating_sub(A_DAYS_HISTORY));
            let round = self.history.find_ending(&self.disk, &mut round).unwrap_or(round);
            let setup = round.setup();
            self.open(round, setup)
        })
    }
}
