//! The overall results of one run of the program.

use std::collections::BTreeMap;

use super::{Guess, Id, Kind, Round};
use crate::coach::{Graded, Review};
use crate::games::Outcome;

/// A game with at least this much skill is not offered for review at exit.
const SOUND_SKILL: u8 = 95;

/// Sums over some finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub guesses: u64,
    pub wins: u64,
    pub score: u128,
    /// The fewest guesses in a win.
    pub best_game: Option<u64>,
}

impl Tally {
    pub fn add(&mut self, round: &Round) {
        let guesses = round.game.guess_count() as u64;
        self.games += 1;
        self.guesses += guesses;
        self.score += u128::from(round.own_score().unwrap_or(0));
        if round.outcome() == Outcome::Won {
            self.wins += 1;
            self.best_game = Some(self.best_game.map_or(guesses, |best| best.min(guesses)));
        }
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub round: Round,
    /// The skill from 0 to 100, once the game has been reviewed. An endgame has none.
    pub skill: Option<u8>,
    /// The guess that cost most, from the same review.
    pub costliest: Option<Graded<Guess>>,
}

/// The games finished since the program started.
#[derive(Debug, Default)]
pub struct Totals {
    tallies: BTreeMap<Kind, Tally>,
    /// Oldest first.
    pub games: Vec<Played>,
}

impl Totals {
    pub fn add(&mut self, round: &Round) {
        self.tallies.entry(round.kind()).or_default().add(round);
        self.games.push(Played { round: round.clone(), skill: None, costliest: None });
    }

    pub fn has(&self, id: Id) -> bool {
        self.games.iter().rev().any(|played| played.round.id == id)
    }

    /// Adds the coach's figures to a game, if it is one of these.
    pub fn add_review(&mut self, round: &Round, review: &Review<Guess>) {
        let played = self.games.iter_mut().rfind(|played| played.round.id == round.id);
        let skill = round.assessment(review).skill;
        if let Some(played) = played
            && round.is_over()
            && skill.is_some()
        {
            played.skill = skill;
            played.costliest = review.costliest().map(|index| review.turns[index]);
        }
    }

    /// The guess that cost most in any game that was not played well, and that game.
    pub fn worth_reviewing(&self) -> Option<(&Round, Graded<Guess>)> {
        let weak = self.games.iter().filter(|game| game.skill < Some(SOUND_SKILL));
        let each = weak.filter_map(|game| Some((&game.round, game.costliest?)));
        each.max_by(|(_, a), (_, b)| a.loss.total_cmp(&b.loss))
    }

    /// The kinds of game that were played, with their tallies.
    pub fn tallies(&self) -> impl ExactSizeIterator<Item = (Kind, Tally)> {
        self.tallies.iter().map(|(&kind, &tally)| (kind, tally))
    }
}
