//! The solver for Hot and Cold: an exact search where that is quick, a strategy elsewhere.

mod cache;
mod exact;
mod shape;
mod strategy;
mod sure;

pub(super) use cache::Cache;
pub use sure::needed_with_compass;

use super::{Coach, Prospects, Solver};
use crate::games::Position;
use crate::games::hotcold::{Map, Point, WARM_REACH};
use cache::is_searchable;
use exact::Exact;
use strategy::Strategy;

impl Solver<Map> for Coach {
    fn perfect(&mut self, map: &Map) -> Prospects {
        Prospects { total: self.hotcold.total(map).into(), findable: map.possible() }
    }

    fn after(&mut self, map: &Map, guess: Point) -> Prospects {
        Prospects { total: self.hotcold.total_after(map, guess).into(), findable: map.possible() }
    }

    /// Of the best guesses, the one nearest the middle.
    fn best(&mut self, map: &Map) -> Point {
        let region = &map.possible;
        if !is_searchable(map) {
            return Strategy::guess(region);
        }
        let total = self.hotcold.total(map);
        let centre = strategy::centre(region);
        let mut guesses: Vec<Point> = (region.extent().grown(WARM_REACH).points())
            .filter(|&guess| map.board.contains(guess) && Exact::may_reach(region, guess, total))
            .collect();
        guesses.sort_by_key(|guess| guess.distance_squared(centre));
        let best = guesses.into_iter().find(|&guess| self.hotcold.total_after(map, guess) == total);
        best.expect("some legal guess reaches the least total")
    }

    fn is_exact(&self, map: &Map) -> bool {
        is_searchable(map)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::games::hotcold::{CompassRules, Region, Run};
    use crate::games::{Rules, Seed, Transcript};
    use crate::plain_solver::PlainSolver;

    fn board(max: i64) -> Map {
        CompassRules::new(max).unwrap().start()
    }

    fn plain_total(plain: &mut PlainSolver, map: &Map) -> u32 {
        let points = map.board.points().filter(|&point| map.possible.contains(point));
        plain.total(&points.map(|point| (point.x.into(), point.y.into())).collect::<Vec<_>>())
    }

    /// The guesses that following `best` takes, over every secret.
    fn followed(coach: &mut Coach, map: &Map) -> u64 {
        let guess = coach.best(map);
        map.possible() + map.parts(guess).map(|part| followed(coach, &part)).sum::<u64>()
    }

    #[test]
    fn known_totals() {
        for (max, total) in [(1, 1), (5, 57), (8, 173), (10, 283), (15, 717), (20, 1396)] {
            assert_eq!(Coach::default().perfect(&board(max)).total, total);
        }
    }

    #[test]
    fn the_four_centre_points_are_the_best_openings() {
        let mut coach = Coach::default();
        let map = board(20);
        let best = map.board.points().filter(|&guess| coach.after(&map, guess).total == 1396);
        assert_eq!(
            best.map(|p| (p.x, p.y)).collect::<Vec<_>>(),
            [(10, 10), (11, 10), (10, 11), (11, 11)]
        );
        assert_eq!(coach.best(&map), Point { x: 10, y: 10 });
    }

    #[test]
    fn agrees_with_the_plain_solver_through_random_games() {
        let mut rng = Seed(3).stream(0);
        let mut coach = Coach::default();
        for max in [2, 3, 4, 6, 7, 9, 11, 12, 13, 14, 16] {
            let mut plain = PlainSolver::new(max);
            for _ in 0..25 {
                let mut game = Transcript::new(CompassRules::new(max.into()).unwrap());
                let (secret, _) = game.rules().secret(Seed(rng.random()));
                for _ in 0..5 {
                    let map = game.position();
                    assert_eq!(coach.hotcold.total(map), plain_total(&mut plain, map), "{map:?}");
                    let mut coordinate = || rng.random_range(1..=max as i16);
                    let guess = Point { x: coordinate(), y: coordinate() };
                    let _ = game.record(guess, Map::answer(secret, guess));
                }
            }
        }
    }

    /// No game is known to reach a region that needs a guess outside its box; this one is made up.
    #[test]
    fn an_edge_counts_when_the_best_guess_lies_beyond_it() {
        let dot = |y| {
            if [1, 3, 5, 6, 7, 9, 11].contains(&y) { Run { west: 1, east: 1 } } else { Run::EMPTY }
        };
        let possible = Region::from_rows(1, (1..=11).map(dot));
        let hemmed_in = Map { board: possible.extent(), possible: possible.clone() };
        let roomy = Map { possible, ..board(11) };
        let mut coach = Coach::default();
        assert_eq!(plain_total(&mut PlainSolver::new(11), &roomy), 14);
        assert_eq!((coach.perfect(&roomy).total, coach.best(&roomy)), (14, Point { x: 2, y: 6 }));
        assert_eq!((coach.perfect(&hemmed_in).total, coach.best(&hemmed_in).x), (15, 1));
    }

    #[test]
    fn the_strategy_is_really_followed_and_matches_greedy_entropy() {
        for (max, greedy_entropy) in [(50, 11_512), (100, 55_415)] {
            let mut coach = Coach::default();
            let map = board(max);
            let total = coach.perfect(&map).total;
            assert!(!coach.is_exact(&map));
            assert_eq!(followed(&mut coach, &map), total);
            assert!(total <= greedy_entropy, "{total}");
        }
    }
}
