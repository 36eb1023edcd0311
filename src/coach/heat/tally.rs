//! How every guess on the board would divide a set of points, counted all at once.
//!
//! Heat is mutual: a point is warm from a guess just when the guess is warm from the point. So
//! each point adds one to every guess in its zones, and a column of guesses takes one addition.

use std::sync::LazyLock;

use crate::games::hotcold::{Heat, Point, Points, WARM_REACH};

/// A count for each row of one column, a byte each. Byte `y` is for row `y`.
type Column = u128;

const ROWS: usize = size_of::<Column>();
const REACH: usize = WARM_REACH as usize;

/// What a point in each row adds to the columns around it, from west to east.
static STAMPS: LazyLock<[Stamp; ROWS]> = LazyLock::new(|| std::array::from_fn(Stamp::new));

struct Stamp {
    hot: [Column; 3],
    warm: [Column; 2 * REACH + 1],
    found: Column,
}

impl Stamp {
    fn new(row: usize) -> Self {
        let point = Point { x: 0, y: row as i16 };
        let column = |x: i16, heat| {
            let guesses = std::array::from_fn(|y| Point { x, y: y as i16 });
            Column::from_le_bytes(
                guesses
                    .map(|guess| u8::from(guess != point && Heat::between(guess, point) == heat)),
            )
        };
        Self {
            hot: std::array::from_fn(|index| column(index as i16 - 1, Heat::Hot)),
            warm: std::array::from_fn(|index| column(index as i16 - WARM_REACH, Heat::Warm)),
            found: 1 << (8 * row),
        }
    }
}

/// The sizes of the groups that a miss makes.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub hot: u8,
    pub warm: u8,
    pub cold: u8,
}

/// Calls `visit` for each guess that would tell something about `points`.
pub fn each_split(side: i16, points: Points, mut visit: impl FnMut(Point, Sizes)) {
    // Column `x` is at `x + REACH`, so that a stamp may hang over the edge of the board.
    let mut hot = [0; ROWS + 2 * REACH];
    let mut warm = [0; ROWS + 2 * REACH];
    let mut found = [0; ROWS + 2 * REACH];
    let stamps = &*STAMPS;
    for point in points.iter() {
        let x = point.x as usize;
        let stamp = &stamps[point.y as usize];
        add(&mut hot[x + REACH - 1..], stamp.hot);
        add(&mut warm[x..], stamp.warm);
        add(&mut found[x + REACH..], [stamp.found]);
    }

    let count = points.count() as u8;
    let everywhere = Column::from_le_bytes([count; ROWS]);
    for x in 1..=side {
        let [hot, warm, found] = [&hot, &warm, &found].map(|counts| counts[x as usize + REACH]);
        let cold = everywhere - hot - warm - found;
        if cold == everywhere {
            continue;
        }
        let [hot, warm, cold] = [hot, warm, cold].map(Column::to_le_bytes);
        for y in 1..(side as usize + 1).min(ROWS) {
            let sizes = Sizes { hot: hot[y], warm: warm[y], cold: cold[y] };
            if sizes.cold < count && sizes.warm < count && sizes.hot < count {
                visit(Point { x, y: y as i16 }, sizes);
            }
        }
    }
}

fn add<const WIDTH: usize>(columns: &mut [Column], stamp: [Column; WIDTH]) {
    for (column, ones) in columns[..WIDTH].iter_mut().zip(stamp) {
        *column += ones;
    }
}
