//! The points that fit every bearing.
//!
//! The points that would give any one bearing form an unbroken run in each row and each column, and
//! so do the points that fit several bearings. A run for each row is therefore enough, and a board
//! of a million points takes four kilobytes.

use super::{Bearing, Heat, Point};

/// The points of one row, from `west` to `east` inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Run {
    pub west: i16,
    pub east: i16,
}

impl Run {
    pub const EMPTY: Self = Self { west: 0, east: -1 };

    pub fn count(self) -> u32 {
        (self.east - self.west + 1).max(0) as u32
    }

    fn within(self, west: i16, east: i16) -> Self {
        Self { west: self.west.max(west), east: self.east.min(east) }
    }
}

/// The smallest box around a region, by its south west and north east corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub min: Point,
    pub max: Point,
}

impl Extent {
    /// The smallest box around some `points`.
    pub fn around(points: &[Point]) -> Self {
        let xs = || points.iter().map(|point| point.x);
        let ys = || points.iter().map(|point| point.y);
        Self {
            min: Point { x: xs().min().unwrap_or(1), y: ys().min().unwrap_or(1) },
            max: Point { x: xs().max().unwrap_or(1), y: ys().max().unwrap_or(1) },
        }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    pub fn grown(self, by: i16) -> Self {
        Self {
            min: Point { x: self.min.x - by, y: self.min.y - by },
            max: Point { x: self.max.x + by, y: self.max.y + by },
        }
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        let Self { min, max } = self;
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Point { x, y }))
    }

    /// The length of the longer side.
    pub fn span(self) -> i16 {
        (self.max.x - self.min.x).max(self.max.y - self.min.y) + 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region {
    /// The y of the first row.
    south: i16,
    /// From south to north. The first and the last are never empty.
    rows: Vec<Run>,
}

impl Region {
    /// The region with these rows, going north from `south`.
    pub fn from_rows(south: i16, rows: impl Iterator<Item = Run>) -> Self {
        let mut rows: Vec<Run> =
            rows.map(|run| if run.count() == 0 { Run::EMPTY } else { run }).collect();
        rows.truncate(rows.iter().rposition(|&run| run != Run::EMPTY).map_or(0, |last| last + 1));
        let blank = rows.iter().take_while(|&&run| run == Run::EMPTY).count();
        rows.drain(..blank);
        Self { south: south + blank as i16, rows }
    }

    pub fn filling(extent: Extent) -> Self {
        let Extent { min, max } = extent;
        Self::from_rows(min.y, (min.y..=max.y).map(|_| Run { west: min.x, east: max.x }))
    }

    /// Each row's y and run, from south to north.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = (i16, Run)> + Clone {
        self.rows.iter().enumerate().map(|(index, &run)| (self.south + index as i16, run))
    }

    pub fn count(&self) -> u32 {
        self.rows.iter().map(|run| run.count()).sum()
    }

    pub fn extent(&self) -> Extent {
        let runs = self.rows.iter().filter(|&&run| run != Run::EMPTY);
        let (west, east) = runs.fold((i16::MAX, i16::MIN), |(west, east), run| {
            (west.min(run.west), east.max(run.east))
        });
        let north = self.south + self.rows.len() as i16 - 1;
        Extent { min: Point { x: west, y: self.south }, max: Point { x: east, y: north } }
    }

    /// Whether any point of the region lies in `block`.
    pub fn meets(&self, block: Extent) -> bool {
        self.rows_between(block.min.y, block.max.y)
            .any(|(_, run)| run.within(block.min.x, block.max.x).count() > 0)
    }

    pub fn contains(&self, point: Point) -> bool {
        self.meets(Extent { min: point, max: point })
    }

    /// The points that would answer `guess` with `bearing`.
    pub fn narrowed(&self, guess: Point, bearing: Bearing) -> Self {
        let (south, north) = band(guess.y, bearing.north, 1, bearing.heat.reach(0));
        let rows = self.rows_between(south, north).map(|(y, run)| {
            let apart = y.abs_diff(guess.y);
            let near = match bearing.heat {
                Heat::Hot => 0,
                Heat::Warm => Heat::Hot.reach(apart) + 1,
                Heat::Cold => Heat::Warm.reach(apart) + 1,
            };
            let far = bearing.heat.reach(apart);
            if bearing.east == 0 && (near > 0 || far < 0) {
                return Run::EMPTY;
            }
            let (west, east) = band(guess.x, bearing.east, near.max(1), far);
            run.within(west, east)
        });
        Self::from_rows(south.max(self.south), rows)
    }

    /// Each bearing that `guess` could get, and how many points would give it.
    pub fn tally(&self, guess: Point) -> impl Iterator<Item = (Bearing, u32)> + use<> {
        // The counts are indexed by north, then heat, then east. Each heat also counts the points
        // that are warmer than it.
        let mut within = [[[0; 3]; 3]; 3];
        for (y, run) in self.rows() {
            let by_heat = &mut within[((y - guess.y).signum() + 1) as usize];
            for heat in [Heat::Cold, Heat::Warm, Heat::Hot] {
                let reach = heat.reach(y.abs_diff(guess.y));
                if reach < 0 {
                    break;
                }
                let [west, ahead, east] = &mut by_heat[heat as usize];
                *west += run.within(guess.x - reach, guess.x - 1).count();
                *ahead += run.within(guess.x, guess.x).count();
                *east += run.within(guess.x + 1, guess.x + reach).count();
            }
        }
        (0..27).filter_map(move |index: usize| {
            let north = index / 9;
            let heat = index / 3 % 3;
            let east = index % 3;
            let warmer = if heat == 0 { 0 } else { within[north][heat - 1][east] };
            let count = within[north][heat][east] - warmer;
            let bearing =
                Bearing { heat: Heat::ALL[heat], north: north as i16 - 1, east: east as i16 - 1 };
            (count > 0 && (north, east) != (1, 1)).then_some((bearing, count))
        })
    }

    fn rows_between(&self, south: i16, north: i16) -> impl Iterator<Item = (i16, Run)> {
        let index = |y: i16| ((y - self.south).max(0) as usize).min(self.rows.len());
        let first = index(south);
        let end = index(north + 1);
        (first..end).map(|row| (self.south + row as i16, self.rows[row]))
    }
}

