//! The stars of a level, in text and as pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::pixels::{self, Bitmap};
use super::text::Label;
use crate::play::STARS_PER_LEVEL;
use crate::tui::areas::Cut;
use crate::tui::theme::{QUIET, Theme, Tone};

const PICTURE: &str = include_str!("../../../assets/star.txt");
const GAP: u16 = 1;
/// The pixels of one star, with the gap beside it.
const STAR: Size = Size::new(10, 8);

/// `★★☆`.
pub fn in_text(theme: Theme, count: usize) -> Line<'static> {
    let lit = Span::styled("★".repeat(count), theme.ink(Tone::Warm).bold());
    vec![lit, Span::styled("☆".repeat(STARS_PER_LEVEL - count), QUIET)].into()
}

/// A row of stars for the dark ground, as large as fits.
pub struct BigStars {
    pub theme: Theme,
    pub count: usize,
}

impl BigStars {
    pub const HEIGHT: u16 = STAR.height / 2;
}

impl Widget for &BigStars {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BigStars { theme, count } = *self;
        let width = STARS_PER_LEVEL as u16 * STAR.width - GAP;
        let scale = (area.width / width).min(area.height / BigStars::HEIGHT);
        // Without colour, only its shape tells a star that is lit from one that is not.
        if scale == 0 || theme.ascii || !theme.color {
            let row = area.middle(Size::new(area.width, 1));
            return Label::new(in_text(theme, count)).centered().render(row, buf);
        }
        let rows: Vec<&str> = PICTURE.lines().collect();
        let pixel = |x: u16, y: u16| {
            let (x, y) = (x / scale, y / scale);
            pixels::pixel_of(&rows, x % STAR.width, y)?;
            Some(if usize::from(x / STAR.width) < count {
                theme.ink(Tone::Warm)
            } else {
                theme.faint()
            })
        };
        let place = area.middle(Size::new(scale * width, scale * BigStars::HEIGHT));
        Bitmap { theme, pixel: &pixel }.render(place, buf);
    }
}
