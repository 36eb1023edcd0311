//! Number Detection: how its cursor moves, and the panel with the queue and the stack.

mod geometry;
mod lives;
mod model;
mod panel;
mod queue;
mod tile;
mod view;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

pub use model::Grid;

use super::board::{Board, Marks, Pane, Scoring, Status, Typing, on_board};
use crate::games::TurnOf;
use crate::games::grid::{self, Cell, Face, GridRules};
use crate::play::Guess;
use crate::text::STEP;
use crate::text::memory::SEEN_BEFORE;
use crate::text::words::POINT;
use crate::tui::keys::Step;
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::chip;
use panel::GridPanel;
use view::GridView;

impl Board for Grid<'_> {
    fn typing(&self) -> Typing {
        Typing {
            accepts: |character| {
                let rows = 'a'..=Cell::LAST.row_letter().to_ascii_lowercase();
                rows.contains(&character) || character.is_ascii_digit()
            },
            keys: "a-g 1-7",
            help: "type a cell, like b3",
            placeholder: "or type it",
            keeps_cursor: true,
        }
    }

    fn home(&self) -> Option<Guess> {
        self.game.position().face_down.iter().next().map(Guess::from)
    }

    fn step(&self, from: Option<Guess>, step: Step) -> Guess {
        let Cell { row, column } = on_board(from).unwrap_or(Cell { row: 0, column: 0 });
        let (across, down) = step.direction.offset();
        let last = i16::from(self.game.rules().side()) - 1;
        let moved = |at: u8, by: i16| {
            (i16::from(at) + by * if step.leap { last } else { 1 }).clamp(0, last) as u8
        };
        Cell { row: moved(row, down), column: moved(column, across) }.into()
    }

    fn least_size(&self) -> Size {
        geometry::least_size(self.game.rules().side())
    }

    fn size(&self, room: Size) -> Size {
        geometry::size(self.game.rules().side(), room)
    }

    fn draw(&self, surface: &mut Surface, pane: Pane, marks: Marks) {
        let view = GridView { theme: surface.theme, board: self, marks, has_panel: pane.has_panel };
        surface.render_stateful(&view, pane.area);
    }

    fn draw_history(&self, surface: &mut Surface, area: Rect, scoring: Scoring) {
        let panel = GridPanel { theme: surface.theme, board: self, scoring };
        surface.render(&panel, area);
    }

    fn history_height(&self) -> u16 {
        GridPanel::USUAL_HEIGHT
    }

    fn legend(&self, _theme: Theme, _marks: Marks) -> Vec<Line<'static>> {
        vec![Line::styled("Steps: count across, then down.", QUIET)]
    }

    fn summary(&self, theme: Theme, scoring: Scoring) -> Line<'static> {
        let mut queue = self.queue.iter();
        let Some(target) = queue.next() else { return Line::default() };
        let target = chip(theme, Tone::Focus, target);
        let next: String = queue.take(2).map(|number| format!(" ◂ {number}")).collect();
        let lives = format!("  {:<3}", "♥".repeat(self.game.position().lives.held().len()));
        let score = format!("  Score {}", scoring.score.unwrap_or(0));
        Line::from(vec![
            "Find ".into(),
            target,
            next.into(),
            Span::styled(lives, theme.ink(Tone::Hot)),
            score.into(),
        ])
    }

    fn status(&self, shading: bool) -> Status {
        match self.game.turns().last() {
            Some(turn) => self.status_after(turn, shading),
            None => Status {
                tone: Tone::Calm,
                headline: "Pick any cell".into(),
                detail: "A miss tells you how far away the number is.".into(),
            },
        }
    }
}

impl Grid<'_> {
    fn status_after(&self, turn: &TurnOf<GridRules>, shading: bool) -> Status {
        let target = self.queue.front().unwrap_or(0);
        let cell = turn.guess;
        match (self.shown.face(cell), self.shown.lit.count()) {
            (Face::Missed { number, steps }, lit) => Status {
                tone: Tone::Warm,
                headline: format!("{target} is {} from {cell}", STEP.count(steps.into())),
                detail: match lit {
                    _ if !shading => {
                        format!("{cell} hides {number}. Count the steps across and down.")
                    }
                    1 => format!("{cell} hides {number}. The lit cell holds {target}."),
                    _ => {
                        format!("{cell} hides {number}. One of the {lit} lit cells holds {target}.")
                    }
                },
            },
            _ => Status {
                tone: Tone::Success,
                headline: format!("Found at {cell}: {}", POINT.count(grid::points(turn).into())),
                detail: match shading && self.has_shown_target {
                    true => format!("Now find {target}. {SEEN_BEFORE}"),
                    false => format!("Now find {target}."),
                },
            },
        }
    }
}
