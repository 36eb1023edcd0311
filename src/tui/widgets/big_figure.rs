//! A figure in large digits, over its name.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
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
        Label::styled(self.name, QUIET).centered().render(digits.cut_bottom(2), buf);
        Phrase::large(theme, theme.ink(self.tone), &self.value).render(digits, buf);
        Ground(theme).render(area, buf);
    }
}

impl Flow for &BigFigure<'_> {
    fn height(self, _width: u16) -> u16 {
        pixels::height(2) + 4
    }
}
