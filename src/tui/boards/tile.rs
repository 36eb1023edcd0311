//! One cell of Number Detection, from a single row tall to a large card.

use std::borrow::Cow;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::Line;

use crate::games::grid::Face;
use crate::text::STEP;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};
use crate::tui::widgets::pixels;

pub struct Tile {
    pub face: Face,
    pub cursor: bool,
    pub best: bool,
}

impl Tile {
    /// `area` includes the gap below the tile.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (tone, mark, number, caption) = match self.face {
            Face::Down => (Tone::Calm, " · ", None, String::new()),
            Face::Lit => (Tone::Warm, " ? ", None, String::new()),
            Face::Missed { number, steps } => {
                (Tone::Hot, "✗", Some(number), STEP.count(steps.into()))
            }
            Face::Found(number) => (Tone::Success, "✓", Some(number), String::new()),
            Face::Escaped(number) => (Tone::Focus, "▸", Some(number), "here".into()),
        };
        let (mut face, style) = if canvas.theme.color {
            solid(canvas, area, tone)
        } else {
            self.outlined(canvas, area)
        };
        if self.cursor && face.height >= 3 && canvas.theme.color {
            corners(canvas, face, style.bold());
        }

        let middle = Rect { x: area.x, width: area.width, ..face.middle(Size::new(1, 1)) };
        let label: Cow<str> = match number {
            Some(number) if face.height >= 5 && !canvas.theme.ascii => {
                let mut card = face.middle(Size::new(face.width, 5));
                card.cut_top(1);
                let digits = card.cut_top(pixels::LETTER_HEIGHT);
                pixels::large(canvas, digits, &number.to_string(), style);
                let caption = format!("{mark} {caption}");
                return canvas.line(card, Line::styled(caption.trim(), style).centered());
            }
            Some(number) if face.width >= 9 => format!("{mark}  {number}").into(),
            Some(number) => format!("{mark}{number}").into(),
            None if self.best => " ★ ".into(),
            None if self.face == Face::Lit && !canvas.theme.color => "▒?▒".into(),
            None => mark.into(),
        };
        // A miss keeps its colour under the cursor, which is on it just as it is made.
        let highlight = match tone {
            _ if self.best => Tone::Success,
            Tone::Hot => Tone::Hot,
            _ => Tone::Focus,
        };
        let (label, label_style) = match self.face {
            _ if self.cursor => (format!("[{label}]").into(), canvas.theme.tile(highlight).bold()),
            _ if self.best => (label, canvas.theme.tile(highlight).bold()),
            Face::Down => (label, style),
            _ => (label, style.bold()),
        };
        let place = middle.middle(Size::new(label.chars().count() as u16, 1));
        canvas.put(place.x, place.y, &label, label_style);
        let corners = if self.cursor { 2 } else { 0 };
        if !caption.is_empty() && caption.len() + corners <= face.width.into() {
            face.cut_top(middle.bottom() - face.y);
            canvas.line(face, Line::styled(caption, style).centered());
        }
    }

    /// Without colour, a tile is a box, or a patch of texture where there is no room for one.
    fn outlined(&self, canvas: &mut Canvas, mut area: Rect) -> (Rect, Style) {
        let boxed = area.height >= 3;
        let face = if boxed {
            // An odd height leaves the label a middle row.
            area.height -= 1 - area.height % 2;
            let (lines, style) = match self.face {
                _ if self.cursor => (border::THICK, STRONG),
                Face::Down => (border::ROUNDED, QUIET),
                _ => (border::ROUNDED, PLAIN),
            };
            canvas.outline(area, lines, style);
            area.inner(Margin::new(1, 1))
        } else {
            area.cut_top(1)
        };
        match self.face {
            Face::Lit => canvas.fill(face, "▒", PLAIN),
            Face::Down if !boxed => canvas.fill(face, "░", QUIET),
            _ => {}
        }
        (face, PLAIN)
    }
}

/// Paints a face, and gives it with its style. Half blocks make
/// the gap between tiles as thin as the one beside them.
fn solid(canvas: &mut Canvas, mut area: Rect, tone: Tone) -> (Rect, Style) {
    let theme = canvas.theme;
    if area.height.is_multiple_of(2) || (theme.ascii && area.height > 1) {
        canvas.fill(area.cut_bottom(1), "▀", theme.shadow(tone));
    } else if area.height > 1 {
        canvas.fill(area.cut_top(1), "▄", theme.face(tone));
        canvas.fill(area.cut_bottom(1), "▀", theme.face(tone));
    }
    canvas.fill(area, " ", theme.tile(tone));
    (area, theme.tile(tone))
}

/// A few marks rather than a new colour, so that a move writes little at any size.
fn corners(canvas: &mut Canvas, face: Rect, style: Style) {
    let (right, bottom) = (face.right() - 1, face.bottom() - 1);
    for (x, y, corner) in
        [(face.x, face.y, "┏"), (right, face.y, "┓"), (face.x, bottom, "┗"), (right, bottom, "┛")]
    {
        canvas.put(x, y, corner, style);
    }
}
