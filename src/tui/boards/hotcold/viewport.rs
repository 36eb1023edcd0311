//! Which points of a Hot and Cold board each cell on the screen stands for.

use ratatui::layout::Size;

use crate::games::hotcold::{Extent, Point};

/// The sizes that a cell of the map can have, in characters, from the largest to the smallest.
const CELLS: [Size; 5] =
    [Size::new(11, 5), Size::new(7, 3), Size::new(4, 2), Size::new(3, 1), Size::new(2, 1)];

/// A cell of the view, counted from the south west.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub column: i16,
    pub row: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    board: Extent,
    /// The south west point in view.
    origin: Point,
    pub columns: i16,
    pub rows: i16,
    /// How many points wide and tall a cell is.
    pub scale: i16,
    pub cell: Size,
}

impl Viewport {
    /// The whole board if `room` can hold it. If not, what is still possible, as close up as
    /// fits, and panned if the `cursor` has left it.
    pub fn fit(board: Extent, possible: Extent, cursor: Option<Point>, room: Size) -> Self {
        let side = board.span();
        let fits = |cell: &Size| {
            room.width / cell.width >= side as u16 && room.height / cell.height >= side as u16
        };
        let cell = CELLS.into_iter().find(fits).unwrap_or(CELLS[CELLS.len() - 1]);
        // A margin, since the guess that cut the region down lies just outside it.
        let Extent { min, max } = possible.grown(1);
        let [min, max] =
            [min, max].map(|Point { x, y }| Point { x: x.clamp(1, side), y: y.clamp(1, side) });
        let most = [room.width / cell.width, room.height / cell.height]
            .map(|most| most.clamp(1, side as u16) as i16);
        let scale = ceiling(max.x - min.x + 1, most[0]).max(ceiling(max.y - min.y + 1, most[1]));
        let [columns, rows] = most.map(|most| most.min(ceiling(side, scale)));

        let start = |low: i16, high: i16, cells: i16, cursor: Option<i16>| {
            let span = cells * scale;
            let within_board = |start: i16| start.min(side + 1 - span).max(1);
            let start = within_board((low + high + 1 - span).div_euclid(2));
            cursor.map_or(start, |at| start.clamp(at + 1 - span, at))
        };
        let origin = Point {
            x: start(min.x, max.x, columns, cursor.map(|point| point.x)),
            y: start(min.y, max.y, rows, cursor.map(|point| point.y)),
        };
        Self { board, origin, columns, rows, scale, cell }
    }

    pub fn size(self) -> Size {
        Size::new(self.columns as u16 * self.cell.width, self.rows as u16 * self.cell.height)
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Spot { column, row }))
    }

    /// The place of `spot` among the `spots`.
    pub fn index(self, spot: Spot) -> usize {
        spot.row as usize * self.columns as usize + spot.column as usize
    }

    fn has(self, spot: Spot) -> bool {
        (0..self.columns).contains(&spot.column) && (0..self.rows).contains(&spot.row)
    }

    /// All the points in view.
    pub fn extent(self) -> Extent {
        let last = self.block(Spot { column: self.columns - 1, row: self.rows - 1 });
        Extent { min: self.origin, max: last.max }
    }

    /// The points in a cell.
    pub fn block(self, Spot { column, row }: Spot) -> Extent {
        let min =
            Point { x: self.origin.x + column * self.scale, y: self.origin.y + row * self.scale };
        let last = |first: i16| (first + self.scale - 1).min(self.board.max.x);
        Extent { min, max: Point { x: last(min.x), y: last(min.y) } }
    }

    /// The cell that shows `point`, if any does.
    pub fn locate(self, point: Point) -> Option<Spot> {
        let column = (point.x - self.origin.x).div_euclid(self.scale);
        let row = (point.y - self.origin.y).div_euclid(self.scale);
        let spot = Spot { column, row };
        self.has(spot).then_some(spot)
    }
}

fn ceiling(points: i16, divisor: i16) -> i16 {
    (points + divisor - 1) / divisor
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::games::hotcold::{CompassRules, Map};
    use crate::games::{Position, Seed, Transcript};

    #[test]
    fn the_view_holds_what_is_possible_and_follows_the_cursor() {
        let mut rng = Seed(8).stream(0);
        for _ in 0..300 {
            let max = rng.random_range(1..=1000);
            let mut game = Transcript::new(CompassRules::new(max.into()).unwrap());
            let (secret, _) = game.rules().secret(Seed(rng.random()));
            let board = game.rules().board();
            let room = Size::new(rng.random_range(10..200), rng.random_range(5..60));
            for _ in 0..8 {
                let point = Point { x: rng.random_range(1..=max), y: rng.random_range(1..=max) };
                let focus = game.position().possible.extent();
                let view = Viewport::fit(board, focus, None, room);
                assert!(
                    view.locate(focus.min).and(view.locate(focus.max)).is_some(),
                    "{view:?} {focus:?}"
                );
                assert!(view.size().width <= room.width && view.size().height <= room.height);

                let view = Viewport::fit(board, focus, Some(point), room);
                assert!(view.block(view.locate(point).unwrap()).contains(point));
                let last = Spot { column: view.columns - 1, row: view.rows - 1 };
                assert!(view.board.contains(view.block(last).min));
                let _ = game.record(point, Map::answer(secret, point));
            }
        }
    }
}
