//! You hide, I guess: the coach guesses, and the player answers.

use crate::games::hilo::{Bounds, Clue, HiLoRules};
use crate::games::{Answer, Outcome, Rules, Transcript};

#[derive(Clone, Debug)]
pub struct Reverse {
    game: Transcript<HiLoRules>,
}

/// An answer that no number could fit, such as "lower than 51" after "higher than 50".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub guess: i64,
    pub clue: Clue,
    /// The answer that it clashes with. Without one, it clashes with the range.
    pub earlier: Option<Earlier>,
    pub range: Bounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Earlier {
    /// Counted from 0.
    pub index: usize,
    pub guess: i64,
    pub clue: Clue,
}

impl Reverse {
    pub fn new(range: HiLoRules) -> Self {
        Self { game: Transcript::new(range) }
    }

    pub fn transcript(&self) -> &Transcript<HiLoRules> {
        &self.game
    }

    pub fn restarted(&self) -> Self {
        Self::new(self.game.rules())
    }

    /// The guess that awaits an answer or, at the end, the one that was right.
    pub fn guess(&self) -> i64 {
        self.game.position().midpoint()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome() == Outcome::Won
    }

    /// Answers the present guess. An answer that is refused changes nothing.
    pub fn answer(&mut self, answer: Answer<Clue>) -> Result<(), Conflict> {
        let guess = self.guess();
        match (self.game.record(guess, answer), answer) {
            (Err(_), Answer::Miss(clue)) if !self.is_over() => Err(self.conflict(guess, clue)),
            _ => Ok(()),
        }
    }

    /// Takes back the latest answer, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(kept) = self.game.turns().len().checked_sub(1) else { return false };
        self.game = self.game.rewound(kept);
        true
    }

    /// Finds the earlier answer that `clue` contradicts: the latest that pointed the other way.
    fn conflict(&self, guess: i64, clue: Clue) -> Conflict {
        let earlier = self.game.turns().iter().enumerate().rev().find_map(|(index, turn)| {
            let said = turn.answer.clue().filter(|&said| said != clue)?;
            Some(Earlier { index, guess: turn.guess, clue: said })
        });
        Conflict { guess, clue, earlier, range: self.game.rules().start() }
    }
}

#[cfg(test)]
mod tests {
    use super::super::range;
    use super::*;
    use crate::games::Position;
    use crate::games::hilo::LIMIT;

    #[test]
    fn it_keeps_its_promise_for_every_secret() {
        let small = (-20..=79).map(|secret| (-20, 79, secret));
        let large = [-LIMIT, -1, 0, LIMIT].map(|secret| (-LIMIT, LIMIT, secret));
        for (min, max, secret) in small.chain(large) {
            let mut reverse = Reverse::new(range(min, max).unwrap());
            for _ in 0..reverse.transcript().start().attempts {
                reverse.answer(Bounds::answer(secret, reverse.guess())).unwrap();
            }
            assert!(reverse.is_over());
            assert_eq!(reverse.guess(), secret);
        }
    }

    #[test]
    fn a_conflict_names_the_answer_that_set_the_bound() {
        let mut reverse = Reverse::new(range(1, 100).unwrap());
        for clue in [Clue::Lower, Clue::Higher, Clue::Lower, Clue::Lower, Clue::Lower] {
            reverse.answer(Answer::Miss(clue)).unwrap();
        }
        let conflict = reverse.answer(Answer::Miss(Clue::Lower)).unwrap_err();
        assert_eq!(conflict.earlier, Some(Earlier { index: 1, guess: 25, clue: Clue::Higher }));
        assert_eq!((conflict.guess, reverse.guess()), (26, 26));
    }

    #[test]
    fn undo_goes_back_as_far_as_the_start() {
        let mut reverse = Reverse::new(range(1, 100).unwrap());
        reverse.answer(Answer::Miss(Clue::Higher)).unwrap();
        reverse.answer(Answer::Found).unwrap();
        let undone = [(); 3].map(|()| (reverse.undo(), reverse.guess(), reverse.is_over()));
        assert_eq!(undone, [(true, 75, false), (true, 50, false), (false, 50, false)]);
    }
}
