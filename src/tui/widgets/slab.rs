//! A solid block with a face to write on: a tile of the grid, a life, or a number in the queue.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::fill;
use super::phrase::Phrase;
use super::pixels;
use crate::tui::areas::Cut;
use crate::tui::theme::{self, Brightness, PLAIN, Theme, Tone};

/// From this height, a slab without colour is a box.
pub const BOXED_HEIGHT: u16 = 3;

/// A block of colour. The area that it is drawn in includes the gap below it.
#[derive(Clone, Copy)]
pub struct Slab {
    pub theme: Theme,
    pub tone: Tone,
    pub brightness: Brightness,
}

impl Slab {
    pub fn style(self) -> Style {
        self.theme.solid(self.tone, self.brightness)
    }

    /// Paints the slab in colour, and gives its face. Half blocks make the gap below it as thin
    /// as a gap of one column.
    pub fn paint(self, mut area: Rect, buf: &mut Buffer) -> Rect {
        let Self { theme, tone, .. } = self;
        let edge = theme::edge_of(self.style());
        if self.has_shadow(area.height) {
            fill("▀", theme.shadow(tone)).render(area.cut_bottom(1), buf);
        } else if area.height > 1 {
            fill("▄", edge).render(area.cut_top(1), buf);
            fill("▀", edge).render(area.cut_bottom(1), buf);
        }
        fill(" ", self.style()).render(area, buf);
        area
    }

    /// Whether a slab of this `height` ends in a shadow. If not, it has an edge above and below.
    pub fn has_shadow(self, height: u16) -> bool {
        height.is_multiple_of(2) || (self.theme.ascii && height > 1)
    }
}

/// A slab with a few characters on it, as large as they fit.
pub struct Plaque {
    pub theme: Theme,
    pub tone: Tone,
    pub text: String,
}

impl Plaque {
    /// From this height its text can be in large pixels, which a screen reader cannot read.
    pub const LETTERED_HEIGHT: u16 = pixels::LETTER_HEIGHT + 1;
}

impl Widget for &Plaque {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let Plaque { theme, tone, ref text } = *self;
        let slab = Slab { theme, tone, brightness: Brightness::Bright };
        let (face, style) = if theme.color {
            (slab.paint(area, buf), slab.style())
        } else if area.height >= BOXED_HEIGHT {
            let outline = Block::bordered().border_type(BorderType::Rounded);
            (&outline).render(area, buf);
            (outline.inner(area), PLAIN)
        } else {
            let row = area.cut_top(1);
            let style = if tone == Tone::Calm { PLAIN } else { slab.style() };
            fill(" ", style).render(row, buf);
            (row, style)
        };
        let inside = face.middle(Size::new(face.width.saturating_sub(2), face.height));
        Phrase::large(theme, style, text).render(inside, buf);
    }
}
