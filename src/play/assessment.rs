//! Par, skill and luck. The history, share texts, JSON and the screens all take them from here.

use super::{Guess, Mode, Reviewer, Round};
use crate::coach::Review;
use crate::games::Outcome;

const FULL_SKILL: u8 = 100;

/// How well a game was played. Each measure is absent where it would mean nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    /// How many guesses perfect play takes. A lost game has no count to compare with it, and
    /// every solved endgame is perfect, so neither has a par.
    pub par: Option<f64>,
    /// From 0 to 100. An endgame is solved or not, so it has none.
    pub skill: Option<u8>,
    /// The guesses that chance saved. The adversary leaves nothing to chance.
    pub luck: Option<f64>,
    /// The same three measures, with a number even where the fields above are `None`.
    pub stored: StoredMeasures,
}

/// Par, skill and luck as files and JSON hold them. There, every game has a number for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StoredMeasures {
    /// The guesses that perfect play averages. Against the adversary, those it needs to be sure.
    pub par: f64,
    /// For an endgame, 100 until the win is thrown away or given up, and then 0.
    pub skill: u8,
    pub luck: f64,
}

impl Round {
    pub fn assessment(&self, review: &Review<Guess>) -> Assessment {
        let mode = self.mode();
        let skill = match mode {
            Mode::Classic | Mode::Adversary => review.skill(),
            Mode::Endgame => puzzle_skill(!self.is_given_up() && review.slip().is_none()),
        };
        let stored = StoredMeasures { par: review.par, skill, luck: review.luck() };
        let is_won = self.outcome() == Outcome::Won;
        Assessment {
            par: (is_won && !mode.is_puzzle()).then_some(stored.par),
            skill: (!mode.is_puzzle()).then_some(skill),
            luck: (!mode.has_adversary()).then_some(stored.luck),
            stored,
        }
    }

    /// The figures of a finished game against the adversary, which need no long search. They
    /// replace the stored ones, since format 2 stored the par for a random secret, which
    /// no one can reach against the adversary.
    pub fn measures_against_adversary(&self) -> Option<StoredMeasures> {
        match self.mode() {
            Mode::Classic => None,
            Mode::Adversary => Some(self.assessment(&Reviewer::default().review(self)).stored),
            Mode::Endgame => Some(StoredMeasures {
                par: self.settings.guesses_needed()?.into(),
                skill: puzzle_skill(self.outcome() == Outcome::Won),
                luck: 0.0,
            }),
        }
    }
}

fn puzzle_skill(is_win_intact: bool) -> u8 {
    if is_win_intact { FULL_SKILL } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Seed;
    use crate::play::{Dealer, Kind, Setup};

    fn assessed(setup: Setup, guesses: &str) -> (Round, Assessment) {
        let mut round = Dealer::random(0).starting_from(Seed(902)).deal(setup).unwrap();
        let mut reviewer = Reviewer::default();
        guesses.split_whitespace().for_each(|text| round.game.play_text(text).unwrap());
        round.game.solve(&mut reviewer.coach).unwrap();
        let assessment = round.assessment(&reviewer.review(&round));
        (round, assessment)
    }

    #[test]
    fn against_the_adversary_par_is_what_is_sure_and_there_is_no_luck() {
        let (_, perfect) = assessed(Setup::standard(Kind::Adversary), "");
        assert_eq!((perfect.par, perfect.skill, perfect.luck), (Some(7.0), Some(100), None));
        assert_eq!(perfect.stored, StoredMeasures { par: 7.0, skill: 100, luck: 0.0 });

        let (_, lost) = assessed(Setup::standard(Kind::Adversary), "1");
        assert_eq!((lost.par, lost.stored.par, lost.stored.luck), (None, 7.0, 0.0));
    }

    #[test]
    fn an_endgame_shows_no_measure_and_its_figures_say_whether_it_was_solved() {
        let endgame = Setup::standard(Kind::Endgame).with([("level", "3")]).unwrap();
        for (opening, skill) in [("2,7", 100), ("3,6", 0)] {
            let (round, assessment) = assessed(endgame, opening);
            let stored = StoredMeasures { par: 3.0, skill, luck: 0.0 };
            assert_eq!(assessment, Assessment { par: None, skill: None, luck: None, stored });
            assert_eq!(round.measures_against_adversary(), Some(stored));
        }
    }
}
