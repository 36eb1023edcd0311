//! Higher or Lower: the verdict, the guess field and the number lines, over the chart.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::{Board, Extras, Marks, Stage, Typing, grade_cell, hilo_chart};
use crate::games::hilo::{Bounds, HiLo, Hint};
use crate::games::words::{GUESS, grouped};
use crate::games::{Position, Rules};
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Key, Step};
use crate::tui::theme::{PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::table::{Column, Table};
use crate::tui::widgets::{self, chip, pixels};

/// The rows of the two number lines with their marks and labels.
const LINES_HEIGHT: u16 = 4;
const LEAST_CHART: u16 = 5;

impl Board for HiLo {
    const TYPING: Typing = Typing {
        // A full stop is let in so that `2.5` is refused whole, not read as 25.
        accepts: |character| matches!(character, '0'..='9' | ',' | '-' | '+' | '_' | '.'),
        keys: "0-9 -",
        help: "type a number",
        placeholder: None,
    };

    fn home(&self) -> Option<i64> {
        None
    }

    fn step(&self, from: Option<i64>, step: Step) -> i64 {
        let (bounds, range) = (self.position(), self.settings().start());
        let Some(from) = from else { return bounds.midpoint() };
        let (across, down) = step.direction.offset();
        let length = if step.leap { (bounds.possible() as i64 / 10).max(2) } else { 1 };
        (from + i64::from(across - down) * length).clamp(range.low, range.high)
    }

    fn least_size(&self) -> Size {
        Size::new(42, LINES_HEIGHT + 4)
    }

    fn size(&self, room: Size) -> Size {
        Size::new(room.width.min(110), room.height.min(44))
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage, marks: Marks<i64>) {
        let mut area =
            stage.board.inner(Margin::new(if stage.board.width > 60 { 3 } else { 1 }, 0));
        let (gap, roomy) = (u16::from(area.height >= 19), area.height >= 9);
        area.cut_top(u16::from(area.height >= 26));
        self.draw_settings(canvas, area.cut_top(1), marks.editable);
        area.cut_top(gap);
        self.draw_verdict(
            canvas,
            area.cut_top(if roomy { pixels::LETTER_HEIGHT } else { 1 }),
            marks.entry.is_some(),
        );
        self.draw_field(canvas, area.cut_top(1), marks);
        area.cut_top(gap);
        self.draw_lines(canvas, area.cut_top(LINES_HEIGHT), marks);
        area.cut_top(gap);
        if area.height >= LEAST_CHART {
            hilo_chart::draw(self, canvas, area);
        }
    }

    fn panel(&self, canvas: &mut Canvas, mut area: Rect, extras: Extras) {
        let (theme, turns) = (canvas.theme, self.turns());
        if !self.outcome().is_over() {
            widgets::figure(canvas, area.cut_top(1), "Guesses made", &turns.len().to_string());
            widgets::figure(
                canvas,
                area.cut_top(1),
                "Guesses remaining",
                &self.position().attempts.to_string(),
            );
            let score = grouped(self.at_stake());
            widgets::figure(
                canvas,
                area.cut_top(1),
                if score.len() > 18 { "Score" } else { "Current score" },
                &score,
            );
            area.cut_top(1);
        }
        let columns = [
            Column::right("#"),
            Column::right("Your guess"),
            Column::left("Feedback"),
            Column::left("").spare(1),
        ];
        Table { columns, rows: turns.len(), selected: None }.draw(canvas, area, |index| {
            let (hint, guess) = (turns[index].hint, grouped(turns[index].guess));
            let feedback = vec![
                Span::styled(mark(hint), theme.ink(tone(hint))),
                " ".into(),
                hint.word().into(),
            ];
            [
                (index + 1).to_string().into(),
                guess.into(),
                feedback.into(),
                grade_cell(theme, extras, index),
            ]
        });
    }

    fn summary(&self, _theme: Theme, _extras: Extras) -> Line<'static> {
        let (made, left) = (GUESS.count(self.turns().len() as u64), self.position().attempts);
        format!("{made} made, {left} left. Score {}", grouped(self.at_stake())).into()
    }

    fn status(&self) -> (Tone, String) {
        match self.turns().len() {
            0 => self
                .settings()
                .warning()
                .map_or((Tone::Calm, self.introduction()), |warning| (Tone::Hot, warning)),
            made => (tone(self.turns()[made - 1].hint), self.answer(made - 1)),
        }
    }
}

impl HiLo {
    fn draw_settings(&self, canvas: &mut Canvas, mut row: Rect, editable: bool) {
        let Bounds { low, high, attempts } = self.settings().start();
        let mut text = format!("Min {}  Max {}  Attempts {attempts}", grouped(low), grouped(high));
        if text.len() > row.width.into() {
            text = format!("{} to {}", grouped(low), grouped(high));
        }
        if editable && text.len() + 10 <= row.width.into() {
            canvas.clickable(row, Target::Key(Key::Char('o')));
            canvas.line(
                row.cut_right(9),
                vec![Span::styled("o", canvas.theme.ink(Tone::Focus).bold()), " options".into()],
            );
        }
        canvas.line(row, Line::styled(text, QUIET));
    }

