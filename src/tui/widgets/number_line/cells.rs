//! A number line as numbered cells, in as many rows as it takes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::marks::{NumberLine, Pin};
use super::scale::Stretch;
use crate::tui::areas::Cut;
use crate::tui::surface::{Hotspots, Target};
use crate::tui::theme::{self, Brightness, QUIET, Tone};
use crate::tui::widgets::fill;

/// The lengths at which a row may break, so that its numbers line up in columns.
const ROUND_ROWS: [u16; 5] = [50, 25, 20, 10, 5];
const TALLEST: u16 = 3;
/// A line of up to this many numbers is never drawn as cells one row tall. A bar is clearer.
const MOST_THAT_STAY_TALL: u16 = 40;
/// The most blank columns on each side of a number.
const MOST_PADDING: u16 = 2;
/// The column before each cell, for a pin's symbol. A row ends in one more, for the extra digit
/// of a last number such as 100.
const GUTTER: u16 = 1;

/// How the cells are arranged.
#[derive(Clone, Copy)]
pub struct Cells {
    per_row: u16,
    rows: u16,
    /// The size of one cell, with its gutter.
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

    fn place(self, area: Rect, index: u16) -> Rect {
        let x = area.x + index % self.per_row * self.cell.width;
        let y = area.y + index / self.per_row * self.cell.height;
        Rect::new(x, y, self.cell.width, self.cell.height)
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

pub struct NumberedCells<'a> {
    pub line: &'a NumberLine,
    pub cells: Cells,
}

impl StatefulWidget for &NumberedCells<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let line = self.line;
        let area = area.middle(self.cells.size());
        let place = |number: i64| self.cells.place(area, (number - line.view.low) as u16);
        for number in line.view.low..=line.view.high {
            match self.colour(number) {
                Some((tone, brightness)) => {
                    self.render_tile(number, tone, brightness, place(number), buf)
                }
                None => self.render_number(number, QUIET.crossed_out(), place(number), buf),
            }
            if line.takes_clicks {
                hotspots.add(place(number), Target::Guess(number.into()));
            }
        }
        for pin in line.pins_in_view() {
            self.render_tile(pin.number, pin.tone, Brightness::Bright, place(pin.number), buf);
            self.render_symbol(pin, place(pin.number), buf);
        }
    }
}

impl NumberedCells<'_> {
    /// A number that is falling away darkens. One that has gone has no tile.
    fn colour(&self, number: i64) -> Option<(Tone, Brightness)> {
        if let Some(lit) = self.line.lit.iter().rfind(|lit| lit.stretch.contains(number)) {
            return Some((lit.tone, Brightness::Bright));
        }
        let falling = self.line.falling.filter(|falling| falling.stretch.contains(number))?;
        Some((Tone::Warm, falling.fall_of(number).fading()?))
    }

    /// Flat cells run together into one block. Taller ones stand apart, each on its shadow.
    fn render_tile(
        &self,
        number: i64,
        tone: Tone,
        brightness: Brightness,
        cell: Rect,
        buf: &mut Buffer,
    ) {
        let theme = self.line.theme;
        let style = theme.solid(tone, brightness);
        let face = self.cells.face(cell, number);
        if cell.height == 1 {
            fill(" ", style).render(Rect { width: cell.width + GUTTER, ..cell }, buf);
        } else {
            fill(" ", style).render(face, buf);
            fill("▀", theme.shadow(tone)).render(Rect { y: face.y + 1, ..face }, buf);
        }
        if cell.height == TALLEST {
            fill("▄", theme::edge_of(style)).render(Rect { y: cell.y, ..face }, buf);
        }
        self.render_number(number, style, cell, buf);
    }

    fn render_number(&self, number: i64, style: Style, cell: Rect, buf: &mut Buffer) {
        let mut face = self.cells.face(cell, number);
        let label = number.to_string();
        face.cut_left((face.width - label.len() as u16).div_ceil(2));
        Span::styled(label, style).render(face, buf);
    }

    fn render_symbol(&self, pin: &Pin, cell: Rect, buf: &mut Buffer) {
        let theme = self.line.theme;
        let gutter = Rect { y: self.cells.label_row(cell), width: GUTTER, height: 1, ..cell };
        let style = if cell.height == 1 { theme.tile(pin.tone) } else { theme.ink(pin.tone) };
        fill(pin.symbol, style.bold()).render(gutter, buf);
    }
}
