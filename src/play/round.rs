//! One game with its circumstances: where it came from, and what it counts for.

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Course, Game, Guess, Settings, Setup};
use crate::coach::Review;
use crate::games::grid::{self, Level, Targets};
use crate::games::words::GUESS;
use crate::games::{Outcome, Seed};

/// Why a game stays out of records and averages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    Tip,
    Secret,
    Seed,
    Piped,
}

/// The campaign that a level belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Campaign {
    pub targets: Targets,
    /// The score of the levels already cleared.
    pub banked: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub game: Game,
    /// The seed that deals this game again. A secret that was set by hand has none.
    pub seed: Option<Seed>,
    pub practice: Option<Practice>,
    pub campaign: Option<Campaign>,
    /// The date whose puzzle this is.
    pub daily: Option<Date>,
}

impl Round {
    /// Makes this a practice game, unless it is one already.
    pub fn mark(&mut self, reason: Practice) {
        self.practice.get_or_insert(reason);
    }

    /// The set-up that plays another game like this one.
    pub fn setup(&self) -> Setup {
        match self.campaign {
            Some(Campaign { targets, .. }) => Setup::Grid { course: Course::Campaign, targets },
            None => self.game.settings().into(),
        }
    }

    /// The score, with that of a campaign's earlier levels.
    pub fn score(&self) -> Option<u64> {
        Some(self.game.score()?.saturating_add(self.campaign.map_or(0, |campaign| campaign.banked)))
    }

    /// Whether the player picked the settings, rather than a date or someone's command.
    pub fn is_own_choice(&self) -> bool {
        self.daily.is_none() && !matches!(self.practice, Some(Practice::Seed | Practice::Secret))
    }

    /// Whether starting afresh would give anything up.
    pub fn is_under_way(&self) -> bool {
        let later_level = self.campaign.is_some() && self.level() > Some(Level::One);
        !self.game.outcome().is_over() && (self.game.guess_count() > 0 || later_level)
    }

    /// Where an unfinished game stands, in a few words.
    pub fn progress(&self) -> String {
        let level =
            self.level().map_or(String::new(), |level| format!("level {}, ", level.number()));
        format!("{level}{}", GUESS.count(self.game.guess_count() as u64))
    }

    pub fn level(&self) -> Option<Level> {
        if let Settings::Grid(settings) = self.game.settings() {
            Some(settings.level())
        } else {
            None
        }
    }

    /// Whether a campaign goes on from here.
    pub fn has_next_level(&self) -> bool {
        let cleared = self.campaign.is_some() && self.game.outcome() == Outcome::Won;
        cleared && self.level().and_then(Level::next).is_some()
    }

    pub fn next_level(&self) -> Option<Self> {
        let Campaign { targets, .. } = self.campaign.filter(|_| self.has_next_level())?;
        let settings = grid::Settings::new(self.level()?.next()?, targets).ok()?;
        Some(Self {
            game: Game::deal(Settings::Grid(settings), self.seed?).0,
            // A tip spoils only the level it was given on.
            practice: self.practice.filter(|&reason| reason != Practice::Tip),
            campaign: Some(Campaign { targets, banked: self.score()? }),
            ..*self
        })
    }
}

/// A round that has ended, as the history keeps it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub round: Round,
    pub time: Timestamp,
    /// The coach's figures are kept so that statistics need no search.
    pub par: f64,
    pub skill: u8,
}

impl Finished {
    pub fn new(round: Round, review: &Review<Guess>, time: Timestamp) -> Self {
        Self { round, time, par: review.par, skill: review.skill() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Coach;
    use crate::play::Dealer;

    #[test]
    fn a_campaign_adds_up_three_levels_that_each_replay_alone() {
        let setup = Setup::Grid { course: Course::Campaign, targets: Targets::Standard };
        let mut next = Dealer::random(Seed(9)).deal(setup).ok();
        let (mut levels, mut sum) = (Vec::new(), 0);
        while let Some(mut round) = next {
            assert_eq!((round.next_level(), round.practice), (None, None));
            assert_eq!(Game::deal(round.game.settings(), round.seed.unwrap()).0, round.game);
            round.mark(Practice::Tip);
            round.game.solve(&mut Coach::default()).unwrap();
            sum += round.game.score().unwrap();
            assert_eq!(round.score(), Some(sum));
            levels.push(round.game.settings().to_string());
            next = round.next_level();
        }
        assert_eq!(levels, ["3x3, find 5", "5x5, find 7", "7x7, find 9"]);
    }
}
