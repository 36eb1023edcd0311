//! Number Detection: how its cursor moves, and the panel with the queue and the stack.

mod geometry;
mod lives;
mod queue;
mod tile;
mod view;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::board::{Board, Marks, Pane, Scoring, Status, Typing, on_board};
use crate::games::grid::{self, Cell, Face, GridRules, Queue, Shown};
use crate::games::{Transcript, TurnOf};
use crate::play::Guess;
use crate::text::STEP;
use crate::text::words::POINT;
use crate::tui::areas::Cut;
use crate::tui::canvas::Canvas;
use crate::tui::keys::Step;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::chip;
use crate::tui::widgets::text::{Figure, Label};
use lives::LivesStack;
use queue::NumberQueue;
use view::GridView;

/// With this many rows, the queue and the stack get space between them.
const ROOMY_PANEL: u16 = 12;
const SCORE_WIDTH: u16 = 11;

pub struct Grid<'a> {
    game: &'a Transcript<GridRules>,
    shown: Shown,
    queue: &'a Queue,
    is_endgame: bool,
}

impl Board for Grid<'_> {
    fn typing(&self) -> Typing {
        Typing {
            accepts: |character| matches!(character, 'a'..='g' | '0'..='9'),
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

    fn draw(&self, canvas: &mut Canvas, pane: Pane, marks: Marks) {
        let view = GridView { theme: canvas.theme, board: self, marks, has_panel: pane.has_panel };
        canvas.render_stateful(&view, pane.area);
    }

    fn draw_history(&self, canvas: &mut Canvas, mut area: Rect, scoring: Scoring) {
        let theme = canvas.theme;
        let finds = self.game.finds();
        let found = format!("{finds} of {}", finds + self.queue.iter().len());
        if self.game.outcome().is_over() {
            return canvas.render(&Figure::new("Found", found), area);
        }
        let spare = u16::from(area.height >= ROOMY_PANEL);
        let rows = [1, NumberQueue::HEIGHT, spare, spare, LivesStack::height(), spare, 1];
        // When a notice leaves too few rows, the last ones go.
        let [queue_caption, queue, _, lives_caption, lives, _, mut found_area] =
            rows.map(|height| area.cut_top(height));
        let score_area = found_area.cut_left(SCORE_WIDTH);

        canvas.render(Label::styled("Find       next in the queue", QUIET), queue_caption);
        canvas.render(&NumberQueue { theme, queue: self.queue }, queue);
        canvas.render(Label::styled("Lives", QUIET), lives_caption);
        canvas.render(&LivesStack { theme, game: self.game }, lives);
        let score = scoring.score.unwrap_or(0).to_string();
        canvas.render(Label::new(vec!["Score ".into(), Span::styled(score, STRONG)]), score_area);
        canvas.render(Label::new(vec!["Found ".into(), Span::styled(found, STRONG)]), found_area);
    }

    fn history_height(&self) -> u16 {
        ROOMY_PANEL + 1
    }

    fn legend(&self, _theme: Theme) -> Vec<Line<'static>> {
        vec![Line::styled("Steps: count across, then down.", QUIET)]
    }

    fn summary(&self, theme: Theme, scoring: Scoring) -> Line<'static> {
        let mut queue = self.queue.iter();
        let target = chip(theme, Tone::Focus, queue.next().unwrap_or(0));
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
                headline: "Pick any tile".into(),
                detail: "A miss tells you how far away the number is.".into(),
            },
        }
    }
}

impl<'a> Grid<'a> {
    pub fn new(
        game: &'a Transcript<GridRules>,
        shown: Shown,
        queue: &'a Queue,
        is_endgame: bool,
    ) -> Self {
        Self { game, shown, queue, is_endgame }
    }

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
                detail: format!("Now find {target}."),
            },
        }
    }
}
