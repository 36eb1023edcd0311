//! A level's grid in miniature. The chosen one shows a miss in its corner, and the cells that lights.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use crate::games::grid::Level;
use crate::tui::areas::Cut;
use crate::tui::motion::Progress;
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::pixels::Bitmap;

pub struct Miniature {
    pub theme: Theme,
    pub level: Level,
    pub is_chosen: bool,
    /// How far the ripple has run from the miss.
    pub progress: Progress,
}

impl Miniature {
    /// The ink of the tile that is so many `steps` from the corner.
    fn ink(&self, steps: u16) -> Style {
        let Self { theme, level, .. } = *self;
        let front = self.progress.along(0, (level.side() - 1).into());
        match steps {
            _ if !self.is_chosen && theme.color => theme.ink(Tone::Calm),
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
        // In pixels, from one tile to the next.
        let pitch = (area.width.min(2 * area.height) + 1) / side;
        if theme.ascii || pitch < 2 {
            let tile = if self.is_chosen { "■ " } else { "· " };
            let rows =
                vec![Line::styled(tile.repeat(side.into()), self.ink(u16::MAX)); side.into()];
            return Paragraph::new(rows).render(area.middle(Size::new(2 * side, side)), buf);
        }
        let pixels = side * pitch - 1;
        let top = (2 * area.height).saturating_sub(pixels) / 2;
        let pixel = |x: u16, y: u16| {
            let y = y.checked_sub(top).filter(|&y| y < pixels)?;
            let is_tile = x % pitch < pitch - 1 && y % pitch < pitch - 1;
            is_tile.then(|| self.ink(x / pitch + y / pitch))
        };
        Bitmap { theme, pixel: &pixel }.render(area.middle(Size::new(pixels, area.height)), buf);
    }
}
