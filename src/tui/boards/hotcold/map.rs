//! The map, with the guesses, a best one and the cursor on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::field::{Field, Patch};
use super::geometry::{CURSOR_WIDTH, Geometry};
use super::paint::{Paint, dot_place};
use super::scene::{Pin, Scene, middle};
use super::viewport::Spot;
use super::wave::Wave;
use crate::games::hotcold::Point;
use crate::play::Guess;
use crate::text::BEST;
use crate::tui::areas::{Cut, row_from};
use crate::tui::boards::board::{Marks, on_board};
use crate::tui::surface::{Hotspots, Target};
use crate::tui::theme::{Brightness, STRONG, Theme, Tone};
use crate::tui::widgets::fill;
use crate::tui::widgets::text::Label;

/// Something that covers a cell.
struct Marker {
    spot: Spot,
    style: Style,
    /// The one character that is shown whatever the room.
    symbol: &'static str,
    /// What goes before the symbol if there is room, such as a guess's number.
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
        let view = geometry.view;
        geometry.render_axes(theme, cursor, buf);

        let field = Field::new(scene, view, marks);
        let wave = Wave::of(scene, view, marks);
        for spot in view.spots() {
            let place = geometry.place(spot);
            let still = field.patch(spot);
            let patch = wave.as_ref().map_or(still, |wave| wave.patch(spot, still));
            Paint::of(patch, spot, scene, theme).render(place, buf);
            let block = view.block(spot);
            let point = cursor.filter(|&cursor| block.contains(cursor)).unwrap_or(middle(block));
            hotspots.add(place, Target::Guess(point.into()));
        }

        if !scene.has_compass() {
            self.render_notes(&geometry, &field, buf);
        }
        let markers = self.markers(&geometry, &field);
        for marker in &markers {
            marker.render(geometry.place(marker.spot), buf);
        }
        if let Some(spot) = cursor.and_then(|point| view.locate(point)) {
            // The cursor shows whatever is under it, so that it never hides an answer.
            let symbol = match markers.iter().rfind(|marker| marker.spot == spot) {
                Some(marker) => marker.symbol,
                None if marks.cursor.is_some_and(|at| marks.crossed.contains(&at)) => "×",
                None if is_dot(&field, spot) => scene.dot(theme, None),
                None => " ",
            };
            Cursor { symbol, style: theme.white().bold() }.render(geometry.place(spot), buf);
        }
    }
}

impl MapView<'_> {
    /// Without a compass, draws the misses, crosses and hints as small marks, so that the dots
    /// stand out.
    fn render_notes(&self, geometry: &Geometry, field: &Field, buf: &mut Buffer) {
        let MapView { scene, marks, .. } = *self;
        let misses =
            (1..).zip(&scene.pins).map(|(number, pin): (u32, _)| (pin.guess, number.to_string()));
        let notes = scene.board.points().filter_map(|point| {
            let flag = marks.flagged.contains(&point.into()).then_some("!");
            Some((point, flag.or(marks.note(point.into()))?.to_owned()))
        });
        for (point, note) in misses.chain(notes) {
            let Some(spot) = geometry.view.locate(point) else { continue };
            let cell = geometry.place(spot);
            let (x, y) = dot_place(cell);
            // Beside a dot, on whichever side has room.
            let x = match is_dot(field, spot) {
                true if x + 1 < cell.right() => x + 1,
                true => x - 1,
                false => x,
            };
            Span::styled(note, STRONG.not_dim()).render(row_from(x, y), buf);
        }
    }

    /// The markers in view, from the lowest to the topmost.
    fn markers(&self, geometry: &Geometry, field: &Field) -> Vec<Marker> {
        let MapView { theme, scene, marks } = *self;
        let of_pin = |(number, pin): (u32, &Pin)| {
            let brightness = if theme.color && pin.heat.is_some() {
                Brightness::Deep
            } else {
                Brightness::Bright
            };
            Some(Marker {
                spot: geometry.view.locate(pin.guess)?,
                style: theme.solid(pin.tone(), brightness),
                symbol: pin.symbol(),
                prefix: number.to_string(),
            })
        };
        let of_best = |&guess: &Guess| {
            let spot = geometry.view.locate(on_board(Some(guess))?)?;
            // Without a compass the player needs to see every dot, so show one that the mark
            // covers.
            let covered = if is_dot(field, spot) && !scene.has_compass() { "•" } else { "" };
            let style = theme.tile(Tone::Success);
            Some(Marker { spot, style, symbol: BEST, prefix: covered.into() })
        };
        let pins =
            (1..).zip(&scene.pins).filter(|(_, pin)| scene.has_compass() || pin.heat.is_none());
        pins.filter_map(of_pin).chain(marks.best.iter().filter_map(of_best)).collect()
    }
}

fn is_dot(field: &Field, spot: Spot) -> bool {
    matches!(field.patch(spot), Patch::Possible { .. })
}

impl Widget for &Marker {
    fn render(self, mut cell: Rect, buf: &mut Buffer) {
        let Marker { symbol, prefix, .. } = self;
        fill(" ", self.style.bold()).render(cell, buf);
        if cell.height > 1 && !prefix.is_empty() {
            cell.cut_top(cell.height / 2 - 1);
            Label::new(prefix.as_str()).centered().render(cell.cut_top(1), buf);
            return Label::new(*symbol).centered().render(cell, buf);
        }
        let label = Some(Span::raw(format!("{prefix}{symbol}")));
        let label = label.filter(|label| label.width() <= cell.width.into());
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
        let (x, y) = dot_place(area);
        Span::raw(format!("[{}]", self.symbol)).render(row_from(x - 1, y), buf);
    }
}
