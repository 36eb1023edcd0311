//! Large lettering and the logo, drawn two pixels to a character.

use std::iter::repeat_n;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::tui::areas::Cut;
use crate::tui::theme::{Theme, Tone};

/// A line for each character: the character, then its five rows.
const FONT: &str = include_str!("../../../assets/font.txt");
const FONT_ROWS: usize = 5;
pub const LETTER_HEIGHT: u16 = height(1);

/// `#` is lettering; `c`, `w` and `h` are the cold, warm and hot rings of the target.
const LOGO: &str = include_str!("../../../assets/banner.txt");
const ASCII_LOGO: &str = include_str!("../../../assets/banner-ascii.txt");

/// The name of the game, beside a target.
pub struct Logo {
    pub theme: Theme,
}

impl Logo {
    pub const SIZE: Size = Size::new(56, 7);
}

impl Widget for &Logo {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        if theme.ascii {
            let text = Text::styled(ASCII_LOGO, theme.ink(Tone::Focus).bold());
            let area = area.middle(Size::new(text.width() as u16, Logo::SIZE.height));
            return text.render(area, buf);
        }
        let paint = |pixel: u8| match pixel {
            b'c' => theme.ink(Tone::Cold),
            b'w' => theme.ink(Tone::Warm),
            b'h' => theme.ink(Tone::Hot),
            _ => theme.ink(Tone::Focus),
        };
        let bitmap = Bitmap { theme, rows: LOGO.lines().collect(), paint: &paint };
        bitmap.render(area.middle(Logo::SIZE), buf);
    }
}

/// The rows that lettering takes, when each pixel of the font is `scale` pixels square.
pub const fn height(scale: u16) -> u16 {
    (FONT_ROWS as u16 * scale).div_ceil(2)
}

/// The rows of pixels that spell a text.
pub struct Lettering(Vec<String>);

impl Lettering {
    /// Spells `text`, if the font has all its characters.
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

    /// Moves the letters down by half a row, if they leave half of their last row empty.
    pub fn lowered(mut self) -> Self {
        if !self.0.len().is_multiple_of(2) {
            self.0.insert(0, ".".repeat(self.0[0].len()));
        }
        self
    }

    pub fn size(&self) -> Size {
        Size::new(self.0[0].len() as u16, (self.0.len() as u16).div_ceil(2))
    }

    pub fn rows(&self) -> Vec<&str> {
        self.0.iter().map(String::as_str).collect()
    }
}

/// A picture with a byte for each pixel, in which `.` is clear.
pub struct Bitmap<'a> {
    pub theme: Theme,
    pub rows: Vec<&'a str>,
    /// The style for a pixel's byte.
    pub paint: &'a dyn Fn(u8) -> Style,
}

impl Bitmap<'_> {
    fn pixel(&self, x: u16, y: u16) -> Option<Style> {
        let pixel = *self.rows.get(usize::from(y))?.as_bytes().get(usize::from(x))?;
        (pixel != b'.').then(|| (self.paint)(pixel))
    }
}

impl Widget for &Bitmap<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for position in area.positions() {
            let (x, y) = (position.x - area.x, 2 * (position.y - area.y));
            let (symbol, style) = match (self.pixel(x, y), self.pixel(x, y + 1)) {
                // Solid even in ASCII, where a block would turn into a faint `#`.
                (Some(top), Some(_)) if self.theme.ascii => (" ", top.reversed()),
                (Some(top), Some(bottom)) if top == bottom => ("█", top),
                (Some(top), Some(bottom)) => ("▀", Style { bg: bottom.fg, ..top }),
                (Some(top), None) => ("▀", top),
                (None, Some(bottom)) => ("▄", bottom),
                (None, None) => continue,
            };
            if let Some(cell) = buf.cell_mut(position) {
                cell.set_symbol(symbol).set_style(style);
            }
        }
    }
}
