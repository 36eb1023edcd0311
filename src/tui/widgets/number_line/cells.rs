//! A number line as numbered cells, in as many rows as it takes.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::marks::NumberLine;
use super::scale::Stretch;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::theme::{QUIET, Tone};

/// The lengths at which a row may break, so that its numbers line up in columns.
const ROUND_ROWS: [u16; 5] = [50, 25, 20, 10, 5];
const TALLEST: u16 = 3;
/// Flat cells are for a crowd. Fewer numbers read better as a bar, if tall cells do not fit.
const MOST_THAT_STAY_TALL: u16 = 40;
/// The most blank columns on each side of a number.
const MOST_PADDING: u16 = 2;
/// Before each cell, for a pin's symbol. One more after the last lets 100 follow 99.
const GUTTER: u16 = 1;

#[derive(Clone, Copy)]
pub struct Cells {
    per_row: u16,
    rows: u16,
    /// Of one cell, with its gutter.
    cell: Size,
}

impl Cells {
    /// The largest cells that show all of `view` in `room`.
    pub fn fit(view: Stretch, room: Size) -> Option<Self> {
        let count = u16::try_from(view.count()).ok()?;
        let lengths = ROUND_ROWS.into_iter().filter(|&length| length < count);
        let layouts = [count].into_iter().chain(lengths);
        layouts
            .filter_map(|per_row| Self::in_rows_of(per_row, view, room))
            .filter(|cells| cells.cell.height > 1 || count > MOST_THAT_STAY_TALL)
            .rev()
            .max_by_key(|cells| (cells.cell.height, cells.cell.width))
    }

    /// As many numbers around `stretch` as one row of `width` holds, if it holds them all.
    pub fn row_around(stretch: Stretch, limits: Stretch, width: u16) -> Option<Stretch> {
        let counts = (stretch.count()..=i64::from(width)).rev();
        counts
            .map(|count| stretch.widened(count, limits))
            .find(|&row| Self::in_rows_of(row.count() as u16, row, Size::new(width, 1)).is_some())
    }

    fn in_rows_of(per_row: u16, view: Stretch, room: Size) -> Option<Self> {
        let rows = (view.count() as u16).div_ceil(per_row);
        let digits = view.low.to_string().len().max((view.high - 1).to_string().len()) as u16;
        let widest = room.width.checked_sub(GUTTER)? / per_row;
        let padding = (widest.checked_sub(GUTTER + digits)? / 2).min(MOST_PADDING);
        let cell = Size::new(GUTTER + digits + 2 * padding, (room.height / rows).min(TALLEST));
        (cell.height > 0).then_some(Self { per_row, rows, cell })
    }

    pub fn size(self) -> Size {
        Size::new(self.per_row * self.cell.width + GUTTER, self.rows * self.cell.height)
    }

    pub fn draw(self, line: &NumberLine, canvas: &mut Canvas, area: Rect) {
        let area = area.middle(self.size());
        let place = |number: i64| self.place(area, (number - line.view.low) as u16);
        for number in line.view.low..=line.view.high {
            match line.lit.iter().rfind(|lit| lit.stretch.contains(number)) {
                Some(lit) => self.draw_tile(canvas, place(number), number, lit.tone),
                None => self.draw_label(canvas, place(number), number, QUIET.crossed_out()),
            }
            if line.takes_clicks {
                canvas.clickable(place(number), Target::Guess(number.into()));
            }
        }
        for pin in line.pins_in_view() {
            let cell = place(pin.number);
            self.draw_tile(canvas, cell, pin.number, pin.tone);
            self.draw_symbol(canvas, cell, pin.symbol, pin.tone);
        }
    }

    fn place(self, area: Rect, index: u16) -> Rect {
        let x = area.x + index % self.per_row * self.cell.width;
        let y = area.y + index / self.per_row * self.cell.height;
        Rect::new(x, y, self.cell.width, self.cell.height)
    }

    /// Flat cells run together into one block. Taller ones stand apart, each on its shadow.
    fn draw_tile(self, canvas: &mut Canvas, cell: Rect, number: i64, tone: Tone) {
        let theme = canvas.theme;
        let face = self.face(cell, number);
        if self.cell.height == 1 {
            canvas.fill(Rect { width: cell.width + GUTTER, ..cell }, " ", theme.tile(tone));
        } else {
            canvas.fill(face, " ", theme.tile(tone));
            canvas.fill(Rect { y: face.y + 1, ..face }, "▀", theme.shadow(tone));
        }
        if self.cell.height == TALLEST {
            canvas.fill(Rect { y: cell.y, ..face }, "▄", theme.face(tone));
        }
        self.draw_label(canvas, cell, number, theme.tile(tone));
    }

    fn draw_label(self, canvas: &mut Canvas, cell: Rect, number: i64, style: Style) {
        let face = self.face(cell, number);
        let label = number.to_string();
        let indent = (face.width - label.len() as u16).div_ceil(2);
        canvas.put(face.x + indent, face.y, &label, style);
    }

    fn draw_symbol(self, canvas: &mut Canvas, cell: Rect, symbol: &'static str, tone: Tone) {
        let theme = canvas.theme;
        let gutter = Rect { y: self.label_row(cell), width: GUTTER, height: 1, ..cell };
        let style = if self.cell.height == 1 { theme.tile(tone) } else { theme.ink(tone) };
        canvas.fill(gutter, symbol, style.bold());
    }

    /// The row of a cell that holds its number.
    fn face(self, cell: Rect, number: i64) -> Rect {
        let width = (cell.width - GUTTER).max(number.to_string().len() as u16);
        Rect::new(cell.x + GUTTER, self.label_row(cell), width, 1)
    }

    fn label_row(self, cell: Rect) -> u16 {
        cell.y + (self.cell.height - 1) / 2
    }
}
