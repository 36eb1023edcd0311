//! The size of the board, with a compass and without.

use super::java::JavaRandom;
use super::{Extent, HeatMap, Map, Point, Points, Region};
use crate::games::{Choices, Refusal, Rules, Seed, Setting, Value, input};

pub const DEFAULT_MAX: i64 = 20;
const LARGEST_MAX: i64 = 1000;

/// The largest board without a compass. On a larger one, most guesses would be a dull sweep for the
/// first answer that is not cold.
const LARGEST_NO_COMPASS: i64 = 15;
const SMALLEST_NO_COMPASS: i64 = 3;

const MAX: Setting = Setting {
    name: "max",
    placeholder: "N",
    help: "The board's side, from 1 to 1000 [default: 20]",
    standard: Value::Number(DEFAULT_MAX),
    words: &[],
    allowed: "a whole number",
    presets: &["5", "10", "15", "20", "30", "50", "100", "250", "500", "1000"],
};

pub const SETTINGS: &[Setting] = &[MAX];
pub const NO_COMPASS_SETTINGS: &[Setting] = &[Setting {
    standard: Value::Number(12),
    presets: &["3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"],
    ..MAX
}];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CompassRules {
    max: i16,
}

impl CompassRules {
    pub fn new(max: i64) -> Result<Self, Refusal> {
        Ok(Self { max: Refusal::check("max", max, 1, LARGEST_MAX)? as i16 })
    }

    pub fn chosen(choices: Choices) -> Result<Self, Refusal> {
        Self::new(choices.number(&MAX)?)
    }

    /// `choices`, changed to give these settings.
    pub fn written_into(self, choices: Choices) -> Choices {
        choices.with(&MAX, Value::Number(self.max.into()))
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

    /// The secret that `seed` hides, and the seed of the game after it.
    pub fn secret(self, seed: Seed) -> (Point, Seed) {
        let mut rng = JavaRandom::new(seed);
        let mut coordinate = || rng.below(self.max.cast_unsigned()).cast_signed() + 1;
        let secret = Point { x: coordinate(), y: coordinate() };
        (secret, rng.seed())
    }

    fn check_point(self, Point { x, y }: Point) -> Result<(), Refusal> {
        self.point((x.into(), y.into())).map(drop)
    }
}

impl Rules for CompassRules {
    type Position = Map;

    fn start(self) -> Map {
        Map { board: self.board(), possible: Region::filling(self.board()) }
    }

    fn read(self, text: &str) -> Result<Point, Refusal> {
        self.point(input::pair(text)?)
    }

    fn check(self, _map: &Map, guess: Point) -> Result<(), Refusal> {
        self.check_point(guess)
    }
}

/// A board on which a miss tells only the temperature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeatRules(CompassRules);

impl HeatRules {
    pub fn new(max: i64) -> Result<Self, Refusal> {
        Refusal::check("max without the compass", max, SMALLEST_NO_COMPASS, LARGEST_NO_COMPASS)?;
        CompassRules::new(max).map(Self)
    }

    pub fn chosen(choices: Choices) -> Result<Self, Refusal> {
        Self::new(choices.number(&MAX)?)
    }

    /// The rules of this board with a compass, which has the same points and hides the same secrets.
    pub fn size(self) -> CompassRules {
        self.0
    }
}

impl Rules for HeatRules {
    type Position = HeatMap;

    fn start(self) -> HeatMap {
        HeatMap { side: self.0.max, possible: Points::square(self.0.max), tries: None }
    }

    fn read(self, text: &str) -> Result<Point, Refusal> {
        self.0.read(text)
    }

    fn check(self, _map: &HeatMap, guess: Point) -> Result<(), Refusal> {
        self.0.check_point(guess)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Position, Transcript};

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
                let (secret, next) = CompassRules::new(max).unwrap().secret(seed);
                assert_eq!(secret, Point { x, y });
                seed = next;
            }
        }
    }

    #[test]
    fn bearings_narrow_what_is_possible() {
        let mut game = Transcript::new(CompassRules::new(20).unwrap());
        for text in ["5,7", "18,5", "15,2", "12,3", "11,4"] {
            let guess = game.rules().read(text).unwrap();
            game.record(guess, Map::answer(Point { x: 11, y: 4 }, guess)).unwrap();
        }
        let left: Vec<u64> = game.turns().iter().map(|turn| turn.left).collect();
        assert_eq!(left, [75, 26, 6, 1, 0]);
    }
}
