//! The overall results of one run of the program.

use std::collections::BTreeMap;

use super::{Assessment, Guess, Id, Kind, Round, Settings};
use crate::coach::{Graded, Review};
use crate::games::Outcome;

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

/// One finished game, in brief.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    id: Id,
    pub settings: Settings,
    pub outcome: Outcome,
    pub guesses: u64,
    pub had_tip: bool,
    /// The total of the campaign that it ended.
    pub campaign_score: Option<u64>,
    /// The rest are the coach's, once it has given them. An endgame is not graded.
    pub par: Option<f64>,
    pub skill: Option<u8>,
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
        self.games.push(Played {
            id: round.id,
            settings: round.settings,
            outcome: round.outcome(),
            guesses: round.game.guess_count() as u64,
            had_tip: round.had_tip(),
            campaign_score: round.ended_campaign().map(|campaign| campaign.banked),
            par: None,
            skill: None,
            costliest: None,
        });
    }

    pub fn has(&self, id: Id) -> bool {
        self.games.iter().rev().any(|played| played.id == id)
    }

    /// Adds the coach's figures to a game, if it is one of these.
    pub fn add_review(&mut self, round: &Round, review: &Review<Guess>) {
        let played = self.games.iter_mut().rfind(|played| played.id == round.id);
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

    /// The guess that cost most of all, and the number of its game, counted from 0.
    pub fn costliest(&self) -> Option<(usize, Graded<Guess>)> {
        let each =
            (0..).zip(&self.games).filter_map(|(index, game)| Some((index, game.costliest?)));
        each.max_by(|(_, a), (_, b)| a.loss.total_cmp(&b.loss))
    }

    /// The kinds of game that were played, with their tallies.
    pub fn tallies(&self) -> impl ExactSizeIterator<Item = (Kind, Tally)> {
        self.tallies.iter().map(|(&kind, &tally)| (kind, tally))
    }
}
