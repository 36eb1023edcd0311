//! Solid squares of colour, in rows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::pixels::Bitmap;
use crate::tui::areas::Cut;
use crate::tui::theme::Theme;

/// It is drawn in the middle of its area, in pixels that are a column wide and half a row high.
pub struct Mosaic<'a> {
    pub theme: Theme,
    /// The ink of each square, row by row.
    pub inks: &'a [Style],
    pub columns: u16,
    /// The pixels from one square to the next. Above 1, the last of them is a gap.
    pub pitch: u16,
}

impl Mosaic<'_> {
    fn gap(&self) -> u16 {
        u16::from(self.pitch > 1)
    }

    fn pixels(&self) -> Size {
        let rows = (self.inks.len() as u16).div_ceil(self.columns.max(1));
        let span = |count: u16| count.saturating_mul(self.pitch).saturating_sub(self.gap());
        Size::new(span(self.columns), span(rows))
    }
}

impl Widget for &Mosaic<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Mosaic { theme, inks, columns, pitch } = *self;
        let side = pitch - self.gap();
        let top = (2 * area.height).saturating_sub(self.pixels().height) / 2;
        let pixel = |x: u16, y: u16| {
            let y = y.checked_sub(top)?;
            let ink = inks.get(usize::from(y / pitch * columns + x / pitch))?;
            (x % pitch < side && y % pitch < side).then_some(*ink)
        };
        let place = area.middle(Size::new(self.pixels().width, area.height));
        Bitmap { theme, pixel: &pixel }.render(place, buf);
    }
}
