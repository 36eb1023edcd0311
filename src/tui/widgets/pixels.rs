//! Large lettering and pictures, drawn two pixels to a character.

use std::iter::repeat_n;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::tui::theme::Theme;

/// A line for each character: the character, then its five rows.
const FONT: &str = include_str!("../../../assets/font.txt");
const FONT_ROWS: usize = 5;
pub const LETTER_HEIGHT: u16 = height(1);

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

    pub fn has_pixel(&self, x: u16, y: u16) -> bool {
        pixel_of(&self.0, x, y).is_some()
    }
}

/// The byte at (`x`, `y`) of a picture that is written as text, in which `.` is clear.
pub fn pixel_of(rows: &[impl AsRef<str>], x: u16, y: u16) -> Option<u8> {
    let row = rows.get(usize::from(y))?.as_ref();
    row.as_bytes().get(usize::from(x)).copied().filter(|&pixel| pixel != b'.')
}

pub struct Bitmap<'a> {
    pub theme: Theme,
    /// The ink of the pixel at (`x`, `y`), counted from the top left, unless it is clear.
    pub pixel: &'a dyn Fn(u16, u16) -> Option<Style>,
}

impl Widget for &Bitmap<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for position in area.positions() {
            let (x, y) = (position.x - area.x, 2 * (position.y - area.y));
            let (symbol, style) = match ((self.pixel)(x, y), (self.pixel)(x, y + 1)) {
                // Solid even in ASCII, where a block would turn into a faint `#`.
                (Some(top), Some(_)) if self.theme.ascii => (" ", top.reversed()),
                (Some(top), Some(bottom)) if top == bottom || !self.theme.color => ("█", top),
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
