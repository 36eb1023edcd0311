//! The board of Number Detection: a square of tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Grid;
use super::geometry::Geometry;
use super::tile::{Gap, Tile};
use crate::games::grid::{Cell, Cells, Face};
use crate::tui::boards::board::{Marks, Pane, on_board};
use crate::tui::canvas::{Hotspots, Target};
use crate::tui::theme::Theme;

pub struct GridView<'a> {
    pub theme: Theme,
    pub board: &'a Grid<'a>,
    pub marks: Marks<'a>,
    /// Whether the window's edge runs just below the board, and can carry the column numbers.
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
            if self.is_out_of_play(cell) {
                Gap { theme: self.theme, is_cursor: self.marks.cursor() == Some(cell) }
                    .render(place, buf);
            } else {
                self.tile(cell).render(place, buf);
            }
            hotspots.add(place, Target::Guess(cell.into()));
        }
    }
}

impl GridView<'_> {
    /// An endgame starts with many cells found, and they only need to stay out of the way.
    fn is_out_of_play(&self, cell: Cell) -> bool {
        let Grid { game, shown, is_endgame, .. } = self.board;
        let is_guessed = game.turns().iter().any(|turn| turn.guess == cell);
        *is_endgame && matches!(shown.face(cell), Face::Found(_)) && !is_guessed
    }

    fn tile(&self, cell: Cell) -> Tile {
        let marks = self.marks;
        let face = match self.board.shown.face(cell) {
            Face::Lit if !marks.shading => Face::Down,
            face => face,
        };
        let is_possible = self.board.game.position().possible.contains(cell);
        let steps = match on_board::<Cell>(marks.split_by) {
            Some(guess) if is_possible => Some(guess.steps_to(cell)),
            _ => None,
        };
        Tile {
            theme: self.theme,
            face,
            steps,
            is_cursor: marks.cursor() == Some(cell),
            is_starred: marks.stars.contains(&cell.into()),
            is_tied: marks.tied.contains(&cell.into()),
        }
    }
}
