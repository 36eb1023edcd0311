//! A figure in large digits, over its name. The name is followed by the figure again, in text
//! that a screen reader can read.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::widgets::Widget;

use super::phrase::Phrase;
use super::pixels;
use super::text::{Flow, Label};
use crate::tui::areas::Cut;
use crate::tui::theme::{Ground, QUIET, Theme, Tone};

/// The figure is drawn on the dark ground, so that its colours are as bright as a board's.
pub struct BigFigure<'a> {
    pub theme: Theme,
    pub tone: Tone,
    pub value: String,
    pub name: &'a str,
}

impl BigFigure<'_> {
    /// A panel shows a big figure only if it has this many rows for its counters and history.
    pub const ROOM_IN_PANEL: u16 = 25;
}

impl Widget for &BigFigure<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme.on_ground();
        let mut digits = area;
        let name = digits.cut_bottom(if area.height > pixels::height(2) + 2 { 2 } else { 1 });
        // In a tall area, keep a row clear above and below the digits.
        let mut digits = digits.inner(Margin::new(0, u16::from(digits.height > pixels::height(3))));
        let caption = format!("{} {}", self.name, self.value);
        // With no room for that caption, the figure itself is plain text.
        if caption.chars().count() > area.width.into() {
            digits = digits.middle(Size::new(digits.width, 1));
        }
        let figure = Phrase::large(theme, theme.ink(self.tone), &self.value);
        let caption = if figure.is_large_in(digits.as_size()) { &caption } else { self.name };
        figure.render(digits, buf);
        Label::styled(caption, QUIET).centered().render(name, buf);
        Ground(theme).render(area, buf);
    }
}

impl Flow for &BigFigure<'_> {
    fn height(self, _width: u16) -> u16 {
        pixels::height(2) + 4
    }
}
