//! Hot and Cold: how its cursor moves, and the panel beside its map.

mod ground;
mod layout;
mod map;
mod scene;
mod viewport;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

pub use scene::Scene;

use super::board::{Board, Extras, Marks, Pane, Status, Typing, own};
use crate::games::hotcold::{Clue, DEFAULT_MAX, Heat, Point};
use crate::play::Guess;
use crate::text::HintWord;
use crate::text::words::{POINT, grouped};
use crate::tui::canvas::Canvas;
use crate::tui::keys::Step;
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::chip;
use crate::tui::widgets::table::{Column, Table};
use scene::{Pin, middle, tone};

/// The least room in which the cells of a map are of any use.
const LEAST_CELLS: Size = Size::new(16, 8);
const SHORTEST_LEAP: i16 = 3;

const COLUMNS: [Column; 5] = [
    Column::right("#"),
    Column::left("Guess"),
    Column::left("Hint"),
    Column::right("Left").spare(1),
    Column::left(""),
];

impl Board for Scene<'_> {
    fn typing(&self) -> Typing {
        Typing {
            accepts: |character| matches!(character, '0'..='9' | ',' | '-' | '(' | ')'),
            keys: "0-9 ,",
            help: "type a point, like 5 7",
            placeholder: "or type x y",
            keeps_cursor: true,
        }
    }

    fn home(&self) -> Option<Guess> {
        let middle = middle(self.focus);
        let is_new = |point: &Point| self.given.iter().all(|pin| pin.guess != *point);
        [middle].into_iter().chain(self.focus.points()).find(is_new).map(Guess::from)
    }

    fn step(&self, from: Option<Guess>, step: Step) -> Guess {
        let Point { x, y } = own(from).unwrap_or(middle(self.focus));
        let (across, down) = step.direction.offset();
        let length = if step.leap { (self.focus.span() / 10).max(SHORTEST_LEAP) } else { 1 };
        let on_board = |at: i16| at.clamp(1, self.board.span());
        Point { x: on_board(x + across * length), y: on_board(y - down * length) }.into()
    }

    fn least_size(&self) -> Size {
        let margins = layout::margins(self.board);
        // Without a compass a point is judged by its neighbours, so the map never zooms out.
        let side = self.board.span() as u16;
        let cells = if self.has_compass() { LEAST_CELLS } else { Size::new(2 * side, side) };
        Size::new(cells.width + margins.width, cells.height + margins.height)
    }

    fn size(&self, room: Size) -> Size {
        layout::size(self.board, room)
    }

    fn draw(&self, canvas: &mut Canvas, pane: Pane, marks: Marks) {
        map::draw(self, canvas, pane.area, marks);
    }

    fn status(&self, shading: bool) -> Status {
        let possible = format!("{} possible.", POINT.count(self.count));
        let Some(pin) = self.latest() else {
            let detail = if !self.has_compass() {
                "The outlines show what would be hot, and what warm.".into()
            } else if i64::from(self.board.span()) > DEFAULT_MAX {
                "Shift with an arrow goes a long way. The view zooms in.".into()
            } else {
                possible
            };
            return Status { tone: Tone::Calm, headline: "Pick a point".into(), detail };
        };
        let sentence = pin.clue.map(Clue::sentence).or(pin.heat.map(Heat::sentence));
        Status {
            tone: pin.tone(),
            headline: sentence.unwrap_or_default(),
            detail: if shading { possible } else { String::new() },
        }
    }

    fn history(&self, canvas: &mut Canvas, area: Rect, extras: Extras) {
        let theme = canvas.theme;
        if self.pins.is_empty() {
            return;
        }
        let table = Table { columns: COLUMNS, rows: self.pins.len(), selected: None };
        table.draw(canvas, area, |index| {
            let pin = self.pins[index];
            let left = pin.heat.map_or(String::new(), |_| grouped(pin.left));
            [
                (index + 1).to_string().into(),
                pin.guess.to_string().into(),
                hint(theme, pin),
                left.into(),
                extras.grade_cell(theme, index),
            ]
        });
    }

    fn history_height(&self) -> u16 {
        // The table's header, and a clear row under it.
        if self.pins.is_empty() { 0 } else { self.pins.len().min(u8::MAX.into()) as u16 + 2 }
    }

    fn legend(&self, theme: Theme) -> Vec<Line<'static>> {
        let rows = Heat::ALL.into_iter().zip([" next to it", " within 5", " farther"]);
        rows.map(|(heat, reach)| vec![heat_chip(theme, heat), Span::styled(reach, QUIET)].into())
            .collect()
    }

    fn summary(&self, _theme: Theme, _extras: Extras) -> Line<'static> {
        format!("Guess {}", self.pins.len() + 1).into()
    }
}

fn hint(theme: Theme, pin: Pin) -> Line<'static> {
    let Some(heat) = pin.heat else { return chip(theme, Tone::Success, "found").into() };
    let mut line = Line::from(heat_chip(theme, heat));
    line.extend(pin.arrow().map(|arrow| Span::from(format!(" {arrow}"))));
    line
}

fn heat_chip(theme: Theme, heat: Heat) -> Span<'static> {
    chip(theme, tone(heat), format_args!("{:<4}", heat.word()))
}
