//! Higher or Lower: the verdict, the guess field and the number lines, over the chart.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::board::{Board, Extras, Marks, Pane, Status, Typing, own};
use super::hilo_chart;
use crate::games::hilo::{Bounds, Hint, Settings};
use crate::games::words::{GUESS, capitalised, grouped};
use crate::games::{Position, Rules, Transcript};
use crate::play::Guess;
use crate::text::HintWord;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::Step;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::table::{Column, Table};
use crate::tui::widgets::{self, pixels};

/// The rows of the two number lines with their marks and labels.
const LINES_HEIGHT: u16 = 4;
const LEAST_CHART: u16 = 5;

pub struct HiLo<'a> {
    pub game: &'a Transcript<Settings>,
    pub secret: Option<i64>,
    pub has_adversary: bool,
}

impl Board for HiLo<'_> {
    fn typing(&self) -> Typing {
        Typing {
            // A full stop is let in so that `2.5` is refused whole, not read as 25.
            accepts: |character| matches!(character, '0'..='9' | ',' | '-' | '+' | '_' | '.'),
            keys: "0-9 -",
            help: "type a number",
            placeholder: "type a number",
            keeps_cursor: false,
        }
    }

    fn home(&self) -> Option<Guess> {
        None
    }

    fn step(&self, from: Option<Guess>, step: Step) -> Guess {
        let (bounds, range) = (self.game.position(), self.game.rules().start());
        let Some(from) = own::<i64>(from) else { return bounds.midpoint().into() };
        let (across, down) = step.direction.offset();
        let length = if step.leap { (bounds.possible() as i64 / 10).max(2) } else { 1 };
        (from + i64::from(across - down) * length).clamp(range.low, range.high).into()
    }

    fn least_size(&self) -> Size {
        Size::new(42, LINES_HEIGHT + 4)
    }

    fn size(&self, room: Size) -> Size {
        Size::new(room.width.min(110), room.height.min(44))
    }

    fn draw(&self, canvas: &mut Canvas, pane: Pane, marks: Marks) {
        let mut area = pane.area.inner(Margin::new(if pane.area.width > 60 { 3 } else { 1 }, 0));
        let (gap, roomy) = (u16::from(area.height >= 19), area.height >= 9);
        area.cut_top(u16::from(area.height >= 26));
        area.cut_top(gap);
        self.draw_verdict(canvas, area.cut_top(if roomy { pixels::LETTER_HEIGHT } else { 1 }));
        area.cut_top(gap);
        self.draw_lines(canvas, area.cut_top(LINES_HEIGHT), marks);
        area.cut_top(gap);
        if area.height >= LEAST_CHART {
            hilo_chart::draw(self.game, self.secret, canvas, area);
        }
    }

    fn history(&self, canvas: &mut Canvas, mut area: Rect, extras: Extras) {
        let (theme, turns) = (canvas.theme, self.game.turns());
        if !self.game.outcome().is_over() {
            widgets::figure(canvas, area.cut_top(1), "Guesses made", &turns.len().to_string());
            widgets::figure(
                canvas,
                area.cut_top(1),
                "Guesses remaining",
                &self.game.position().attempts.to_string(),
            );
            let score = grouped(self.game.at_stake());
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
            let (hint, guess) = (turns[index].answer.hint(), grouped(turns[index].guess));
            let feedback = vec![
                Span::styled(mark(hint), theme.ink(tone(hint))),
                " ".into(),
                hint.map_or("Correct".into(), |hint| capitalised(&hint.word())).into(),
            ];
            [
                (index + 1).to_string().into(),
                guess.into(),
                feedback.into(),
                extras.grade_cell(theme, index),
            ]
        });
    }

    fn summary(&self, _theme: Theme, _extras: Extras) -> Line<'static> {
        let (made, left) =
            (GUESS.count(self.game.turns().len() as u64), self.game.position().attempts);
        format!("{made} made, {left} left. Score {}", grouped(self.game.at_stake())).into()
    }

    fn status(&self, _shading: bool) -> Status {
        let bounds = self.game.position();
        let range = format!("between {} and {}", grouped(bounds.low), grouped(bounds.high));
        match self.game.misses().last().and_then(|turn| Some((turn.guess, turn.answer.hint()?))) {
            Some((guess, hint)) => Status {
                tone: tone(Some(hint)),
                headline: format!("{} than {}", capitalised(&hint.word()), grouped(guess)),
                detail: format!("{} left.", GUESS.count(bounds.attempts.into())),
            },
            None if self.has_adversary => Status {
                tone: Tone::Calm,
                headline: "No number is chosen".into(),
                detail: format!("Corner me {range}."),
            },
            None => Status {
                tone: Tone::Calm,
                headline: "I'm thinking of a number".into(),
                detail: format!("It is {range}."),
            },
        }
    }
}

