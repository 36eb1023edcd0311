//! The board of Number Detection: a square of tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::geometry::Geometry;
use super::model::Grid;
use super::tile::{Gap, Tile};
use crate::games::Answer;
use crate::games::grid::{Cell, Cells, Face};
use crate::tui::boards::board::{Marks, Pane, on_board};
use crate::tui::motion::Progress;
use crate::tui::surface::{Hotspots, Target};
use crate::tui::theme::{Brightness, Theme};

pub struct GridView<'a> {
    pub theme: Theme,
    pub board: &'a Grid<'a>,
    pub marks: Marks<'a>,
    /// Whether the panel is beside the board. If so, the column numbers can go on the window's
    /// frame.
    pub has_panel: bool,
}

impl StatefulWidget for &GridView<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let side = self.board.game.rules().side();
        let geometry = Geometry::new(side, Pane { area, has_panel: self.has_panel });
        geometry.render_axes(self.theme, buf);
        for cell in Cells::square(side).iter() {
            let place = geometry.place(cell).intersection(area);
            match self.gap(cell) {
                Some(gap) => gap.render(place, buf),
                None => self.moving_tile(cell).render(place, buf),
            }
            hotspots.add(place, Target::Guess(cell.into()));
        }
    }
}

impl GridView<'_> {
    /// In an endgame, a cell that cannot be guessed is drawn as a small mark and not as a tile.
    fn gap(&self, cell: Cell) -> Option<Gap> {
        let Grid { game, is_endgame, .. } = self.board;
        let mut guessed = game.given().iter().chain(game.turns());
        let mark = match guessed.find(|turn| turn.guess == cell).map(|turn| turn.answer) {
            _ if !is_endgame => return None,
            Some(Answer::Found) => return None,
            Some(Answer::Miss(_)) => "✗",
            None if game.position().face_down.contains(cell) => return None,
            None => "·",
        };
        Some(Gap { theme: self.theme, mark, is_cursor: self.marks.cursor() == Some(cell) })
    }

    /// The tile in `cell`, on its way from how it was before the last guess.
    fn moving_tile(&self, cell: Cell) -> Tile {
        let new = self.tile(self.board, cell);
        let (Some(change), Some(turn)) = (&self.board.change, self.board.game.turns().last())
        else {
            return new;
        };
        let (old, progress) = (self.tile(&change.before, cell), change.progress);
        let distance = turn.guess.steps_to(cell);
        match turn.answer {
            _ if distance == 0 => turning(old, new, progress.between(0.0, 0.4)),
            _ if self.board.is_endgame => fading(old, new, progress),
            Answer::Found if matches!(old.face, Face::Missed { .. }) => {
                turning(old, new, progress.between(0.65, 1.0))
            }
            Answer::Found => fading(old, new, progress.between(0.0, 0.4)),
            // No ripple with shading off, since it would show which cells are possible.
            Answer::Miss(_) if !self.marks.shading => new,
            Answer::Miss(steps) => {
                let front = progress.between(0.25, 0.95).fraction() * f64::from(steps);
                rippling(old, new, distance, front.ceil() as u8, steps)
            }
        }
    }

    fn tile(&self, board: &Grid, cell: Cell) -> Tile {
        let marks = self.marks;
        let is_possible = board.possible.contains(cell);
        let face = match board.shown.face(cell) {
            Face::Escaped(_) | Face::Down if board.is_endgame && is_possible => Face::Lit,
            Face::Lit if !marks.shading => Face::Down,
            face => face,
        };
        let steps = match on_board::<Cell>(marks.previewed) {
            Some(guess) if is_possible => Some(guess.steps_to(cell)),
            _ => None,
        };
        Tile {
            theme: self.theme,
            face,
            steps,
            is_cursor: marks.cursor() == Some(cell),
            is_best: marks.best.contains(&cell.into()),
            is_flagged: marks.flagged.contains(&cell.into()),
            note: marks.note(cell.into()),
            is_endgame: board.is_endgame,
            glow: None,
            width: 1.0,
        }
    }
}

/// A tile that turns over narrows to its edge, and widens again with its `new` face.
fn turning(old: Tile, new: Tile, progress: Progress) -> Tile {
    let width = (std::f64::consts::PI * progress.fraction()).cos();
    Tile { width: width.abs(), ..if width > 0.0 { old } else { new } }
}

/// A lit tile that has been ruled out darkens.
fn fading(old: Tile, new: Tile, progress: Progress) -> Tile {
    match progress.fading() {
        Some(Brightness::Bright) => old,
        glow if old.face == Face::Lit && new.face != Face::Lit => Tile { glow, ..new },
        _ => new,
    }
}

/// After a miss, a ripple spreads out to the tiles that are `steps` away, and lights them. `front`
/// is how far it has come, and `distance` is how far this tile is from the miss.
fn rippling(old: Tile, new: Tile, distance: u8, front: u8, steps: u8) -> Tile {
    match new.face {
        _ if distance > front => old,
        Face::Down if distance == front && front < steps => {
            Tile { glow: Some(Brightness::Deep), ..new }
        }
        _ => new,
    }
}
