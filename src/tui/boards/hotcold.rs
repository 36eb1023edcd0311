//! Hot and Cold: the map with its trail of guesses, and their table beside it.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{Board, Extras, Marks, Pane, Status, Typing, own};
use super::viewport::Viewport;
use crate::games::hotcold::{
    Clue, DEFAULT_MAX, Extent, Heat, NoCompass, Point, Points, Region, Settings,
};
use crate::games::words::{POINT, grouped};
use crate::games::{Outcome, Position, Transcript};
use crate::play::Guess;
use crate::text::HintWord;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::Step;
use crate::tui::theme::{PLAIN, QUIET, Theme, Tone};
use crate::tui::widgets::chip;
use crate::tui::widgets::table::{Column, Table};

enum Possible<'a> {
    Region(&'a Region),
    Points(Points),
}

#[derive(Clone, Copy)]
struct Pin {
    guess: Point,
    heat: Option<Heat>,
    clue: Option<Clue>,
    left: u64,
}

pub struct HotCold<'a> {
    board: Extent,
    possible: Possible<'a>,
    count: u64,
    focus: Extent,
    given: Vec<Pin>,
    pins: Vec<Pin>,
    outcome: Outcome,
}

impl Board for HotCold<'_> {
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
        let focus = self.focus;
        let Point { x, y } = own(from).unwrap_or(middle(focus));
        let (across, down) = step.direction.offset();
        let length = if step.leap { (focus.span() / 10).max(3) } else { 1 };
        let on_board = |at: i16| at.clamp(1, self.board.span());
        Point { x: on_board(x + across * length), y: on_board(y - down * length) }.into()
    }

    fn least_size(&self) -> Size {
        Size::new(self.gutter() + 16, 9)
    }

    fn size(&self, room: Size) -> Size {
        // As at the start, so that the window holds still while the view zooms.
        let cells = Viewport::fit(
            self.board,
            self.board,
            None,
            Size::new(room.width.saturating_sub(self.gutter()), room.height.saturating_sub(1)),
        )
        .size();
        Size::new(cells.width + self.gutter(), cells.height + 1)
    }

    fn draw(&self, canvas: &mut Canvas, pane: Pane, marks: Marks) {
        let area = pane.area;
        let view = self.viewport(marks.cursor::<Point>(), area.as_size());
        let mut cells =
            area.middle(Size::new(view.size().width + self.gutter(), view.size().height + 1));
        let mut x_axis = cells.cut_bottom(1);
        let y_axis = cells.cut_left(self.gutter());
        x_axis.cut_left(self.gutter());
        draw_axes(canvas, view, x_axis, y_axis, marks.cursor::<Point>());

        let place = |(column, row): (i16, i16)| {
            let (x, y) =
                (column as u16 * view.cell.width, (view.rows - 1 - row) as u16 * view.cell.height);
            Rect::new(cells.x + x, cells.y + y, view.cell.width, view.cell.height)
        };
        for at in (0..view.rows).flat_map(|row| (0..view.columns).map(move |column| (column, row)))
        {
            let block = view.block(at.0, at.1);
            self.draw_ground(canvas, place(at), block, marks);
            let point = marks
                .cursor::<Point>()
                .filter(|&cursor| block.contains(cursor))
                .unwrap_or(middle(block));
            canvas.clickable(place(at), Target::Guess(point.into()));
        }

        let theme = canvas.theme;
        let mut mark = |point: Option<Point>, label: &str, tone: Tone| {
            if let Some(at) = point.and_then(|point| view.locate(point)) {
                draw_cell(canvas, place(at), " ", label, theme.tile(tone).bold());
            }
        };
        for &pin in &self.given {
            mark(Some(pin.guess), symbol(pin), hint_tone(pin.heat));
        }
        for (number, &turn) in (1..).zip(&self.pins) {
            let fits = number < 10_u32.pow(u32::from(view.cell.width) - 1);
            let label =
                format!("{}{}", if fits { number.to_string() } else { " ".into() }, symbol(turn));
            mark(Some(turn.guess), &label, hint_tone(turn.heat));
        }
        marks.stars.iter().for_each(|&star| mark(own(Some(star)), "★", Tone::Success));

        // The cursor takes the colour of a mark under it, so that it never hides an answer.
        let under = |point: Point| {
            marks.cursor::<Point>().is_some_and(|cursor| view.locate(cursor) == view.locate(point))
        };
        let (inside, tone) = match self.pins.iter().copied().rfind(|turn| under(turn.guess)) {
            _ if marks.stars.iter().any(|&star| own(Some(star)).is_some_and(under)) => {
                ("★", Tone::Success)
            }
            Some(turn) => (symbol(turn), hint_tone(turn.heat)),
            None => (" ", Tone::Focus),
        };
        let cursor = match (view.cell.width, inside) {
            (2, " ") => "[]".into(),
            (2, _) => format!("[{inside}"),
            _ => format!("[{inside}]"),
        };
        mark(marks.cursor::<Point>(), &cursor, tone);
    }

    fn legend(&self, theme: Theme) -> Vec<Line<'static>> {
        let rows = Heat::ALL.into_iter().zip([" next to it", " within 5", " farther"]);
        rows.map(|(heat, reach)| vec![heat_chip(theme, heat), Span::styled(reach, QUIET)].into())
            .collect()
    }

    fn history(&self, canvas: &mut Canvas, area: Rect, extras: Extras) {
        let (theme, turns) = (canvas.theme, &self.pins);
        let columns = [
            Column::right("#"),
            Column::left("Guess"),
            Column::left("Hint"),
            Column::right("Left").spare(1),
            Column::left(""),
        ];
        Table { columns, rows: turns.len(), selected: None }.draw(canvas, area, |index| {
            let turn = turns[index];
            let hint = match turn.heat {
                Some(heat) => vec![heat_chip(theme, heat), format!(" {}", symbol(turn)).into()],
                None => vec![chip(theme, Tone::Success, "found")],
            };
            let left = if turn.heat.is_none() { String::new() } else { grouped(turn.left) };
            [
                (index + 1).to_string().into(),
                turn.guess.to_string().into(),
                hint.into(),
                left.into(),
                extras.grade_cell(theme, index),
            ]
        });
    }

    fn summary(&self, _theme: Theme, _extras: Extras) -> Line<'static> {
        format!("Guess {}, {} possible", self.pins.len() + 1, POINT.count(self.count)).into()
    }

    fn status(&self, _shading: bool) -> Status {
        let detail = format!("{} possible.", POINT.count(self.count));
        match self.pins.last().or(self.given.last()) {
            Some(pin) => Status {
                tone: hint_tone(pin.heat),
                headline: pin
                    .clue
                    .map(Clue::sentence)
                    .or(pin.heat.map(Heat::sentence))
                    .unwrap_or_default(),
                detail,
            },
            None if i64::from(self.board.span()) > DEFAULT_MAX => Status {
                tone: Tone::Calm,
                headline: "Pick a point".into(),
                detail: "Shift with an arrow goes a long way. The view zooms in.".into(),
            },
            None => Status { tone: Tone::Calm, headline: "Pick a point".into(), detail },
        }
    }
}

