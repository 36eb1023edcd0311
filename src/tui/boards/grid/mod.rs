//! Number Detection: the tiles, with the queue and the stack beside them.

mod layout;
mod tile;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::board::{Board, Extras, Marks, Pane, Status, Typing, own};
use crate::games::grid::{self, Cell, Cells, Face, Lives, Settings, Shown};
use crate::games::{Transcript, TurnOf};
use crate::play::Guess;
use crate::text::STEP;
use crate::text::words::POINT;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::Step;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::{self, pixels};
use layout::Layout;
use tile::Tile;

/// With this many rows, the queue and the stack get space between them.
const ROOMY_PANEL: u16 = 12;
const TARGET_WIDTH: u16 = 9;
const SCORE_WIDTH: u16 = 11;
/// The three lives, and the floor of their well.
const STACK_HEIGHT: u16 = 4;

pub struct Grid<'a> {
    game: &'a Transcript<Settings>,
    shown: Shown,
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
        let Cell { row, column } = own(from).unwrap_or(Cell { row: 0, column: 0 });
        let (across, down) = step.direction.offset();
        let last = i16::from(self.game.rules().side()) - 1;
        let moved = |at: u8, by: i16| {
            (i16::from(at) + by * if step.leap { last } else { 1 }).clamp(0, last) as u8
        };
        Cell { row: moved(row, down), column: moved(column, across) }.into()
    }

    fn least_size(&self) -> Size {
        layout::least_size(self.game.rules().side())
    }

    fn size(&self, room: Size) -> Size {
        layout::size(self.game.rules().side(), room)
    }

    fn draw(&self, canvas: &mut Canvas, pane: Pane, marks: Marks) {
        let side = self.game.rules().side();
        let layout = Layout::new(side, pane);
        layout.draw_labels(canvas);
        for cell in Cells::square(side).iter() {
            let area = layout.place(cell).intersection(pane.area);
            if self.is_scenery(cell) {
                tile::draw_gap(canvas, area, marks.cursor() == Some(cell));
            } else {
                self.tile(cell, marks).draw(canvas, area);
            }
            canvas.clickable(area, Target::Guess(cell.into()));
        }
    }

    fn history(&self, canvas: &mut Canvas, mut area: Rect, extras: Extras) {
        if self.is_endgame {
            return self.draw_misses(canvas, area);
        }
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
        self.draw_stack(canvas, area.cut_top(STACK_HEIGHT));
        area.cut_top(gap);
        let mut row = area.cut_top(1);
        let score = extras.score.unwrap_or(0).to_string();
        canvas.line(row.cut_left(SCORE_WIDTH), vec!["Score ".into(), Span::styled(score, STRONG)]);
        canvas.line(row, vec!["Found ".into(), Span::styled(found, STRONG)]);
    }

    fn history_height(&self) -> u16 {
        let rows = if self.is_endgame { self.game.misses().count() as u16 } else { ROOMY_PANEL };
        rows + 1
    }

    fn legend(&self, _theme: Theme) -> Vec<Line<'static>> {
        let steps = Some("Steps: count across, then down.");
        let gaps = self.is_endgame.then_some("✓ is out of play.");
        [steps, gaps].into_iter().flatten().map(|text| Line::styled(text, QUIET)).collect()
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
    pub fn new(game: &'a Transcript<Settings>, shown: Shown, is_endgame: bool) -> Self {
        Self { game, shown, is_endgame }
    }

    /// An endgame starts with many cells found, and they only need to stay out of the way.
    fn is_scenery(&self, cell: Cell) -> bool {
        let is_guessed = self.game.turns().iter().any(|turn| turn.guess == cell);
        self.is_endgame && matches!(self.shown.face(cell), Face::Found(_)) && !is_guessed
    }

    fn tile(&self, cell: Cell, marks: Marks) -> Tile {
        let face = match self.shown.face(cell) {
            Face::Lit if !marks.shading => Face::Down,
            face => face,
        };
        let splitter: Option<Cell> = own(marks.split_by);
        let is_possible = self.game.position().possible.contains(cell);
        Tile {
            face,
            steps: splitter.filter(|_| is_possible).map(|guess| guess.steps_to(cell)),
            is_cursor: marks.cursor() == Some(cell),
            is_starred: marks.stars.contains(&cell.into()),
            is_tied: marks.tied.contains(&cell.into()),
        }
    }

    /// An endgame has no queue and no score, so its history is just its misses.
    fn draw_misses(&self, canvas: &mut Canvas, mut area: Rect) {
        for miss in self.game.misses() {
            let steps = STEP.count(miss.answer.hint().unwrap_or(0).into());
            let mark = Span::styled("✗ ", canvas.theme.ink(Tone::Hot));
            canvas.line(
                area.cut_top(1),
                vec![mark, format!("{} is {steps} away", miss.guess).into()],
            );
        }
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
        let Some(target) = queue.next() else { return };
        let theme = canvas.theme;
        let front = area.cut_left(TARGET_WIDTH);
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
        let theme = canvas.theme;
        let slots = Lives::FULL.held().len();
        let held = self.game.position().lives.held();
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
