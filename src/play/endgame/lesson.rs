//! What a lost endgame has to teach.

use crate::coach::WinningGuesses;
use crate::games::{GuessOf, Position, Rules, Transcript};
use crate::play::{Game, Guess};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// The guess, counted from 0, at which the sure win slipped.
    pub slip: usize,
    /// The secrets that its answer left: too hard to tell apart with the guesses left.
    pub left: Vec<Guess>,
    /// The guesses that would have kept the win sure.
    pub keys: Vec<Guess>,
}

impl Game {
    /// The guesses that keep a win sure, in an endgame.
    pub fn winning_guesses(&self) -> Vec<Guess> {
        match self {
            Self::Grid(hunt, _) => keys(hunt.transcript()),
            Self::Heat(hunt) => keys(hunt.transcript()),
            Self::Compass(_) | Self::HiLo(_) => Vec::new(),
        }
    }

    /// Where an endgame slipped away, if it did.
    pub fn lesson(&self) -> Option<Lesson> {
        (0..self.guess_count()).find_map(|slip| {
            let keys = self.rewound(slip).winning_guesses();
            let has_slipped = !keys.is_empty() && !keys.contains(&self.guess(slip));
            has_slipped.then(|| Lesson { slip, left: self.rewound(slip + 1).secrets(), keys })
        })
    }
}

fn keys<R: Rules<Position: WinningGuesses>>(transcript: &Transcript<R>) -> Vec<Guess>
where
    Guess: From<GuessOf<R>>,
{
    let position = transcript.position();
    let keys = position.tries().map(|tries| position.winning_guesses(tries)).unwrap_or_default();
    keys.into_iter().map(Guess::from).collect()
}
