//! The days on which a daily puzzle was played, and how many of them there are in a row.

use std::collections::BTreeSet;

use jiff::civil::Date;
use jiff::tz::{self, Offset};
use jiff::{Timestamp, ToSpan};

use super::{Round, daily};

/// The time zone in which each date ends last.
const LATEST_ZONE: Offset = tz::offset(-12);

/// The dates on which a daily puzzle was finished on its own date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DaysPlayed(BTreeSet<Date>);

impl DaysPlayed {
    /// Counts the date of `round`, if it is a daily puzzle that was `finished` in time.
    ///
    /// The history does not say which time zone the player was in. So a puzzle that was begun on
    /// its date is in time until that date has ended everywhere, and travel never loses a day.
    pub fn add(&mut self, round: &Round, finished: Timestamp) {
        let Some(date) = round.daily() else { return };
        let was_begun_late = daily::practised_day(round).is_some();
        let was_finished_late = LATEST_ZONE.to_datetime(finished).date() > date;
        if !was_begun_late && !was_finished_late {
            self.0.insert(date);
        }
    }

    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn contains(&self, date: Date) -> bool {
        self.0.contains(&date)
    }

    /// The days in a row up to `today`, or up to yesterday while today is still to be played.
    pub fn in_a_row(&self, today: Date) -> u64 {
        let days_back = today.series((-1).day()).skip(usize::from(!self.contains(today)));
        days_back.take_while(|&date| self.contains(date)).count() as u64
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::play::Kind;

    const fn december(day: i8) -> Date {
        date(2026, 12, day)
    }

    /// Each game is the day of its puzzle, the day on which it was begun, and when it was finished.
    fn days(games: &[(i8, i8, &str)]) -> DaysPlayed {
        let mut days = DaysPlayed::default();
        for &(day, begun, finished) in games {
            let round = daily::puzzle_begun_on(december(begun), Kind::HiLo, december(day));
            days.add(&round, format!("2026-12-{finished}").parse().unwrap());
        }
        days
    }

    #[test]
    fn a_row_lasts_through_one_midnight_and_ends_at_the_second() {
        let days = days(&[(20, 20, "20T12:00Z"), (22, 22, "22T23:59Z"), (23, 23, "23T00:01Z")]);
        assert_eq!([23, 24, 25].map(|today| days.in_a_row(december(today))), [2, 2, 0]);
    }

    #[test]
    fn a_puzzle_that_is_begun_or_finished_on_a_later_day_mends_no_gap() {
        for late in [(21, 22, "22T00:01Z"), (21, 21, "22T12:00Z")] {
            let days = days(&[(20, 20, "20T12:00Z"), late, (22, 22, "22T13:00Z")]);
            assert_eq!(days.in_a_row(december(22)), 1, "{late:?}");
        }
    }

    #[test]
    fn a_change_of_time_zone_loses_no_day() {
        let games = [(20, 20, "20T23:59-11"), (21, 21, "21T20:00-05"), (22, 22, "22T00:01+14")];
        assert_eq!(days(&games).in_a_row(december(22)), 3);
    }

    #[test]
    fn with_the_clock_set_back_later_days_wait_until_they_come() {
        let days = days(&[(20, 20, "20T12:00Z"), (21, 21, "21T12:00Z"), (22, 22, "22T12:00Z")]);
        assert_eq!([19, 20, 21, 22].map(|today| days.in_a_row(december(today))), [0, 1, 2, 3]);
        assert_eq!(days.in_a_row(Date::MIN), 0);
    }
}
