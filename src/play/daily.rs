//! One puzzle a day for each main kind of game, the same for everyone.

use jiff::civil::{Date, Weekday};
use rand::Rng;

use super::{Id, Kind, Round, Series, Setup, endgame};
use crate::games::{Seed, Value, grid};

const GRID_LEVEL: i64 = 2;
const SUNDAY_LEVEL: i64 = 4;

pub fn puzzle(kind: Kind, date: Date) -> Round {
    let standard = Setup::standard(kind);
    let setup = match kind {
        Kind::Grid => standard.choosing(&grid::LEVEL, Value::Number(GRID_LEVEL)),
        Kind::Endgame => standard.choosing(&endgame::LEVEL, Value::Number(endgame_level(date))),
        _ => standard,
    };
    // The JDK's generator gives like secrets for like seeds, so the date is scrambled first.
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let seed = Seed::from_bits(Seed(digits).stream(kind as u64).next_u64());
    let settings = setup.settings().expect("the daily settings are valid");
    // Its seed is its id, so that every window knows it for the same game.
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
