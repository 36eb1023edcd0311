//! The list of a game's guesses, in words or in figures.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::state::ReviewScreen;
use crate::coach::{Graded, Review};
use crate::play::Guess;
use crate::text::luck;
use crate::text::words::grouped;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;
use crate::tui::widgets::grade_mark;
use crate::tui::widgets::table::{Column, FittedTable};

const WORDS: [Column; 4] = [
    Column::right("#"),
    Column::left("Guess").spare(1),
    Column::left("Grade"),
    Column::right("Left").spare(2),
];
const FIGURES: [Column; 4] = [
    Column::right("#"),
    Column::left("Guess").spare(1),
    Column::right("Waste"),
    Column::right("Luck"),
];

pub fn draw(screen: &ReviewScreen, review: &Review<Guess>, surface: &mut Surface, area: Rect) {
    let theme = surface.theme;
    let cells = if screen.shows_figures { figures } else { words };
    let row = |index: usize| {
        let turn = &review.turns[index];
        let [third, fourth] = cells(theme, turn);
        [(index + 1).to_string().into(), turn.guess.to_string().into(), third, fourth]
    };
    // Every row has a say in the widths, so that the columns hold still from page to page.
    let mut widths = [0; WORDS.len()];
    for cells in (0..review.turns.len()).map(row) {
        widths = std::array::from_fn(|column| widths[column].max(cells[column].width()));
    }
    let columns = if screen.shows_figures { FIGURES } else { WORDS };
    let columns = std::array::from_fn(|column| columns[column].at_least(widths[column]));
    let table = FittedTable {
        theme,
        columns,
        row_count: review.turns.len(),
        row: &row,
        selected: Some(screen.selected),
    };
    surface.render_stateful(&table, area);
}

fn words(theme: Theme, turn: &Graded<Guess>) -> [Line<'static>; 2] {
    let grade = vec![grade_mark(theme, turn), " ".into(), turn.verdict().into()];
    [grade.into(), grouped(turn.left).into()]
}

fn figures(_theme: Theme, turn: &Graded<Guess>) -> [Line<'static>; 2] {
    let about = if turn.exact { "" } else { "~" };
    [format!("{about}{:.2}", turn.waste).into(), format!("{about}{}", luck(turn.luck)).into()]
}
