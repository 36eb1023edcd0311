//! One puzzle a day for each game, the same for everyone.

use jiff::civil::Date;
use rand::Rng;

use super::{Course, Dealer, Kind, Round, Setup};
use crate::games::Seed;
use crate::games::grid::{Level, Targets};

pub fn puzzle(kind: Kind, date: Date) -> Round {
    let setup = match kind {
        Kind::Grid => {
            Setup::Grid { course: Course::Single(Level::Two), targets: Targets::Standard }
        }
        _ => Setup::standard(kind),
    };
    // The JDK's generator gives like secrets for like seeds, so the date is scrambled first.
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let seed = Seed::from_bits(Seed(digits).stream(kind as u64).next_u64());
    let round = Dealer::random(seed).deal(setup).expect("the daily settings are valid");
    Round { daily: Some(date), ..round }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;
    use crate::play::Game;

    #[test]
    fn a_date_fixes_its_puzzles_for_good() {
        let commands = Kind::ALL.map(|kind| puzzle(kind, date(2026, 12, 25)));
        let commands =
            commands.map(|r| format!("{} --seed {}", r.setup().command(), r.seed.unwrap()));
        insta::assert_snapshot!(commands.join("\n"));
    }

    #[test]
    fn the_step_from_one_day_to_the_next_is_evenly_spread() {
        let xs: Vec<i16> = (date(2026, 1, 1).series(1.day()).take(2001))
            .map(|day| match puzzle(Kind::HotCold, day).game {
                Game::HotCold(game) => game.secret().x,
                _ => unreachable!(),
            })
            .collect();
        let mut steps = [0; 20];
        xs.windows(2).for_each(|pair| steps[(pair[1] - pair[0]).rem_euclid(20) as usize] += 1);
        assert!(steps.iter().all(|count| (60..140).contains(count)), "{steps:?}");
    }
}
