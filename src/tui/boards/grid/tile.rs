//! One cell of Number Detection, from a single row tall to a large card.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::Line;

use crate::games::grid::Face;
use crate::text::STEP;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};
use crate::tui::widgets::pixels;

/// A face this tall shows its number in large digits.
const CARD_HEIGHT: u16 = 5;
/// A face this tall has room for a frame.
const FRAMED_HEIGHT: u16 = 3;
/// A face this wide sets its mark apart from its number.
const ROOMY_WIDTH: u16 = 9;

pub struct Tile {
    pub face: Face,
    /// The answer that a guess would get if the target were here.
    pub steps: Option<u8>,
    pub is_cursor: bool,
    pub is_starred: bool,
    pub is_tied: bool,
}

/// What a tile says, however large it is drawn.
struct Content {
    tone: Tone,
    mark: &'static str,
    number: Option<u8>,
    caption: String,
}

impl Tile {
    /// `area` includes the gap below the tile.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.is_blank() && canvas.theme.color {
            let (face, style) = solid(canvas, area, Tone::Calm);
            let middle = face.middle(Size::new(1, 1));
            return canvas.fill(middle, "·", style);
        }
        let content = self.content();
        let (face, style) = if canvas.theme.color {
            solid(canvas, area, content.tone)
        } else {
            self.outlined(canvas, area)
        };
        if self.is_cursor && face.height >= FRAMED_HEIGHT && canvas.theme.color {
            corners(canvas, face, style.bold());
        }
        match content.number {
            Some(number) if face.height >= CARD_HEIGHT && !canvas.theme.ascii => {
                let mut card = face.middle(Size::new(face.width, CARD_HEIGHT));
                card.cut_top(1);
                let digits = card.cut_top(pixels::LETTER_HEIGHT);
                pixels::large(canvas, digits, &number.to_string(), style);
                let caption = format!("{} {}", content.mark, content.caption);
                canvas.line(card, Line::styled(caption.trim(), style).centered());
            }
            _ => self.draw_label(canvas, face, &content, style),
        }
    }

    /// Most tiles are, and they need no words made for them.
    fn is_blank(&self) -> bool {
        let is_marked = self.is_cursor || self.is_starred || self.is_tied || self.steps.is_some();
        self.face == Face::Down && !is_marked
    }

    fn content(&self) -> Content {
        let (tone, mark, number) = match self.face {
            _ if self.is_tied => (Tone::Focus, "?", None),
            Face::Down => (Tone::Calm, "·", None),
            Face::Lit => (Tone::Warm, "?", None),
            Face::Missed { number, .. } => (Tone::Hot, "✗", Some(number)),
            Face::Found(number) => (Tone::Success, "✓", Some(number)),
            Face::Escaped(number) => (Tone::Focus, "▸", Some(number)),
        };
        let caption = match (self.face, self.steps) {
            (Face::Missed { steps, .. }, _) => STEP.count(steps.into()),
            (Face::Escaped(_), _) => "here".into(),
            (_, Some(1)) => STEP.0.into(),
            (_, Some(_)) => STEP.1.into(),
            (_, None) => String::new(),
        };
        Content { tone, mark, number, caption }
    }

    fn label(&self, content: &Content, width: u16, has_color: bool) -> String {
        let mark = content.mark;
        match (content.number, self.steps) {
            (Some(number), _) if width >= ROOMY_WIDTH => format!("{mark}  {number}"),
            (Some(number), _) => format!("{mark}{number}"),
            (None, Some(steps)) if self.is_starred && self.is_tied => format!("★?{steps}"),
            (None, Some(steps)) if self.is_starred => format!("★{steps:>2}"),
            (None, Some(steps)) if self.is_tied => format!("?{steps:>2}"),
            (None, Some(steps)) => format!("{steps:^3}"),
            (None, None) if self.is_starred => " ★ ".into(),
            (None, None) if self.face == Face::Lit && !has_color => "▒?▒".into(),
            (None, None) => format!(" {mark} "),
        }
    }

    fn draw_label(&self, canvas: &mut Canvas, mut face: Rect, content: &Content, style: Style) {
        let theme = canvas.theme;
        let label = self.label(content, face.width, theme.color);
        let label = if self.is_cursor { format!("[{label}]") } else { label };
        let label_style = match content.tone {
            _ if self.is_starred => theme.tile(Tone::Success).bold(),
            // A miss keeps its colour under the cursor, which is on it just as it is made.
            Tone::Hot if self.is_cursor => theme.tile(Tone::Hot).bold(),
            _ if self.is_cursor || self.is_tied => theme.tile(Tone::Focus).bold(),
            Tone::Calm => style,
            _ => style.bold(),
        };
        let middle = face.middle(Size::new(1, 1));
        canvas.put(middle.x - label.chars().count() as u16 / 2, middle.y, &label, label_style);

        let corners = if self.is_cursor { 2 } else { 0 };
        if content.caption.len() + corners <= face.width.into() {
            face.cut_top(middle.bottom() - face.y);
            canvas.line(face, Line::styled(content.caption.as_str(), style).centered());
        }
    }

    /// Without colour, a tile is a box, or a patch of texture where there is no room for one.
    fn outlined(&self, canvas: &mut Canvas, mut area: Rect) -> (Rect, Style) {
        let boxed = area.height >= FRAMED_HEIGHT;
        let face = if boxed {
            // An odd height leaves the label a middle row.
            area.height -= 1 - area.height % 2;
            let (lines, style) = match self.face {
                _ if self.is_cursor => (border::THICK, STRONG),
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

/// The place of a tile that is out of play.
pub fn draw_gap(canvas: &mut Canvas, area: Rect, is_cursor: bool) {
    let row =
        Rect { y: area.y + area.height.saturating_sub(1) / 2, height: area.height.min(1), ..area };
    let mark = match is_cursor {
        true => Line::styled("[ ✓ ]", canvas.theme.ink(Tone::Focus).bold()),
        false => Line::styled("✓", QUIET),
    };
    canvas.line(row, mark.centered());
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
    let right = face.right() - 1;
    let bottom = face.bottom() - 1;
    for (x, y, corner) in
        [(face.x, face.y, "┏"), (right, face.y, "┓"), (face.x, bottom, "┗"), (right, bottom, "┛")]
    {
        canvas.put(x, y, corner, style);
    }
}
