//! The rules of the games. Nothing here knows a screen, a file or a clock.

pub mod grid;
pub mod hilo;
pub mod hotcold;
pub mod input;
mod refusal;
mod seed;
pub mod words;

use std::fmt::{Debug, Display};

pub use refusal::Refusal;
pub use seed::Seed;
use words::Noun;

/// One guess, however it was made: by cursor, by typing or from a saved game.
pub trait Move: Copy + Eq + Debug + Display {
    /// The guess as it is written on the command line.
    fn typed(self) -> String {
        self.to_string()
    }
}

/// What the player has been told. It is all that a solver gets to see.
pub trait Position: Clone + PartialEq {
    type Guess: Move;

    /// What the secret is one of.
    const NOUN: Noun;

    /// How many secrets fit every hint so far.
    fn possible(&self) -> u64;

    /// How the answers to `guess` would divide the possible secrets.
    fn split(&self, guess: Self::Guess) -> Split;
}

/// The rules of one game, and the state of one play of it.
pub trait Rules: Clone {
    type Settings: Copy;
    type Guess: Move;
    type Hint: Copy;
    type Position: Position<Guess = Self::Guess>;

    /// The game that `seed` gives, and the seed of the game after it.
    fn deal(settings: Self::Settings, seed: Seed) -> (Self, Seed);

    /// The same puzzle with no guess made.
    fn restarted(&self) -> Self;

    fn settings(&self) -> Self::Settings;

    fn position(&self) -> &Self::Position;

    fn turns(&self) -> &[Turn<Self::Guess, Self::Hint>];

    fn outcome(&self) -> Outcome;

    /// The points earned so far, in a game that keeps score.
    fn score(&self) -> Option<u64>;

    /// Reads a guess as people type it, and checks that it is on the board.
    fn read(&self, text: &str) -> Result<Self::Guess, Refusal>;

    /// Makes a guess. A refused one changes nothing.
    fn play(&mut self, guess: Self::Guess) -> Result<(), Refusal>;

    /// The answer to guess number `index`, in the words that both front ends use.
    fn answer(&self, index: usize) -> String;

    /// Whether guess number `index` was a feat of memory rather than of search.
    fn remembered(&self, _index: usize) -> bool {
        false
    }

    /// Whether `guess` has already been tried on the present secret.
    fn repeats(&self, guess: Self::Guess) -> bool {
        let this_search = self.turns().iter().rev().take_while(|turn| !turn.found());
        this_search.map(|turn| turn.guess).any(|tried| tried == guess)
    }

    /// The game as it stood after its first `count` guesses.
    fn rewound(&self, count: usize) -> Self {
        let mut game = self.restarted();
        for turn in self.turns().iter().take(count) {
            game.play(turn.guess).expect("a guess that was legal once is legal in the replay");
        }
        game
    }
}

/// A guess and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn<Guess, Hint> {
    pub guess: Guess,
    pub hint: Hint,
    /// The secrets still possible afterwards: 0 for a find.
    pub left: u64,
}

impl<Guess, Hint> Turn<Guess, Hint> {
    pub fn found(&self) -> bool {
        self.left == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unfinished,
    Won,
    Lost,
}

impl Outcome {
    pub fn is_over(self) -> bool {
        self != Self::Unfinished
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    fn allow_guess(self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::GameOver) } else { Ok(()) }
    }
}

/// The possible secrets, sorted by the answer that a guess would get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// Whether the guess could itself be the secret.
    pub finds: bool,
    /// The size of the group behind each kind of miss. None is 0.
    pub groups: Vec<u64>,
}

impl Split {
    fn new(finds: bool, sizes: impl IntoIterator<Item = u64>) -> Self {
        Self { finds, groups: sizes.into_iter().filter(|&size| size > 0).collect() }
    }

    /// The most secrets that the guess could leave.
    pub fn worst(&self) -> u64 {
        self.groups.iter().copied().max().unwrap_or(0)
    }
}

fn got_it(guesses: usize) -> String {
    format!("You got it right in {}!", words::GUESS.count(guesses as u64))
}
