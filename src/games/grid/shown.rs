//! What each cell shows on the screen.

use super::{Cell, Cells, Deal, GridRules, Lives};
use crate::games::{Outcome, Transcript};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Down,
    /// Face down, and it fits every miss on this target.
    Lit,
    Missed {
        number: u8,
        steps: u8,
    },
    Found(u8),
    /// Where the target was, once the game is lost.
    Escaped(u8),
    /// In a review: face down, but an earlier miss had shown this number.
    Seen(u8),
    /// In a review: where an earlier miss had shown the target.
    SeenTarget(u8),
}

/// The numbers on the screen. In play it holds none that is face down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    side: u8,
    /// In reading order.
    faces: Vec<Face>,
    /// The cells that fit every miss on this target: none before the first miss.
    pub lit: Cells,
}

impl Shown {
    pub fn face(&self, cell: Cell) -> Face {
        self.faces[self.index(cell)]
    }

    fn turn(&mut self, cell: Cell, face: Face) {
        let index = self.index(cell);
        self.faces[index] = face;
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row * self.side + cell.column)
    }
}

impl Deal {
    /// `escaped` is where the target was, in a game that is lost.
    pub fn shown(&self, game: &Transcript<GridRules>, escaped: Option<Cell>) -> Shown {
        let search = game.position();
        let is_narrowed = search.lives != Lives::FULL && game.outcome() != Outcome::Won;
        let lit = if is_narrowed { search.possible } else { Cells::NONE };
        let face = |cell| match cell {
            _ if lit.contains(cell) => Face::Lit,
            _ if search.face_down.contains(cell) => Face::Down,
            _ => Face::Found(self.number_in(cell)),
        };
        let side = self.rules().side();
        let faces = Cells::square(side).iter().map(face).collect();
        let mut shown = Shown { side, faces, lit };

        let mut found = self.targets().iter();
        for turn in game.given().iter().chain(game.turns()) {
            let target = if turn.found() { found.next() } else { None };
            let face = match target {
                Some(&target) => Face::Found(target),
                None if lit.contains(turn.guess) => Face::Lit,
                None => Face::Down,
            };
            shown.turn(turn.guess, face);
        }
        for miss in game.misses() {
            let number = self.number_in(miss.guess);
            let steps = miss.answer.clue().unwrap_or(0);
            shown.turn(miss.guess, Face::Missed { number, steps });
        }
        if let Some((cell, target)) = escaped.zip(self.queue().front()) {
            shown.turn(cell, Face::Escaped(target));
        }
        shown
    }

    /// The board as a review shows it, with every number that a miss had shown. Only the cells
    /// that `known` allows are lit.
    pub fn shown_with_seen(&self, game: &Transcript<GridRules>) -> Shown {
        let mut shown = self.shown(game, None);
        let (seen, known) = (self.seen(game), self.known(game));
        for cell in known.face_down.iter() {
            match (seen.contains(cell), known.possible.contains(cell)) {
                (true, true) => shown.turn(cell, Face::SeenTarget(self.number_in(cell))),
                (true, false) => shown.turn(cell, Face::Seen(self.number_in(cell))),
                (false, true) => {}
                (false, false) => shown.turn(cell, Face::Down),
            }
        }
        shown
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::games::grid::{Level, Search};
    use crate::games::{Position, Refusal, Rules};

    /// 11 to 19 in reading order, with C1, A1 and A2 to find.
    fn deal() -> Deal {
        Deal::new(Level::One, (11..20).collect(), vec![17, 11, 12]).unwrap()
    }

    pub fn cell(text: &str) -> Cell {
        deal().rules().read(text).unwrap()
    }

    pub fn play(guesses: &str) -> (Deal, Transcript<GridRules>) {
        let mut deal = deal();
        let mut game = Transcript::new(deal.rules());
        for guess in guesses.split_whitespace().map(cell) {
            game.record(guess, Search::answer(deal.target_cell().unwrap(), guess)).unwrap();
            deal.rewind(game.finds());
        }
        (deal, game)
    }

    fn played(guesses: &str) -> Transcript<GridRules> {
        play(guesses).1
    }

    fn shown(guesses: &str) -> Shown {
        let (deal, game) = play(guesses);
        deal.shown(&game, None)
    }

    #[test]
    fn misses_light_the_cells_that_fit_them_all() {
        assert_eq!(shown("").lit, Cells::NONE);
        assert_eq!(shown("B2").lit.to_string(), "A1 A3 C1 C3");
        assert_eq!(shown("B2 A1").lit.to_string(), "A3 C1");
        assert_eq!(shown("B2 A1").face(cell("B2")), Face::Missed { number: 15, steps: 2 });
    }

    #[test]
    fn a_find_scores_the_top_life_and_turns_misses_face_down() {
        assert_eq!(["C1", "B2 C1", "B2 A1 C1"].map(|moves| played(moves).score()), [5, 3, 2]);
        assert_eq!(played("B2 A1 C1").position().lives, Lives::FULL);
        let shown = shown("B2 A1 C1");
        assert_eq!(play("B2 A1 C1").0.queue().front(), Some(11));
        assert_eq!(["C1", "B2"].map(|at| shown.face(cell(at))), [Face::Found(17), Face::Down]);
    }

    #[test]
    fn the_last_find_turns_misses_face_down_too() {
        assert_eq!(shown("C1 A1 B2 A2").face(cell("B2")), Face::Down);
    }

    #[test]
    fn the_third_miss_shows_where_the_target_was() {
        let game = played("B2 A1 A3");
        assert_eq!(game.outcome(), Outcome::Lost);
        assert_eq!(deal().shown(&game, Some(cell("C1"))).face(cell("C1")), Face::Escaped(17));
    }

    #[test]
    fn a_showing_cell_is_refused() {
        for cell in ["C1", "B2"].map(cell) {
            assert_eq!(played("C1 B2").check(cell), Err(Refusal::Showing { cell, number: None }));
        }
    }
}
