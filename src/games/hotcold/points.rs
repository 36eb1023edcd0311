//! Sets of points on a board with no compass.

use std::array;
use std::sync::LazyLock;

use super::{Heat, Point};

/// The side of the largest board. Smaller boards use the south west corner of its bits.
const LARGEST_SIDE: i16 = 15;

/// The bits that each column takes, so that no column straddles two words.
const STRIDE: usize = 16;
const WORDS: usize = 4;

/// For each guess, the points that would answer it with each heat.
static ZONES: LazyLock<Vec<[Points; 3]>> = LazyLock::new(|| {
    let board = Points::square(LARGEST_SIDE);
    let mut zones = vec![[Points::NONE; 3]; WORDS * 64];
    for guess in board.iter() {
        for secret in board.iter().filter(|&secret| secret != guess) {
            zones[bit(guess)][Heat::between(guess, secret) as usize].insert(secret);
        }
    }
    zones
});

/// A set of points, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Points([u64; WORDS]);

impl Points {
    pub const NONE: Self = Self([0; WORDS]);

    /// Every point of a board with this `side`.
    pub fn square(side: i16) -> Self {
        let mut points = Self::NONE;
        for x in 1..=side {
            (1..=side).for_each(|y| points.insert(Point { x, y }));
        }
        points
    }

    #[cfg(test)]
    pub fn only(point: Point) -> Self {
        Self::from_iter([point])
    }

    pub fn count(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn contains(self, point: Point) -> bool {
        is_on_board(point) && self.0[bit(point) / 64] >> (bit(point) % 64) & 1 == 1
    }

    /// The points by x, then y.
    pub fn iter(self) -> impl Iterator<Item = Point> {
        let mut words = self.0;
        let mut word = 0;
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = word * 64 + words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some(Point { x: (bit / STRIDE) as i16 + 1, y: (bit % STRIDE) as i16 + 1 })
        })
    }

    /// Those of the points that would answer a miss at `guess`, on the board, with `heat`.
    pub fn at_heat(self, guess: Point, heat: Heat) -> Self {
        let zone = ZONES[bit(guess)][heat as usize];
        Self(array::from_fn(|word| self.0[word] & zone.0[word]))
    }

    /// A standard form of these points on a board with this `side`. A set has eight turns and
    /// reflections, and all eight give the same form, so a solver need solve only one.
    pub fn canonical(self, side: i16) -> Self {
        let mut least = self.0;
        for turned in [self, self.transposed()] {
            for image in [turned, turned.east_to_west(side)] {
                least = least.min(image.0).min(image.north_to_south(side).0);
            }
        }
        Self(least)
    }

    fn transposed(self) -> Self {
        self.iter().map(|Point { x, y }| Point { x: y, y: x }).collect()
    }

    fn east_to_west(self, side: i16) -> Self {
        let mut words = [0; WORDS];
        let starts = (0..side as usize).map(|column| column * STRIDE);
        for (from, to) in starts.clone().zip(starts.rev()) {
            let column = (self.0[from / 64] >> (from % 64)) as u16;
            words[to / 64] |= u64::from(column) << (to % 64);
        }
        Self(words)
    }

    fn north_to_south(self, side: i16) -> Self {
        // Reversing a word turns its four columns over, but also reverses their order.
        const EVEN_COLUMNS: u64 = 0x0000_FFFF_0000_FFFF;
        Self(self.0.map(|word| {
            let turned = word.reverse_bits().rotate_left(32);
            let in_order = (turned & EVEN_COLUMNS) << STRIDE | (turned >> STRIDE) & EVEN_COLUMNS;
            in_order >> (STRIDE - side as usize)
        }))
    }

    fn insert(&mut self, point: Point) {
        self.0[bit(point) / 64] |= 1 << (bit(point) % 64);
    }
}

/// The points must be on the largest board.
impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::NONE;
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

fn is_on_board(point: Point) -> bool {
    (1..=LARGEST_SIDE).contains(&point.x) && (1..=LARGEST_SIDE).contains(&point.y)
}

fn bit(point: Point) -> usize {
    debug_assert!(is_on_board(point), "{point} is off the largest board");
    (point.x - 1) as usize * STRIDE + (point.y - 1) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_come_by_x_then_y() {
        let listed: Vec<_> = Points::square(2).iter().map(|point| (point.x, point.y)).collect();
        assert_eq!(listed, [(1, 1), (1, 2), (2, 1), (2, 2)]);
        let last = Point { x: 15, y: 15 };
        assert_eq!(Points::only(last).iter().collect::<Vec<_>>(), [last]);
    }

    #[test]
    fn no_set_contains_a_point_off_the_board() {
        for (x, y) in [(0, 1), (1, 0), (16, 1), (1, 17), (-1, -1), (1000, 1000)] {
            assert!(!Points::square(15).contains(Point { x, y }), "{x},{y}");
        }
    }

    #[test]
    fn the_heats_divide_all_but_the_guess() {
        let sizes =
            |x, y| Heat::ALL.map(|heat| Points::square(15).at_heat(Point { x, y }, heat).count());
        assert_eq!(sizes(8, 8), [8, 72, 144]);
        assert_eq!(sizes(15, 1), [3, 22, 199]);
    }

    #[test]
    fn every_turn_and_reflection_has_the_same_canonical_set() {
        for side in 3..=LARGEST_SIDE {
            let mut image = Points::square(side).at_heat(Point { x: 1, y: 2 }, Heat::Warm);
            let mut images = Vec::new();
            for _ in 0..4 {
                image =
                    image.iter().map(|Point { x, y }| Point { x: y, y: side + 1 - x }).collect();
                images.extend([image, image.transposed()]);
            }
            let canonical = image.canonical(side);
            assert!(images.contains(&canonical));
            assert!(images.iter().all(|image| image.canonical(side) == canonical));
        }
    }
}
