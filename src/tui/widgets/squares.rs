//! A game's row of squares: in colour on the dark ground, or else as letters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::mosaic::Mosaic;
use crate::play::{Square, Squares};
use crate::text::Marks;
use crate::tui::areas::Cut;
use crate::tui::motion::Progress;
use crate::tui::theme::{PLAIN, QUIET, Theme};

/// The pitch of squares that are written as `■` and a space: two columns across, and one row down.
const TEXT_PITCH: u16 = 2;
/// The least pitch at which a mosaic's squares are larger than a `■`.
pub const SMALL_PITCH: u16 = 3;

/// `squares` for a line of text, with a space on each side. In colour they have a dark background.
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
    let (columns, rows) = (squares.columns(), squares.rows());
    // The last column needs no gap after it. The last row keeps one, to stay clear of any text.
    let across = usize::from(area.width + 1) / columns;
    let down = match rows {
        // A single row keeps a gap above it too, if it is larger than the small size.
        1 => (2 * area.height).saturating_sub(1).max(SMALL_PITCH).into(),
        _ => usize::from(2 * area.height) / rows,
    };
    across.min(down) as u16
}

/// A line that explains the `squares`, such as "Each guess: ■ cold  ■ hot  ■ found". It is the
/// fullest wording that fits in `width`, and the shortest are only words, each in its colour.
pub fn key(theme: Theme, squares: &Squares, width: u16) -> Line<'static> {
    first_fitting(key_wordings(theme, squares), width)
}

/// The same line for beside the squares, where a `■` in it would look like one more of them.
pub fn key_beside(theme: Theme, squares: &Squares, width: u16) -> Line<'static> {
    let mut wordings = key_wordings(theme, squares);
    wordings.retain(|line| !line.to_string().contains('■'));
    first_fitting(wordings, width)
}

fn first_fitting(wordings: Vec<Line<'static>>, width: u16) -> Line<'static> {
    wordings.into_iter().find(|line| line.width() <= width.into()).unwrap_or_default()
}

fn key_wordings(theme: Theme, squares: &Squares) -> Vec<Line<'static>> {
    let kinds = squares.kinds();
    let last_try = kinds.iter().rposition(|kind| kind.is_try());
    let entry = |index: usize, swatch: &str| {
        let kind = kinds[index];
        let unit = if Some(index) == last_try { " try" } else { "" };
        match theme.marks() {
            Marks::Emoji => {
                Span::styled(format!("{swatch}{}{unit}", kind.word()), theme.hue(kind.hue()))
            }
            Marks::Letters => Span::styled(format!("{}={}", kind.letter(), kind.word()), QUIET),
        }
    };
    let line = |lead: &'static str, swatch: &str, gap: &'static str, count: usize| {
        let entries = (0..count).flat_map(|index| [Span::styled(gap, QUIET), entry(index, swatch)]);
        [Span::styled(lead, QUIET)].into_iter().chain(entries.skip(1)).collect::<Line>()
    };
    let lead = if squares.is_of_numbers { "Each number: " } else { "Each guess: " };
    let all = kinds.len();
    match theme.marks() {
        // The digits 1, 2 and 3 need no explaining, except to say what they count.
        Marks::Letters if last_try.is_some() => ["tries for each number", "tries for each"]
            .map(|words| Line::styled(words, QUIET))
            .into(),
        _ => vec![
            line(lead, "■ ", "  ", all),
            line("", "■ ", "  ", all),
            line("", "", " / ", all),
            line("", "", "/", all),
            line("", "", "/", all.saturating_sub(1)),
        ],
    }
}

/// The squares in the middle of an area of the ground, as large as fits. A whole board keeps its
/// shape if it can, and a row that is too long wraps, and then shows only its end.
pub struct SquaresView<'a> {
    pub theme: Theme,
    pub squares: &'a Squares,
    /// The largest `Mosaic::pitch` to draw them at.
    pub largest_pitch: u16,
    /// How far the motion has come in which the squares light up one by one.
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
        let mark = |index: usize| match self.theme.marks() {
            Marks::Emoji => Span::styled("■", self.ink(index)),
            Marks::Letters => {
                Span::styled(self.squares.all[index].letter(), self.ink(index).bold())
            }
        };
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
