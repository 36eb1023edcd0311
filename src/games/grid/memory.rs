//! What a player has been shown by earlier misses, which the screen no longer shows.

use super::{Cell, Cells, Deal, GridRules, Lives, Search, points};
use crate::games::{Position, Transcript};

/// How the misses on earlier numbers bear on a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// They add nothing to what is on the screen.
    Nothing,
    /// They rule out some of the cells that the screen allows, but not the guessed one.
    OtherCells,
    /// The screen allows the guessed cell, but it has shown this other number.
    GuessedCell(u8),
    /// They have shown the target, which is this number.
    Target(u8),
}

/// How well a player remembered the numbers that their misses turned up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// The targets that a miss had shown, and that were then found at the first try.
    pub remembered: u32,
    /// The points given up on those that took more than one try.
    pub points_lost: u32,
    /// Whether the lives ran out on a target that a miss had shown.
    pub lost_the_game: bool,
}

impl Deal {
    /// The cells whose numbers a miss has shown.
    pub fn seen(&self, game: &Transcript<GridRules>) -> Cells {
        let misses = game.turns().iter().filter(|turn| !turn.found());
        misses.fold(self.seen_earlier(), |seen, miss| seen.with(miss.guess))
    }

    /// The cell in which a miss has shown the present target, if one has.
    pub fn sighting(&self, game: &Transcript<GridRules>) -> Option<Cell> {
        self.target_cell().filter(|&cell| self.seen(game).contains(cell))
    }

    /// The search as it stands for a player who has forgotten nothing. A cell is possible if it
    /// fits the misses and has not shown another number. If the target has been seen, only its
    /// cell is.
    pub fn known(&self, game: &Transcript<GridRules>) -> Search {
        let search = *game.position();
        let possible = match self.sighting(game) {
            Some(cell) => Cells::NONE.with(cell),
            None => search.possible.except(self.seen(game)),
        };
        Search { possible, ..search }
    }

    /// How earlier misses bear on `guess`, if it is made next.
    pub fn recall(&self, game: &Transcript<GridRules>, guess: Cell) -> Recall {
        let (screen, known) = (game.position(), self.known(game));
        match self.sighting(game) {
            Some(cell) => Recall::Target(self.number_in(cell)),
            None if known == *screen => Recall::Nothing,
            None if screen.allows(guess) && !known.allows(guess) => {
                Recall::GuessedCell(self.number_in(guess))
            }
            None => Recall::OtherCells,
        }
    }

    pub fn memory(&self, game: &Transcript<GridRules>) -> Memory {
        let most = Lives::FULL.top().unwrap_or(0);
        let mut memory = Memory::default();
        let mut seen = self.seen_earlier();
        let searches = game.turns().split_inclusive(|turn| turn.found());
        for (&target, search) in self.targets().iter().zip(searches) {
            let was_seen = seen.iter().any(|cell| self.number_in(cell) == target);
            match search {
                _ if !was_seen => {}
                [only] if only.found() => memory.remembered += 1,
                [.., last] if last.found() => memory.points_lost += u32::from(most - points(last)),
                _ => memory.lost_the_game = game.outcome().is_over(),
            }
            seen = search.iter().fold(seen, |seen, turn| seen.with(turn.guess));
        }
        memory
    }
}

#[cfg(test)]
mod tests {
    use super::super::shown::tests::{cell, play};
    use super::*;

    #[test]
    fn a_seen_target_is_remembered_or_costs_points_or_the_game() {
        let memory = |guesses| {
            let (deal, game) = play(guesses);
            let Memory { remembered, points_lost, lost_the_game } = deal.memory(&game);
            (remembered, points_lost, lost_the_game)
        };
        assert_eq!(memory("C1 A1 A2"), (0, 0, false));
        assert_eq!(memory("A1 A2 C1 A1 B2 A2"), (1, 2, false));
        assert_eq!(memory("A1 A2 C1 B1 B2 A1 B2 A2"), (0, 5, false));
        assert_eq!(memory("A1 C1 B1 B2"), (0, 0, false));
        assert_eq!(memory("A1 C1 B1 B2 B3"), (0, 0, true));
    }

    #[test]
    fn what_was_seen_rules_cells_out_or_names_the_one() {
        let known = |guesses| {
            let (deal, game) = play(guesses);
            deal.known(&game).possible.to_string()
        };
        assert_eq!(known("B2 A3 C1"), "A1 A2 B1 B3 C2 C3");
        assert_eq!(known("B2 A1 C1"), "A1");
    }

    #[test]
    fn each_way_that_a_miss_can_bear_on_a_guess() {
        let recall = |guesses, guess| {
            let (deal, game) = play(guesses);
            deal.recall(&game, cell(guess))
        };
        assert_eq!(recall("B2", "A1"), Recall::Nothing);
        assert_eq!(recall("B2 C1", "A1"), Recall::OtherCells);
        assert_eq!(recall("B2 C1", "B2"), Recall::GuessedCell(15));
        assert_eq!(recall("A1 C1", "B2"), Recall::Target(11));
    }
}
