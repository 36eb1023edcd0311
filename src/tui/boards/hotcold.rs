//! Hot and Cold: the map with its trail of guesses, and their table beside it.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::viewport::Viewport;
use super::{Board, Extras, Marks, Stage, Typing, grade_cell};
use crate::games::hotcold::{Clue, DEFAULT_MAX, Extent, Heat, HotCold, Point};
use crate::games::words::{POINT, grouped};
use crate::games::{Position, Rules};
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::Step;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::chip;
use crate::tui::widgets::table::{Column, Table};

impl Board for HotCold {
    const TYPING: Typing = Typing {
        accepts: |character| matches!(character, '0'..='9' | ',' | '-' | '(' | ')'),
        keys: "0-9 ,",
        help: "type a point, like 5 7",
        placeholder: Some("or type x y"),
    };

    fn home(&self) -> Option<Point> {
        Some(middle(self.position().possible.extent()))
    }

    fn step(&self, from: Option<Point>, step: Step) -> Point {
        let focus = self.position().possible.extent();
        let (Point { x, y }, (across, down)) =
            (from.unwrap_or(middle(focus)), step.direction.offset());
        let length = if step.leap { (focus.span() / 10).max(3) } else { 1 };
        let on_board = |at: i16| at.clamp(1, self.settings().max());
        Point { x: on_board(x + across * length), y: on_board(y - down * length) }
    }

    fn least_size(&self) -> Size {
        Size::new(self.gutter() + 16, 9)
    }

    fn size(&self, room: Size) -> Size {
        // As at the start, so that the window holds still while the view zooms.
        let cells = self.restarted().viewport(None, room).size();
        Size::new(cells.width + self.gutter(), cells.height + 1)
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage, marks: Marks<Point>) {
        let area = stage.board;
        let view = self.viewport(marks.cursor, area.as_size());
        let mut cells =
            area.middle(Size::new(view.size().width + self.gutter(), view.size().height + 1));
        let mut x_axis = cells.cut_bottom(1);
        let y_axis = cells.cut_left(self.gutter());
        x_axis.cut_left(self.gutter());
        draw_axes(canvas, view, x_axis, y_axis, marks.cursor);

        let place = |(column, row): (i16, i16)| {
            let (x, y) =
                (column as u16 * view.cell.width, (view.rows - 1 - row) as u16 * view.cell.height);
            Rect::new(cells.x + x, cells.y + y, view.cell.width, view.cell.height)
        };
        for at in (0..view.rows).flat_map(|row| (0..view.columns).map(move |column| (column, row)))
        {
            let block = view.block(at.0, at.1);
            self.draw_ground(canvas, place(at), block, marks);
            let point =
                marks.cursor.filter(|&cursor| block.contains(cursor)).unwrap_or(middle(block));
            canvas.clickable(place(at), Target::Guess(point.into()));
        }

        let theme = canvas.theme;
        let mut mark = |point: Option<Point>, label: &str, tone: Tone| {
            if let Some(at) = point.and_then(|point| view.locate(point)) {
                draw_cell(canvas, place(at), " ", label, theme.tile(tone).bold());
            }
        };
        for (number, turn) in (1..).zip(self.turns()) {
            let fits = number < 10_u32.pow(u32::from(view.cell.width) - 1);
            let label = format!(
                "{}{}",
                if fits { number.to_string() } else { " ".into() },
                turn.hint.map_or("★", arrow)
            );
            mark(Some(turn.guess), &label, hint_tone(turn.hint));
        }
        mark(marks.best, "★", Tone::Success);

        // The cursor takes the colour of a mark under it, so that it never hides an answer.
        let under = |point: Point| {
            marks.cursor.is_some_and(|cursor| view.locate(cursor) == view.locate(point))
        };
        let (inside, tone) = match self.turns().iter().rfind(|turn| under(turn.guess)) {
            _ if marks.best.is_some_and(under) => ("★", Tone::Success),
            Some(turn) => (turn.hint.map_or("★", arrow), hint_tone(turn.hint)),
            None => (" ", Tone::Focus),
        };
        let cursor = match (view.cell.width, inside) {
            (2, " ") => "[]".into(),
            (2, _) => format!("[{inside}"),
            _ => format!("[{inside}]"),
        };
        mark(marks.cursor, &cursor, tone);
    }

