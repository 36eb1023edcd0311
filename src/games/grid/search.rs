//! The hunt for one target, as the screen shows it.

use super::{Cell, Cells, Lives};
use crate::games::words::Noun;
use crate::games::{Position, Split};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    /// The cells that may be guessed: neither found, nor missed on this target.
    pub face_down: Cells,
    /// Those of them that fit every miss on this target.
    pub possible: Cells,
    pub lives: Lives,
}

impl Search {
    /// The start of a hunt among the cells not yet found.
    pub fn among(hidden: Cells) -> Self {
        Self { face_down: hidden, possible: hidden, lives: Lives::FULL }
    }

    /// The hunt after a miss at `guess` has left `possible`.
    pub fn after_miss(mut self, guess: Cell, possible: Cells) -> Self {
        self.lives.pop();
        Self { face_down: self.face_down.without(guess), possible, ..self }
    }

    /// The cells to light: none before the first miss.
    pub fn lit(self) -> Cells {
        if self.lives == Lives::FULL { Cells::NONE } else { self.possible }
    }

    /// For how many of the possible cells perfect play finds the target with the lives left.
    pub fn findable(self) -> u64 {
        let (count, lives) = (self.possible.count(), u64::from(self.lives.count()));
        if count <= lives || lives <= 1 {
            return count.min(lives);
        }
        let mut most = 0;
        for guess in self.face_down.iter() {
            most = most.max(self.findable_after(guess));
            if most == count {
                break;
            }
        }
        most
    }

    /// The same, if the next guess is `guess`.
    pub fn findable_after(self, guess: Cell) -> u64 {
        let later = self.possible.rings(guess).map(|ring| self.after_miss(guess, ring).findable());
        u64::from(self.possible.contains(guess)) + later.sum::<u64>()
    }
}

impl Position for Search {
    type Guess = Cell;

    const NOUN: Noun = Noun("cell", "cells");

    fn possible(&self) -> u64 {
        self.possible.count()
    }

    fn split(&self, guess: Cell) -> Split {
        Split::new(self.possible.contains(guess), self.possible.rings(guess).map(Cells::count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_is_sure_and_the_centre_is_not() {
        for (side, from_centre) in [(3, 6), (5, 14), (7, 24)] {
            let search = Search::among(Cells::square(side));
            assert_eq!(search.findable_after(Cell::last(side)), u64::from(side * side));
            assert_eq!(
                search.findable_after(Cell { row: side / 2, column: side / 2 }),
                from_centre
            );
        }
    }
}
