//! The words of a classic game's ending: its banner, its result and one comment.

use super::words::{POINT, grouped};
use crate::coach::Review;
use crate::games::Outcome;
use crate::play::{Game, Guess, Round, STARS_PER_LEVEL};

/// The word on an ending's banner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheer {
    Missed,
    /// Every guess was a best one, and the result is good too. See `Round::is_perfect`.
    Perfect,
    /// A hidden number was found with the last of several attempts.
    Phew,
    Clear,
    GotIt,
}

impl Cheer {
    pub fn word(self) -> &'static str {
        match self {
            Self::Missed => "MISSED",
            Self::Perfect => "PERFECT",
            Self::Phew => "PHEW!",
            Self::Clear => "CLEAR!",
            Self::GotIt => "GOT IT!",
        }
    }
}

impl Round {
    /// Until the coach has given its `review`, no game is called perfect.
    pub fn cheer(&self, review: Option<&Review<Guess>>) -> Cheer {
        match &self.game {
            _ if self.outcome() == Outcome::Lost => Cheer::Missed,
            _ if review.is_some_and(|review| self.is_perfect(review)) => Cheer::Perfect,
            Game::Grid(_, deal) if !deal.is_one_search() => Cheer::Clear,
            Game::HiLo(hunt) if !self.mode().has_adversary() => match hunt.transcript().turns() {
                [_, .., last] if last.tries == Some(1) => Cheer::Phew,
                _ => Cheer::GotIt,
            },
            _ => Cheer::GotIt,
        }
    }

    /// How the game ended, with the score of a cleared level.
    pub fn result_headline(&self) -> String {
        let ending = self.game.ending().unwrap_or_default();
        match (self.level(), self.own_score()) {
            (Some(level), Some(score)) if self.cheer(None) == Cheer::Clear => {
                format!("Level {} cleared: {}.", level.number(), POINT.count(score))
            }
            _ => ending,
        }
    }

    /// A sentence with the figures that put the result in context, if it needs any.
    pub fn result_figures(&self, review: Option<&Review<Guess>>) -> Option<String> {
        let is_won = self.outcome() == Outcome::Won;
        match &self.game {
            Game::Compass(_) | Game::Heat(_) => self.par_sentence(review?),
            _ if !self.counts() => None,
            Game::HiLo(_) => None,
            Game::Grid(..) if is_won => {
                let total = self.score().filter(|_| self.score() != self.own_score())?;
                Some(format!("The campaign has {} so far.", grouped(total)))
            }
            Game::Grid(_, deal) => {
                let (found, all) = (self.game.finds(), deal.targets().len());
                let points = POINT.count(self.own_score().filter(|_| found > 0)?);
                Some(format!("You found {found} of {all}: {points}."))
            }
        }
    }

    /// The one thing most worth saying of how the game was played, if anything is.
    pub fn result_comment(&self, review: &Review<Guess>) -> Option<String> {
        let is_won = self.outcome() == Outcome::Won;
        let memory = self.memory_sentence().filter(|_| is_won || self.game.memory().lost_the_game);
        let blame = self.guess_to_blame(review);
        let blame = blame.map(|index| format!("Guess {} cost most: v shows why.", index + 1));
        let is_all_best = review.is_flawless() && !self.had_tip();
        let praise = is_all_best.then(|| "Every guess was a best one.".to_owned());
        praise.or(memory).or(blame)
    }

    /// The guess that cost most, if it was a weak one that missed. No guess is blamed in a win that
    /// took no more guesses than perfect play averages.
    pub fn guess_to_blame(&self, review: &Review<Guess>) -> Option<usize> {
        let index = review.costliest()?;
        let turn = &review.turns[index];
        let beat_par = self.outcome() == Outcome::Won && review.turns.len() as f64 <= review.par;
        (turn.is_weak() && !turn.is_lucky() && !beat_par).then_some(index)
    }

    /// Best guesses alone do not make a game perfect if the ending would show a missing star,
    /// or more guesses than perfect play's average rounds up to.
    fn is_perfect(&self, review: &Review<Guess>) -> bool {
        let falls_short = match self.game {
            Game::Grid(..) => self.stars_earned() < STARS_PER_LEVEL,
            Game::Compass(_) | Game::Heat(_) => review.turns.len() as f64 > review.par.ceil(),
            Game::HiLo(_) => false,
        };
        review.is_flawless() && !self.had_tip() && !falls_short
    }
}
