//! A short numbered list, with the keys and clicks that choose from it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use crate::tui::keys::{Binding, CONFIRM, Step, Words};
use crate::tui::surface::{Hotspots, Target};
use crate::tui::theme::{QUIET, Theme, Tone};

const NAME_WIDTH: u16 = 23;

#[derive(Clone, Copy)]
pub enum Pick {
    Move(Step),
    Selected,
    Row(usize),
}

/// The keys of a list. `digits` is how the help names the rows' numbers.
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

/// How many rows a list has, and which is selected.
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
}

/// The rows of a `Choices`: each a number, a name, and a note beside it.
pub struct ChoiceList<'a> {
    pub theme: Theme,
    pub choices: &'a Choices,
    pub rows: Vec<(String, Line<'a>)>,
    /// The row that has a blank one above it.
    pub gap_before: Option<usize>,
}

impl ChoiceList<'_> {
    pub fn height(&self) -> u16 {
        self.lines().len() as u16
    }

    /// For each line on the screen, the row that it shows. The gap shows none.
    fn lines(&self) -> Vec<Option<usize>> {
        let mut lines: Vec<Option<usize>> = (0..self.rows.len()).map(Some).collect();
        if let Some(row) = self.gap_before {
            lines.insert(row, None);
        }
        lines
    }

    fn name(&self, row: usize) -> Line<'_> {
        let number = Span::styled(format!("{:<3}", row + 1), self.theme.ink(Tone::Focus).bold());
        Line::from(vec![number, self.rows[row].0.as_str().into()])
    }
}

impl StatefulWidget for &ChoiceList<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let [names, notes] =
            Layout::horizontal([Length(NAME_WIDTH), Min(0)]).spacing(2).areas(area);
        let lines = self.lines();
        let selected = Some(self.choices.selected);
        let list =
            List::new(lines.iter().map(|line| line.map(|row| self.name(row)).unwrap_or_default()))
                .highlight_symbol("▸ ")
                .highlight_style(self.theme.tile(Tone::Focus).bold());
        let mut state =
            ListState::default().with_selected(lines.iter().position(|&line| line == selected));
        StatefulWidget::render(list, names, buf, &mut state);

        for (place, &line) in area.rows().zip(&lines[state.offset()..]) {
            let Some(row) = line else { continue };
            shortened(&self.rows[row].1, notes.width).render(place.intersection(notes), buf);
            hotspots.add(place, Target::Row(row));
            if line == selected {
                hotspots.cursor = Some(place.as_position());
            }
        }
    }
}

/// As many whole spans of `note` as fit in `width`, so that no word or figure is cut.
fn shortened<'a>(note: &Line<'a>, width: u16) -> Line<'a> {
    let mut note = note.clone();
    while note.width() > width.into() {
        note.spans.pop();
    }
    note
}

pub fn quiet_note(text: impl Into<String>) -> Line<'static> {
    Line::styled(text.into(), QUIET)
}

/// A note that stands out by the `mark` before it. When room is short it loses its last clauses:
/// `Continue: level 2, 3 guesses` becomes `Continue: level 2`, and then `Continue`.
pub fn marked_note(theme: Theme, mark: &str, tone: Tone, text: String) -> Line<'static> {
    let mut line = Line::from(Span::styled(format!("{mark} "), theme.ink(tone)));
    let mut rest = text.as_str();
    while let Some(end) =
        [": ", ", "].iter().filter_map(|stop| Some(1 + rest[1..].find(stop)?)).min()
    {
        line.push_span(rest[..end].to_owned());
        rest = &rest[end..];
    }
    line.push_span(rest.to_owned());
    line
}
