//! Looking ahead in an endgame: what a guess could leave, and whether the win is still sure.

use crate::coach::WinningGuesses;
use crate::games::Outcome;
use crate::play::{Answer, Clue, Game, Guess};

/// The dots that would give one answer to a guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub clue: Clue,
    /// The game once that answer has been given.
    pub game: Game,
}

impl Game {
    /// A group for each clue that `guess` could get. A guess that is refused has none.
    pub fn groups(&self, guess: Guess) -> Vec<Group> {
        let group = |(clue, _): (Clue, u64)| {
            let mut game = self.clone();
            game.record(guess, Answer::Miss(clue)).ok()?;
            Some(Group { clue, game })
        };
        self.clues(guess).into_iter().filter_map(group).collect()
    }

    /// Whether the guesses left can find the secret, whatever the answers are.
    pub fn is_winnable(&self) -> bool {
        let guesses = self.guesses_left();
        match self {
            _ if self.outcome() == Outcome::Won => true,
            Self::Grid(hunt, _) => hunt.transcript().position().is_sure(guesses),
            Self::Heat(hunt) => hunt.transcript().position().is_sure(guesses),
            Self::Compass(_) | Self::HiLo(_) => false,
        }
    }

    pub fn winning_guesses(&self) -> Vec<Guess> {
        self.winning_within(self.guesses_left())
    }

    /// The guesses that are sure to win in so many `guesses`, themselves included.
    pub(super) fn winning_within(&self, guesses: u32) -> Vec<Guess> {
        match self {
            Self::Grid(hunt, _) => any(hunt.transcript().position().winning_guesses(guesses)),
            Self::Heat(hunt) => any(hunt.transcript().position().winning_guesses(guesses)),
            Self::Compass(_) | Self::HiLo(_) => Vec::new(),
        }
    }

    /// Every guess that an endgame allows now.
    pub fn legal_guesses(&self) -> Vec<Guess> {
        match self {
            Self::Grid(hunt, _) => any(hunt.transcript().position().legal()),
            Self::Heat(hunt) => any(hunt.transcript().position().legal()),
            Self::Compass(_) | Self::HiLo(_) => Vec::new(),
        }
    }

    /// The guesses left in an endgame.
    pub fn guesses_left(&self) -> u32 {
        self.tries().unwrap_or(0)
    }

    /// The guess, counted from 0, that threw the sure win away, if one did.
    pub fn slip(&self) -> Option<usize> {
        (0..self.guess_count()).find(|&index| !self.rewound(index + 1).is_winnable())
    }
}

fn any(guesses: Vec<impl Into<Guess>>) -> Vec<Guess> {
    guesses.into_iter().map(Into::into).collect()
}
