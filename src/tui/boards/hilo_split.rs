//! How guesses would split what is left of Higher or Lower: a row each, to compare.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::text::words::grouped;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::Tone;
use crate::tui::widgets::number_line::{Pin, Stretch};

/// The last of the `guesses` comes first.
pub fn draw(canvas: &mut Canvas, mut area: Rect, left: Stretch, guesses: &[Pin]) {
    let digits = guesses.iter().map(|pin| grouped(pin.number).len()).max().unwrap_or(0);
    let has_room_for_guess = digits + 2 * grouped(left.count()).len() + 8 <= area.width.into();
    for pin in guesses.iter().rev() {
        let mut row = area.cut_top(1);
        let label = match has_room_for_guess {
            true => format!("{} {:>digits$} ", pin.symbol, grouped(pin.number)),
            false => format!("{} ", pin.symbol),
        };
        let label = Line::styled(label, canvas.theme.ink(pin.tone).bold());
        canvas.line(row.cut_left(label.width() as u16), label);
        draw_sides(canvas, row, left.below(pin.number).count(), left.above(pin.number).count());
    }
}

/// Each side is as wide as its share, as long as that leaves both room for their counts.
fn draw_sides(canvas: &mut Canvas, mut row: Rect, lower: i64, higher: i64) {
    let least = |count: i64| if count == 0 { 0 } else { grouped(count).len() as u16 };
    let gap = u16::from(lower > 0 && higher > 0);
    let width = row.width.saturating_sub(gap);
    let share = (f64::from(width) * lower as f64 / (lower + higher) as f64).round() as u16;
    let share = share.min(width.saturating_sub(least(higher))).max(least(lower));
    draw_side(canvas, row.cut_left(share), lower, "lower", Tone::Cold);
    row.cut_left(gap);
    draw_side(canvas, row, higher, "higher", Tone::Warm);
}

fn draw_side(canvas: &mut Canvas, area: Rect, count: i64, word: &str, tone: Tone) {
    let style = canvas.theme.tile(tone);
    let worded = format!("{} {word}", grouped(count));
    let text = if worded.len() <= area.width.into() { worded } else { grouped(count) };
    canvas.fill(area, " ", style);
    canvas.line(area, Line::styled(text, style).centered());
}
