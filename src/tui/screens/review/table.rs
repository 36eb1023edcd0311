//! The list of a game's guesses, in words or in figures.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::state::ReviewScreen;
use crate::coach::{Graded, Review};
use crate::play::{Game, Guess};
use crate::text::luck;
use crate::text::words::grouped;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;
use crate::tui::widgets::grade_mark;
use crate::tui::widgets::table::{Column, FittedTable};

/// The columns after the number of the guess.
const WORDS: [Column; 3] =
    [Column::left("Guess").spare(1), Column::left("Grade"), Column::right("Left").spare(2)];
const GRID_WORDS: [Column; 3] =
    [Column::left("Find").spare(2), Column::left("Guess").spare(1), Column::left("Grade")];
const FIGURES: [Column; 3] =
    [Column::left("Guess").spare(1), Column::right("Waste"), Column::right("Luck")];

pub fn draw(screen: &ReviewScreen, review: &Review<Guess>, surface: &mut Surface, area: Rect) {
    let theme = surface.theme;
    let targets = targets(&screen.round.game, review);
    let [second, third, fourth] = match targets {
        _ if screen.shows_figures => FIGURES,
        Some(_) => GRID_WORDS,
        None => WORDS,
    };
    let row = |index: usize| {
        let turn = &review.turns[index];
        let (number, guess) = ((index + 1).to_string().into(), turn.guess.to_string().into());
        let about = if turn.exact { "" } else { "~" };
        match &targets {
            _ if screen.shows_figures => {
                let waste = format!("{about}{:.2}", turn.waste);
                [number, guess, waste.into(), format!("{about}{}", luck(turn.luck)).into()]
            }
            Some(targets) => [number, targets[index].to_string().into(), guess, grade(theme, turn)],
            None => [number, guess, grade(theme, turn), grouped(turn.left).into()],
        }
    };
    // Measure every row and not only those in view, so that the columns hold still from page to
    // page.
    let columns = [Column::right("#"), second, third, fourth];
    let mut widths = columns.map(|_| 0);
    for cells in (0..review.turns.len()).map(row) {
        widths = std::array::from_fn(|column| widths[column].max(cells[column].width()));
    }
    let table = FittedTable {
        theme,
        columns: std::array::from_fn(|column| columns[column].at_least(widths[column])),
        row_count: review.turns.len(),
        row: &row,
        selected: Some(screen.selected),
    };
    surface.render_stateful(&table, area);
}

/// The number that each guess was looking for, if the game is on the grid.
fn targets(game: &Game, review: &Review<Guess>) -> Option<Vec<u8>> {
    let Game::Grid(_, deal) = game else { return None };
    let searches = review.turns.split_inclusive(|turn| turn.left == 0).zip(deal.targets());
    Some(searches.flat_map(|(search, &target)| std::iter::repeat_n(target, search.len())).collect())
}

fn grade(theme: Theme, turn: &Graded<Guess>) -> Line<'static> {
    vec![grade_mark(theme, turn), " ".into(), turn.verdict().into()].into()
}
