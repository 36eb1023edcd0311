//! Points, and what a miss says about the way from one to another.

use std::fmt;

use crate::games::Move;

/// A miss is hot within a distance of 1.5, and warm within 5. Squared distances are whole numbers,
/// so these are the squares of those limits, rounded down.
const HOT_SQUARED: i32 = 2;
const WARM_SQUARED: i32 = 25;

/// The farthest along one axis that a secret can be and still be warm.
pub const WARM_REACH: i16 = WARM_SQUARED.isqrt() as i16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

impl Point {
    pub fn distance_squared(self, other: Self) -> i32 {
        i32::from(self.x - other.x).pow(2) + i32::from(self.y - other.y).pow(2)
    }
}

impl Move for Point {
    fn typed(self) -> String {
        format!("{},{}", self.x, self.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heat {
    Hot,
    Warm,
    Cold,
}

impl Heat {
    pub const ALL: [Self; 3] = [Self::Hot, Self::Warm, Self::Cold];

    pub fn between(a: Point, b: Point) -> Self {
        match a.distance_squared(b) {
            squared if squared <= HOT_SQUARED => Self::Hot,
            squared if squared <= WARM_SQUARED => Self::Warm,
            _ => Self::Cold,
        }
    }

    /// In a row `rows` from a guess, how many columns to either side are at least this warm.
    /// It is -1 where not even the guess's own column is.
    pub(super) fn reach(self, rows: u16) -> i16 {
        const HOT: [i16; 6] = circle(HOT_SQUARED);
        const WARM: [i16; 6] = circle(WARM_SQUARED);
        match self {
            Self::Hot => HOT.get(usize::from(rows)).copied().unwrap_or(-1),
            Self::Warm => WARM.get(usize::from(rows)).copied().unwrap_or(-1),
            Self::Cold => i16::MAX / 2,
        }
    }
}

/// Half the width of each row of a circle, from its middle row outwards.
const fn circle<const ROWS: usize>(radius_squared: i32) -> [i16; ROWS] {
    let mut widths = [-1; ROWS];
    let mut row = 0;
    while row * row <= radius_squared {
        widths[row as usize] = (radius_squared - row * row).isqrt() as i16;
        row += 1;
    }
    widths
}

/// The answer to a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bearing {
    pub heat: Heat,
    /// 1 to go north, -1 to go south, 0 if y is right.
    pub north: i16,
    /// 1 to go east, -1 to go west, 0 if x is right.
    pub east: i16,
}

impl Bearing {
    /// The answer to `guess`. It is `None` if the guess is the secret.
    pub fn between(guess: Point, secret: Point) -> Option<Self> {
        (guess != secret).then(|| Self {
            heat: Heat::between(guess, secret),
            north: (secret.y - guess.y).signum(),
            east: (secret.x - guess.x).signum(),
        })
    }
}
