//! Grades against the adversary, who leaves no average to improve and nothing to chance.

use super::{Guess, Kind, Round};
use crate::coach::{Grade, Graded, RISK_WEIGHT, Reason, Review};

/// Puts right a `review` that took the adversary for a hidden secret.
pub fn regrade(round: &Round, review: &mut Review<Guess>) {
    let mut game = round.game.rewound(0);
    for turn in &mut review.turns {
        let worst = |guess| game.split(guess).map_or(turn.possible, |split| split.worst());
        let keys = if round.kind() == Kind::Endgame { game.keys() } else { Vec::new() };
        match turn.reason {
            _ if turn.possible == 1 => {}
            _ if keys.contains(&turn.guess) => credit(turn, Reason::KeepsWinSure),
            _ if !keys.is_empty() => blame(turn),
            Reason::Risks { best_lost: 0, .. } => blame(turn),
            Reason::Risks { .. } | Reason::RuledOut | Reason::Slower => {
                match [turn.guess, turn.best].map(worst) {
                    [worst, best_worst] if worst > best_worst => {
                        turn.reason = Reason::LeavesMore { worst, best_worst };
                    }
                    _ => credit(turn, Reason::TooLate),
                }
            }
            _ => {}
        }
        game.play(turn.guess).expect("a guess that was legal once still is");
    }
}

fn credit(turn: &mut Graded<Guess>, reason: Reason) {
    // Luck gives up what waste does, so that the figures still add up.
    let luck = turn.luck - turn.waste;
    let best = turn.guess;
    *turn = Graded {
        best,
        waste: 0.0,
        risk: 0.0,
        luck,
        loss: 0.0,
        grade: Grade::Best,
        reason,
        ..*turn
    };
}

/// The adversary takes any chance, so to put a sure win at risk is to lose it.
fn blame(turn: &mut Graded<Guess>) {
    turn.risk = 1.0;
    turn.loss = turn.waste + RISK_WEIGHT as f64;
    turn.grade = Grade::Blunder;
    turn.reason = Reason::Risks { lost: turn.weighed, best_lost: 0 };
}
