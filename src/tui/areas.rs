//! Cutting an area into parts, where a `Layout` does not suit: for content that flows down a panel,
//! and for the many small parts of a board.

use ratatui::layout::{Rect, Size};

/// The row that starts at (`x`, `y`) and runs on past the edge of any buffer.
pub fn row_from(x: u16, y: u16) -> Rect {
    Rect::new(x, y, u16::MAX, 1)
}

/// Each cut takes what it can from one side of an area, so when room runs out the last cuts
/// are the empty ones. A `Layout` would share the shortage among them all.
pub trait Cut {
    fn cut_top(&mut self, rows: u16) -> Rect;
    fn cut_bottom(&mut self, rows: u16) -> Rect;
    fn cut_left(&mut self, columns: u16) -> Rect;
    fn cut_right(&mut self, columns: u16) -> Rect;
    /// As much of `size` as fits, in the middle. An odd cell goes below or to the right, as it
    /// does for a centred `Line`.
    fn middle(&self, size: Size) -> Rect;
    /// Whether all of `size` fits.
    fn holds(&self, size: Size) -> bool;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let cut = Rect { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (cut.bottom(), self.height - cut.height);
        cut
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let height = rows.min(self.height);
        self.height -= height;
        Rect { y: self.bottom(), height, ..*self }
    }

    fn cut_left(&mut self, columns: u16) -> Rect {
        let cut = Rect { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (cut.right(), self.width - cut.width);
        cut
    }

    fn cut_right(&mut self, columns: u16) -> Rect {
        let width = columns.min(self.width);
        self.width -= width;
        Rect { x: self.right(), width, ..*self }
    }

    fn middle(&self, size: Size) -> Rect {
        let (width, height) = (size.width.min(self.width), size.height.min(self.height));
        Rect::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    fn holds(&self, size: Size) -> bool {
        size.width <= self.width && size.height <= self.height
    }
}
