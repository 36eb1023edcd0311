//! The name of the game, around a target whose rings close in.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::pixels::{self, Bitmap};
use crate::tui::areas::Cut;
use crate::tui::motion::Progress;
use crate::tui::theme::{Ground, Theme, Tone};

/// `#` is lettering; `c`, `w` and `h` are the cold, warm and hot rings of the target.
const PICTURE: &str = include_str!("../../../assets/banner.txt");
const ASCII_PICTURE: &str = include_str!("../../../assets/banner-ascii.txt");
/// The middle of the target, in pixels of the picture.
const BULLSEYE: (f64, f64) = (35.0, 7.0);
/// How far outside its place a ring starts, in the same pixels.
const APPROACH: f64 = 30.0;

struct Ring {
    /// Its byte in the picture.
    byte: u8,
    tone: Tone,
    radius: f64,
    /// The part of the motion in which it closes in.
    closing: (f64, f64),
}

const RINGS: [Ring; 3] = [
    Ring { byte: b'h', tone: Tone::Hot, radius: 1.0, closing: (0.0, 0.6) },
    Ring { byte: b'w', tone: Tone::Warm, radius: 3.5, closing: (0.15, 0.8) },
    Ring { byte: b'c', tone: Tone::Cold, radius: 6.0, closing: (0.3, 1.0) },
];

/// Fills its area with a ground, and is twice the size if that fits.
pub struct Logo {
    pub theme: Theme,
    pub progress: Progress,
}

impl Logo {
    pub const SIZE: Size = Size::new(56, 7);
    pub const CLOSING_IN: Duration = Duration::from_millis(500);

    /// The rows that the largest logo takes in `room`: 0 if none fits.
    pub fn rows_in(room: Size) -> u16 {
        let scale = (room.width / Self::SIZE.width).min(room.height / Self::SIZE.height);
        scale.min(2) * Self::SIZE.height
    }

    /// The ink at a point of the picture, which may lie outside it. Letters hide the rings.
    fn ink_at(&self, rows: &[&str], x: f64, y: f64) -> Option<Style> {
        let byte = (x >= 0.0 && y >= 0.0).then(|| pixels::pixel_of(rows, x as u16, y as u16));
        let byte = byte.flatten();
        let distance = (x - BULLSEYE.0).hypot(y - BULLSEYE.1);
        let covers = |ring: &&Ring| {
            let closing = self.progress.between(ring.closing.0, ring.closing.1).slowing();
            let radius = ring.radius + APPROACH * (1.0 - closing.fraction());
            match closing.is_done() {
                true => byte == Some(ring.byte),
                false => closing.has_begun() && (distance - radius).abs() < 0.8,
            }
        };
        let tone = if byte == Some(b'#') { Tone::Focus } else { RINGS.iter().find(covers)?.tone };
        Some(self.theme.on_ground().ink(tone))
    }
}

impl Widget for &Logo {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme.on_ground();
        if theme.ascii {
            let text = Text::styled(ASCII_PICTURE, theme.ink(Tone::Focus).bold());
            let place = area.middle(Size::new(text.width() as u16, Logo::SIZE.height));
            text.render(place, buf);
        } else {
            let scale = (Logo::rows_in(area.as_size()) / Logo::SIZE.height).max(1);
            let left = area.width.saturating_sub(scale * Logo::SIZE.width) / 2;
            let top = area.height.saturating_sub(scale * Logo::SIZE.height);
            let in_picture =
                |at: u16, margin: u16| (f64::from(at) + 0.5 - f64::from(margin)) / f64::from(scale);
            let rows: Vec<&str> = PICTURE.lines().collect();
            let pixel = |x, y| self.ink_at(&rows, in_picture(x, left), in_picture(y, top));
            Bitmap { theme, pixel: &pixel }.render(area, buf);
        }
        Ground(theme).render(area, buf);
    }
}
