//! Sure wins: how many guesses are needed to win whatever the answers, and which guesses do it.

use super::heat::{Cache, Cost, Problem};
use crate::games::grid::{Cell, Search};
use crate::games::hotcold::{HeatMap, Point, Points};
use crate::games::{Position, hilo};

pub trait Sure: Position {
    /// The fewest guesses that are sure to find the secret, whatever tries or lives are left.
    /// The guess that finds it is one of them.
    fn needed(&self) -> u32;
}

pub trait WinningGuesses: Sure {
    /// Every guess that may be made, in reading order.
    fn legal(&self) -> Vec<Self::Guess>;

    /// Whether so many `guesses` are sure to find the secret.
    fn is_sure(&self, guesses: u32) -> bool;

    /// Those of the `candidates` after which a win within `guesses` in all is still sure. Each is
    /// searched only when it is asked for.
    fn winning_among(
        &self,
        candidates: Vec<Self::Guess>,
        guesses: u32,
    ) -> impl Iterator<Item = Self::Guess>;

    fn winning_guesses(&self, guesses: u32) -> Vec<Self::Guess> {
        self.winning_among(self.legal(), guesses).collect()
    }
}

impl Sure for hilo::Bounds {
    fn needed(&self) -> u32 {
        hilo::needed(self.high.abs_diff(self.low) + 1)
    }
}

impl Sure for HeatMap {
    fn needed(&self) -> u32 {
        let mut cache = Cache::default();
        fewest(|tries| cache.least(Problem::new(self, Cost::Escapes { tries }), 0) == 0)
    }
}

impl WinningGuesses for HeatMap {
    fn legal(&self) -> Vec<Point> {
        Points::square(self.side).iter().collect()
    }

    fn is_sure(&self, guesses: u32) -> bool {
        Cache::default().least(Problem::new(self, Cost::Escapes { tries: guesses }), 0) == 0
    }

    fn winning_among(&self, candidates: Vec<Point>, guesses: u32) -> impl Iterator<Item = Point> {
        let mut cache = Cache::default();
        let problem = Problem::new(self, Cost::Escapes { tries: guesses });
        candidates.into_iter().filter(move |&guess| cache.least_after(problem, guess, 0) == 0)
    }
}

impl Sure for Search {
    fn needed(&self) -> u32 {
        fewest(|guesses| is_sure(*self, guesses))
    }
}

impl WinningGuesses for Search {
    fn legal(&self) -> Vec<Cell> {
        self.face_down.iter().collect()
    }

    fn is_sure(&self, guesses: u32) -> bool {
        is_sure(*self, guesses)
    }

    fn winning_among(&self, candidates: Vec<Cell>, guesses: u32) -> impl Iterator<Item = Cell> {
        candidates.into_iter().filter(move |&guess| is_winning(*self, guess, guesses))
    }
}

fn fewest(mut are_enough: impl FnMut(u32) -> bool) -> u32 {
    let mut guesses = 0;
    while !are_enough(guesses) {
        guesses += 1;
    }
    guesses
}

fn is_sure(search: Search, guesses: u32) -> bool {
    if search.possible.count() <= guesses.into() {
        return true;
    }
    guesses > 1 && search.face_down.iter().any(|guess| is_winning(search, guess, guesses))
}

fn is_winning(search: Search, guess: Cell, guesses: u32) -> bool {
    let face_down = search.face_down.without(guess);
    let is_won = |possible| is_sure(Search { face_down, possible, ..search }, guesses - 1);
    guesses > 0 && search.possible.rings(guess).all(is_won)
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::games::grid::Cells;
    use crate::games::hotcold::Heat::{self, Cold, Warm};
    use crate::games::{Move, Seed};

    fn told(clues: &[(i16, i16, Heat)]) -> HeatMap {
        let mut possible = Points::square(12);
        for &(x, y, heat) in clues {
            possible = possible.at_heat(Point { x, y }, heat);
        }
        HeatMap { side: 12, possible, tries: None }
    }

    fn winning(position: &impl WinningGuesses, guesses: u32) -> String {
        position.winning_guesses(guesses).into_iter().map(Move::typed).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_known_endgames() {
        let map = told(&[(6, 9, Cold), (1, 4, Cold), (8, 4, Warm), (6, 3, Cold), (11, 1, Warm)]);
        assert_eq!((map.possible.count(), map.needed()), (6, 3));
        assert_eq!(
            [0, 1, 2, 3].map(|guesses| winning(&map, guesses)),
            ["", "", "", "7,6 7,7 10,5"]
        );

        let map = told(&[(4, 1, Warm), (8, 3, Warm)]);
        assert_eq!((map.possible.count(), map.needed()), (17, 4));
        assert_eq!(winning(&map, 4), "5,3");
    }

    #[test]
    fn seven_guesses_are_sure_of_the_empty_board_and_six_are_not() {
        assert_eq!(told(&[]).needed(), 7);
    }

    #[test]
    fn the_last_point_takes_a_guess_and_a_spare_guess_may_go_anywhere() {
        let possible = Points::only(Point { x: 2, y: 3 });
        let map = HeatMap { side: 3, possible, tries: Some(0) };
        assert_eq!(map.needed(), 1);
        assert_eq!(winning(&map, 1), "2,3");
        assert_eq!(map.winning_guesses(2).len(), 9);
    }

    #[test]
    fn on_the_small_grid_only_the_corners_are_sure_in_three() {
        let search = Search::among(Cells::square(3));
        assert_eq!(search.needed(), 3);
        assert_eq!([winning(&search, 2), winning(&search, 3)], ["", "A1 A3 C1 C3"]);
    }

    #[test]
    fn on_the_grid_a_winning_guess_is_one_that_can_find_every_cell() {
        let mut rng = Seed(9).stream(0);
        let mut hidden = Cells::square(7);
        while let Some(found) = hidden.iter().choose(&mut rng) {
            let search = Search::among(hidden);
            let safe = hidden.iter().filter(|&cell| search.findable_after(cell) == hidden.count());
            assert_eq!(search.winning_guesses(search.lives.count()), safe.collect::<Vec<_>>());
            hidden = hidden.without(found);
        }
    }

    #[test]
    fn halving_needs_one_more_guess_at_each_power_of_two() {
        let needed = |high| hilo::Bounds { low: 1, high, attempts: 1 }.needed();
        assert_eq!([1, 2, 3, 4, 100, 127, 128].map(needed), [1, 2, 2, 3, 7, 7, 8]);
    }
}
