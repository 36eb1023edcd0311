//! The hunt for one target.

use super::{Cell, Cells, Lives};
use crate::games::{Answer, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    /// The cells that may be guessed: neither found, nor missed on this target.
    pub face_down: Cells,
    /// Those of them that fit every miss on this target. `Deal::known` narrows them further.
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

    /// For how many of the possible cells perfect play finds the target with the lives left.
    pub fn findable(self) -> u64 {
        let count = self.possible.count();
        let lives = u64::from(self.lives.count());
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

    /// For how many of the possible cells the target is found, if the next guess is `guess`.
    pub fn findable_after(self, guess: Cell) -> u64 {
        let later = self.possible.rings(guess).map(|ring| self.after_miss(guess, ring).findable());
        u64::from(self.possible.contains(guess)) + later.sum::<u64>()
    }
}

impl Position for Search {
    type Guess = Cell;
    /// The steps from the guess to the target.
    type Clue = u8;

    fn answer(target: Cell, guess: Cell) -> Answer<u8> {
        if guess == target { Answer::Found } else { Answer::Miss(guess.steps_to(target)) }
    }

    fn possible(&self) -> u64 {
        self.possible.count()
    }

    fn allows(&self, target: Cell) -> bool {
        self.possible.contains(target)
    }

    fn nth_possible(&self, n: u64) -> Cell {
        self.possible.iter().nth(n as usize).expect("n is below the count of possible cells")
    }

    fn tries(&self) -> Option<u32> {
        Some(self.lives.count())
    }

    fn misses(&self, guess: Cell) -> impl Iterator<Item = (u8, u64)> {
        let rings = self.possible.rings(guess);
        rings.filter_map(move |ring| Some((ring.iter().next()?.steps_to(guess), ring.count())))
    }

    fn narrowed(&self, guess: Cell, steps: u8) -> Self {
        self.after_miss(guess, self.possible.at_steps(guess, steps))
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
