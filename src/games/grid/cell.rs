//! Cells of the grid, and sets of them.

use std::fmt;

/// The side of the largest grid. Smaller grids use the top left corner of its bits.
const STRIDE: u8 = 7;
const FARTHEST: usize = Cell::MOST_STEPS as usize;

/// For each cell, the cells at 1, 2, 3... steps from it.
static RINGS: [[Cells; FARTHEST]; (STRIDE * STRIDE) as usize] = {
    let mut rings = [[Cells::NONE; FARTHEST]; (STRIDE * STRIDE) as usize];
    let mut pair = 0;
    while pair < rings.len() * rings.len() {
        let (from, to) = (pair / rings.len(), pair % rings.len());
        if from != to {
            rings[from][Cell::at(from).steps_to(Cell::at(to)) as usize - 1].0 |= 1 << to;
        }
        pair += 1;
    }
    rings
};

/// A cell of the grid. Its row and its column count from 0, at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

impl Cell {
    /// The bottom right cell of the largest grid.
    pub const LAST: Self = Self::last(STRIDE);
    /// From corner to corner of the largest grid.
    pub const MOST_STEPS: u8 = Self::LAST.row + Self::LAST.column;

    /// The bottom right cell of a grid with this `side`.
    pub const fn last(side: u8) -> Self {
        Self { row: side - 1, column: side - 1 }
    }

    /// The distance between two cells: the rows between them plus the columns. From A1 to B3 is 3.
    pub const fn steps_to(self, other: Self) -> u8 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    pub fn row_letter(self) -> char {
        char::from(b'A' + self.row)
    }

    const fn at(bit: usize) -> Self {
        Self { row: bit as u8 / STRIDE, column: bit as u8 % STRIDE }
    }

    fn bit(self) -> usize {
        usize::from(self.row * STRIDE + self.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row_letter(), self.column + 1)
    }
}

/// A set of cells, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells(u64);

impl Cells {
    pub const NONE: Self = Self(0);

    /// Every cell of a grid with this `side`.
    pub fn square(side: u8) -> Self {
        Self((0..side).fold(0, |cells, row| cells | ((1 << side) - 1) << (row * STRIDE)))
    }

    pub fn count(self) -> u64 {
        self.0.count_ones().into()
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.bit() & 1 == 1
    }

    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.bit())
    }

    pub fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell.bit()))
    }

    pub fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Those of the cells that are `steps` (1 or more) from `centre`.
    pub fn at_steps(self, centre: Cell, steps: u8) -> Self {
        Self(self.0 & RINGS[centre.bit()][usize::from(steps) - 1].0)
    }

    /// The groups into which a miss at `centre` would sort the cells, nearest first.
    pub fn rings(self, centre: Cell) -> impl Iterator<Item = Self> {
        let rings = RINGS[centre.bit()].iter();
        rings.map(move |ring| Self(self.0 & ring.0)).filter(|&ring| ring != Self::NONE)
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let cell = (bits != 0).then(|| Cell::at(bits.trailing_zeros() as usize));
            bits &= bits.wrapping_sub(1);
            cell
        })
    }
}

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rings_group_cells_by_steps() {
        let rings = Cells::square(3).rings(Cell { row: 1, column: 1 }).map(|ring| ring.to_string());
        assert_eq!(rings.collect::<Vec<_>>(), ["A2 B1 B3 C2", "A1 A3 C1 C3"]);
    }
}