    fn panel(&self, canvas: &mut Canvas, mut area: Rect, extras: Extras) {
        let (theme, turns) = (canvas.theme, self.turns());
        if !self.outcome().is_over() {
            let possible = format!("{} possible", grouped(self.position().possible()));
            canvas.line(area, Line::styled(format!("Guess {}", turns.len() + 1), STRONG));
            canvas.line(area.cut_top(2), Line::from(possible).right_aligned());
            if usize::from(area.height) > turns.len() + 4 {
                draw_legend(canvas, area.cut_bottom(3));
            }
        }
        let columns = [
            Column::right("#"),
            Column::left("Guess"),
            Column::left("Hint"),
            Column::right("Left").spare(1),
            Column::left(""),
        ];
        Table { columns, rows: turns.len(), selected: None }.draw(canvas, area, |index| {
            let turn = turns[index];
            let hint = match turn.hint {
                Some(clue) => {
                    let compass = format!(
                        "{}{}",
                        ["S", "", "N"][(clue.north + 1) as usize],
                        ["W", "", "E"][(clue.east + 1) as usize]
                    );
                    vec![heat_chip(theme, clue.heat), format!(" {} {compass}", arrow(clue)).into()]
                }
                None => vec![chip(theme, Tone::Success, "found")],
            };
            let left = if turn.found() { String::new() } else { grouped(turn.left) };
            [
                (index + 1).to_string().into(),
                turn.guess.to_string().into(),
                hint.into(),
                left.into(),
                grade_cell(theme, extras, index),
            ]
        });
    }

    fn summary(&self, _theme: Theme, _extras: Extras) -> Line<'static> {
        format!(
            "Guess {}, {} possible",
            self.turns().len() + 1,
            POINT.count(self.position().possible())
        )
        .into()
    }

    fn status(&self) -> (Tone, String) {
        match self.turns().len() {
            0 if i64::from(self.settings().max()) > DEFAULT_MAX => {
                (Tone::Calm, "Pick a point; Shift with an arrow goes a long way. The view zooms in as you narrow it down.".into())
            }
            0 => (Tone::Calm, "Pick a point. I will say how near it is, and which way to go.".into()),
            made => (hint_tone(self.turns()[made - 1].hint), self.answer(made - 1)),
        }
    }
}

impl HotCold {
    /// The columns for the labels of the y axis.
    fn gutter(&self) -> u16 {
        self.settings().max().ilog10() as u16 + 2
    }

    fn viewport(&self, cursor: Option<Point>, room: Size) -> Viewport {
        let room =
            Size::new(room.width.saturating_sub(self.gutter()), room.height.saturating_sub(1));
        // A win leaves one point, but the view stays where the winning guess was made.
        match self.outcome().is_over() {
            true => Viewport::fit(self.rewound(self.turns().len() - 1).position(), cursor, room),
            false => Viewport::fit(self.position(), cursor, room),
        }
    }

    /// A cell without its marks: shaded if possible, and in rings around a cursor or a find.
    fn draw_ground(&self, canvas: &mut Canvas, area: Rect, block: Extent, marks: Marks<Point>) {
        let theme = canvas.theme;
        let won = self.outcome().is_over();
        // Without colour, a board shaded from edge to edge would only be harder to read.
        let shaded = marks.shading
            && !won
            && (theme.color || !self.turns().is_empty())
            && self.position().possible.meets(block);
        let centre = if won {
            Some(self.secret())
        } else {
            marks.cursor.filter(|_| marks.preview && shaded)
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

fn draw_legend(canvas: &mut Canvas, mut area: Rect) {
    let mut compass = area.cut_right(5);
    for ((heat, reach), needle) in
        Heat::ALL.into_iter().zip([" within 1.5", " within 5", " farther"]).zip(["N", "W + E", "S"])
    {
        canvas
            .line(area.cut_top(1), vec![heat_chip(canvas.theme, heat), Span::styled(reach, QUIET)]);
        canvas.line(compass.cut_top(1), Line::styled(needle, QUIET).centered());
    }
}

fn heat_chip(theme: Theme, heat: Heat) -> Span<'static> {
    chip(theme, tone(heat), format_args!("{:<4}", heat.word()))
}

fn hint_tone(hint: Option<Clue>) -> Tone {
    hint.map_or(Tone::Success, |clue| tone(clue.heat))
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
