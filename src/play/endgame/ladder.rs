//! The ladder: endgames that get harder with each solve, and easier with each loss.

use rand::Rng;

use super::Level;
use crate::games::Seed;

const FIRST_LEVEL: u8 = 3;
const RUNGS_A_LEVEL: u8 = 5;
const FALL: u8 = 2;

/// A lost endgame is dealt again this many later. An even number keeps the boards taking turns.
const COMES_BACK_AFTER: u32 = 4;

/// The seed of each endgame comes from the one before, by a stream from this one up.
const FIRST_STREAM: u64 = 1 << 32;

/// The ladder, as it stood before one of its endgames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub rung: u8,
    /// The solves in a row on the top rung.
    pub streak: u32,
    /// How many endgames have been played on it.
    pub played: u32,
    pub comebacks: Vec<Comeback>,
}

/// A lost endgame that is to be dealt once more, turned or reflected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comeback {
    /// It is dealt when the ladder has `played` this many.
    pub due: u32,
    pub level: Level,
    pub seed: Seed,
}

/// How an endgame on the ladder went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    SolvedWithHints,
    Lost,
}

impl Ending {
    pub const ALL: [Self; 3] = [Self::Solved, Self::Lost, Self::SolvedWithHints];
}

impl Ladder {
    pub const START: Self = Self { rung: 1, streak: 0, played: 0, comebacks: Vec::new() };
    pub const TOP: u8 = 25;

    /// The lost endgame that is to be played now, if it is the turn of one.
    pub fn comeback(&self) -> Option<Comeback> {
        self.comebacks.iter().copied().find(|comeback| comeback.due == self.played)
    }

    /// The level that this rung belongs to.
    pub fn rung_level(&self) -> Level {
        let number = FIRST_LEVEL + (self.rung - 1) / RUNGS_A_LEVEL;
        Level::numbered(number.into()).expect("every rung has a level")
    }

    /// The level of the endgame that is to be played now.
    pub fn level(&self) -> Level {
        let in_turn = self.rung_level().on_board(self.played % 2 == 1);
        self.comeback().map_or(in_turn, |comeback| comeback.level)
    }

    /// The seed of the endgame that is to be played now, given that of the `previous` one.
    pub fn seed(&self, previous: Seed) -> Seed {
        let stream = FIRST_STREAM + u64::from(self.played);
        let fresh = Seed::from_bits(previous.stream(stream).next_u64());
        self.comeback().map_or(fresh, |comeback| comeback.seed)
    }

    /// The ladder once the present endgame, which `seed` dealt, has had its `ending`.
    pub fn after(&self, ending: Ending, seed: Seed) -> Self {
        let mut next = self.clone();
        next.played = self.played.saturating_add(1);
        next.comebacks.retain(|comeback| comeback.due > self.played);
        match ending {
            Ending::Solved if self.rung == Self::TOP => next.streak = self.streak.saturating_add(1),
            Ending::Solved => next.rung += 1,
            Ending::SolvedWithHints => {}
            Ending::Lost => {
                next.rung = self.rung.saturating_sub(FALL).max(1);
                next.streak = 0;
            }
        }
        // An endgame comes back only once, or a few hard ones could crowd out all the rest.
        if ending == Ending::Lost && self.comeback().is_none() {
            let due = self.played.saturating_add(COMES_BACK_AFTER);
            next.comebacks.push(Comeback { due, level: self.level(), seed });
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::Ending::*;
    use super::*;

    fn after(start: Ladder, endings: &[Ending]) -> Ladder {
        endings.iter().fold(start, |ladder, &ending| ladder.after(ending, Seed(7)))
    }

    #[test]
    fn a_solve_climbs_one_a_hinted_solve_none_and_a_loss_falls_two() {
        let rung = |endings: &[Ending]| after(Ladder::START, endings).rung;
        assert_eq!(rung(&[Solved, Solved, SolvedWithHints, Solved]), 4);
        assert_eq!(rung(&[Solved, Solved, Solved, Lost]), 2);
        assert_eq!(rung(&[Solved, Lost, Lost]), 1);
    }

    #[test]
    fn each_level_has_five_rungs_and_the_boards_take_turns() {
        let written = |climbed| {
            let level = after(Ladder::START, &vec![Solved; climbed]).level();
            format!("{}{}", level.number(), if level.is_scattered() { "s" } else { "" })
        };
        assert_eq!(
            (0..26).map(written).collect::<Vec<_>>().join(" "),
            "3 3s 3 3s 3 4s 4 4s 4 4s 5 5s 5 5s 5 6s 6 6s 6 6s 7s 7s 7s 7s 7s 7s"
        );
    }

    #[test]
    fn the_top_counts_solves_in_a_row() {
        let top = after(Ladder::START, &[Solved; 27]);
        assert_eq!((top.rung, top.streak), (25, 3));
        let fallen = after(top, &[Lost]);
        assert_eq!((fallen.rung, fallen.streak), (23, 0));
    }

    #[test]
    fn a_loss_comes_back_once() {
        let high = Ladder { rung: 12, ..Ladder::START };
        let due = after(high.clone(), &[Lost, Solved, Solved, Solved]);
        assert_eq!((due.level(), due.seed(Seed(1))), (high.level(), Seed(7)));
        assert_eq!(after(due, &[Lost]).comebacks, []);
    }
}
