//! The stars of a level, in text and as pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::pixels::{self, Bitmap};
use super::text::Label;
use crate::play::STARS_PER_LEVEL;
use crate::tui::areas::Cut;
use crate::tui::theme::{QUIET, Theme, Tone};

/// A picture of a star, and the pixels that it takes with the gap beside it.
struct Star {
    picture: &'static str,
    size: Size,
}

const GAP: u16 = 1;
const LARGE: Star =
    Star { picture: include_str!("../../../assets/star.txt"), size: Size::new(10, 8) };
const SMALL: Star =
    Star { picture: include_str!("../../../assets/star-small.txt"), size: Size::new(8, 6) };

/// Drawn in characters, at the size of the small star.
const ASCII: &str = include_str!("../../../assets/star-ascii.txt");

/// `★★☆`.
pub fn in_text(theme: Theme, count: usize) -> Line<'static> {
    let lit = Span::styled("★".repeat(count), theme.ink(Tone::Warm).bold());
    vec![lit, Span::styled("☆".repeat(STARS_PER_LEVEL - count), QUIET)].into()
}

/// A row of stars for the dark ground, as large as fits.
pub struct BigStars {
    pub theme: Theme,
    /// How many of the stars are lit.
    pub count: usize,
}

impl BigStars {
    pub const HEIGHT: u16 = LARGE.size.height / 2;

    /// What the pictures take of `room`, unless there is only room for stars in text.
    pub fn size_in(&self, room: Size) -> Option<Size> {
        let in_ascii = Some(SMALL.row(1)).filter(|&row| Rect::from(room).holds(row));
        self.fitting(room).map(|(star, scale)| star.row(scale)).or(in_ascii)
    }

    /// The finer of the two stars that fits three times in `room`, and the scale to draw it at.
    fn fitting(&self, room: Size) -> Option<(Star, u16)> {
        [LARGE, SMALL].into_iter().find_map(|star| {
            let row = star.row(1);
            let largest = (room.width / row.width).min(room.height / row.height);
            Some((star, (1..=largest).rfind(|&scale| self.theme.has_scale(scale))?))
        })
    }

    fn render_pixels(&self, star: Star, scale: u16, place: Rect, buf: &mut Buffer) {
        let BigStars { theme, count } = *self;
        let rows: Vec<&str> = star.picture.lines().collect();
        let pixel = |x: u16, y: u16| {
            let (x, y) = (x / scale, y / scale);
            pixels::pixel_of(&rows, x % star.size.width, y)?;
            match usize::from(x / star.size.width) < count {
                true => Some(theme.ink(Tone::Warm)),
                false => theme.color.then(|| theme.faint()),
            }
        };
        Bitmap { theme, pixel: &pixel }.render(place, buf);

        if !theme.color {
            self.render_hollow(star, scale, place, buf);
        }
    }

    fn render_ascii(&self, place: Rect, buf: &mut Buffer) {
        for lit in SMALL.places(1, place).take(self.count) {
            Text::styled(ASCII, self.theme.ink(Tone::Warm).bold()).render(lit, buf);
        }
        self.render_hollow(SMALL, 1, place, buf);
    }

    /// Draws a small `☆` for each star not yet earned. It is for themes in which a dim star would
    /// look lit.
    fn render_hollow(&self, star: Star, scale: u16, place: Rect, buf: &mut Buffer) {
        for unlit in star.places(scale, place).skip(self.count) {
            Span::styled("☆", QUIET).render(unlit.middle(Size::new(1, 1)), buf);
        }
    }
}

impl Star {
    /// The characters that a level's stars take at this `scale`.
    fn row(&self, scale: u16) -> Size {
        let width = STARS_PER_LEVEL as u16 * self.size.width - GAP;
        Size::new(scale * width, scale * self.size.height / 2)
    }

    /// The place of each star in such a `row`.
    fn places(&self, scale: u16, row: Rect) -> impl Iterator<Item = Rect> + use<> {
        let pitch = scale * self.size.width;
        let place =
            move |index: u16| Rect { x: row.x + index * pitch, width: pitch - scale * GAP, ..row };
        (0..STARS_PER_LEVEL as u16).map(place)
    }
}

impl Widget for &BigStars {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if let Some((star, scale)) = self.fitting(area.as_size()) {
            let place = area.middle(star.row(scale));
            self.render_pixels(star, scale, place, buf);
        } else if area.holds(SMALL.row(1)) {
            // Only ASCII comes here, since it has no half blocks for a star of that size.
            self.render_ascii(area.middle(SMALL.row(1)), buf);
        } else {
            let row = area.middle(Size::new(area.width, 1));
            Label::new(in_text(self.theme, self.count)).centered().render(row, buf);
        }
    }
}

/// One lit star for the dark ground, as large as fits.
pub struct LoneStar(pub Theme);

impl Widget for &LoneStar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let LoneStar(theme) = *self;
        let ink = theme.ink(Tone::Warm);
        let size = Size::new(LARGE.size.width - GAP, BigStars::HEIGHT);
        let largest = (area.width / size.width).min(area.height / size.height);
        let Some(scale) = (1..=largest).rfind(|&scale| theme.has_scale(scale)) else {
            return Span::styled("★", ink.bold()).render(area.middle(Size::new(1, 1)), buf);
        };
        let rows: Vec<&str> = LARGE.picture.lines().collect();
        let pixel = |x: u16, y: u16| pixels::pixel_of(&rows, x / scale, y / scale).map(|_| ink);
        let place = area.middle(Size::new(scale * size.width, scale * size.height));
        Bitmap { theme, pixel: &pixel }.render(place, buf);
    }
}
