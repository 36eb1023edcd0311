//! A number line on which what is ruled out falls away: numbered cells if they fit, or a bar.

mod bar;
mod cells;
mod marks;
mod scale;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

pub use marks::{Falling, Lit, NumberLine, Pin};
pub use scale::{Scale, Stretch};

use crate::games::Position;
use crate::games::Transcript;
use crate::games::hilo::HiLoRules;
use crate::tui::surface::Hotspots;
use bar::Bar;
use cells::{Cells, NumberedCells};

/// The rows that a bar takes, with its pins above and its labels below.
pub const BAR_HEIGHT: u16 = 4;

/// The view closes in once it is this many times as wide as what is left.
const ZOOM_AT: i64 = 6;

impl StatefulWidget for &NumberLine {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        match Cells::fit(self.view, area.as_size()) {
            Some(cells) => NumberedCells { line: self, cells }.render(area, buf, hotspots),
            None => Bar { line: self }.render(area, buf, hotspots),
        }
    }
}

/// The rows of `room` that numbered cells for all of `view` would fill, if they fit.
pub fn cells_height(view: Stretch, room: Size) -> Option<u16> {
    Cells::fit(view, room).map(|cells| cells.size().height)
}

/// What was possible at the start of `game`, and after each miss.
pub fn ranges(game: &Transcript<HiLoRules>) -> Vec<Stretch> {
    let mut bounds = *game.start();
    let mut ranges = vec![bounds.into()];
    for turn in game.turns() {
        if let Some(clue) = turn.answer.clue() {
            bounds = bounds.narrowed(turn.guess, clue);
            ranges.push(bounds.into());
        }
    }
    ranges
}

/// How closely a view follows what is left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Follow {
    /// Zoom in to numbered cells as soon as one row can hold all that is left.
    Closely,
    /// Zoom in only as far as the mouse needs, so that the view gives little away with shading off.
    Loosely,
}

/// The part of the line to show in `room`. It holds still for as long as it can, so that each
/// answer is seen to take a piece away.
pub fn view(game: &Transcript<HiLoRules>, room: Size, follow: Follow) -> Stretch {
    let ranges = ranges(game);
    let whole = ranges[0];
    let mut view = whole;
    for (&before, &left) in ranges.iter().zip(&ranges[1..]) {
        if Cells::fit(view, room).is_some() {
            break;
        }
        if follow == Follow::Closely
            && let Some(row) = Cells::row_around(left, whole, room.width)
        {
            view = row;
        } else if left.count() * ZOOM_AT < view.count() {
            let was_about_halved = left.count() * ZOOM_AT / 2 >= before.count();
            view = if was_about_halved { before } else { left.widened(2 * left.count(), whole) };
        }
    }
    view
}
