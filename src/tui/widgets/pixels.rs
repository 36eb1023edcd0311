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
    /// The symbol and style of the cell whose top pixel is at (`x`, `y`), unless it is all clear.
    ///
    /// Many terminals leave a gap between the characters of two rows, which would cut a `█` off
    /// from the one below and make 27 read as "2?". A cell's background has no such gap. So in
    /// colour, a stroke that goes from one row to the next is background in both, by reverse
    /// video, and a half block only covers the half of the cell that is clear.
    fn cell(&self, x: u16, y: u16) -> Option<(&'static str, Style)> {
        let Theme { color, ascii, .. } = self.theme;
        let goes_on_below = || (self.pixel)(x, y + 2).is_some();
        Some(match ((self.pixel)(x, y), (self.pixel)(x, y + 1)) {
            (None, None) => return None,
            (None, Some(bottom)) if color && !ascii && goes_on_below() => ("▀", bottom.reversed()),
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
            let drawn = self.cell(x, y);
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

    /// The colours of a cell from top to bottom: its upper pixel, its lower pixel, and the gap
    /// that a terminal with spaced lines leaves at its edges.
    fn colours(cell: &Cell) -> [Color; 3] {
        let is_reversed = cell.modifier.contains(Modifier::REVERSED);
        let (ink, background) = if is_reversed { (cell.bg, cell.fg) } else { (cell.fg, cell.bg) };
        let half = |blocks: &str| if blocks.contains(cell.symbol()) { ink } else { background };
        [half("█▀"), half("█▄"), background]
    }

    #[test]
    fn a_stroke_in_colour_is_not_cut_by_a_gap_between_rows() {
        let theme = Theme { color: true, ascii: false, has_ground: false };
        let inks = [Color::Reset, Color::Red, Color::Blue];
        // Every column of four pixels, in which `Reset` is clear.
        for number in 0..81 {
            let column = [1, 3, 9, 27].map(|place| inks[number / place % 3]);
            let pixel = |_, y: u16| {
                let ink = column.get(usize::from(y)).filter(|&&ink| ink != Color::Reset)?;
                Some(Style::new().fg(*ink))
            };
            let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 2));
            Bitmap { theme, pixel: &pixel }.render(buffer.area, &mut buffer);
            let [[a, b, upper_gap], [c, d, lower_gap]] = [0, 1].map(|y| colours(&buffer[(0, y)]));
            assert_eq!([a, b, c, d], column);
            if b != Color::Reset && c != Color::Reset {
                assert!(![upper_gap, lower_gap].contains(&Color::Reset), "{column:?}");
            }
        }
    }
}
