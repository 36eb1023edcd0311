//! A finished game's row of squares, with the words that explain its colours, for the panel of an ending.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Flex, Layout, Rect};

use crate::play::Round;
use crate::tui::areas::Cut;
use crate::tui::motion::ENDING;
use crate::tui::surface::Surface;
use crate::tui::widgets::squares::{self, SMALL_PITCH, SquaresView};

/// With this many rows left in the panel, the squares are larger.
const ROOMY: u16 = 16;
/// With fewer than this, the key stands beside a row of squares, to leave room for the history.
pub const CRAMPED: u16 = 9;
const LARGE_PITCH: u16 = 5;

/// Draws at the top of `area`, and shortens `area` by the rows used and, if room allows, one more.
pub fn draw(round: &Round, surface: &mut Surface, area: &mut Rect) {
    let squares = round.squares();
    let theme = surface.theme.on_ground();
    let is_cramped = area.height < CRAMPED;
    let (largest_pitch, rows) = match (area.height >= ROOMY, squares.rows() as u16) {
        (true, 1) => (LARGE_PITCH, 3),
        (true, rows) => (SMALL_PITCH, (rows * SMALL_PITCH).div_ceil(2)),
        (false, rows) => (SMALL_PITCH, rows),
    };
    let row_width = 2 * squares.columns().min(area.width.into()) as u16;
    let is_beside = is_cramped && rows == 1 && row_width <= area.width / 2;
    let key = match is_beside {
        true => squares::key_beside(theme, &squares, area.width.saturating_sub(row_width + 1)),
        false => squares::key(theme, &squares, area.width),
    };

    let (whole, parts) = match is_beside {
        true => (area.cut_top(1), Layout::horizontal([row_width, key.width() as u16]).spacing(1)),
        false => (area.cut_top(rows + 1), Layout::vertical([Min(1), Length(1)])),
    };
    area.cut_top(u16::from(!is_cramped));
    surface.on_ground(whole, |surface| {
        let [first, second] = parts.flex(Flex::Center).areas(whole);
        let progress = surface.progress(ENDING).between(0.2, 0.7);
        surface.render(&SquaresView { theme, squares: &squares, largest_pitch, progress }, first);
        surface.render(key.centered(), second);
    });
}
