//! One cell of Number Detection, from a single row tall to a large card.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use crate::games::grid::{Face, STEP};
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
            Face::Down => (Tone::Calm, "·", None, String::new()),
            Face::Lit => (Tone::Warm, "?", None, String::new()),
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
        let label = match number {
            Some(number) if face.height >= 5 && !canvas.theme.ascii => {
                let mut card = face.middle(Size::new(face.width, 5));
                card.cut_top(1);
                pixels::large(
                    canvas,
                    card.cut_top(pixels::LETTER_HEIGHT),
                    &number.to_string(),
                    style,
                );
                return canvas.line(
                    card,
                    Line::styled(format!("{mark} {caption}").trim(), style).centered(),
                );
            }
            Some(number) if face.width >= 9 => format!("{mark}  {number}"),
            Some(number) => format!("{mark}{number}"),
            None if self.best => " ★ ".into(),
            None if self.face == Face::Lit && !canvas.theme.color => format!("▒{mark}▒"),
            None => format!(" {mark} "),
        };
        let label = match (self.cursor, self.best) {
            (true, best) => {
                // A miss keeps its colour, since the cursor is on it just as it is made.
                let tone = if best {
                    Tone::Success
                } else if tone == Tone::Hot {
                    tone
                } else {
                    Tone::Focus
                };
                Line::styled(format!("[{label}]"), canvas.theme.tile(tone).bold())
            }
            (_, true) => Line::styled(label, canvas.theme.tile(Tone::Success).bold()),
            _ if self.face == Face::Down => Line::styled(label, style),
            _ => Line::styled(label, style.bold()),
        };
        canvas.line(middle.middle(Size::new(label.width() as u16, 1)), label);
        face.cut_top(middle.bottom() - face.y);
        if caption.len() <= face.width.into() && !self.cursor {
            canvas.line(face, Line::styled(caption, style).centered());
        }
    }

    /// Without colour, a tile is a box, or a patch of texture where there is no room for one.
    fn outlined(&self, canvas: &mut Canvas, mut area: Rect) -> (Rect, Style) {
        let boxed = area.height >= 3;
        let face = if boxed {
            // An odd height leaves the label a middle row.
            area.height -= 1 - area.height % 2;
            let (border, style) = match self.face {
                _ if self.cursor => (BorderType::Thick, STRONG),
                Face::Down => (BorderType::Rounded, QUIET),
                _ => (BorderType::Rounded, PLAIN),
            };
            canvas.render(Block::bordered().border_type(border).border_style(style), area);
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
