//! A number line on which what is ruled out falls away: numbered cells if they fit, or a bar.

mod bar;
mod cells;
mod marks;
mod scale;

use ratatui::layout::{Rect, Size};

pub use marks::{Lit, NumberLine, Pin};
pub use scale::{Scale, Stretch};

use crate::games::Position;
use crate::games::Transcript;
use crate::games::hilo::Settings;
use crate::tui::canvas::Canvas;
use cells::Cells;

/// The rows that a bar takes, with its pins above and its labels below.
pub const BAR_HEIGHT: u16 = 4;

/// The view closes in once it is this many times as wide as what is left.
const ZOOM_AT: i64 = 6;

impl NumberLine {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match Cells::fit(self.view, area.as_size()) {
            Some(cells) => cells.draw(self, canvas, area),
            None => bar::draw(self, canvas, area),
        }
    }
}

/// The rows of `room` that numbered cells for all of `view` would fill, if they fit.
pub fn cells_height(view: Stretch, room: Size) -> Option<u16> {
    Cells::fit(view, room).map(|cells| cells.size().height)
}

/// What was possible at the start of `game`, and after each miss.
pub fn stages(game: &Transcript<Settings>) -> Vec<Stretch> {
    let mut bounds = *game.start();
    let mut stages = vec![bounds.into()];
    for turn in game.turns() {
        if let Some(hint) = turn.answer.hint() {
            bounds = bounds.narrowed(turn.guess, hint);
            stages.push(bounds.into());
        }
    }
    stages
}

/// How closely a view follows what is left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Follow {
    /// To numbered cells, as soon as one row holds them all.
    Closely,
    /// Only as far as the mouse needs, so that it gives little away.
    Loosely,
}

/// The part of the line to show in `room`. It holds still for as long as it can, so that each
/// answer is seen to take a piece away.
pub fn view(game: &Transcript<Settings>, room: Size, follow: Follow) -> Stretch {
    let stages = stages(game);
    let whole = stages[0];
    let mut view = whole;
    for (&before, &left) in stages.iter().zip(&stages[1..]) {
        if Cells::fit(view, room).is_some() {
            break;
        }
        let row = Cells::row_around(left, whole, room.width).filter(|_| follow == Follow::Closely);
        if let Some(row) = row {
            view = row;
        } else if left.count() * ZOOM_AT < view.count() {
            let was_about_halved = left.count() * ZOOM_AT / 2 >= before.count();
            view = if was_about_halved { before } else { left.widened(2 * left.count(), whole) };
        }
    }
    view
}
