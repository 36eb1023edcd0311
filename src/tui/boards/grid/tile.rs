//! One cell of Number Detection, from a single row tall to a large card.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use crate::games::grid::Face;
use crate::text::{BEST, STEP};
use crate::tui::areas::{Cut, row_from};
use crate::tui::theme::{self, Brightness, PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::fill;
use crate::tui::widgets::phrase::Phrase;
use crate::tui::widgets::slab::{BOXED_HEIGHT, Slab};
use crate::tui::widgets::text::Label;

/// From this height, the face of a tile shows its number in large digits.
const CARD_HEIGHT: u16 = 5;
/// A face this tall has room for its digits at twice the size.
const TALL_CARD_HEIGHT: u16 = 9;
/// From this width, the face of a tile has a gap between its mark and its number.
const ROOMY_WIDTH: u16 = 9;

/// One cell of the grid. The area that it is drawn in includes the gap below it.
pub struct Tile {
    pub theme: Theme,
    pub face: Face,
    /// The answer that a guess would get if the target were here.
    pub steps: Option<u8>,
    pub is_cursor: bool,
    /// Whether the coach marks it as a best guess.
    pub is_best: bool,
    /// Whether this is one of the cells that a lost endgame could not tell apart.
    pub is_flagged: bool,
    /// A cross or a hint's mark.
    pub note: Option<&'static str>,
    /// Whether this is an endgame. Its numbers do not matter and are hidden, and lit cells are
    /// dots.
    pub is_endgame: bool,
    /// The light that a ripple or a fade leaves on it.
    pub glow: Option<Brightness>,
    /// The share of its width that shows, which is less than 1 while it turns over.
    pub width: f64,
}

/// What a tile says, however large it is drawn.
struct Content {
    tone: Tone,
    mark: &'static str,
    number: Option<u8>,
    caption: String,
}

impl Widget for &Tile {
    fn render(self, place: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let content = self.content();
        let margin = (f64::from(place.width / 2) * (1.0 - self.width)).round() as u16;
        let area = place.inner(Margin::new(margin, 0));
        let (tone, brightness) =
            self.glow.map_or((content.tone, Brightness::Bright), |glow| (Tone::Warm, glow));
        let slab = Slab { theme, tone, brightness };
        let (face, style) = match theme.color {
            true => (slab.paint(area, buf), slab.style()),
            false => (self.render_outlined(area, buf), PLAIN),
        };
        if area != place {
            return;
        }
        let card = content.number.filter(|_| face.height >= CARD_HEIGHT && !theme.ascii);
        match card {
            Some(number) => self.render_card(&content, number, style, face, buf),
            None => self.render_label(&content, style, face, buf),
        }
        if self.is_cursor {
            self.render_cursor(slab, area, face, buf);
        }
        // The caption is drawn last. One as wide as the tile, such as `2 steps` on 5x5, then covers
        // the sides of the cursor's ring and can be read whole.
        if card.is_none() {
            render_caption(&content.caption, style, face, buf);
        }
    }
}

impl Tile {
    fn content(&self) -> Content {
        let (tone, mark, number) = match self.face {
            _ if self.is_flagged => (Tone::Hot, "●", None),
            Face::Lit if self.is_endgame => (Tone::Warm, "●", None),
            Face::Found(_) if self.is_endgame => (Tone::Success, "✓", None),
            Face::Down => (Tone::Calm, "·", None),
            Face::Lit => (Tone::Warm, "?", None),
            Face::Missed { number, .. } => (Tone::Hot, "✗", Some(number)),
            Face::Found(number) => (Tone::Success, "✓", Some(number)),
            Face::Escaped(number) => (Tone::Focus, "▸", Some(number)),
            Face::Seen(number) => (Tone::Calm, "", Some(number)),
            Face::SeenTarget(number) => (Tone::Warm, "", Some(number)),
        };
        let mark = if self.is_best && number.is_some() { BEST } else { mark };
        let caption = match (self.face, self.steps) {
            (Face::Missed { steps, .. }, _) => STEP.count(steps.into()),
            (Face::Escaped(_), _) => "here".into(),
            (Face::Seen(_) | Face::SeenTarget(_), _) => "seen".into(),
            (_, Some(1)) => STEP.0.into(),
            (_, Some(_)) => STEP.1.into(),
            (_, None) => String::new(),
        };
        Content { tone, mark, number, caption }
    }

    fn label(&self, content: &Content, width: u16) -> String {
        let mark = content.mark;
        let note = self.note.unwrap_or_default();
        match (content.number, self.steps) {
            (Some(number), _) if mark.is_empty() => number.to_string(),
            (Some(number), _) if width >= ROOMY_WIDTH => format!("{mark}  {number}"),
            (Some(number), _) => format!("{mark}{number}"),
            (None, Some(steps)) if self.is_best => format!("{BEST}{steps:>2}"),
            (None, Some(steps)) if self.is_flagged => format!("●{steps:>2}"),
            (None, Some(steps)) if !note.is_empty() => format!("{note}{steps:>2}"),
            (None, Some(steps)) => format!("{steps:^3}"),
            (None, None) if self.is_best => format!(" {BEST} "),
            (None, None) if !note.is_empty() && self.face == Face::Lit => format!(" {mark}{note}"),
            (None, None) if !note.is_empty() => format!(" {note} "),
            (None, None) if self.face == Face::Lit && !self.theme.color => format!("▒{mark}▒"),
            (None, None) => format!(" {mark} "),
        }
    }

    fn render_card(
        &self,
        content: &Content,
        number: u8,
        style: Style,
        face: Rect,
        buf: &mut Buffer,
    ) {
        let rows = if face.height >= TALL_CARD_HEIGHT { TALL_CARD_HEIGHT - 1 } else { CARD_HEIGHT };
        let mut card = face.middle(Size::new(face.width - 2, rows));
        let caption = format!("{} {}", content.mark, content.caption);
        let caption =
            if caption.chars().count() > card.width.into() { &content.caption } else { &caption };
        Label::styled(caption.trim(), style).centered().render(card.cut_bottom(1), buf);
        card.cut_top(1);
        // The number is also in the corner, as on a playing card, where a screen reader can read it.
        let corner = Rect { y: face.y, height: 1, ..card };
        Label::styled(number.to_string(), style).render(corner, buf);
        Phrase::large(self.theme, style, &number.to_string()).render(card, buf);
    }

    fn render_label(&self, content: &Content, style: Style, face: Rect, buf: &mut Buffer) {
        let label = self.label(content, face.width);
        let label_style = match content.tone {
            _ if self.is_best => self.theme.tile(Tone::Success).bold(),
            _ if self.is_flagged => self.theme.tile(Tone::Hot).bold(),
            Tone::Calm => style,
            _ => style.bold(),
        };
        let middle = face.middle(Size::new(1, 1));
        let start = middle.x.saturating_sub(label.chars().count() as u16 / 2);
        Span::styled(label, label_style).render(row_from(start, middle.y), buf);
    }

    /// The cursor is a white ring on the rim of the tile, which keeps its own colour inside.
    /// Where a ring has no room, it is a pair of brackets.
    fn render_cursor(&self, slab: Slab, mut area: Rect, mut face: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let white = theme.white();
        let edge = theme::edge_of(white);
        if !theme.color && area.height >= BOXED_HEIGHT {
            return;
        }
        let has_ring = theme.color && !theme.ascii && area.height > 2;
        if has_ring {
            fill("▀", edge).render(area.cut_bottom(1), buf);
            match slab.has_shadow(area.height + 1) {
                true => fill("▀", slab.style().patch(edge)).render(area.cut_top(1), buf),
                false => fill("▄", edge).render(area.cut_top(1), buf),
            }
        }
        for (side, bracket) in [(face.cut_left(1), "["), (face.cut_right(1), "]")] {
            fill(" ", white.bold()).render(side, buf);
            if !has_ring {
                Span::raw(bracket).render(side.middle(Size::new(1, 1)), buf);
            }
        }
    }

    /// Draws the tile without colour, and gives its face. It is a box, or a patch of texture
    /// where there is no room for one.
    fn render_outlined(&self, mut area: Rect, buf: &mut Buffer) -> Rect {
        let is_boxed = area.height >= BOXED_HEIGHT;
        let face = if is_boxed {
            // An odd height leaves the label a middle row.
            area.height -= 1 - area.height % 2;
            let (lines, style) = match self.face {
                _ if self.is_cursor => (BorderType::Thick, STRONG.reversed()),
                Face::Down | Face::Seen(_) => (BorderType::Rounded, QUIET),
                _ => (BorderType::Rounded, PLAIN),
            };
            let outline = Block::bordered().border_type(lines).border_style(style);
            let face = outline.inner(area);
            outline.render(area, buf);
            face
        } else {
            area.cut_top(1)
        };
        match self.face {
            _ if self.glow.is_some() => fill("░", PLAIN).render(face, buf),
            Face::Lit | Face::SeenTarget(_) => fill("▒", PLAIN).render(face, buf),
            Face::Down if !is_boxed => fill("░", QUIET).render(face, buf),
            _ => {}
        }
        face
    }
}

/// Writes `caption` under the middle row of `face`, if there is room for all of it.
fn render_caption(caption: &str, style: Style, mut face: Rect, buf: &mut Buffer) {
    if caption.len() <= face.width.into() {
        face.cut_top(face.middle(Size::new(1, 1)).bottom() - face.y);
        Label::styled(caption, style).centered().render(face, buf);
    }
}

/// The place of a tile that is out of play.
pub struct Gap {
    pub theme: Theme,
    pub mark: &'static str,
    pub is_cursor: bool,
}

impl Widget for &Gap {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mark = if self.is_cursor {
            Label::styled(format!("[ {} ]", self.mark), self.theme.white().bold())
        } else {
            Label::styled(self.mark, QUIET)
        };
        mark.centered().render(area.middle(Size::new(area.width, 1)), buf);
    }
}
