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
pub const LARGEST_SCALE: u16 = 4;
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

/// A picture of square pixels, one above the other in each cell.
pub struct Bitmap<'a> {
    pub theme: Theme,
    /// The ink of the pixel at (`x`, `y`), counted from the top left, unless it is clear.
    pub pixel: &'a dyn Fn(u16, u16) -> Option<Style>,
}

impl Bitmap<'_> {
    /// The symbol and style of a cell with these two pixels, unless both are clear.
    ///
    /// Many terminals leave a gap between the characters of two rows, which would cut a `█` off
    /// from the one below and make 27 read as "2?". A cell's background has no such gap. So in
    /// colour the top pixel is the background, by reverse video, and `▄` draws the bottom one.
    fn cell(&self, top: Option<Style>, bottom: Option<Style>) -> Option<(&'static str, Style)> {
        let Theme { color, ascii, .. } = self.theme;
        Some(match (top, bottom) {
            (None, None) => return None,
            (None, Some(bottom)) => ("▄", bottom),
            (Some(top), Some(_)) if ascii => (" ", top.reversed()),
            (Some(top), None) if ascii || !color => ("▀", top),
            (Some(top), Some(_)) if !color => ("█", top),
            (Some(top), None) => ("▄", top.reversed()),
            (Some(top), Some(bottom)) if top == bottom => (" ", top.reversed()),
            (Some(top), Some(bottom)) => ("▄", Style { bg: bottom.fg, ..top }.reversed()),
        })
    }
}

impl Widget for &Bitmap<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for position in area.positions() {
            let (x, y) = (position.x - area.x, 2 * (position.y - area.y));
            let drawn = self.cell((self.pixel)(x, y), (self.pixel)(x, y + 1));
            if let (Some((symbol, style)), Some(cell)) = (drawn, buf.cell_mut(position)) {
                cell.set_symbol(symbol).set_style(style);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Cell;
    use ratatui::style::{Color, Modifier};

    use super::*;

    /// The colours at the top and at the bottom of a cell, on a terminal that spaces its lines.
    /// There the top of a cell shows only its background.
    fn seen(cell: &Cell) -> [Color; 2] {
        let is_reversed = cell.modifier.contains(Modifier::REVERSED);
        let (ink, background) = if is_reversed { (cell.bg, cell.fg) } else { (cell.fg, cell.bg) };
        [background, if cell.symbol() == "▄" { ink } else { background }]
    }

    #[test]
    fn a_picture_in_colour_needs_no_block_that_reaches_the_top_of_its_cell() {
        let theme = Theme { color: true, ascii: false, has_ground: false };
        let inks = [None, Some(Color::Red), Some(Color::Blue)];
        for pixels in inks.into_iter().flat_map(|top| inks.map(|bottom| [top, bottom])) {
            let pixel = |_, y: u16| pixels[usize::from(y)].map(|ink| Style::new().fg(ink));
            let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 1));
            Bitmap { theme, pixel: &pixel }.render(buffer.area, &mut buffer);
            assert_eq!(seen(&buffer[(0, 0)]), pixels.map(|ink| ink.unwrap_or(Color::Reset)));
        }
    }
}
