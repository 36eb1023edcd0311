//! One puzzle a day for each main kind of game, the same for everyone.

use jiff::civil::{Date, Weekday};
use rand::Rng;

use super::{Id, Kind, Practice, Round, Series, Setup, endgame};
use crate::games::{Seed, Value, grid};

/// The order of a day's puzzles in the full screen and on its card.
pub const ORDER: [Kind; Kind::MAIN.len()] = [Kind::Endgame, Kind::Grid, Kind::HotCold, Kind::HiLo];

/// The earliest day that can be opened. It keeps `26-12-24` from passing as the year 26.
pub const FIRST_DAY: Date = Date::constant(1970, 1, 1);

const GRID_LEVEL: i64 = 2;
const SUNDAY_LEVEL: i64 = 4;

/// Why a text names no day that can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDay {
    NotADate,
    TooEarly,
    StillToCome,
}

/// The day that `text` names: `2026-12-24`, `yesterday` or `today`.
pub fn day_named(text: &str, today: Date) -> Result<Date, BadDay> {
    let date = match text.trim().to_ascii_lowercase().as_str() {
        "today" => Ok(today),
        "yesterday" => today.yesterday(),
        text => Date::strptime("%Y-%m-%d", text),
    };
    match date {
        Err(_) => Err(BadDay::NotADate),
        Ok(date) if date < FIRST_DAY => Err(BadDay::TooEarly),
        Ok(date) if date > today => Err(BadDay::StillToCome),
        Ok(date) => Ok(date),
    }
}

/// The puzzle of `date`, for a player who begins it `today`. After its day it is practice.
pub fn puzzle_begun_on(today: Date, kind: Kind, date: Date) -> Round {
    Round { practice: (date < today).then_some(Practice::Seed), ..puzzle(kind, date) }
}

/// The date of a daily puzzle that was begun after its day.
pub fn practised_day(round: &Round) -> Option<Date> {
    round.daily().filter(|_| round.practice == Some(Practice::Seed))
}

fn puzzle(kind: Kind, date: Date) -> Round {
    let standard = Setup::standard(kind);
    let setup = match kind {
        Kind::Grid => standard.choosing(&grid::LEVEL, Value::Number(GRID_LEVEL)),
        Kind::Endgame => standard.choosing(&endgame::LEVEL, Value::Number(endgame_level(date))),
        _ => standard,
    };
    // Java's generator gives similar secrets for similar seeds, so the date is scrambled first.
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let seed = Seed::from_bits(Seed(digits).stream(kind as u64).next_u64());
    let settings = setup.settings().expect("the daily settings are valid");
    // The id comes from the seed, so that every running copy of the program gives it the same id.
    Round { series: Series::Daily(date), ..Round::dealt(Id(seed.0), settings, seed) }
}

fn endgame_level(date: Date) -> i64 {
    match date.weekday() {
        Weekday::Sunday => SUNDAY_LEVEL,
        day => day.to_monday_one_offset().into(),
    }
}

#[cfg(test)]
mod tests {
    use crate::games::hotcold::CompassRules;
    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;

    fn command(kind: Kind, date: Date) -> String {
        let round = puzzle(kind, date);
        format!("{} --seed {}", round.setup().command(), round.seed.unwrap())
    }

    #[test]
    fn a_date_fixes_its_puzzles_for_good() {
        let commands = Kind::CLASSIC.map(|kind| command(kind, date(2026, 12, 25)));
        insta::assert_snapshot!(commands.join("\n"));
    }

    #[test]
    fn only_a_real_day_up_to_today_can_be_named() {
        for (text, day) in [
            ("2026-12-25", Ok(date(2026, 12, 25))),
            (" 2024-2-29 ", Ok(date(2024, 2, 29))),
            ("1970-01-01", Ok(FIRST_DAY)),
            ("Yesterday", Ok(date(2026, 12, 24))),
            ("2026-12-26", Err(BadDay::StillToCome)),
            ("26-12-24", Err(BadDay::TooEarly)),
            ("2026-02-29", Err(BadDay::NotADate)),
            ("24/12/2026", Err(BadDay::NotADate)),
            ("2026-12-24T10:00", Err(BadDay::NotADate)),
            ("", Err(BadDay::NotADate)),
        ] {
            assert_eq!(day_named(text, date(2026, 12, 25)), day, "{text}");
        }
    }

    #[test]
    fn the_endgame_rises_through_the_week() {
        let week = date(2026, 12, 21).series(1.day()).take(7);
        let commands: Vec<String> = week.map(|day| command(Kind::Endgame, day)).collect();
        insta::assert_snapshot!(commands.join("\n"));
    }

    #[test]
    fn the_step_from_one_day_to_the_next_is_evenly_spread() {
        let board = CompassRules::new(20).unwrap();
        let xs: Vec<i16> = (date(2026, 1, 1).series(1.day()).take(2001))
            .map(|day| board.secret(puzzle(Kind::HotCold, day).seed.unwrap()).0.x)
            .collect();
        let mut steps = [0; 20];
        xs.windows(2).for_each(|pair| steps[(pair[1] - pair[0]).rem_euclid(20) as usize] += 1);
        assert!(steps.iter().all(|count| (60..140).contains(count)), "{steps:?}");
    }
}
