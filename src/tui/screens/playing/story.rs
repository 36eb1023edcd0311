//! A finished game's row of squares, with its key, for the panel of an ending.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};

use crate::play::Round;
use crate::tui::areas::Cut;
use crate::tui::motion::ENDING;
use crate::tui::surface::Surface;
use crate::tui::widgets::squares::{self, SMALL_PITCH, SquaresView};

/// With this many rows left in the panel, the squares are larger and have a clear row round them.
const ROOMY: u16 = 16;
const LARGE_PITCH: u16 = 5;

/// It takes its rows from `area`, and a clear row after them.
pub fn draw(round: &Round, surface: &mut Surface, area: &mut Rect) {
    let squares = round.squares();
    let square_rows = squares.all.len().div_ceil(squares.columns().max(1)) as u16;
    let (largest_pitch, rows) = match area.height >= ROOMY {
        true if square_rows == 1 => (LARGE_PITCH, 3),
        true => (SMALL_PITCH, (square_rows * SMALL_PITCH).div_ceil(2)),
        false => (SMALL_PITCH, square_rows),
    };
    let whole = area.cut_top(rows + 1);
    area.cut_top(1);
    surface.on_ground(whole, |surface| {
        let theme = surface.theme;
        let key_rows = u16::from(whole.height > 1);
        let [top, key] = Layout::vertical([Min(1), Length(key_rows)]).areas(whole);
        let progress = surface.progress(ENDING).between(0.2, 0.7);
        surface.render(&SquaresView { theme, squares: &squares, largest_pitch, progress }, top);
        surface.render(squares::key(theme, &squares, key.width), key);
    });
}
