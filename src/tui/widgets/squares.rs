//! A game's row of squares: in colour on the dark ground, or else as letters.

use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::mosaic::Mosaic;
use super::text::Label;
use crate::play::{Square, Squares};
use crate::text::Marks;
use crate::tui::areas::Cut;
use crate::tui::motion::Progress;
use crate::tui::theme::{PLAIN, QUIET, Theme};

/// A `■` and a space are two pixels each way.
const TEXT_PITCH: u16 = 2;
/// The least pitch at which a mosaic's squares are larger than a `■`.
pub const SMALL_PITCH: u16 = 3;

/// `squares` for a line of text, with a space on each side. In colour they bring their own ground.
pub fn in_text(theme: Theme, squares: &[Square]) -> Vec<Span<'static>> {
    if squares.is_empty() {
        return Vec::new();
    }
    if theme.marks() == Marks::Letters {
        return vec![format!(" {} ", Marks::Letters.row(squares)).into()];
    }
    let ground = theme.grey(0);
    let square = |square: &Square| Span::styled("■ ", ground.patch(theme.hue(square.hue())));
    [Span::styled(" ", ground)].into_iter().chain(squares.iter().map(square)).collect()
}

/// The largest pitch at which `squares` fit in `area` without wrapping.
pub fn pitch_in(squares: &Squares, area: Rect) -> u16 {
    let columns = squares.columns().max(1);
    let rows = squares.all.len().div_ceil(columns).max(1);
    // The last column needs no gap after it, but several rows keep one, to stay clear of text.
    let across = usize::from(area.width + 1) / columns;
    let down = usize::from(2 * area.height + u16::from(rows == 1)) / rows;
    across.min(down) as u16
}

/// A line for the ground that says what each kind of square among `squares` means. It is as full
/// as `width` allows, and at its shortest leaves out the last kind.
pub fn key(theme: Theme, squares: &Squares, width: u16) -> Label<'static> {
    let kinds = Vec::from_iter(BTreeSet::from_iter(squares.all.iter().copied()));
    let last_try = kinds.iter().rposition(|&kind| kind <= Square::ThirdTry);
    // A digit needs no key, but only a word to say what it counts.
    if theme.marks() == Marks::Letters && last_try.is_some() {
        let wordings = ["Tries for each number", "Tries for each"];
        return Label::fitting(wordings.map(|words| Span::styled(words, QUIET)), width).centered();
    }
    let line = |count: usize, inner: &str, outer: &str| {
        let entry = |(index, &kind): (usize, &Square)| {
            let unit = if Some(index) == last_try { " try" } else { "" };
            let words = Span::styled(format!("{inner}{}{unit}", kind.word()), QUIET);
            [Span::raw(outer.to_owned()), mark(theme, kind, theme.hue(kind.hue())), words]
        };
        kinds.iter().enumerate().take(count).flat_map(entry).skip(1).collect::<Line>()
    };
    // A `■` can touch its word, but a letter cannot.
    let tight = if theme.marks() == Marks::Emoji { "" } else { ":" };
    let all = kinds.len();
    let wordings =
        [line(all, " ", "  "), line(all, tight, " "), line(all.saturating_sub(1), tight, " ")];
    Label::fitting(wordings, width).centered()
}

/// One square as a character.
fn mark(theme: Theme, square: Square, ink: Style) -> Span<'static> {
    match theme.marks() {
        Marks::Emoji => Span::styled("■", ink),
        Marks::Letters => Span::styled(square.letter(), ink.bold()),
    }
}

/// The squares in the middle of an area of the ground, as large as fits. A whole board keeps its
/// shape if it can, and a row that is too long wraps, and then shows only its end.
pub struct SquaresView<'a> {
    pub theme: Theme,
    pub squares: &'a Squares,
    /// The largest `Mosaic::pitch` to draw them at.
    pub largest_pitch: u16,
    /// They appear one by one.
    pub progress: Progress,
}

impl SquaresView<'_> {
    fn ink(&self, index: usize) -> Style {
        let squares = &self.squares.all;
        match (index as u64) < self.progress.counted(squares.len() as u64) {
            true => self.theme.hue(squares[index].hue()),
            false if self.theme.marks() == Marks::Letters => QUIET,
            false => self.theme.faint(),
        }
    }

    /// The squares as characters, with `columns` to a row and a `gap` between each two.
    fn text(&self, first: usize, columns: usize, gap: &'static str) -> Text<'static> {
        let mark = |index: usize| mark(self.theme, self.squares.all[index], self.ink(index));
        let indices: Vec<usize> = (first..self.squares.all.len()).collect();
        let line = |row: &[usize]| {
            let spaced = row.iter().flat_map(|&index| [Span::raw(gap), mark(index)]);
            spaced.skip(1).collect::<Line>()
        };
        indices.chunks(columns.max(1)).map(line).collect()
    }

    /// As many of the last squares as fit in `room`, after a count of the others.
    fn wrapped(&self, room: Size) -> Text<'static> {
        let (width, height) = (usize::from(room.width), usize::from(room.height));
        let count = self.squares.all.len();
        if count <= width.div_ceil(2) * height {
            return self.text(0, width.div_ceil(2), " ");
        }
        if count <= width * height {
            return self.text(0, width, "");
        }
        let shown = width.saturating_sub(format!("+{count} ").len());
        let mut text = self.text(count - shown, shown, "");
        if let Some(line) = text.lines.first_mut() {
            line.spans.insert(0, Span::styled(format!("+{} ", count - shown), PLAIN));
        }
        text
    }
}

impl Widget for &SquaresView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let SquaresView { theme, squares, largest_pitch, .. } = *self;
        let columns = squares.columns();
        let fitting = pitch_in(squares, area);
        let pitch = match fitting.min(largest_pitch) {
            _ if theme.marks() == Marks::Letters => None,
            pitch @ SMALL_PITCH.. => Some(pitch),
            // A whole board with no room for its rows of text keeps its shape as single pixels.
            _ if fitting == 1 && squares.side.is_some() => Some(1),
            _ => None,
        };
        if let Some(pitch) = pitch {
            let inks: Vec<Style> = (0..squares.all.len()).map(|index| self.ink(index)).collect();
            return Mosaic { theme, inks: &inks, columns: columns as u16, pitch }.render(area, buf);
        }
        let text = if fitting >= TEXT_PITCH {
            self.text(0, columns, " ")
        } else {
            self.wrapped(area.as_size())
        };
        let place = area.middle(Size::new(text.width() as u16, text.height() as u16));
        text.render(place, buf);
    }
}
