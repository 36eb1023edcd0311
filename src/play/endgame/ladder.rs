//! The ladder: endgames that get harder with each solve, and easier with each loss.

use rand::Rng;

use super::{Lesson, Level};
use crate::games::Seed;

/// The first rung of each stretch, and its level. They are in order of difficulty and not of level
/// number, so every level of three guesses comes before any of four.
const STRETCHES: [Stretch; 7] = [
    Stretch { first_rung: 1, level: Level::FROM_CLUES[2] },
    Stretch { first_rung: 5, level: Level::FROM_CLUES[3] },
    Stretch { first_rung: 9, level: Level::SCATTERED[2] },
    Stretch { first_rung: 13, level: Level::SCATTERED[3] },
    Stretch { first_rung: Ladder::LESSON_RUNG, level: Level::FROM_CLUES[4] },
    Stretch { first_rung: 20, level: Level::FROM_CLUES[5] },
    Stretch { first_rung: 23, level: Level::SCATTERED[4] },
];

const FALL: u8 = 2;

/// A lost endgame is dealt again this many endgames later. The number is even so that scattered
/// boards and boards from clues still alternate.
const COMES_BACK_AFTER: u32 = 4;

/// Each endgame's seed is drawn from the seed before it, on the random stream with this number
/// plus the count of endgames played.
const FIRST_STREAM: u64 = 1 << 32;

/// The ladder, as it stood before one of its endgames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub rung: u8,
    /// The solves in a row on the top rung.
    pub streak: u32,
    /// How many endgames have been played on this ladder, not counting lessons.
    pub played: u32,
    /// The lost endgames that are still to be dealt again.
    pub comebacks: Vec<Comeback>,
    /// How many of `Lesson::ON_LADDER` have been solved.
    pub lessons: u8,
}

/// Rungs that share a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub first_rung: u8,
    pub level: Level,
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

impl Stretch {
    pub fn of(rung: u8) -> Self {
        STRETCHES.into_iter().rfind(|stretch| stretch.first_rung <= rung).unwrap_or(STRETCHES[0])
    }
}

impl Ladder {
    pub const START: Self =
        Self { rung: 1, streak: 0, played: 0, comebacks: Vec::new(), lessons: 0 };
    pub const TOP: u8 = 25;

    /// The first rung whose endgames take four guesses. Two lessons must be solved before it.
    pub const LESSON_RUNG: u8 = 16;

    /// Of several states of one ladder, the latest: the one with the most endgames played.
    pub fn furthest(moments: impl Iterator<Item = Self>) -> Option<Self> {
        moments.max_by_key(|ladder| ladder.played)
    }

    /// The lesson that must be solved before the next endgame, if there is one.
    pub fn lesson(&self) -> Option<Lesson> {
        let next = Lesson::ON_LADDER.get(usize::from(self.lessons)).copied();
        next.filter(|_| self.rung >= Self::LESSON_RUNG)
    }

    /// The lost endgame that is to be played now, if it is the turn of one.
    pub fn comeback(&self) -> Option<Comeback> {
        self.comebacks.iter().copied().find(|comeback| comeback.due == self.played)
    }

    /// The level of the endgame that is to be played now.
    pub fn level(&self) -> Level {
        let level = Stretch::of(self.rung).level;
        // Every second endgame is scattered, if the level's scattered form takes as many guesses.
        let scattered = level.on_board(true);
        let is_their_turn = self.played % 2 == 1 && scattered.guesses() == level.guesses();
        let in_turn = if is_their_turn { scattered } else { level };
        self.comeback().map_or(in_turn, |comeback| comeback.level)
    }

    /// The seed of the endgame that is to be played now, given that of the `previous` one.
    pub fn seed(&self, previous: Seed) -> Seed {
        let stream = FIRST_STREAM + u64::from(self.played);
        let fresh = Seed::from_bits(previous.stream(stream).next_u64());
        self.comeback().map_or(fresh, |comeback| comeback.seed)
    }

    /// The ladder once the present lesson has had its `ending`. Nothing is at stake in a lesson.
    pub fn after_lesson(&self, ending: Ending) -> Self {
        let lessons = self.lessons.saturating_add((ending != Ending::Lost).into());
        Self { lessons, ..self.clone() }
    }

    /// The ladder once the present endgame, which `seed` dealt at `level`, has had its `ending`.
    pub fn after(&self, ending: Ending, level: Level, seed: Seed) -> Self {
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
            next.comebacks.push(Comeback { due, level, seed });
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::Ending::*;
    use super::*;

    fn after(start: Ladder, endings: &[Ending]) -> Ladder {
        endings.iter().fold(start, |ladder, &ending| ladder.after(ending, ladder.level(), Seed(7)))
    }

    #[test]
    fn a_solve_climbs_one_a_hinted_solve_none_and_a_loss_falls_two() {
        let rung = |endings: &[Ending]| after(Ladder::START, endings).rung;
        assert_eq!(rung(&[Solved, Solved, SolvedWithHints, Solved]), 4);
        assert_eq!(rung(&[Solved, Solved, Solved, Lost]), 2);
        assert_eq!(rung(&[Solved, Lost, Lost]), 1);
    }

    #[test]
    fn every_level_of_three_guesses_comes_before_any_of_four() {
        let written = |climbed| {
            let level = after(Ladder::START, &vec![Solved; climbed]).level();
            format!("{}{}", level.number(), if level.is_scattered() { "s" } else { "" })
        };
        assert_eq!(
            (0..26).map(written).collect::<Vec<_>>().join(" "),
            "3 3s 3 3s 4 4s 4 4s 5s 5s 5s 5s 6s 6s 6s 5 5 5 5 6 6 6 7s 7s 7s 7s"
        );
        for (rung, played) in (1..=Ladder::TOP).flat_map(|rung| [(rung, 0), (rung, 1)]) {
            let guesses = Ladder { rung, played, ..Ladder::START }.level().guesses();
            assert_eq!(guesses, if rung < Ladder::LESSON_RUNG { 3 } else { 4 });
        }
    }

    #[test]
    fn its_lessons_come_once_and_are_tried_until_they_are_solved() {
        assert_eq!(after(Ladder::START, &[Solved; 14]).lesson(), None);
        let reached = after(Ladder::START, &[Solved; 15]);
        assert_eq!(reached.after_lesson(Lost), reached);
        let between = reached.after_lesson(SolvedWithHints);
        assert_eq!([reached.lesson(), between.lesson()], Lesson::ON_LADDER.map(Some));
        let back = after(between.after_lesson(Solved), &[Lost, Solved, Solved]);
        assert_eq!((back.rung, back.lesson()), (16, None));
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
