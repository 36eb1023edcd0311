//! Where the tiles go, and the letters and numbers that name them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::games::grid::Cell;
use crate::tui::areas::{Cut, row_from};
use crate::tui::boards::board::Pane;
use crate::tui::theme::Theme;

/// The columns for the row letters.
const GUTTER: u16 = 2;
const SMALLEST_PITCH: Size = Size::new(6, 2);
const TALLEST_PITCH: u16 = 12;

pub struct Geometry {
    side: u8,
    tiles: Rect,
    /// The distance from one tile to the next.
    pitch: Size,
    numbers_row: u16,
}

pub fn least_size(side: u8) -> Size {
    let full = board_size(side, SMALLEST_PITCH);
    // The shadow under the last row of tiles can be left out.
    Size::new(full.width, full.height - 1)
}

pub fn size(side: u8, room: Size) -> Size {
    board_size(side, pitch(side, room))
}

impl Geometry {
    pub fn new(side: u8, Pane { area, has_panel }: Pane) -> Self {
        // The column numbers go on the window's lower edge, if that saves the tiles from
        // being a single row tall.
        let usual = pitch(side, area.as_size());
        let taller = pitch(side, Size::new(area.width, area.height + 1));
        let is_on_edge = has_panel && usual == SMALLEST_PITCH && taller != usual;
        let pitch = if is_on_edge { taller } else { usual };
        let mut tiles = area.middle(board_size(side, pitch));
        let numbers_row = if is_on_edge { area.bottom() } else { tiles.cut_top(1).y };
        tiles.cut_left(GUTTER);
        Self { side, tiles, pitch, numbers_row }
    }

    /// A tile, with the gap below it.
    pub fn place(&self, cell: Cell) -> Rect {
        let x = self.tiles.x + u16::from(cell.column) * self.pitch.width;
        let y = self.tiles.y + u16::from(cell.row) * self.pitch.height;
        Rect::new(x, y, self.pitch.width - 1, self.pitch.height)
    }

    /// The numbers of the columns and the letters of the rows.
    pub fn render_axes(&self, theme: Theme, buf: &mut Buffer) {
        for index in 0..self.side {
            let cell = Cell { row: index, column: index };
            let tile = self.place(cell);
            let number = Span::styled(format!(" {} ", index + 1), theme.axis());
            number.render(row_from(tile.x + tile.width / 2 - 1, self.numbers_row), buf);
            let letter = Span::styled(cell.row_letter().to_string(), theme.axis());
            letter.render(row_from(self.tiles.x - GUTTER, tile.y + (tile.height - 1) / 2), buf);
        }
    }
}

/// The largest distance between tiles that fits, and leaves them about square to the eye.
fn pitch(side: u8, room: Size) -> Size {
    let side = u16::from(side);
    // Even, so that a tile has a middle column.
    let widest = ((room.width.saturating_sub(GUTTER) / side) & !1).max(SMALLEST_PITCH.width);
    let height = (room.height.saturating_sub(1) / side).min(widest / 2).min(TALLEST_PITCH);
    Size::new(
        widest.min(2 * height + 2).max(SMALLEST_PITCH.width),
        height.max(SMALLEST_PITCH.height),
    )
}

fn board_size(side: u8, pitch: Size) -> Size {
    Size::new(GUTTER + u16::from(side) * pitch.width - 1, 1 + u16::from(side) * pitch.height)
}
