//! What to do about a guesser's search, or its lines. Each fix must be true of the game shown.

mod bounds;
mod case;
mod lines;
mod search;

use crate::judge::fault::{Fault, Silence};
use crate::judge::guesser::{Diagnosis, answers};
use crate::judge::report::account::Scene;
use crate::judge::report::advice;
use case::{Case, already};

pub use bounds::for_off_range;
pub use search::for_waste;

/// What to try, with the likeliest first.
pub fn for_failure(diagnosis: &Diagnosis, scene: Scene, is_only_failure: bool) -> Vec<String> {
    let Diagnosis { failed, game, useless, weak, overheard } = diagnosis;
    let (trial, fault, useless) = (scene.trial, &failed.fault, useless.as_ref());
    let has_slip = useless.is_some() || weak.is_some();
    let case = Case { trial, fault, game, useless, overheard, has_slip, is_only_failure };
    match fault {
        Fault::Illegal { line, refusal } if !fault.is_off_board() => {
            case.for_unreadable(line, refusal)
        }
        Fault::Illegal { .. } | Fault::GaveUp | Fault::OutOfGuesses => {
            case.for_running_ahead().map_or_else(|| case.for_search(), |fix| vec![fix])
        }
        Fault::Overlong(_) => vec![lines::NEWLINE.into()],
        // A program that seems never to guess may have printed one without flushing.
        Fault::Silent(Silence::Unexplained) if trial.role.is_none() && scene.made == 0 => {
            [advice::fixes(fault, scene), vec![case.flush()]].concat()
        }
        Fault::Silent(silence) => {
            case.for_silence(silence).unwrap_or_else(|| advice::fixes(fault, scene))
        }
        Fault::DidNotExit(_) => {
            let [.., correct] = answers(trial);
            let exit = format!(
                "Exit as soon as the answer is \"{correct}\": break out of the loop, or return."
            );
            vec![exit, already(&case.exact_word())]
        }
        _ => advice::fixes(fault, scene),
    }
}
