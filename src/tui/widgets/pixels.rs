//! Large lettering and the banner, drawn two pixels to a character.

use std::iter::repeat_n;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{PLAIN, STRONG, Tone};

/// A line for each character: the character, then its five rows.
const FONT: &str = include_str!("../../../assets/font.txt");
const FONT_ROWS: usize = 5;
pub const LETTER_HEIGHT: u16 = height(1);

/// `#` is lettering; `c`, `w` and `h` are the cold, warm and hot rings of the target.
const BANNER: &str = include_str!("../../../assets/banner.txt");
const ASCII_BANNER: &str = include_str!("../../../assets/banner-ascii.txt");
pub const BANNER_SIZE: Size = Size::new(56, 7);

pub fn banner(canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    if theme.ascii {
        let width = ASCII_BANNER.lines().map(str::len).max().unwrap_or(0) as u16;
        let mut area = area.middle(Size::new(width, BANNER_SIZE.height));
        let style = theme.ink(Tone::Focus).bold();
        return ASCII_BANNER
            .lines()
            .for_each(|line| canvas.line(area.cut_top(1), Line::styled(line, style)));
    }
    let paint = |pixel: u8| match pixel {
        b'c' => theme.ink(Tone::Cold),
        b'w' => theme.ink(Tone::Warm),
        b'h' => theme.face(Tone::Hot),
        _ => theme.ink(Tone::Focus),
    };
    draw(canvas, area.middle(BANNER_SIZE), &BANNER.lines().collect::<Vec<_>>(), paint);
}

/// Draws `text` in the middle of `area`: large if it can be, and in bold if not.
pub fn large(canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
    let fits = |lettering: &Lettering| area.middle(lettering.size()).as_size() == lettering.size();
    match Lettering::of(text, 1).filter(fits) {
        Some(lettering) if !canvas.theme.ascii => lettering.draw(canvas, area, style),
        _ => canvas.line(
            area.middle(Size::new(area.width, 1)),
            Line::styled(text, STRONG.patch(style)).centered(),
        ),
    }
}

/// The rows that lettering takes, when each pixel of the font is `scale` pixels square.
pub const fn height(scale: u16) -> u16 {
    (FONT_ROWS as u16 * scale).div_ceil(2)
}

/// The rows of pixels that spell a text.
pub struct Lettering(Vec<String>);

impl Lettering {
    /// There is none unless the font has all the characters.
    pub fn of(text: &str, scale: u16) -> Option<Self> {
        let mut rows = <[String; FONT_ROWS]>::default();
        for character in text.chars() {
            let glyph = match character {
                ' ' => ". . . . .",
                _ => FONT.lines().find_map(|line| line.strip_prefix(character))?,
            };
            for (row, pixels) in rows.iter_mut().zip(glyph.split_whitespace()) {
                *row += if row.is_empty() { "" } else { "." };
                *row += pixels;
            }
        }
        let scale = usize::from(scale);
        let widened = |row: String| row.chars().flat_map(|pixel| repeat_n(pixel, scale)).collect();
        Some(Self(rows.into_iter().flat_map(|row| repeat_n(widened(row), scale)).collect()))
    }

    /// On the foot of its last row, if it does not fill that row.
    pub fn lowered(mut self) -> Self {
        if !self.0.len().is_multiple_of(2) {
            self.0.insert(0, ".".repeat(self.0[0].len()));
        }
        self
    }

    pub fn size(&self) -> Size {
        Size::new(self.0[0].len() as u16, (self.0.len() as u16).div_ceil(2))
    }

    /// In the middle of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, style: Style) {
        draw(canvas, area.middle(self.size()), &self.0, |_| style);
    }
}

fn draw(canvas: &mut Canvas, area: Rect, rows: &[impl AsRef<str>], paint: impl Fn(u8) -> Style) {
    let pixel = |x: u16, y: u16| {
        let pixel = *rows.get(usize::from(y))?.as_ref().as_bytes().get(usize::from(x))?;
        (pixel != b'.').then(|| paint(pixel))
    };
    for position in area.positions() {
        let (x, y) = (position.x - area.x, 2 * (position.y - area.y));
        let (symbol, style) = match (pixel(x, y), pixel(x, y + 1)) {
            // Solid even in ASCII, where a block would turn into a faint `#`.
            (Some(top), Some(_)) if canvas.theme.ascii => (" ", top.reversed()),
            (Some(top), Some(bottom)) if top == bottom => ("█", top),
            (Some(top), bottom) => {
                ("▀", bottom.and_then(|b| b.fg).map_or(PLAIN, |fg| PLAIN.bg(fg)).patch(top))
            }
            (None, Some(bottom)) => ("▄", bottom),
            (None, None) => continue,
        };
        canvas.put(position.x, position.y, symbol, style);
    }
}
