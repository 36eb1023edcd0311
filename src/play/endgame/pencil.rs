//! The pencil lets a player think ahead: they suppose a guess, and pick the answer that it gets.
//!
//! The pencil never works out whether a position is won, so it cannot give that away during play.
//! `why.rs` adds that for a finished endgame.

use super::Group;
use crate::games::Refusal;
use crate::play::{Answer, Clue, Game, Guess};

#[derive(Clone, Debug, PartialEq)]
pub struct Pencil {
    /// The real game, with the pencilled guesses played on from it.
    game: Game,
    /// How many of the guesses in `game` were really made. The rest are pencilled.
    real_guesses: usize,
    /// The first guesses that the player has ruled out.
    crossed: Vec<Guess>,
    /// Every path that the pencil has been down.
    visited: Vec<Path>,
}

/// Pencilled guesses in order, each with the clue that was picked for it.
type Path = Vec<(Guess, Clue)>;

impl Pencil {
    pub fn new(game: &Game) -> Self {
        let real_guesses = game.guess_count();
        Self { game: game.clone(), real_guesses, crossed: Vec::new(), visited: Vec::new() }
    }

    /// The position that the pencil has reached.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn path(&self) -> Path {
        self.path_to(&self.game)
    }

    /// Whether the player has already pencilled their way into this `group`.
    pub fn has_looked_into(&self, group: &Group) -> bool {
        self.visited.contains(&self.path_to(&group.game))
    }

    /// Whether this pencil was taken from `game`, which has had no guess since.
    pub fn starts_from(&self, game: &Game) -> bool {
        game.guess_count() == self.real_guesses && self.game.follows(game)
    }

    pub fn is_at_start(&self) -> bool {
        self.game.guess_count() == self.real_guesses
    }

    /// Pencils `guess`, and goes into the group that would answer it with `clue`.
    pub fn go_into(&mut self, guess: Guess, clue: Clue) -> Result<(), Refusal> {
        self.game.record(guess, Answer::Miss(clue))?;
        self.note_visit();
        Ok(())
    }

    /// Rubs out the last pencilled guess, and gives it.
    pub fn back(&mut self) -> Option<Guess> {
        let (guess, _) = self.path().pop()?;
        self.game = self.game.rewound(self.game.guess_count() - 1);
        Some(guess)
    }

    /// Rubs out every pencilled guess, and gives the first.
    pub fn back_to_start(&mut self) -> Option<Guess> {
        std::iter::from_fn(|| self.back()).last()
    }

    /// A group for each answer that the last pencilled guess could get. The pencil is in one of
    /// them.
    pub fn choices(&self) -> Vec<Group> {
        let mut earlier = self.clone();
        earlier.back().map_or_else(Vec::new, |guess| earlier.game.groups(guess))
    }

    /// Moves to another of the `choices`, if there is one with this number.
    pub fn choose(&mut self, number: usize) {
        if let Some(group) = self.choices().into_iter().nth(number) {
            self.game = group.game;
            self.note_visit();
        }
    }

    /// Moves to the next of the `choices`, and from the last to the first.
    pub fn choose_next(&mut self) {
        let choices = self.choices();
        if let Some(number) = choices.iter().position(|group| group.game == self.game) {
            self.choose((number + 1) % choices.len());
        }
    }

    pub fn crossed(&self) -> &[Guess] {
        &self.crossed
    }

    /// Crosses a first guess off, or takes its cross away. Says whether it now has one.
    pub fn cross(&mut self, guess: Guess) -> bool {
        let was_crossed = self.crossed.contains(&guess);
        self.crossed.retain(|&other| other != guess);
        if !was_crossed {
            self.crossed.push(guess);
        }
        !was_crossed
    }

    /// Whether the player has crossed anything off, or looked into any answer.
    pub fn has_notes(&self) -> bool {
        !self.crossed.is_empty() || !self.visited.is_empty()
    }

    fn path_to(&self, game: &Game) -> Path {
        let step = |index: usize| Some((game.guess(index), game.answer(index).clue()?));
        (self.real_guesses..game.guess_count()).filter_map(step).collect()
    }

    fn note_visit(&mut self) {
        let path = self.path();
        if !self.visited.contains(&path) {
            self.visited.push(path);
        }
    }
}
