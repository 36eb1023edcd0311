//! The daily puzzles, and how far each has been played.
//!
//! The history decides whether a puzzle has been finished. A finished puzzle also stays in its slot
//! for a few days, but only to save searching the history. So whatever lists or opens a puzzle
//! first calls `look_at_day`, which fills the slots from the history, and then asks `waiting`.

use jiff::civil::Date;

use super::{Live, Session, Slot};
use crate::play::{Kind, Round, daily};

/// How many days a finished puzzle keeps its slot. By then no time zone still has its date.
const DAYS_KEPT: i32 = 2;

/// How far back from the end of the history a search goes, in bytes.
const WHOLE_HISTORY: u64 = u64::MAX;
/// About 200 games, which is a long day's play.
const RECENT_HISTORY: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub kind: Kind,
}

impl Daily {
    /// The puzzles of `date`, in the order of `kinds`.
    pub fn all_of(date: Date, kinds: &[Kind]) -> Vec<Self> {
        kinds.iter().map(|&kind| Self { date, kind }).collect()
    }

    pub fn slot(self) -> Slot {
        Slot::Daily(self.date, self.kind)
    }
}

impl Session {
    pub fn today(&self) -> Date {
        self.now().date()
    }

    /// The puzzles of `date`, in the order of `kinds`. Today's are followed by the unfinished ones
    /// of earlier days, latest first.
    pub fn dailies(&mut self, date: Date, kinds: &[Kind]) -> Vec<Daily> {
        self.look_at_saves();
        self.clear_old_dailies();
        self.look_at_day(date, WHOLE_HISTORY);
        let mut puzzles = Daily::all_of(date, kinds);
        if date == self.today() {
            for unfinished in self.unfinished_dailies() {
                self.look_at_day(unfinished.date, WHOLE_HISTORY);
            }
            puzzles.extend(self.unfinished_dailies().into_iter().filter(|daily| daily.date < date));
        }
        puzzles
    }

    /// Looks at every slot and at today's puzzles, in a time that does not grow with the history.
    pub fn glance_at_today(&mut self) {
        self.read_slots();
        // A menu names the ladder only while one of its endgames is half played.
        if self.waiting(Slot::Ladder).is_some_and(Round::is_begun) {
            self.look_at_ladder();
        }
        self.look_at_day(self.today(), RECENT_HISTORY);
    }

    pub fn is_finished(&self, daily: Daily) -> bool {
        self.waiting(daily.slot()).is_some_and(Round::is_over)
    }

    /// The puzzles up to today's that were begun and not finished, latest first.
    pub fn unfinished_dailies(&self) -> Vec<Daily> {
        let today = self.today();
        let unfinished = self.all_waiting().rev().filter(|round| !round.is_over());
        unfinished.filter_map(daily_of).filter(|daily| daily.date <= today).collect()
    }

    /// The next puzzle to play after `finished`: of its day if that was picked for practice, and
    /// otherwise of today.
    pub fn next_daily(&mut self, finished: &Round) -> Option<Daily> {
        let date = daily::practised_day(finished).unwrap_or(self.today());
        let puzzles = self.dailies(date, &daily::ORDER);
        puzzles.into_iter().find(|&daily| !self.is_finished(daily))
    }

    /// A puzzle as far as it has been played, which may be to its end. One that is begun after
    /// its day is practice.
    pub fn open_daily(&mut self, daily: Daily) -> Live {
        let length = self.disk.store.history_length();
        self.look_at_saves();
        self.look_at_day(daily.date, WHOLE_HISTORY);
        self.resume(daily.slot()).unwrap_or_else(|| {
            let mut round = daily::puzzle_begun_on(self.today(), daily.kind, daily.date);
            round.history_offset = Some(length);
            let setup = round.setup();
            self.open(round, setup)
        })
    }

    /// Finds the finished puzzles of `date` in the last `reach` bytes of the history, and puts each
    /// in its slot if it is not there already.
    fn look_at_day(&mut self, date: Date, reach: u64) {
        for finished in self.history.dailies_of(&self.disk, date, reach) {
            let slot = Slot::of(&finished);
            match self.waiting(slot).map(Round::is_over) {
                Some(true) => {}
                Some(false) => {
                    let _lock = self.saves.lock(&mut self.disk);
                    self.saves.put(&mut self.disk, slot, Some(finished));
                }
                None => self.saves.keep_in_memory(&self.disk, slot, Some(finished)),
            }
        }
    }

    fn clear_old_dailies(&mut self) {
        // With saving off, the history does not get these puzzles, so their slots must keep them.
        if !self.is_saving() {
            return;
        }
        let today = self.today();
        let is_old = |daily: &Daily| (today - daily.date).get_days() > DAYS_KEPT;
        let finished = self.all_waiting().filter(|round| round.is_over()).filter_map(daily_of);
        for daily in finished.filter(is_old).collect::<Vec<_>>() {
            self.saves.put(&mut self.disk, daily.slot(), None);
        }
    }
}

fn daily_of(round: &Round) -> Option<Daily> {
    Some(Daily { date: round.daily()?, kind: round.kind() })
}
