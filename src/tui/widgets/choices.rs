//! A short numbered list, with the keys and clicks that choose from it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Binding, CONFIRM, Step, Words};
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};

const NAME_WIDTH: u16 = 23;

#[derive(Clone, Copy)]
pub enum Pick {
    Move(Step),
    Selected,
    Row(usize),
}

/// `digits` is how the help names the rows' numbers.
pub fn keys(confirm: Words, digits: &'static str) -> [Binding<Pick>; 3] {
    [
        Binding::family(
            |key| key.step().map(Pick::Move),
            Words::new("↑↓", "move", "move; also j k, w s"),
        ),
        Binding::new(CONFIRM, Pick::Selected, confirm).essential(),
        Binding::family(|key| key.row().map(Pick::Row), Words::new(digits, "", "choose by number")),
    ]
}

pub struct Choices {
    count: usize,
    selected: usize,
}

impl Choices {
    pub fn new(count: usize, selected: usize) -> Self {
        Self { count, selected }
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Moves the selection, and gives the row if one was chosen.
    pub fn pick(&mut self, pick: Pick) -> Option<usize> {
        match pick {
            Pick::Move(step) => {
                self.selected = step.in_list(self.selected, self.count);
                return None;
            }
            Pick::Row(row) if row >= self.count => return None,
            Pick::Row(row) => self.selected = row,
            Pick::Selected => {}
        }
        Some(self.selected)
    }

    /// A click selects, and a click on the selection chooses.
    pub fn click(&mut self, target: Target) -> Option<Pick> {
        let Target::Row(row) = target else { return None };
        (std::mem::replace(&mut self.selected, row) == row).then_some(Pick::Selected)
    }

    pub fn draw_row(
        &self,
        canvas: &mut Canvas,
        mut row: Rect,
        index: usize,
        name: &str,
        note: Line,
    ) {
        canvas.clickable(row, Target::Row(index));
        let theme = canvas.theme;
        let label = row.cut_left(NAME_WIDTH);
        let (pointer, key, style) = if index == self.selected {
            canvas.fill(label, " ", theme.tile(Tone::Focus));
            ("▸ ", STRONG, STRONG)
        } else {
            ("  ", theme.ink(Tone::Focus).bold(), PLAIN)
        };
        let number = Span::styled(format!("{}  ", index + 1), key);
        canvas.line(label, vec![pointer.into(), number, Span::styled(name, style)]);
        row.cut_left(2);
        // A quiet note is only a nicety, so it goes whole rather than cut short.
        if note.style != QUIET || note.width() <= row.width.into() {
            canvas.line(row, note);
        }
    }
}

pub fn quiet_note(text: impl Into<String>) -> Line<'static> {
    Line::styled(text.into(), QUIET)
}

/// A note that stands out by the `mark` before it.
pub fn marked_note(canvas: &Canvas, mark: &str, tone: Tone, text: String) -> Line<'static> {
    Line::from(vec![Span::styled(format!("{mark} "), canvas.theme.ink(tone)), text.into()])
}
