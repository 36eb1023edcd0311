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
    /// Whether this only points a dot out, and so gives way to the cursor.
    is_flag: bool,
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

        if scene.is_endgame {
            self.render_small_marks(&geometry, &ground, buf);
        }
        let markers = markers(self, &geometry, &ground);
        for marker in &markers {
            marker.render(geometry.place(marker.spot), buf);
        }
        if let Some(spot) = cursor.and_then(|point| geometry.view.locate(point)) {
            // The cursor shows any marker under it, so that it never hides an answer.
            let (symbol, tone) = match markers.iter().rfind(|marker| marker.spot == spot) {
                Some(marker) if marker.is_flag => (marker.symbol, Tone::Focus),
                Some(marker) => (marker.symbol, marker.tone),
                None if marks.cursor.is_some_and(|at| marks.crossed.contains(&at)) => {
                    ("×", Tone::Focus)
                }
                None if ground.is_lit(spot) && scene.has_compass() => ("•", Tone::Focus),
                None if ground.is_lit(spot) => ("●", Tone::Focus),
                None => (" ", Tone::Focus),
            };
            Cursor { symbol, style: theme.tile(tone).bold() }.render(geometry.place(spot), buf);
        }
    }
}

impl MapView<'_> {
    /// An endgame's misses, crosses and hints are single characters, which leave the dots loudest.
    fn render_small_marks(&self, geometry: &Geometry, ground: &Ground, buf: &mut Buffer) {
        let MapView { theme, scene, marks } = *self;
        let mut put = |point: Point, symbol: &str, style: Style| {
            let Some(spot) = geometry.view.locate(point) else { return };
            let cell = geometry.place(spot);
            let (x, y) = dot_place(cell);
            // On a dot's tile the mark goes beside the dot, on whichever side has room.
            let (x, style) = match ground.is_lit(spot) {
                true if x + 1 < cell.right() => (x + 1, theme.pastel(Tone::Calm)),
                true => (x - 1, theme.pastel(Tone::Calm)),
                false => (x, style),
            };
            Span::styled(symbol, style).render(row_from(x, y), buf);
        };
        for pin in &scene.given {
            put(pin.guess, pin.symbol(), theme.ink(Tone::Calm));
        }
        for pin in &scene.pins {
            put(pin.guess, pin.symbol(), theme.ink(pin.tone()).bold());
        }
        for point in scene.board.points() {
            if let Some(note) = marks.note(point.into()) {
                put(point, note, theme.ink(Tone::Focus).bold());
            }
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
            is_flag: false,
        })
    };
    let of_symbol = |spot: Spot, symbol: &'static str, tone: Tone| {
        let word = symbol.into();
        Marker { theme, spot, tone, symbol, word, prefix: String::new(), is_flag: false }
    };
    let spot_of = |&guess: &Guess| geometry.view.locate(on_board(Some(guess))?);
    let of_flag =
        |spot: Spot| Marker { is_flag: true, ..of_symbol(spot, ground.dot(spot), Tone::Hot) };
    let of_star = |spot: Spot| {
        // Among a few scattered points, it matters whether a star covers one.
        let covered = if ground.is_lit(spot) && !scene.has_compass() { "•" } else { "" };
        Marker { prefix: covered.into(), ..of_symbol(spot, "★", Tone::Success) }
    };
    let numbered =
        (1..).zip(&scene.pins).filter(|(_, pin)| !scene.is_endgame || pin.heat.is_none());
    let made = numbered.filter_map(|(number, pin): (u32, _)| of_pin(pin, number.to_string()));
    let flags = marks.flagged.iter().filter_map(spot_of).map(of_flag);
    made.chain(flags).chain(marks.stars.iter().filter_map(spot_of).map(of_star)).collect()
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
