//! The board of Number Detection: a square of tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Grid;
use super::geometry::Geometry;
use super::tile::{Gap, Tile};
use crate::games::Answer;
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
            match self.gap(cell) {
                Some(gap) => gap.render(place, buf),
                None => self.tile(cell).render(place, buf),
            }
            hotspots.add(place, Target::Guess(cell.into()));
        }
    }
}

impl GridView<'_> {
    /// In an endgame, a cell that cannot be picked only needs to stay out of the way.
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

    fn tile(&self, cell: Cell) -> Tile {
        let marks = self.marks;
        let is_possible = self.board.game.position().possible.contains(cell);
        let face = match self.board.shown.face(cell) {
            Face::Escaped(_) | Face::Down if self.board.is_endgame && is_possible => Face::Lit,
            Face::Lit if !marks.shading => Face::Down,
            face => face,
        };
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
            is_flagged: marks.flagged.contains(&cell.into()),
            note: marks.note(cell.into()),
            is_endgame: self.board.is_endgame,
        }
    }
}
