//! What screens draw on. It clips everything, and finds what lies under a click.

use std::num::NonZero;

use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::keys::Key;
use super::theme::{self, Theme};
use crate::play::Guess;

/// What a click means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The same as pressing a key.
    Key(Key),
    Row(usize),
    /// A small control in a row, by the row's number and its own.
    Control(usize, usize),
    Guess(Guess),
}

/// A click is answered by drawing the screen once more with the `pointer` set, so what is
/// clickable can never drift from what is drawn.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    pointer: Option<Position>,
    target: Option<Target>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme, pointer: Option<Position>) -> Self {
        Self { buffer, theme, pointer, target: None }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Writes `text` from (x, y), and gives the column after it.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        // Measuring graphemes was a fifth of a frame, and only a player's own text needs it.
        if text.chars().all(|character| theme::to_ascii(character).is_some()) {
            let row = self.cells(Rect { x, y, width: u16::MAX - x, height: 1 });
            for (cell, character) in row.iter_mut().zip(text.chars()) {
                cell.set_char(character).set_style(style);
            }
            x.saturating_add(text.chars().count() as u16)
        } else if self.buffer.area.contains(Position { x, y }) {
            self.buffer.set_stringn(x, y, text, usize::MAX, style).0
        } else {
            x
        }
    }

    /// Covers `area` with a `symbol` that is one cell wide.
    pub fn fill(&mut self, area: Rect, symbol: &'static str, style: Style) {
        // Giving the width spares ratatui measuring each of a board's many blocks.
        let width = match symbol.is_ascii() {
            true => CellDiffOption::None,
            false => CellDiffOption::ForcedWidth(NonZero::<u16>::MIN),
        };
        let mut cell = Cell::new(symbol);
        cell.set_style(style).set_diff_option(width);
        area.rows().for_each(|row| self.cells(row).fill(cell.clone()));
    }

    /// What the buffer has of one `row`. Finding each cell by its place was a tenth of a frame.
    fn cells(&mut self, row: Rect) -> &mut [Cell] {
        // A frame's buffer starts at (0, 0), so only its far edges can clip.
        let Rect { width, height, .. } = self.buffer.area;
        if row.x >= width || row.y >= height {
            return &mut [];
        }
        let first = usize::from(row.y) * usize::from(width) + usize::from(row.x);
        &mut self.buffer.content[first..][..usize::from(row.width.min(width - row.x))]
    }

    /// A `Block` would visit every cell inside as well, and merge each border with the last.
    pub fn outline(&mut self, mut area: Rect, lines: border::Set<'static>, style: Style) {
        let edges = [
            (area.cut_top(1), [lines.top_left, lines.horizontal_top, lines.top_right]),
            (area.cut_bottom(1), [lines.bottom_left, lines.horizontal_bottom, lines.bottom_right]),
        ];
        for (mut row, [left, middle, right]) in edges {
            self.fill(row.cut_left(1), left, style);
            self.fill(row.cut_right(1), right, style);
            self.fill(row, middle, style);
        }
        self.fill(area.cut_left(1), lines.vertical_left, style);
        self.fill(area.cut_right(1), lines.vertical_right, style);
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Draws one line at the top of `area`. One that is too long ends in an ellipsis, so that
    /// part of a number is never taken for the whole.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        let row = Rect { height: area.height.min(1), ..area };
        if row.is_empty() {
            return;
        }
        if let Some(spare) = usize::from(row.width).checked_sub(line.iter().map(width).sum()) {
            let before = match line.alignment {
                Some(Alignment::Center) => spare / 2,
                Some(Alignment::Right) => spare,
                _ => 0,
            };
            line.iter().fold(row.x + before as u16, |x, span| {
                self.put(x, row.y, &span.content, line.style.patch(span.style))
            });
        } else {
            self.render(line.left_aligned(), row);
            self.put(row.right() - 1, row.y, "…", theme::PLAIN);
        }
    }

    /// Draws `text`, wrapped, at the top of `area`, and takes those rows from it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in wrap(text, area.width) {
            self.line(area.cut_top(1), Line::styled(line, style));
        }
    }

    pub fn clickable(&mut self, area: Rect, target: Target) {
        if self.pointer.is_some_and(|pointer| area.contains(pointer)) {
            self.target = Some(target);
        }
    }

    /// Ends the drawing, and gives the topmost target under the pointer.
    pub fn finish(self) -> Option<Target> {
        if self.theme.ascii {
            for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(
                    cell.symbol().chars().next().and_then(theme::to_ascii).unwrap_or('?'),
                );
            }
        }
        self.target
    }
}

fn width(span: &Span) -> usize {
    if span.content.is_ascii() { span.content.len() } else { span.width() }
}

/// Breaks text into lines, but never inside a point such as `(10, 10)`.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let mut glued = String::with_capacity(text.len());
    for character in text.chars() {
        let in_point = || {
            glued
                .strip_suffix(',')
                .is_some_and(|x| x.trim_end_matches(char::is_numeric).ends_with('('))
        };
        glued.push(if character == ' ' && in_point() { '\u{a0}' } else { character });
    }
    let lines = textwrap::wrap(&glued, usize::from(width.max(1)));
    lines.iter().map(|line| line.replace('\u{a0}', " ")).collect()
}

/// `text` made to break at its semicolon, if it must break at all.
pub fn in_clauses(text: &str) -> String {
    text.split("; ").map(|clause| clause.replace(' ', "\u{a0}")).collect::<Vec<_>>().join("; ")
}

/// Layout for content that flows: each cut takes what it can from one side of what is left.
pub trait Cut {
    fn cut_top(&mut self, rows: u16) -> Rect;
    fn cut_bottom(&mut self, rows: u16) -> Rect;
    fn cut_left(&mut self, columns: u16) -> Rect;
    fn cut_right(&mut self, columns: u16) -> Rect;
    /// As much of `size` as fits, in the middle.
    fn middle(&self, size: Size) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let cut = Rect { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (cut.bottom(), self.height - cut.height);
        cut
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let height = rows.min(self.height);
        self.height -= height;
        Rect { y: self.bottom(), height, ..*self }
    }

    fn cut_left(&mut self, columns: u16) -> Rect {
        let cut = Rect { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (cut.right(), self.width - cut.width);
        cut
    }

    fn cut_right(&mut self, columns: u16) -> Rect {
        let width = columns.min(self.width);
        self.width -= width;
        Rect { x: self.right(), width, ..*self }
    }

    fn middle(&self, size: Size) -> Rect {
        let (width, height) = (size.width.min(self.width), size.height.min(self.height));
        Rect::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }
}