    fn draw_verdict(&self, canvas: &mut Canvas, area: Rect, playing: bool) {
        let (text, tone) = match self.turns().last() {
            None => (if playing { "READY?" } else { "?" }.into(), Tone::Focus),
            Some(_) if self.outcome().is_over() => {
                (self.secret().to_string(), self.outcome().into())
            }
            Some(turn) => (
                format!("{} {}", mark(turn.hint), turn.hint.word().to_uppercase()),
                tone(turn.hint),
            ),
        };
        pixels::large(canvas, area, &text, canvas.theme.ink(tone));
    }

    fn draw_field(&self, canvas: &mut Canvas, row: Rect, marks: Marks<i64>) {
        let theme = canvas.theme;
        let mut line = Line::from("Your guess ").centered();
        match (marks.entry, marks.cursor) {
            _ if self.outcome().is_over() => {
                line = Line::styled("was the number", QUIET).centered()
            }
            (None, None) => return,
            (Some(entry), _) if !entry.text().is_empty() => line.extend(entry.spans(theme)),
            (_, Some(cursor)) => {
                line.push_span(chip(theme, Tone::Focus, grouped(cursor)).patch_style(STRONG))
            }
            (Some(entry), None) => line.extend(
                entry.spans(theme).into_iter().chain([Span::styled(" type a number", QUIET)]),
            ),
        }
        canvas.line(row, line);
        canvas.clickable(row, Target::Key(Key::Enter));
    }

    /// The whole range with what is still possible picked out, and below it that part enlarged.
    fn draw_lines(&self, canvas: &mut Canvas, mut area: Rect, marks: Marks<i64>) {
        let (theme, bounds, range) = (canvas.theme, *self.position(), self.settings().start());
        // The widest numbers need the whole row for their labels.
        let labels = Rect { y: area.y + LINES_HEIGHT - 1, height: 1, ..area };
        let names = area.cut_left(5);
        canvas.put(names.x, names.y, "all", QUIET);
        canvas.put(names.x, names.y + 2, "zoom", QUIET);
        let [whole, pointers, close_up] = [(); 3].map(|()| area.cut_top(1));
        let (whole, close_up) =
            (Scale { bounds: range, row: whole }, Scale { bounds, row: close_up });
        let tone = if self.outcome().is_over() { self.outcome().into() } else { Tone::Warm };

        canvas.fill(whole.row, "─", theme.ink(Tone::Calm));
        if marks.shading {
            canvas.fill(
                whole.cells(bounds.low).union(whole.cells(bounds.high)),
                "━",
                theme.ink(tone).bold(),
            );
        }
        canvas.fill(close_up.row, if theme.color { "█" } else { "▒" }, theme.face(tone));
        for (guess, symbol, tone) in
            [(marks.best, "★", Tone::Success), (marks.cursor, "▼", Tone::Focus)]
        {
            let Some(guess) = guess else { continue };
            let centre = |cells: Rect| cells.x + cells.width / 2;
            if (bounds.low..=bounds.high).contains(&guess) {
                let cells = close_up.cells(guess);
                canvas.fill(cells, "█", theme.face(tone));
                canvas.put(
                    centre(cells),
                    pointers.y,
                    if marks.best == Some(guess) { "★" } else { symbol },
                    theme.ink(tone),
                );
            }
            canvas.put(centre(whole.cells(guess)), whole.row.y, "●", theme.ink(tone));
        }
        whole.make_clickable(canvas, marks.cursor);
        close_up.make_clickable(canvas, marks.cursor);

        let ends = [bounds.low, bounds.high].map(grouped);
        let count = format!("{} possible", grouped(bounds.possible()));
        let labels = if ends[0].len() + ends[1].len() < area.width.into() {
            labels.intersection(area)
        } else {
            labels
        };
        if 2 * ends[0].len().max(ends[1].len()) + count.len() + 2 <= labels.width.into() {
            canvas.line(labels, Line::styled(count, PLAIN).centered());
        }
        let [low, high] = ends.map(|end| Line::styled(end, STRONG));
        canvas.line(labels, low);
        canvas.line(labels, high.right_aligned());
    }
}

/// A range of numbers laid along a row.
struct Scale {
    bounds: Bounds,
    row: Rect,
}

impl Scale {
    /// The cells that stand for `number`: at least one.
    fn cells(&self, number: i64) -> Rect {
        let edge = |number: i64| {
            ((number - self.bounds.low) * i64::from(self.row.width) / self.bounds.possible() as i64)
                as u16
        };
        Rect {
            x: self.row.x + edge(number),
            width: (edge(number + 1) - edge(number)).max(1),
            ..self.row
        }
    }

    fn make_clickable(&self, canvas: &mut Canvas, cursor: Option<i64>) {
        let (count, width) = (self.bounds.possible() as i64, i64::from(self.row.width));
        // Each number if all have a cell; otherwise the first number of each cell.
        let picks = (0..count.min(width))
            .map(|pick| if count <= width { pick } else { (pick * count + width - 1) / width });
        let cursor = cursor.filter(|cursor| (self.bounds.low..=self.bounds.high).contains(cursor));
        for number in picks.map(|offset| self.bounds.low + offset).chain(cursor) {
            canvas.clickable(self.cells(number), Target::Guess(number.into()));
        }
    }
}

pub(super) fn tone(hint: Hint) -> Tone {
    match hint {
        Hint::Higher => Tone::Warm,
        Hint::Lower => Tone::Cold,
        Hint::Correct => Tone::Success,
    }
}

fn mark(hint: Hint) -> &'static str {
    match hint {
        Hint::Higher => "↑",
        Hint::Lower => "↓",
        Hint::Correct => "✓",
    }
}
