//! Reviews of games against the adversary. It always gives the worst answer, so a guess is judged
//! by its worst case and not by its average, and there is no luck.

use super::{Grade, Graded, RISK_WEIGHT, Reason, Review, Sure};
use crate::games::Position;
use crate::games::hotcold::Map;

/// How the adversary ranks the positions that its answers could leave. It picks the hardest, and
/// among equally hard ones, the one with the most secrets left.
pub trait Hardness: Position {
    fn hardness(&self) -> u32;
}

/// A position is as hard as the number of guesses needed to be sure of a win from it.
impl<P: Sure> Hardness for P {
    fn hardness(&self) -> u32 {
        self.needed()
    }
}

/// A board with a compass may be too large to search. All its positions count as equally hard, so
/// only the number of secrets left ranks them.
impl Hardness for Map {
    fn hardness(&self) -> u32 {
        0
    }
}

/// One turn, as it looks when every answer is the worst.
pub struct WorstCase {
    /// How many more guesses are needed to be sure of a win, once this one has been answered.
    pub needed_after: u32,
    /// The most secrets that the guess could leave.
    pub worst: u64,
    /// The most secrets that the coach's guess could leave.
    pub best_worst: u64,
    /// In an endgame that could still be won: whether this is one of the winning guesses.
    pub is_winning: Option<bool>,
}

impl<Guess: Copy> Review<Guess> {
    /// Corrects a review that was graded as if a secret had been hidden. Par becomes the guesses
    /// `needed` to be sure at the start, waste becomes whole guesses, and there is no luck.
    pub fn correct_for_adversary(&mut self, mut needed: u32, worst_cases: &[WorstCase]) {
        self.par = needed.into();
        for (turn, case) in self.turns.iter_mut().zip(worst_cases) {
            regrade(turn, case);
            turn.waste = (1 + case.needed_after).saturating_sub(needed).into();
            turn.luck = 0.0;
            needed = case.needed_after;
        }
        self.unplayed = needed.into();
    }
}

fn regrade<Guess: Copy>(turn: &mut Graded<Guess>, case: &WorstCase) {
    let WorstCase { worst, best_worst, is_winning, .. } = *case;
    match (is_winning, turn.reason) {
        _ if turn.possible == 1 => {}
        (Some(true), _) => credit(turn, Reason::KeepsWinSure),
        (Some(false), _) | (None, Reason::Risks { best_lost: 0, .. }) => blame(turn),
        (None, Reason::Risks { .. } | Reason::RuledOut | Reason::Slower) => {
            if worst > best_worst {
                turn.reason = Reason::LeavesAdversaryMore { worst, best_worst };
            } else {
                credit(turn, Reason::TooLate);
            }
        }
        (None, Reason::LeavesMore { .. }) => {
            turn.reason = Reason::LeavesAdversaryMore { worst, best_worst };
        }
        (None, _) => {}
    }
}

fn credit<Guess: Copy>(turn: &mut Graded<Guess>, reason: Reason) {
    *turn = Graded { best: turn.guess, risk: 0.0, loss: 0.0, grade: Grade::Best, reason, ..*turn };
}

/// Grades a guess as a blunder. The adversary never misses a chance, so a guess that puts a sure
/// win at risk has lost it.
fn blame<Guess>(turn: &mut Graded<Guess>) {
    turn.risk = 1.0;
    turn.loss = turn.waste + RISK_WEIGHT as f64;
    turn.grade = Grade::Blunder;
    turn.reason = Reason::Risks { lost: turn.possible, best_lost: 0 };
}
