//! Draws a widget above or below its place, to animate it sliding in or out.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

/// Draws `widget` so many rows `down` from its `place`. What leaves the area is cut off.
pub struct Shifted<W> {
    pub widget: W,
    pub place: Rect,
    pub down: i64,
}

impl<W: Widget> Widget for Shifted<W> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut whole = Buffer::empty(self.place);
        self.widget.render(self.place, &mut whole);
        for from in self.place.positions().filter(|&from| whole[from] != Cell::EMPTY) {
            let Ok(y) = u16::try_from(i64::from(from.y) + self.down) else { continue };
            let to = Position { y, ..from };
            if area.contains(to) {
                buf[to] = whole[from].clone();
            }
        }
    }
}
