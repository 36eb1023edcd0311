//! Large lettering and the banner, drawn two pixels to a character.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{PLAIN, STRONG, Tone};

/// A line for each character: the character, then its five rows.
const FONT: &str = include_str!("../../../assets/font.txt");
const FONT_ROWS: usize = 5;
pub const LETTER_HEIGHT: u16 = 3;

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
    match lettering(text) {
        Some(rows)
            if !canvas.theme.ascii
                && rows[0].len() <= area.width.into()
                && area.height >= LETTER_HEIGHT =>
        {
            let area = area.middle(Size::new(rows[0].len() as u16, LETTER_HEIGHT));
            draw(canvas, area, &rows, |_| style);
        }
        _ => canvas.line(
            area.middle(Size::new(area.width, 1)),
            Line::styled(text, STRONG.patch(style)).centered(),
        ),
    }
}

/// The rows of pixels that spell `text`, if the font has all its characters.
fn lettering(text: &str) -> Option<[String; FONT_ROWS]> {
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
    Some(rows)
}

fn draw(canvas: &mut Canvas, area: Rect, rows: &[impl AsRef<str>], paint: impl Fn(u8) -> Style) {
    let pixel = |x: u16, y: u16| {
        let pixel = *rows.get(usize::from(y))?.as_ref().as_bytes().get(usize::from(x))?;
        (pixel != b'.').then(|| paint(pixel))
    };
    for position in area.positions() {
        let (x, y) = (position.x - area.x, 2 * (position.y - area.y));
        let (symbol, style) = match (pixel(x, y), pixel(x, y + 1)) {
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
