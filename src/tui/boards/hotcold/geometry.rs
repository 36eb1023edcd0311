//! Where the cells of a map are on the screen, and the axes that name them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::scene::Scene;
use super::viewport::{Spot, Viewport};
use crate::games::hotcold::{Extent, Point};
use crate::tui::areas::{Cut, row_from};
use crate::tui::theme::{Theme, Tone};

const ROUND_STEPS: [i16; 9] = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/// The cursor is this wide, even over a narrower cell.
pub const CURSOR_WIDTH: u16 = 3;

pub struct Geometry {
    pub view: Viewport,
    cells: Rect,
    /// The column where the labels of the y axis start.
    left: u16,
    /// How long a label can be.
    digits: u16,
}

/// The room that the labels of the axes take, on a board of this extent.
pub fn margins(board: Extent) -> Size {
    Size::new(digits(board) + 1, 1)
}

/// How much of `room` the board fills at the start, so that its window holds still as it zooms.
pub fn size(board: Extent, room: Size) -> Size {
    with_margins(board, Viewport::fit(board, board, None, without_margins(board, room)).size())
}

impl Geometry {
    pub fn new(scene: &Scene, cursor: Option<Point>, area: Rect) -> Self {
        let room = without_margins(scene.board, area.as_size());
        let view = Viewport::fit(scene.board, scene.in_view(), cursor, room);
        let digits = digits(scene.board);
        let mut cells = area.middle(with_margins(scene.board, view.size()));
        cells.cut_bottom(1);
        let left = cells.cut_left(digits).x;
        // There is one spare column. If the cursor is wider than a cell, it goes on the right for
        // the cursor to stick out into. Otherwise it goes beside the labels.
        if view.cell.width < CURSOR_WIDTH {
            cells.cut_right(1);
        } else {
            cells.cut_left(1);
        }
        Self { view, cells, left, digits }
    }

    pub fn place(&self, Spot { column, row }: Spot) -> Rect {
        let Size { width, height } = self.view.cell;
        let x = self.cells.x + column as u16 * width;
        let y = self.cells.y + (self.view.rows - 1 - row) as u16 * height;
        Rect::new(x, y, width, height)
    }

    /// Labels the round numbers, as closely as they can be read.
    pub fn render_axes(&self, theme: Theme, cursor: Option<Point>, buf: &mut Buffer) {
        let view = self.view;
        let shown = view.extent();
        let cursor = cursor.and_then(|point| view.locate(point));
        let lit = theme.ink(Tone::Focus).bold();
        let style = |is_lit: bool| -> Style { if is_lit { lit } else { theme.axis() } };

        let rows_apart = if view.scale == 1 { 1 } else { 2 };
        for y in multiples(shown.min.y, shown.max.y, rows_apart * view.scale) {
            let Some(spot) = view.locate(Point { x: shown.min.x, y }) else { continue };
            let cell = self.place(spot);
            let label = format!("{y:>0$}", usize::from(self.digits));
            let is_lit = cursor.is_some_and(|cursor| cursor.row == spot.row);
            let row = row_from(self.left, cell.y + (cell.height - 1) / 2);
            Span::styled(label, style(is_lit)).render(row, buf);
        }

        let points_apart = (view.scale as u16 * (self.digits + 1)).div_ceil(view.cell.width);
        for x in multiples(shown.min.x, shown.max.x, view.scale.max(points_apart as i16)) {
            let Some(spot) = view.locate(Point { x, y: shown.min.y }) else { continue };
            let cell = self.place(spot);
            let label = x.to_string();
            let start = cell.x + cell.width / 2 - label.len() as u16 / 2;
            let is_lit = cursor.is_some_and(|cursor| cursor.column == spot.column);
            Span::styled(label, style(is_lit)).render(row_from(start, self.cells.bottom()), buf);
        }
    }
}

/// The round numbers from `low` to `high`, at least `apart` from each other.
fn multiples(low: i16, high: i16, apart: i16) -> impl Iterator<Item = i16> {
    let step = ROUND_STEPS.into_iter().find(|&step| step >= apart).unwrap_or(high);
    (low..=high).filter(move |number| number % step == 0)
}

fn digits(board: Extent) -> u16 {
    board.span().ilog10() as u16 + 1
}

fn with_margins(board: Extent, cells: Size) -> Size {
    let margins = margins(board);
    Size::new(cells.width + margins.width, cells.height + margins.height)
}

fn without_margins(board: Extent, room: Size) -> Size {
    let margins = margins(board);
    Size::new(room.width.saturating_sub(margins.width), room.height.saturating_sub(margins.height))
}
