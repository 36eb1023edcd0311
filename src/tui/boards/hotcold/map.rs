//! The map, with the guesses, the stars and the cursor on it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::geometry::{CURSOR_WIDTH, Geometry};
use super::ground::{Ground, dot_place};
use super::scene::{Pin, Scene, middle};
use super::viewport::Spot;
use crate::games::hotcold::Point;
use crate::play::Guess;
use crate::tui::areas::{Cut, row_from};
use crate::tui::boards::board::{Marks, cursor_corners, on_board};
use crate::tui::canvas::{Hotspots, Target};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::fill;
use crate::tui::widgets::text::Label;

/// Something that covers a cell.
struct Marker {
    theme: Theme,
    spot: Spot,
    tone: Tone,
    /// The one character that is shown whatever the room.
    symbol: &'static str,
    /// What is shown in place of the symbol in a larger cell.
    word: String,
    /// What goes before the word if there is room, such as a guess's number.
    prefix: String,
}

pub struct MapView<'a> {
    pub theme: Theme,
    pub scene: &'a Scene<'a>,
    pub marks: Marks<'a>,
}

impl StatefulWidget for &MapView<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let MapView { theme, scene, marks } = *self;
        let cursor: Option<Point> = marks.cursor();
        let geometry = Geometry::new(scene, cursor, area);
        geometry.render_axes(theme, cursor, buf);

        let ground = Ground::new(scene, &geometry, theme, marks);
        for spot in geometry.view.spots() {
            let place = geometry.place(spot);
            ground.render_cell(spot, place, buf);
            let block = geometry.view.block(spot);
            let point = cursor.filter(|&cursor| block.contains(cursor)).unwrap_or(middle(block));
            hotspots.add(place, Target::Guess(point.into()));
        }

        let markers = markers(self, &geometry, &ground);
        for marker in &markers {
            marker.render(geometry.place(marker.spot), buf);
        }
        if let Some(spot) = cursor.and_then(|point| geometry.view.locate(point)) {
            // The cursor shows any marker under it, so that it never hides an answer.
            let (symbol, tone) = match markers.iter().rfind(|marker| marker.spot == spot) {
                Some(marker) => (marker.symbol, marker.tone),
                None if ground.is_lit(spot) && scene.has_compass() => ("•", Tone::Focus),
                None if ground.is_lit(spot) => ("●", Tone::Focus),
                None => (" ", Tone::Focus),
            };
            Cursor { symbol, style: theme.tile(tone).bold() }.render(geometry.place(spot), buf);
        }
    }
}

/// The markers in view, from the lowest to the topmost.
fn markers(map: &MapView, geometry: &Geometry, ground: &Ground) -> Vec<Marker> {
    let MapView { theme, scene, marks } = *map;
    let of_pin = |pin: &Pin, prefix: String| {
        let spot = geometry.view.locate(pin.guess)?;
        Some(Marker {
            theme,
            spot,
            tone: pin.tone(),
            symbol: pin.symbol(),
            word: pin.word(),
            prefix,
        })
    };
    let of_symbol = |guess: Guess, symbol: &'static str, tone: Tone| {
        let spot = geometry.view.locate(on_board(Some(guess))?)?;
        Some(Marker { theme, spot, tone, symbol, word: symbol.into(), prefix: String::new() })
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

impl Widget for &Marker {
    fn render(self, mut cell: Rect, buf: &mut Buffer) {
        let Marker { symbol, word, prefix, .. } = self;
        fill(" ", self.theme.tile(self.tone).bold()).render(cell, buf);
        if cell.height > 1 && !prefix.is_empty() {
            cell.cut_top(cell.height / 2 - 1);
            Label::new(prefix.as_str()).centered().render(cell.cut_top(1), buf);
            return Label::new(word.as_str()).centered().render(cell, buf);
        }
        let labels = [format!("{prefix}{word}"), format!("{prefix}{symbol}")].map(Span::raw);
        let label = labels.into_iter().find(|label| label.width() <= cell.width.into());
        let label = label.unwrap_or(Span::raw(*symbol));
        let (x, y) = dot_place(cell);
        let row = row_from(x - label.width() as u16 / 2, y);
        label.render(row, buf);
    }
}

struct Cursor {
    symbol: &'static str,
    style: Style,
}

impl Widget for &Cursor {
    fn render(self, cell: Rect, buf: &mut Buffer) {
        let area = Rect { width: cell.width.max(CURSOR_WIDTH), ..cell };
        fill(" ", self.style).render(area, buf);
        if area.height == 2 {
            cursor_corners(self.style).render(area, buf);
            let (x, y) = dot_place(area);
            Span::raw(self.symbol).render(row_from(x, y), buf);
        } else {
            let middle = area.middle(Size::new(CURSOR_WIDTH, 1));
            Span::raw(format!("[{}]", self.symbol)).render(middle, buf);
        }
    }
}
