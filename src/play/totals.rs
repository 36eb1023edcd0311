//! The overall results of one run of the program.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::endgame::Level;
use super::{Assessment, Game, Guess, Id, Kind, Round, Settings};
use crate::coach::{Graded, Review};
use crate::games::Outcome;

/// A game with this much skill has no habit in it that is worth changing.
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
    /// The rest are the coach's, once it has given them. An endgame is not graded.
    pub par: Option<f64>,
    pub skill: Option<u8>,
    pub costliest: Option<Graded<Guess>>,
}

/// The games that were played on one board, whose figures can be compared.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardTotals {
    pub tally: Tally,
    pub best_score: Option<u64>,
    /// Their places in `Totals::games`.
    pub games: Vec<usize>,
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
        self.games.push(Played { round: round.clone(), par: None, skill: None, costliest: None });
    }

    pub fn has(&self, id: Id) -> bool {
        self.games.iter().rev().any(|played| played.round.id == id)
    }

    /// Adds the coach's figures to a game, if it is one of these.
    pub fn add_review(&mut self, round: &Round, review: &Review<Guess>) {
        let played = self.games.iter_mut().rfind(|played| played.round.id == round.id);
        let Assessment { par, skill, .. } = round.assessment(review);
        if let Some(played) = played
            && round.is_over()
            && skill.is_some()
        {
            played.par = par;
            played.skill = skill;
            played.costliest = review.costliest().map(|index| review.turns[index]);
        }
    }

    /// The guess that cost most in any game that was not played well, and that game's place.
    pub fn worth_reviewing(&self) -> Option<(usize, Graded<Guess>)> {
        let weak = (0..).zip(&self.games).filter(|(_, game)| game.skill < Some(SOUND_SKILL));
        let each = weak.filter_map(|(index, game)| Some((index, game.costliest?)));
        each.max_by(|(_, a), (_, b)| a.loss.total_cmp(&b.loss))
    }

    /// The totals of each board, with the most played first. Each game has a board before any
    /// has a second.
    pub fn by_board(&self) -> Vec<BoardTotals> {
        let mut boards: BTreeMap<Settings, BoardTotals> = BTreeMap::new();
        for (index, Played { round, .. }) in self.games.iter().enumerate() {
            let board = boards.entry(board_of(round)).or_default();
            board.tally.add(round);
            board.best_score = board.best_score.max(round.own_score());
            board.games.push(index);
        }
        let mut boards: Vec<BoardTotals> = boards.into_values().collect();
        boards.sort_by_key(|board| (Reverse(board.games.len()), board.games[0]));
        let mut games = BTreeSet::new();
        let is_first =
            |board: &BoardTotals| games.insert(self.games[board.games[0]].round.kind().main());
        let (first, rest): (Vec<_>, Vec<_>) = boards.into_iter().partition(is_first);
        [first, rest].concat()
    }

    /// The kinds of game that were played, with their tallies.
    pub fn tallies(&self) -> impl ExactSizeIterator<Item = (Kind, Tally)> {
        self.tallies.iter().map(|(&kind, &tally)| (kind, tally))
    }
}

/// Settings that stand for the board of `round`. The endgames of Hot and Cold all share one.
fn board_of(round: &Round) -> Settings {
    match round.game {
        Game::Heat(_) if round.mode().is_puzzle() => Settings::endgame(Level::SCATTERED[0]),
        _ => round.settings,
    }
}
