use std::cmp::Reverse;
use std::collections::HashMap;

use rand::seq::IteratorRandom;

use super::*;
use crate::games::Seed;
use crate::games::hotcold::Heat;
use crate::plain_heat_solver::PlainHeatSolver;

fn empty(side: i16) -> HeatMap {
    HeatMap { side, possible: Points::square(side), tries: None }
}

/// What random misses leave of a board, once that is `most` points or fewer.
fn narrowed(side: i16, most: u64, seed: i64) -> HeatMap {
    let mut rng = Seed(seed).stream(0);
    let mut any_point = || Points::square(side).iter().choose(&mut rng).unwrap();
    let secret = any_point();
    let mut map = empty(side);
    while map.possible.count() > most {
        let guess = any_point();
        if guess != secret {
            map.possible = map.possible.at_heat(guess, Heat::between(guess, secret));
        }
    }
    map
}

fn plain_total(plain: &mut PlainHeatSolver, points: Points) -> u64 {
    let pairs: Vec<_> = points.iter().map(|point| (point.x.into(), point.y.into())).collect();
    plain.total(&pairs).into()
}

/// The most points that can be found, by trying every guess at every turn.
struct SlowFinder {
    side: i16,
    known: HashMap<(Points, u32), u64>,
}

impl SlowFinder {
    fn findable(&mut self, points: Points, tries: u32) -> u64 {
        if tries <= 1 {
            return points.count().min(tries.into());
        }
        if let Some(&most) = self.known.get(&(points, tries)) {
            return most;
        }
        let guesses = Points::square(self.side).iter();
        let most = guesses.map(|guess| self.after(points, tries, guess)).max().unwrap();
        self.known.insert((points, tries), most);
        most
    }

    fn after(&mut self, points: Points, tries: u32, guess: Point) -> u64 {
        if tries == 0 {
            return 0;
        }
        let later = Heat::ALL.map(|heat| self.findable(points.at_heat(guess, heat), tries - 1));
        u64::from(points.contains(guess)) + later.iter().sum::<u64>()
    }
}

#[test]
fn known_totals() {
    let mut coach = Coach::default();
    let totals: Vec<u64> = (3..=15).map(|side| coach.perfect(&empty(side)).total).collect();
    assert_eq!(totals, [25, 54, 100, 148, 207, 282, 373, 482, 608, 755, 924, 1113, 1328]);
}

#[test]
fn the_usual_board_has_four_best_openings() {
    let mut coach = Coach::default();
    let best =
        Points::square(12).iter().filter(|&guess| coach.after(&empty(12), guess).total == 755);
    assert_eq!(
        best.map(|Point { x, y }| (x, y)).collect::<Vec<_>>(),
        [(5, 5), (5, 8), (8, 5), (8, 8)]
    );
    assert_eq!(coach.best(&empty(12)), Point { x: 5, y: 5 });
}

#[test]
fn agrees_with_the_plain_solver() {
    let mut coach = Coach::default();
    for side in 3..=15 {
        let mut plain = PlainHeatSolver::new(side.into());
        for seed in 0..6 {
            let map = narrowed(side, 40, seed);
            let total = plain_total(&mut plain, map.possible);
            assert_eq!(coach.perfect(&map), Prospects { total, findable: map.possible.count() });

            let best = coach.best(&map);
            assert_eq!(coach.after(&map, best).total, total, "{map:?}");
            assert_eq!(Coach::default().best(&map), best, "memory changed the answer");
        }
    }
}

#[test]
fn with_few_tries_agrees_with_trying_everything() {
    let mut coach = Coach::default();
    let mut plain = PlainHeatSolver::new(12);
    let mut slow = SlowFinder { side: 12, known: HashMap::new() };
    for seed in 0..20 {
        let tries = seed as u32 % 5;
        let map = HeatMap { tries: Some(tries), ..narrowed(12, 24, seed) };
        assert_eq!(coach.perfect(&map).findable, slow.findable(map.possible, tries), "{map:?}");

        let mut ranks = Vec::new();
        for guess in Points::square(12).iter() {
            let groups = Heat::ALL.map(|heat| map.possible.at_heat(guess, heat));
            let later: u64 = groups.map(|group| plain_total(&mut plain, group)).iter().sum();
            let total = map.possible.count() + later;
            let findable = slow.after(map.possible, tries, guess);
            assert_eq!(coach.after(&map, guess), Prospects { total, findable }, "{map:?}");
            ranks.push((Reverse(findable), total, !map.possible.contains(guess)));
        }
        let best = coach.best(&map);
        let Prospects { total, findable } = coach.after(&map, best);
        let rank = (Reverse(findable), total, !map.possible.contains(best));
        assert_eq!(Some(rank), ranks.into_iter().min(), "{map:?}");
    }
}
