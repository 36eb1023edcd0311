//! A game as a list of guesses and their answers. It does not hold the secret, so it can be given
//! to a solver or a screen without giving that away.

use std::fmt::Debug;

use super::{Answer, Position, Refusal};

pub type GuessOf<R> = <<R as Rules>::Position as Position>::Guess;
pub type ClueOf<R> = <<R as Rules>::Position as Position>::Clue;
pub type TurnOf<R> = Turn<GuessOf<R>, ClueOf<R>>;

/// A game's checked settings, which say what its board is and which guesses are legal on it.
pub trait Rules: Copy + PartialEq + Debug {
    type Position: Position;

    /// The position when nothing is known.
    fn start(self) -> Self::Position;

    /// Reads a guess as people type it, and checks that it is on the board.
    fn read(self, text: &str) -> Result<GuessOf<Self>, Refusal>;

    /// Refuses a guess that may not be made in `position`.
    fn check(self, position: &Self::Position, guess: GuessOf<Self>) -> Result<(), Refusal>;

    /// How many secrets there are to find, one after another.
    fn secrets(self) -> usize {
        1
    }

    /// Where the search for the next secret starts, once `search` has ended in `position`.
    fn next_search(self, _position: &Self::Position, _search: &[TurnOf<Self>]) -> Self::Position {
        self.start()
    }
}

/// A guess and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn<Guess, Clue> {
    pub guess: Guess,
    pub answer: Answer<Clue>,
    /// The guesses that were left before it, where they are limited.
    pub tries: Option<u32>,
    /// The secrets still possible afterwards: 0 for a find.
    pub left: u64,
}

impl<Guess, Clue> Turn<Guess, Clue> {
    pub fn found(&self) -> bool {
        matches!(self.answer, Answer::Found)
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
}

#[derive(Clone, Debug, PartialEq)]
pub struct Transcript<R: Rules> {
    rules: R,
    /// The misses that were on the board before the player's first guess.
    given: Vec<TurnOf<R>>,
    start: R::Position,
    secrets: usize,
    turns: Vec<TurnOf<R>>,
    finds: usize,
    /// What the player knows now. The last find leaves it unchanged, so that a finished board still
    /// shows how the search stood.
    position: R::Position,
}

impl<R: Rules> Transcript<R> {
    /// A whole game, from nothing known.
    pub fn new(rules: R) -> Self {
        Self { secrets: rules.secrets(), ..Self::starting_at(rules, rules.start(), Vec::new()) }
    }

    /// The search for one secret, from a `start` that the `given` misses led to.
    pub fn starting_at(rules: R, start: R::Position, given: Vec<TurnOf<R>>) -> Self {
        let position = start.clone();
        Self { rules, given, start, secrets: 1, turns: Vec::new(), finds: 0, position }
    }

    pub fn rules(&self) -> R {
        self.rules
    }

    pub fn given(&self) -> &[TurnOf<R>] {
        &self.given
    }

    pub fn given_clues(&self) -> impl Iterator<Item = (GuessOf<R>, ClueOf<R>)> {
        self.given.iter().filter_map(|turn| Some((turn.guess, turn.answer.clue()?)))
    }

    pub fn start(&self) -> &R::Position {
        &self.start
    }

    pub fn turns(&self) -> &[TurnOf<R>] {
        &self.turns
    }

    pub fn position(&self) -> &R::Position {
        &self.position
    }

    /// How many secrets have been found.
    pub fn finds(&self) -> usize {
        self.finds
    }

    pub fn outcome(&self) -> Outcome {
        if self.finds == self.secrets {
            Outcome::Won
        } else if self.position.tries() == Some(0) {
            Outcome::Lost
        } else {
            Outcome::Unfinished
        }
    }

    /// The misses on the present secret, given ones first.
    pub fn misses(&self) -> impl Iterator<Item = &TurnOf<R>> {
        let given = if self.finds == 0 { &self.given[..] } else { &[] };
        given.iter().chain(self.present_search())
    }

    /// Refuses a guess that may not be made now.
    pub fn check(&self, guess: GuessOf<R>) -> Result<(), Refusal> {
        if self.outcome().is_over() {
            return Err(Refusal::GameOver);
        }
        self.rules.check(&self.position, guess)
    }

    /// Adds a guess with its answer. A refused one changes nothing.
    pub fn record(&mut self, guess: GuessOf<R>, answer: Answer<ClueOf<R>>) -> Result<(), Refusal> {
        self.check(guess)?;
        let mut turn = Turn { guess, answer, tries: self.position.tries(), left: 0 };
        match answer {
            Answer::Miss(clue) => {
                self.position = self.position.after(guess, clue)?;
                turn.left = self.position.possible();
                self.turns.push(turn);
            }
            Answer::Found if self.position.allows(guess) => self.record_find(turn),
            Answer::Found => return Err(Refusal::Contradiction),
        }
        Ok(())
    }

    /// The game as it stood after its first `count` guesses.
    pub fn rewound(&self, count: usize) -> Self {
        let fresh = Self::starting_at(self.rules, self.start.clone(), self.given.clone());
        let mut earlier = Self { secrets: self.secrets, ..fresh };
        for turn in self.turns.iter().take(count) {
            earlier.record(turn.guess, turn.answer).expect("a turn that was legal once still is");
        }
        earlier
    }

    /// Whether this is `earlier`, or `earlier` played on.
    pub fn follows(&self, earlier: &Self) -> bool {
        self.start == earlier.start && self.turns.starts_with(&earlier.turns)
    }

    fn record_find(&mut self, turn: TurnOf<R>) {
        let first = self.turns.len() - self.present_search().len();
        self.turns.push(turn);
        self.finds += 1;
        if self.finds < self.secrets {
            self.position = self.rules.next_search(&self.position, &self.turns[first..]);
        }
    }

    fn present_search(&self) -> &[TurnOf<R>] {
        let first = self.turns.iter().rposition(Turn::found).map_or(0, |find| find + 1);
        &self.turns[first..]
    }
}