impl<'a> HotCold<'a> {
    pub fn with_compass(game: &'a Transcript<Settings>) -> Self {
        let pin = |turn: &crate::games::TurnOf<Settings>| {
            let clue = turn.answer.hint();
            Pin { guess: turn.guess, heat: clue.map(|clue| clue.heat), clue, left: turn.left }
        };
        Self {
            board: game.rules().board(),
            possible: Possible::Region(&game.position().possible),
            count: game.position().possible(),
            focus: game.position().possible.extent(),
            given: game.given().iter().map(pin).collect(),
            pins: game.turns().iter().map(pin).collect(),
            outcome: game.outcome(),
        }
    }

    pub fn without_compass(game: &Transcript<NoCompass>) -> Self {
        let pin = |turn: &crate::games::TurnOf<NoCompass>| Pin {
            guess: turn.guess,
            heat: turn.answer.hint(),
            clue: None,
            left: turn.left,
        };
        let points: Vec<Point> = game.position().secrets().collect();
        Self {
            board: game.rules().size().board(),
            possible: Possible::Points(game.position().possible),
            count: game.position().possible(),
            focus: Extent::around(&points),
            given: game.given().iter().map(pin).collect(),
            pins: game.turns().iter().map(pin).collect(),
            outcome: game.outcome(),
        }
    }

    /// The columns for the labels of the y axis.
    fn gutter(&self) -> u16 {
        self.board.span().ilog10() as u16 + 2
    }

    fn viewport(&self, cursor: Option<Point>, room: Size) -> Viewport {
        let room =
            Size::new(room.width.saturating_sub(self.gutter()), room.height.saturating_sub(1));
        Viewport::fit(self.board, self.focus, cursor, room)
    }

