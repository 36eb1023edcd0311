//! Hot and Cold: find a point by temperature and compass.

mod clue;
mod java;
mod region;

use std::fmt;

pub use clue::{Clue, Heat, Point, WARM_REACH};
pub use region::{Extent, Region, Run};

use super::words::{Noun, POINT};
use super::{Outcome, Position, Refusal, Rules, Seed, Split, Turn, got_it, input};
use java::JavaRandom;

pub const DEFAULT_MAX: i64 = 20;
pub const LARGEST_MAX: i64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Settings {
    max: i16,
}

impl Settings {
    pub fn new(max: i64) -> Result<Self, Refusal> {
        Ok(Self { max: Refusal::check("max", max, 1, LARGEST_MAX)? as i16 })
    }

    pub fn max(self) -> i16 {
        self.max
    }

    pub fn board(self) -> Extent {
        Extent { min: Point { x: 1, y: 1 }, max: Point { x: self.max, y: self.max } }
    }

    /// The point at these coordinates, if it is on the board.
    pub fn point(self, (x, y): (i64, i64)) -> Result<Point, Refusal> {
        let check = |what, value| Refusal::check(what, value, 1, self.max.into());
        Ok(Point { x: check("x", x)? as i16, y: check("y", y)? as i16 })
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.max)
    }
}

/// The board, and the part of it that may still hold the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub board: Extent,
    pub possible: Region,
}

impl Map {
    /// The position after each clue that `guess` could get.
    pub fn parts(&self, guess: Point) -> impl Iterator<Item = Self> {
        let narrowed = move |(clue, _)| self.possible.narrowed(guess, clue);
        self.possible.tally(guess).map(narrowed).map(|possible| Self { possible, ..*self })
    }
}

impl Position for Map {
    type Guess = Point;

    const NOUN: Noun = POINT;

    fn possible(&self) -> u64 {
        self.possible.count().into()
    }

    fn split(&self, guess: Point) -> Split {
        let sizes = self.possible.tally(guess).map(|(_, count)| count.into());
        Split::new(self.possible.contains(guess), sizes)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HotCold {
    settings: Settings,
    secret: Point,
    map: Map,
    turns: Vec<Turn<Point, Option<Clue>>>,
}

impl HotCold {
    pub fn new(settings: Settings, secret: (i64, i64)) -> Result<Self, Refusal> {
        Ok(Self::hiding(settings, settings.point(secret)?))
    }

    fn hiding(settings: Settings, secret: Point) -> Self {
        let map = Map { board: settings.board(), possible: Region::filling(settings.board()) };
        Self { settings, secret, map, turns: Vec::new() }
    }

    pub fn secret(&self) -> Point {
        self.secret
    }
}

impl Rules for HotCold {
    type Settings = Settings;
    type Guess = Point;
    /// A find has no clue.
    type Hint = Option<Clue>;
    type Position = Map;

    fn deal(settings: Settings, seed: Seed) -> (Self, Seed) {
        let mut rng = JavaRandom::new(seed);
        let mut coordinate = || rng.below(settings.max.cast_unsigned()).cast_signed() + 1;
        let secret = Point { x: coordinate(), y: coordinate() };
        (Self::hiding(settings, secret), rng.seed())
    }

    fn restarted(&self) -> Self {
        Self::hiding(self.settings, self.secret)
    }

    fn settings(&self) -> Settings {
        self.settings
    }

    fn position(&self) -> &Map {
        &self.map
    }

    fn turns(&self) -> &[Turn<Point, Option<Clue>>] {
        &self.turns
    }

    fn outcome(&self) -> Outcome {
        if self.turns.last().is_some_and(Turn::found) { Outcome::Won } else { Outcome::Unfinished }
    }

    fn score(&self) -> Option<u64> {
        None
    }

    fn read(&self, text: &str) -> Result<Point, Refusal> {
        self.settings.point(input::pair(text)?)
    }

    fn play(&mut self, guess: Point) -> Result<(), Refusal> {
        self.outcome().allow_guess()?;
        self.settings.point((guess.x.into(), guess.y.into()))?;
        let hint = Clue::between(guess, self.secret);
        self.map.possible = match hint {
            Some(clue) => self.map.possible.narrowed(guess, clue),
            None => Region::filling(Extent { min: guess, max: guess }),
        };
        let left = hint.map_or(0, |_| self.map.possible());
        self.turns.push(Turn { guess, hint, left });
        Ok(())
    }

    fn answer(&self, index: usize) -> String {
        self.turns[index].hint.map_or_else(|| got_it(index + 1), |clue| clue.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_match_the_jdk() {
        for (seed, max, secrets) in [
            (42, 20, [(11, 4), (9, 5), (11, 6)]),
            (42, 100, [(31, 64), (49, 85), (71, 26)]),
            (-1, 20, [(14, 6), (20, 20), (5, 19)]),
            // The first draw from this seed is one that `nextInt` rejects.
            (1_165_020, 1000, [(100, 900), (809, 206), (741, 264)]),
            (7, 16, [(12, 11), (12, 1), (6, 8)]),
            (i64::MAX, 1000, [(914, 226), (580, 440), (605, 439)]),
        ] {
            let mut seed = Seed(seed);
            for (x, y) in secrets {
                let (game, next) = HotCold::deal(Settings::new(max).unwrap(), seed);
                assert_eq!(game.secret(), Point { x, y });
                seed = next;
            }
        }
    }

    #[test]
    fn clues_narrow_what_is_possible() {
        let mut game = HotCold::new(Settings::new(20).unwrap(), (11, 4)).unwrap();
        for text in ["5,7", "18,5", "15,2", "12,3", "11,4"] {
            game.play(game.read(text).unwrap()).unwrap();
        }
        assert_eq!(
            game.turns().iter().map(|turn| turn.left).collect::<Vec<_>>(),
            [75, 26, 6, 1, 0]
        );
        assert_eq!(game.answer(4), "You got it right in 5 guesses!");
    }

    #[test]
    fn a_board_of_one_point_is_won_in_one_guess() {
        let (mut game, _) = HotCold::deal(Settings::new(1).unwrap(), Seed(3));
        game.play(Point { x: 1, y: 1 }).unwrap();
        assert_eq!(game.answer(0), "You got it right in 1 guess!");
    }
}
