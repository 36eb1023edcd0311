//! A figure in large digits, over its name.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::phrase::Phrase;
use super::pixels;
use super::text::{Flow, Label};
use crate::tui::areas::Cut;
use crate::tui::theme::{Ground, QUIET, Theme, Tone};

/// It stands on a ground of its own, to be as bright as a board.
pub struct BigFigure<'a> {
    pub theme: Theme,
    pub tone: Tone,
    pub value: String,
    pub name: &'a str,
}

impl BigFigure<'_> {
    /// A panel's foot that is this tall has room for one, above all else that it shows.
    pub const ROOM_IN_PANEL: u16 = 25;
}

impl Widget for &BigFigure<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme.on_ground();
        let mut digits = area;
        let name = digits.cut_bottom(if area.height > pixels::height(2) + 2 { 2 } else { 1 });
        Label::styled(self.name, QUIET).centered().render(name, buf);
        // Digits that could be very large stay clear of the edges.
        let digits = digits.inner(Margin::new(0, u16::from(digits.height > pixels::height(3))));
        Phrase::large(theme, theme.ink(self.tone), &self.value).lowered().render(digits, buf);
        Ground(theme).render(area, buf);
    }
}

impl Flow for &BigFigure<'_> {
    fn height(self, _width: u16) -> u16 {
        pixels::height(2) + 4
    }
}
