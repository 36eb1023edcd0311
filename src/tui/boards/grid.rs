//! Number Detection: the tiles, with the queue and the stack beside them.

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::board::{Board, Extras, Marks, Pane, Status, Typing, own};
use super::tile::Tile;
use crate::games::grid::{self, Cell, Cells, Face, Lives, Settings, Shown};
use crate::games::words::POINT;
use crate::games::{Transcript, TurnOf};
use crate::play::Guess;
use crate::text::STEP;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::Step;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::{self, pixels};

/// The columns for the row letters.
const GUTTER: u16 = 2;
const SMALLEST_PITCH: Size = Size::new(6, 2);
const TALLEST_PITCH: u16 = 12;

/// With this many rows, the queue and the stack get space between them.
const ROOMY_PANEL: u16 = 12;

pub struct Grid<'a> {
    game: &'a Transcript<Settings>,
    shown: Shown,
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
        let Cell { row, column } = own(from).unwrap_or(Cell { row: 0, column: 0 });
        let ((across, down), last) =
            (step.direction.offset(), i16::from(self.game.rules().side()) - 1);
        let moved = |at: u8, by: i16| {
            (i16::from(at) + by * if step.leap { last } else { 1 }).clamp(0, last) as u8
        };
        Cell { row: moved(row, down), column: moved(column, across) }.into()
    }

    fn least_size(&self) -> Size {
        let full = board_size(self.game.rules().side(), SMALLEST_PITCH);
        // The last row's shadow can go.
        Size::new(full.width, full.height - 1)
    }

    fn size(&self, room: Size) -> Size {
        board_size(self.game.rules().side(), pitch(self.game.rules().side(), room))
    }

    fn draw(&self, canvas: &mut Canvas, pane: Pane, marks: Marks) {
        let (side, area) = (self.game.rules().side(), pane.area);
        // The column numbers go on the window's lower edge, if that saves the tiles from
        // being a single row tall.
        let [usual, taller] =
            [0, 1].map(|more| pitch(side, Size::new(area.width, area.height + more)));
        let on_edge = pane.has_panel && usual == SMALLEST_PITCH && taller != usual;
        let pitch = if on_edge { taller } else { usual };
        let mut tiles = area.middle(board_size(side, pitch));
        let numbers = if on_edge { area.bottom() } else { tiles.cut_top(1).y };
        let letters = tiles.cut_left(GUTTER).x;

        let label = PLAIN.fg(Color::Reset).patch(QUIET);
        for cell in Cells::square(side).iter() {
            let (x, y) = (
                tiles.x + u16::from(cell.column) * pitch.width,
                tiles.y + u16::from(cell.row) * pitch.height,
            );
            let tile = Rect::new(x, y, pitch.width - 1, pitch.height);
            if cell.row == 0 {
                canvas.put(
                    x + tile.width / 2 - 1,
                    numbers,
                    &format!(" {} ", cell.column + 1),
                    label,
                );
            }
            if cell.column == 0 {
                canvas.put(
                    letters,
                    y + (tile.height - 1) / 2,
                    &cell.row_letter().to_string(),
                    label,
                );
            }
            let face = match self.shown.face(cell) {
                Face::Lit if !marks.shading => Face::Down,
                face => face,
            };
            let cursor = marks.cursor() == Some(cell);
            let best = marks.stars.contains(&cell.into());
            Tile { face, cursor, best }.draw(canvas, tile.intersection(area));
            canvas.clickable(tile.intersection(area), Target::Guess(cell.into()));
        }
    }

    fn history(&self, canvas: &mut Canvas, mut area: Rect, extras: Extras) {
        let found = format!(
            "{} of {}",
            self.game.finds(),
            self.game.finds() + self.shown.queue.iter().len()
        );
        if self.game.outcome().is_over() {
            return widgets::figure(canvas, area.cut_top(1), "Found", &found);
        }
        let gap = u16::from(area.height >= ROOMY_PANEL);
        canvas.line(area.cut_top(1), Line::styled("Find       next in the queue", QUIET));
        self.draw_queue(canvas, area.cut_top(pixels::LETTER_HEIGHT));
        area.cut_top(gap);
        canvas.line(area.cut_top(gap), Line::styled("Lives", QUIET));
        self.draw_stack(canvas, area.cut_top(4));
        area.cut_top(gap);
        let mut row = area.cut_top(1);
        let score = extras.score.unwrap_or(0).to_string();
        canvas.line(row.cut_left(11), vec!["Score ".into(), Span::styled(score, STRONG)]);
        canvas.line(row, vec!["Found ".into(), Span::styled(found, STRONG)]);
    }

    fn summary(&self, theme: Theme, extras: Extras) -> Line<'static> {
        let mut queue = self.shown.queue.iter();
        let target = widgets::chip(theme, Tone::Focus, queue.next().unwrap_or(0));
        let next: String = queue.take(2).map(|number| format!(" ◂ {number}")).collect();
        let lives = format!("  {:<3}", "♥".repeat(self.game.position().lives.held().len()));
        let score = format!("  Score {}", extras.score.unwrap_or(0));
        Line::from(vec![
            "Find ".into(),
            target,
            next.into(),
            Span::styled(lives, theme.ink(Tone::Hot)),
            score.into(),
        ])
    }

    fn status(&self, shading: bool) -> Status {
        match self.game.turns().last().or(self.game.given().last()) {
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
    pub fn new(game: &'a Transcript<Settings>, shown: Shown) -> Self {
        Self { game, shown }
    }

    fn status_after(&self, turn: &TurnOf<Settings>, shading: bool) -> Status {
        let target = self.shown.queue.front().unwrap_or(0);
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

    /// The target, large, with the numbers that wait behind it.
    fn draw_queue(&self, canvas: &mut Canvas, mut area: Rect) {
        let mut queue = self.shown.queue.iter();
        let (Some(target), theme) = (queue.next(), canvas.theme) else { return };
        let front = area.cut_left(9);
        if theme.ascii {
            canvas.fill(front, " ", theme.tile(Tone::Focus));
        }
        let style = if theme.ascii { theme.tile(Tone::Focus) } else { theme.ink(Tone::Focus) };
        pixels::large(canvas, front, &target.to_string(), style);

        area.cut_left(1);
        area.cut_top(1);
        // Two rows of them, the last giving way to a count if more are waiting.
        let per_row = usize::from(area.width / 5).max(1);
        let shown = if queue.len() > 2 * per_row { 2 * per_row - 1 } else { queue.len() };
        let mut waiting: Vec<[Span; 2]> = queue
            .by_ref()
            .take(shown)
            .map(|number| [Span::styled(" ◂ ", QUIET), number.to_string().into()])
            .collect();
        if queue.len() > 0 {
            waiting.push([" ".into(), Span::styled(format!("+{}", queue.len()), QUIET)]);
        }
        waiting.chunks(per_row).for_each(|row| canvas.line(area.cut_top(1), row.concat()));
    }

    /// A well that the lives sit in. The top one is marked, and each gap names its miss.
    fn draw_stack(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, lives) = (canvas.theme, self.game.position().lives);
        let (slots, held) = (Lives::FULL.held().len(), lives.held());
        let mut misses = self.game.misses();
        for slot in (0..slots).rev() {
            let (inside, note) = match (held.get(slot), misses.next()) {
                (Some(&worth), _) => {
                    let heart = Span::styled("  ♥ ", theme.ink(Tone::Hot));
                    let note = format!(" ◂ a find: {}", POINT.count(worth.into()));
                    (
                        [heart, Span::styled(format!("{worth}  "), STRONG)],
                        (slot + 1 == held.len()).then_some(note.into()),
                    )
                }
                (None, Some(miss)) => {
                    let steps = STEP.count(miss.answer.hint().unwrap_or(0).into());
                    let note = format!(" ✗ {}: {steps}", miss.guess);
                    (["       ".into(), "".into()], Some(Span::styled(note, QUIET)))
                }
                (None, _) => continue,
            };
            let wall = || Span::styled("│", theme.ink(Tone::Calm));
            let row: Line =
                [wall()].into_iter().chain(inside).chain([wall()]).chain(note).collect();
            canvas.line(area.cut_top(1), row);
        }
        canvas.line(area, Line::styled("╰───────╯", theme.ink(Tone::Calm)));
    }
}

/// The distance from one tile to the next: as large as fits, and about square to the eye.
fn pitch(side: u8, room: Size) -> Size {
    let side = u16::from(side);
    // Even, so that a tile has a middle column.
    let widest = (room.width.saturating_sub(GUTTER - 1) / side) & !1;
    let height = (room.height.saturating_sub(1) / side).min(widest / 2).min(TALLEST_PITCH);
    Size::new(
        widest.min(2 * height + 2).max(SMALLEST_PITCH.width),
        height.max(SMALLEST_PITCH.height),
    )
}

fn board_size(side: u8, pitch: Size) -> Size {
    Size::new(GUTTER + u16::from(side) * pitch.width - 1, 1 + u16::from(side) * pitch.height)
}