/// The coordinates from `near` to `far` away from `centre` on the side that `sign` names,
/// or `centre` alone for a sign of 0.
fn band(centre: i16, sign: i16, near: i16, far: i16) -> (i16, i16) {
    match sign {
        0 => (centre, centre),
        1 => (centre + near, centre + far),
        _ => (centre - far, centre - near),
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::games::Seed;

    #[test]
    fn runs_agree_with_a_list_of_points() {
        let board = Extent { min: Point { x: 1, y: 1 }, max: Point { x: 24, y: 24 } };
        let mut rng = Seed(1).stream(0);
        let mut point = || Point { x: rng.random_range(1..=24), y: rng.random_range(1..=24) };
        for _ in 0..200 {
            let secret = point();
            let mut region = Region::filling(board);
            let mut points: Vec<Point> = board.points().collect();
            for guess in [point(), point(), point(), point(), point()] {
                let answers = |bearing| {
                    points.iter().filter(move |&&p| Bearing::between(guess, p) == bearing)
                };
                let mut counted = answers(None).count();
                for (bearing, count) in region.tally(guess) {
                    assert_eq!(count as usize, answers(Some(bearing)).count());
                    counted += count as usize;
                }
                assert_eq!(counted, points.len());

                let Some(bearing) = Bearing::between(guess, secret) else { break };
                points = answers(Some(bearing)).copied().collect();
                region = region.narrowed(guess, bearing);
                assert_eq!(
                    board.points().filter(|&p| region.contains(p)).collect::<Vec<_>>(),
                    points
                );
            }
        }
    }
}
