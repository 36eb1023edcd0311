//! A level's grid in miniature. The chosen one shows a miss in its corner, and the cells that
//! the miss lights.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::games::grid::Level;
use crate::tui::areas::Cut;
use crate::tui::motion::Progress;
use crate::tui::theme::{QUIET, Theme, Tone, edge_of};
use crate::tui::widgets::mosaic::Mosaic;

pub struct Miniature {
    pub theme: Theme,
    pub level: Level,
    pub is_chosen: bool,
    /// How far the ripple has run from the miss.
    pub progress: Progress,
}

impl Miniature {
    /// The ink of the cell that is so many `steps` from the corner.
    fn ink(&self, steps: u16) -> Style {
        let Self { theme, level, .. } = *self;
        let front = self.progress.along(0, (level.side() - 1).into());
        match steps {
            _ if !self.is_chosen && theme.color && !theme.ascii => edge_of(theme.tile(Tone::Calm)),
            _ if !self.is_chosen => QUIET,
            0 => theme.ink(Tone::Hot),
            _ if i64::from(steps) == front => theme.ink(Tone::Warm),
            _ => theme.ink(Tone::Focus),
        }
    }
}

impl Widget for &Miniature {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let side = u16::from(self.level.side());
        let steps = (0..side).flat_map(|row| (0..side).map(move |column| row + column));
        let inks: Vec<Style> = steps.map(|steps| self.ink(steps)).collect();
        // The three boards are drawn alike, so the largest decides whether there is room.
        let largest = u16::from(Level::Three.side());
        if !theme.ascii && 2 * area.height >= largest {
            let pitch = (area.width.min(2 * area.height) + 1) / side;
            Mosaic { theme, inks: &inks, columns: side, pitch }.render(area, buf);
        } else if area.height >= largest {
            let cell = match (area.width >= 3 * largest, self.is_chosen) {
                (true, true) => "[#]",
                (true, false) => "[ ]",
                (false, true) => "# ",
                (false, false) => ". ",
            };
            let row =
                |inks: &[Style]| inks.iter().map(|&ink| Span::styled(cell, ink)).collect::<Line>();
            let text: Text = inks.chunks(side.into()).map(row).collect();
            text.render(area.middle(Size::new(cell.len() as u16 * side, side)), buf);
        }
    }
}
