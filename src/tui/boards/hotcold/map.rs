//! The map, with the guesses, the stars and the cursor on it.

use ratatui::layout::{Rect, Size};
use ratatui::symbols::border;
use ratatui::text::Line;

use super::ground::{Ground, draw_dot};
use super::layout::{CURSOR_WIDTH, Layout};
use super::scene::{Pin, Scene, middle};
use super::viewport::Spot;
use crate::games::hotcold::Point;
use crate::play::Guess;
use crate::tui::boards::board::{Marks, own};
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::theme::Tone;

/// Something that covers a cell.
struct Marker {
    spot: Spot,
    tone: Tone,
    /// The one character that is shown whatever the room.
    symbol: &'static str,
    /// What stands for it in a larger cell.
    word: String,
    /// What goes before it, if there is room.
    prefix: String,
}

pub fn draw(scene: &Scene, canvas: &mut Canvas, area: Rect, marks: Marks) {
    let cursor: Option<Point> = marks.cursor();
    let layout = Layout::new(scene, cursor, area);
    layout.draw_axes(canvas, cursor);
    let ground = Ground::new(scene, &layout, canvas.theme, marks);
    ground.draw(canvas);

    let markers = markers(scene, &layout, &ground, marks);
    for marker in &markers {
        draw_marker(canvas, layout.place(marker.spot), marker);
    }
    if let Some(spot) = cursor.and_then(|point| layout.view.locate(point)) {
        // It takes on a marker under it, so that it never hides an answer.
        let (symbol, tone) = match markers.iter().rfind(|marker| marker.spot == spot) {
            Some(marker) => (marker.symbol, marker.tone),
            None if ground.is_lit(spot) && scene.has_compass() => ("•", Tone::Focus),
            None if ground.is_lit(spot) => ("●", Tone::Focus),
            None => (" ", Tone::Focus),
        };
        draw_cursor(canvas, layout.place(spot), symbol, tone);
    }

    for spot in layout.view.spots() {
        let block = layout.view.block(spot);
        let point = cursor.filter(|&cursor| block.contains(cursor)).unwrap_or(middle(block));
        canvas.clickable(layout.place(spot), Target::Guess(point.into()));
    }
}

/// From the lowest to the topmost.
fn markers(scene: &Scene, layout: &Layout, ground: &Ground, marks: Marks) -> Vec<Marker> {
    let of_pin = |pin: &Pin, prefix: String| {
        let spot = layout.view.locate(pin.guess)?;
        Some(Marker { spot, tone: pin.tone(), symbol: pin.symbol(), word: pin.word(), prefix })
    };
    let of_symbol = |guess: Guess, symbol: &'static str, tone: Tone| {
        let spot = layout.view.locate(own(Some(guess))?)?;
        Some(Marker { spot, tone, symbol, word: symbol.into(), prefix: String::new() })
    };
    let of_star = |&star: &Guess| {
        let marker = of_symbol(star, "★", Tone::Success)?;
        // Among a few scattered points, it matters whether a star covers one.
        let covered = match ground.is_lit(marker.spot) && !scene.has_compass() {
            true if marks.tied.contains(&star) => "?",
            true => "•",
            false => "",
        };
        Some(Marker { prefix: covered.into(), ..marker })
    };
    let given = scene.given.iter().filter_map(|pin| of_pin(pin, String::new()));
    let made = (1..).zip(&scene.pins).filter_map(|(n, pin): (u32, _)| of_pin(pin, n.to_string()));
    let tied = marks.tied.iter().filter_map(|&guess| of_symbol(guess, "?", Tone::Focus));
    given.chain(made).chain(tied).chain(marks.stars.iter().filter_map(of_star)).collect()
}

fn draw_marker(canvas: &mut Canvas, mut cell: Rect, marker: &Marker) {
    let style = canvas.theme.tile(marker.tone).bold();
    canvas.fill(cell, " ", style);
    let Marker { symbol, word, prefix, .. } = marker;
    if cell.height > 1 && !prefix.is_empty() {
        cell.cut_top(cell.height / 2 - 1);
        canvas.line(cell.cut_top(1), Line::styled(prefix.as_str(), style).centered());
        return canvas.line(cell, Line::styled(word.as_str(), style).centered());
    }
    let width = |label: &str| label.chars().count() as u16;
    let labels = [format!("{prefix}{word}"), format!("{prefix}{symbol}")];
    let label = labels.into_iter().find(|label| width(label) <= cell.width);
    let label = label.unwrap_or(symbol.to_string());
    let x = cell.x + cell.width / 2 - width(&label) / 2;
    canvas.put(x, cell.y + (cell.height - 1) / 2, &label, style);
}

fn draw_cursor(canvas: &mut Canvas, cell: Rect, symbol: &str, tone: Tone) {
    let style = canvas.theme.tile(tone).bold();
    let area = Rect { width: cell.width.max(CURSOR_WIDTH), ..cell };
    canvas.fill(area, " ", style);
    if area.height == 2 {
        let corners = border::Set { horizontal_top: " ", horizontal_bottom: " ", ..border::THICK };
        canvas.outline(area, corners, style);
        draw_dot(canvas, area, symbol, style);
    } else {
        let middle = area.middle(Size::new(CURSOR_WIDTH, 1));
        canvas.put(middle.x, middle.y, &format!("[{symbol}]"), style);
    }
}
