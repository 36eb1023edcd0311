//! Numbers laid along the columns of an area.

use ratatui::layout::Rect;

use crate::games::hilo::Bounds;

/// The whole numbers from `low` to `high`. It is empty if `high` is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub low: i64,
    pub high: i64,
}

impl From<Bounds> for Stretch {
    fn from(Bounds { low, high, .. }: Bounds) -> Self {
        Self { low, high }
    }
}

impl Stretch {
    pub fn only(number: i64) -> Self {
        Self { low: number, high: number }
    }

    pub fn count(self) -> i64 {
        (self.high - self.low + 1).max(0)
    }

    pub fn contains(self, number: i64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    pub fn middle(self) -> i64 {
        (self.low + self.high).div_euclid(2)
    }

    pub fn below(self, number: i64) -> Self {
        Self { high: self.high.min(number - 1), ..self }
    }

    pub fn above(self, number: i64) -> Self {
        Self { low: self.low.max(number + 1), ..self }
    }

    /// The numbers in both, if there are any.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let both = Self { low: self.low.max(other.low), high: self.high.min(other.high) };
        (both.count() > 0).then_some(both)
    }

    /// Grown on both sides to `count` numbers, without leaving `limits`.
    pub fn widened(self, count: i64, limits: Self) -> Self {
        let count = count.min(limits.count());
        let centred = self.low - (count - self.count()) / 2;
        let low = centred.clamp(limits.low, limits.high - count + 1);
        Self { low, high: low + count - 1 }
    }
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub view: Stretch,
    pub area: Rect,
}

impl Scale {
    /// The columns that stand for `stretch`: at least one, if any of it is in view.
    pub fn columns(self, stretch: Stretch) -> Rect {
        let Some(Stretch { low, high }) = stretch.overlap(self.view) else { return Rect::ZERO };
        let left = self.edge(low);
        let right = self.edge(high + 1).max(self.edge(high) + 1);
        Rect { x: self.area.x + left, width: right - left, ..self.area }.intersection(self.area)
    }

    /// The one column in the middle of those that stand for `number`.
    pub fn column(self, number: i64) -> Rect {
        let columns = self.columns(Stretch::only(number));
        Rect { x: columns.x + columns.width / 2, width: columns.width.min(1), ..columns }
    }

    /// The numbers that the column at `x` stands for.
    pub fn numbers_at(self, x: u16) -> Stretch {
        let column = i64::from(x - self.area.x);
        let width = i64::from(self.area.width);
        let last = ((column + 1) * self.view.count() - 1) / width;
        let first = (column * self.view.count() + width - 1) / width;
        Stretch { low: self.view.low + first.min(last), high: self.view.low + last }
    }

    fn edge(self, number: i64) -> u16 {
        ((number - self.view.low) * i64::from(self.area.width) / self.view.count()) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hilo::LIMIT;

    #[test]
    fn each_column_stands_for_the_numbers_that_are_drawn_on_it() {
        for (low, high) in [(1, 2), (-3, 3), (1, 40), (1, 41), (1, 42), (1, 100), (-LIMIT, LIMIT)] {
            let scale = Scale { view: Stretch { low, high }, area: Rect::new(3, 0, 41, 1) };
            for column in scale.area.positions() {
                let numbers = scale.numbers_at(column.x);
                for number in [numbers.low, numbers.high] {
                    let columns = scale.columns(Stretch::only(number));
                    assert!(columns.contains(column), "{number} of {low} to {high}");
                }
            }
        }
    }
}