impl HiLo<'_> {
    fn draw_verdict(&self, canvas: &mut Canvas, area: Rect) {
        let (text, tone) = match self.game.turns().last() {
            None => ("READY?".into(), Tone::Focus),
            Some(_) if self.game.outcome().is_over() => {
                (self.secret.unwrap_or(0).to_string(), self.game.outcome().into())
            }
            Some(turn) => (
                format!(
                    "{} {}",
                    mark(turn.answer.hint()),
                    turn.answer.hint().map(HintWord::word).unwrap_or_default().to_uppercase()
                ),
                tone(turn.answer.hint()),
            ),
        };
        pixels::large(canvas, area, &text, canvas.theme.ink(tone));
    }

    /// The whole range with what is still possible picked out, and below it that part enlarged.
    fn draw_lines(&self, canvas: &mut Canvas, mut area: Rect, marks: Marks) {
        let (theme, bounds, range) =
            (canvas.theme, *self.game.position(), self.game.rules().start());
        // The widest numbers need the whole row for their labels.
        let labels = Rect { y: area.y + LINES_HEIGHT - 1, height: 1, ..area };
        let names = area.cut_left(5);
        canvas.put(names.x, names.y, "all", QUIET);
        canvas.put(names.x, names.y + 2, "zoom", QUIET);
        let [whole, pointers, close_up] = [(); 3].map(|()| area.cut_top(1));
        let (whole, close_up) =
            (Scale { bounds: range, row: whole }, Scale { bounds, row: close_up });
        let tone =
            if self.game.outcome().is_over() { self.game.outcome().into() } else { Tone::Warm };

        canvas.fill(whole.row, "─", theme.ink(Tone::Calm));
        if marks.shading {
            canvas.fill(
                whole.cells(bounds.low).union(whole.cells(bounds.high)),
                "━",
                theme.ink(tone).bold(),
            );
        }
        canvas.fill(close_up.row, if theme.color { "█" } else { "▒" }, theme.face(tone));
        let best: Option<i64> = own(marks.stars.first().copied());
        for (guess, symbol, tone) in
            [(best, "★", Tone::Success), (marks.cursor(), "▼", Tone::Focus)]
        {
            let Some(guess) = guess else { continue };
            let centre = |cells: Rect| cells.x + cells.width / 2;
            if (bounds.low..=bounds.high).contains(&guess) {
                let cells = close_up.cells(guess);
                canvas.fill(cells, "█", theme.face(tone));
                canvas.put(
                    centre(cells),
                    pointers.y,
                    if best == Some(guess) { "★" } else { symbol },
                    theme.ink(tone),
                );
            }
            canvas.put(centre(whole.cells(guess)), whole.row.y, "●", theme.ink(tone));
        }
        whole.make_clickable(canvas, marks.cursor());
        close_up.make_clickable(canvas, marks.cursor());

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

pub(super) fn tone(hint: Option<Hint>) -> Tone {
    match hint {
        Some(Hint::Higher) => Tone::Warm,
        Some(Hint::Lower) => Tone::Cold,
        None => Tone::Success,
    }
}

fn mark(hint: Option<Hint>) -> &'static str {
    match hint {
        Some(Hint::Higher) => "↑",
        Some(Hint::Lower) => "↓",
        None => "✓",
    }
}