    /// A cell without its marks: shaded if possible, and in rings around a cursor or a find.
    fn draw_ground(&self, canvas: &mut Canvas, area: Rect, block: Extent, marks: Marks) {
        let theme = canvas.theme;
        let won = self.outcome == Outcome::Won;
        // Without colour, a board shaded from edge to edge would only be harder to read.
        let shaded = marks.shading
            && !won
            && (theme.color || !self.pins.is_empty())
            && match self.possible {
                Possible::Region(region) => region.meets(block),
                Possible::Points(points) => block.points().any(|point| points.contains(point)),
            };
        let centre = if won {
            self.pins.last().map(|pin| pin.guess)
        } else {
            own(marks.split_by).filter(|_| shaded)
        };
        let heat =
            centre.filter(|_| block.span() == 1).map(|centre| Heat::between(centre, block.min));
        let (fill, dot, ground) = match (shaded, theme.color) {
            (true, true) => (" ", "•", theme.tile(Tone::Calm)),
            (true, false) => ("░", "░", PLAIN),
            (false, _) => (" ", "·", theme.ink(Tone::Calm)),
        };
        let ring = |heat| {
            ground.patch(if shaded { theme.face(tone(heat)) } else { theme.ink(tone(heat)) })
        };
        let (dot, style) = match heat {
            Some(Heat::Hot) => ("◆", ring(Heat::Hot)),
            Some(Heat::Warm) => ("●", ring(Heat::Warm)),
            _ => (dot, ground),
        };
        draw_cell(canvas, area, fill, dot, style);
    }
}

fn draw_cell(canvas: &mut Canvas, area: Rect, fill: &'static str, label: &str, style: Style) {
    canvas.fill(area, fill, style);
    let width = label.chars().count() as u16;
    canvas.put(
        area.x + (area.width + 1).saturating_sub(width) / 2,
        area.y + area.height / 2,
        label,
        style,
    );
}

/// A cell of several points is labelled with the first of them, or with the cursor's.
fn draw_axes(
    canvas: &mut Canvas,
    view: Viewport,
    x_axis: Rect,
    y_axis: Rect,
    cursor: Option<Point>,
) {
    let named = |column: i16, row: i16| {
        let Extent { min, max } = view.block(column, row);
        let pick = |low: i16, high: i16, at: Option<i16>| {
            at.filter(|at| (low..=high).contains(at)).unwrap_or(low)
        };
        (pick(min.x, max.x, cursor.map(|at| at.x)), pick(min.y, max.y, cursor.map(|at| at.y)))
    };
    let lit = canvas.theme.ink(Tone::Focus).bold();
    let style = |index: i16, at: Option<i16>| if at == Some(index) { lit } else { QUIET };
    let (cursor_column, cursor_row) = cursor.and_then(|point| view.locate(point)).unzip();
    for row in 0..view.rows {
        let y = y_axis.y + (view.rows - 1 - row) as u16 * view.cell.height + view.cell.height / 2;
        let label = format!("{:>1$}", named(0, row).1, usize::from(y_axis.width) - 1);
        canvas.put(y_axis.x, y, &label, style(row, cursor_row));
    }
    let every = y_axis.width.div_ceil(view.cell.width) as i16;
    for column in (0..view.columns).filter(|column| (column + 1) % every == 0) {
        let label = named(column, 0).0.to_string();
        let dot = x_axis.x + column as u16 * view.cell.width + view.cell.width / 2;
        canvas.put(dot + 1 - label.len() as u16, x_axis.y, &label, style(column, cursor_column));
    }
}

fn heat_chip(theme: Theme, heat: Heat) -> Span<'static> {
    chip(theme, tone(heat), format_args!("{:<4}", heat.word()))
}

fn hint_tone(heat: Option<Heat>) -> Tone {
    heat.map_or(Tone::Success, tone)
}

fn symbol(pin: Pin) -> &'static str {
    pin.clue.map(arrow).or(pin.heat.map(|heat| ["h", "w", "c"][heat as usize])).unwrap_or("★")
}

fn tone(heat: Heat) -> Tone {
    match heat {
        Heat::Hot => Tone::Hot,
        Heat::Warm => Tone::Warm,
        Heat::Cold => Tone::Cold,
    }
}

fn arrow(clue: Clue) -> &'static str {
    [["↙", "↓", "↘"], ["←", "", "→"], ["↖", "↑", "↗"]][(clue.north + 1) as usize]
        [(clue.east + 1) as usize]
}

fn middle(Extent { min, max }: Extent) -> Point {
    Point { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 }
}
