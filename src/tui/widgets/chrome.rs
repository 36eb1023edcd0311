//! What surrounds every screen: the window, the footer, and notices about the whole of it.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Color;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, Cut, Target, wrap};
use crate::tui::keys::Legend;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};

/// The least window that a screen of text and lists makes do with.
pub const SMALLEST: Size = Size::new(44, 14);

/// From this width a page has wider margins.
const WIDE_WINDOW: u16 = 70;

/// The window that a screen needed, and did not get.
#[derive(Clone, Copy, Debug)]
pub struct TooSmall(pub Size);

/// What a screen's drawing gives: the window that it took.
pub type Drawn = Result<Rect, TooSmall>;

pub fn require(room: Rect, least: Size) -> Result<(), TooSmall> {
    if room.width < least.width || room.height < least.height {
        Err(TooSmall(least))
    } else {
        Ok(())
    }
}

/// Draws a frame around `window`, with a `badge` at the right of its title if there is room.
pub fn frame(canvas: &mut Canvas, window: Rect, title: &str, badge: &str) {
    let ink = canvas.theme.ink(Tone::Calm);
    canvas.outline(window, border::ROUNDED, ink);
    let mut top = Rect { height: 1, ..window }.inner(Margin::new(2, 0));
    let label =
        |text: &str, style| Line::styled(format!(" {text} "), PLAIN.fg(Color::Reset).patch(style));
    if !title.is_empty() {
        let title = label(title, STRONG);
        canvas.line(top.cut_left(title.width() as u16), title);
    }
    let badge = Some(label(badge, QUIET))
        .filter(|line| !badge.is_empty() && line.width() < top.width.into());
    if let Some(badge) = badge {
        canvas.line(top.cut_right(badge.width() as u16), badge);
    }
}

/// A framed window of up to `size` in the middle of `room`, and the padded area inside it.
pub fn page(
    canvas: &mut Canvas,
    room: Rect,
    size: Size,
    title: &str,
) -> Result<(Rect, Rect), TooSmall> {
    require(room, SMALLEST)?;
    let window = room.middle(size);
    frame(canvas, window, title, "");
    let padding = if window.width >= WIDE_WINDOW { 3 } else { 2 };
    let mut area = window.inner(Margin::new(padding, 1));
    area.cut_top(u16::from(window.height >= size.height.min(SMALLEST.height + 1)));
    Ok((window, area))
}

/// The keys, under the `window`. When room is short, the last that are not essential go.
pub fn footer(canvas: &mut Canvas, window: Rect, legends: &[Legend]) {
    let row = Rect { y: window.bottom(), height: 1, ..canvas.area() }.inner(Margin::new(1, 0));
    let mut shown: Vec<&Legend> = legends.iter().filter(|legend| !legend.word.is_empty()).collect();
    let width = |legend: &Legend| (legend.keys.chars().count() + 1 + legend.word.len()) as u16;
    let total = |shown: &[&Legend], gap: u16| {
        shown.iter().map(|legend| width(legend) + gap).sum::<u16>() - gap
    };
    while total(&shown, 2) > row.width {
        let Some(last) = shown.iter().rposition(|legend| !legend.essential) else { break };
        shown.remove(last);
    }
    let gap = if total(&shown, 3) <= row.width { 3 } else { 2 };
    let mut row = row.middle(Size::new(total(&shown, gap), 1));
    for legend in shown {
        let area = row.cut_left(width(legend));
        let keys = Span::styled(legend.keys, canvas.theme.ink(Tone::Focus).bold());
        canvas.line(area, vec![keys, " ".into(), legend.word.into()]);
        if let Some(key) = legend.click {
            canvas.clickable(area, Target::Key(key));
        }
        row.cut_left(gap);
    }
}

pub fn too_small(canvas: &mut Canvas, TooSmall(window): TooSmall) {
    let area = canvas.area();
    let text = format!(
        "Terminal too small\nIt is {}x{}; this needs {}x{}.\nEnlarge it: nothing is lost.",
        area.width,
        area.height,
        window.width,
        window.height + 1
    );
    let lines = wrap(&text, area.width);
    let mut rows = area.middle(Size::new(area.width, lines.len() as u16));
    for (index, line) in lines.into_iter().enumerate() {
        canvas.line(
            rows.cut_top(1),
            Line::styled(line, if index == 0 { STRONG } else { PLAIN }).centered(),
        );
    }
}

/// A warning across the foot of the terminal, until the next key.
pub fn alert(canvas: &mut Canvas, text: &str) {
    let rows = wrap(text, canvas.area().width.saturating_sub(2)).len() as u16;
    let area = canvas.area().cut_bottom(rows);
    let style = canvas.theme.tile(Tone::Warm);
    canvas.fill(area, " ", style);
    canvas.paragraph(&mut area.inner(Margin::new(1, 0)), text, style);
}
