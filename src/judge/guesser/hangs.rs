//! The exchanges after which a program has fallen silent, even when it was played alone.
//!
//! Many secrets lead to the same guesses and answers. When a game repeats an exchange that is known
//! to hang, the judge waits only briefly, so it can try every secret even if most of them hang.

use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use crate::judge::trial::{Trial, Waits};
use crate::play::{Answer, Game, Guess};

/// After a known exchange, the time-out is divided by this.
const HASTE: u32 = 20;

/// The judge gives up once its time-outs add up to this long.
const MOST_WAITING: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Hangs(RwLock<Vec<Vec<(Guess, Answer)>>>);

impl Hangs {
    pub fn add(&self, game: &Game) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).push(turns(game).collect());
    }

    pub fn contains(&self, game: &Game) -> bool {
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner);
        known.iter().any(|it| it.len() == game.guess_count() && turns(game).eq(it.iter().copied()))
    }

    /// How long to wait for the program's next words in `game`.
    pub fn waits(&self, trial: &Trial, game: &Game) -> Waits {
        let brief = trial.timeout / HASTE;
        match self.contains(game) {
            true => Waits { first_line: brief, line: brief, last_call: brief },
            false => trial.waits(),
        }
    }

    pub fn are_too_many(&self, trial: &Trial) -> bool {
        let time_outs = 2 * self.0.read().unwrap_or_else(PoisonError::into_inner).len();
        trial.timeout * time_outs as u32 >= MOST_WAITING
    }
}

fn turns(game: &Game) -> impl Iterator<Item = (Guess, Answer)> {
    (0..game.guess_count()).map(|index| (game.guess(index), game.answer(index)))
}
