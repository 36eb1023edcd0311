//! Hot and Cold: how its cursor moves, and the panel beside its map.

mod field;
mod geometry;
mod map;
mod paint;
mod scene;
mod viewport;
mod wave;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

pub use scene::Scene;

use super::board::{Board, Marks, Pane, Scoring, Status, Typing, on_board};
use crate::games::hotcold::{Bearing, DEFAULT_MAX, Heat, Point};
use crate::play::Guess;
use crate::text::ClueWord;
use crate::text::words::{POINT, grouped};
use crate::tui::areas::Cut;
use crate::tui::keys::Step;
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::big_figure::BigFigure;
use crate::tui::widgets::chip;
use crate::tui::widgets::table::{Column, FittedTable};
use map::MapView;
use scene::{Pin, middle};

/// The least room in which the cells of a map are of any use.
const LEAST_CELLS: Size = Size::new(16, 8);
const SHORTEST_LEAP: i16 = 3;

const COLUMNS: [Column; 5] = [
    Column::right("#"),
    Column::left("Guess"),
    Column::left("Answer"),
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
        Some(middle(self.focus).into())
    }

    fn step(&self, from: Option<Guess>, step: Step) -> Guess {
        let Point { x, y } = on_board(from).unwrap_or(middle(self.focus));
        let (across, down) = step.direction.offset();
        let length = if step.leap { (self.focus.span() / 10).max(SHORTEST_LEAP) } else { 1 };
        let clamped = |at: i16| at.clamp(1, self.board.span());
        Point { x: clamped(x + across * length), y: clamped(y - down * length) }.into()
    }

    fn least_size(&self) -> Size {
        let margins = geometry::margins(self.board);
        // Without a compass each point needs a cell of its own, so the map never zooms out.
        let side = self.board.span() as u16;
        let cells = if self.has_compass() { LEAST_CELLS } else { Size::new(2 * side, side) };
        Size::new(cells.width + margins.width, cells.height + margins.height)
    }

    fn size(&self, room: Size) -> Size {
        geometry::size(self.board, room)
    }

    fn draw(&self, surface: &mut Surface, pane: Pane, marks: Marks) {
        surface.render_stateful(&MapView { theme: surface.theme, scene: self, marks }, pane.area);
    }

    fn status(&self, shading: bool) -> Status {
        let possible = format!("{} could be it.", POINT.count(self.count));
        let Some(pin) = self.pins.last() else {
            let detail = if !self.has_compass() {
                "Each dot shows the answer that the cursor would get.".into()
            } else if i64::from(self.board.span()) > DEFAULT_MAX {
                "Shift with an arrow goes a long way. The view zooms in.".into()
            } else {
                possible
            };
            return Status { tone: Tone::Calm, headline: "Pick a point".into(), detail };
        };
        let sentence = pin.bearing.map(Bearing::sentence).or(pin.heat.map(Heat::sentence));
        Status {
            tone: pin.tone(),
            headline: sentence.unwrap_or_default(),
            detail: if shading { possible } else { String::new() },
        }
    }

    fn draw_history(&self, surface: &mut Surface, mut area: Rect, scoring: Scoring) {
        let theme = surface.theme;
        if area.height >= BigFigure::ROOM_IN_PANEL && scoring.shading && !self.outcome.is_over() {
            surface.flow(&self.count_figure(theme), &mut area);
            area.cut_top(1);
        }
        if self.pins.is_empty() {
            return;
        }
        let row = |index: usize| {
            let pin = self.pins[index];
            let left = pin.heat.map_or(String::new(), |_| grouped(pin.left));
            [
                (index + 1).to_string().into(),
                pin.guess.to_string().into(),
                clue(theme, pin),
                left.into(),
                scoring.grade_cell(theme, index),
            ]
        };
        let table = FittedTable {
            theme,
            columns: COLUMNS,
            row_count: self.pins.len(),
            row: &row,
            selected: None,
        };
        surface.render_stateful(&table, area);
    }

    fn history_height(&self) -> u16 {
        // The table's header, and a clear row under it.
        if self.pins.is_empty() { 0 } else { self.pins.len().min(u8::MAX.into()) as u16 + 2 }
    }

    /// The legend shows the shapes ▲ and ◆ only while the map is using them.
    fn legend(&self, theme: Theme, marks: Marks) -> Vec<Line<'static>> {
        let has_shapes = marks.shading && (marks.previewed.is_some() || !self.has_compass());
        let line = |(heat, reach): (Heat, &'static str)| {
            let shape = if has_shapes {
                format!(" {}", self.dot(theme, Some(heat)))
            } else {
                String::new()
            };
            let shape = Span::styled(shape, theme.tile(heat.into()));
            Line::from(vec![shape, heat_chip(theme, heat), Span::styled(reach, QUIET)])
        };
        let caption = Line::styled("From the cursor, it would be", QUIET);
        let caption = (has_shapes && self.has_compass()).then_some(caption);
        let heats = Heat::ALL.into_iter().zip([" next to it", " within 5", " farther"]).map(line);
        caption.into_iter().chain(heats).collect()
    }

    fn summary(&self, _theme: Theme, _scoring: Scoring) -> Line<'static> {
        format!("Guess {}", self.pins.len() + 1).into()
    }
}

impl Scene<'_> {
    /// How many points are possible. It counts down as they drain away.
    fn count_figure(&self, theme: Theme) -> BigFigure<'static> {
        let now = self.count as i64;
        let shown = self
            .change
            .as_ref()
            .map(|change| change.progress.along(change.before.count as i64, now));
        let tone = self.pins.last().map_or(Tone::Focus, |pin| pin.tone());
        BigFigure { theme, tone, value: grouped(shown.unwrap_or(now)), name: "Points possible" }
    }
}

fn clue(theme: Theme, pin: Pin) -> Line<'static> {
    let Some(heat) = pin.heat else { return chip(theme, Tone::Success, "found").into() };
    let mut line = Line::from(heat_chip(theme, heat));
    line.extend(pin.arrow().map(|arrow| Span::from(format!(" {arrow}"))));
    line
}

fn heat_chip(theme: Theme, heat: Heat) -> Span<'static> {
    chip(theme, heat.into(), format_args!("{:<4}", heat.word()))
}
