//! Progress as a row of squares, some of them lit: the rungs of the ladder, or the days played.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::mosaic::Mosaic;
use super::squares::SMALL_PITCH;
use crate::play::endgame::Ladder;
use crate::text::Marks;
use crate::tui::areas::Cut;
use crate::tui::theme::{QUIET, Theme, Tone};

/// A row of squares for the dark ground. They grow with the width of the area, up to a limit.
pub struct Track {
    pub theme: Theme,
    pub tone: Tone,
    /// For each square, whether it is lit.
    pub lit: Vec<bool>,
}

impl Track {
    /// The ladder, lit up to `rung`.
    pub fn ladder(theme: Theme, rung: u8) -> Self {
        let lit = (1..=Ladder::TOP).map(|step| step <= rung).collect();
        Self { theme, tone: Tone::Focus, lit }
    }

    /// The columns that it takes, out of `room`.
    pub fn width(&self, room: u16) -> u16 {
        let pitch = self.pitch(room);
        self.lit.len() as u16 * pitch - u16::from(pitch > 1)
    }

    /// The columns from one square to the next.
    fn pitch(&self, room: u16) -> u16 {
        ((room + 1) / self.lit.len() as u16).clamp(1, SMALL_PITCH)
    }

    fn ink(&self, is_lit: bool) -> Style {
        if is_lit { self.theme.ink(self.tone) } else { self.theme.faint() }
    }
}

impl Widget for &Track {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let pitch = self.pitch(area.width);
        let has_colour = theme.marks() == Marks::Emoji;
        if has_colour && pitch == SMALL_PITCH {
            let inks: Vec<Style> = self.lit.iter().map(|&is_lit| self.ink(is_lit)).collect();
            let mosaic = Mosaic { theme, inks: &inks, columns: inks.len() as u16, pitch };
            return mosaic.render(area.cut_left(self.width(area.width)), buf);
        }
        // With no gap between them, the larger squares would run together.
        let square = if pitch > 1 { "■" } else { "▪" };
        let mark = |&is_lit: &bool| {
            // Without colour, only its shape tells a square that is lit from one that is not.
            let (symbol, ink) =
                if is_lit || has_colour { (square, self.ink(is_lit)) } else { ("·", QUIET) };
            Span::styled(format!("{symbol:<0$}", usize::from(pitch)), ink)
        };
        self.lit.iter().map(mark).collect::<Line>().render(area, buf);
    }
}
