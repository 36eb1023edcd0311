//! A finished game as a row of coloured squares, for the screen and for sharing.
//!
//! A square holds no guess and no direction, so a row cannot give a puzzle away.

use std::collections::BTreeSet;

use super::{Answer, AnyRules, Clue, Game, Reviewer, Round};
use crate::coach::Grade;
use crate::games::grid::GridRules;
use crate::games::hotcold::Heat;
use crate::games::{Outcome, Transcript};

/// One number of Number Detection, or one guess of any other game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Square {
    FirstTry,
    SecondTry,
    ThirdTry,

    Cold,
    Warm,
    Hot,
    Found,

    /// A best or a good guess.
    Good,
    /// An inaccuracy.
    Okay,
    /// A mistake or a blunder.
    Poor,

    /// A guess in an endgame that kept the win sure.
    Sure,
    /// Such a guess, made after a hint.
    Hinted,

    /// The number that took the last life. In an endgame, any guess once the sure win had gone.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Green,
    Yellow,
    Orange,
    Red,
    Blue,
}

impl Square {
    pub fn is_try(self) -> bool {
        matches!(self, Self::FirstTry | Self::SecondTry | Self::ThirdTry)
    }

    pub fn hue(self) -> Hue {
        match self {
            Self::FirstTry | Self::Found | Self::Good | Self::Sure => Hue::Green,
            Self::SecondTry | Self::Warm | Self::Okay | Self::Hinted => Hue::Yellow,
            Self::ThirdTry => Hue::Orange,
            Self::Lost | Self::Hot | Self::Poor => Hue::Red,
            Self::Cold => Hue::Blue,
        }
    }
}

impl From<Heat> for Square {
    fn from(heat: Heat) -> Self {
        match heat {
            Heat::Cold => Self::Cold,
            Heat::Warm => Self::Warm,
            Heat::Hot => Self::Hot,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squares {
    /// In the order of play.
    pub all: Vec<Square>,
    /// The side of the board, if the game was to find every number on it. The squares are then laid
    /// out in rows of this length.
    pub side: Option<usize>,
    /// Whether each square stands for a number of Number Detection, and not for a guess.
    pub is_of_numbers: bool,
}

impl Squares {
    /// The kinds of square that there are: tries by their number, and others as they first came.
    pub fn kinds(&self) -> Vec<Square> {
        let mut kinds = Vec::from_iter(BTreeSet::from_iter(self.all.iter().copied()));
        if !self.is_of_numbers {
            kinds.sort_by_key(|kind| self.all.iter().position(|square| square == kind));
        }
        kinds
    }

    /// How many stand side by side.
    pub fn columns(&self) -> usize {
        self.side.unwrap_or(self.all.len()).max(1)
    }

    pub fn rows(&self) -> usize {
        self.all.len().div_ceil(self.columns()).max(1)
    }
}

impl Round {
    pub fn squares(&self) -> Squares {
        let all = match &self.game {
            _ if self.mode().is_puzzle() => self.by_sure_win(),
            Game::Grid(hunt, _) => by_tries(hunt.transcript()),
            Game::Compass(_) | Game::Heat(_) => by_heat(&self.game),
            Game::HiLo(_) => self.by_grade(),
        };
        let side = match self.settings.rules() {
            AnyRules::Grid(rules) if rules.is_whole_board() => Some(rules.side().into()),
            _ => None,
        };
        Squares { all, side, is_of_numbers: self.level().is_some() }
    }

    /// Higher or Lower is graded by a formula, so this is quick enough to do in a frame.
    fn by_grade(&self) -> Vec<Square> {
        let turns = Reviewer::default().review(self).turns;
        let square = |grade: Grade| match grade {
            Grade::Inaccuracy => Square::Okay,
            Grade::Mistake | Grade::Blunder => Square::Poor,
            Grade::Best | Grade::Good => Square::Good,
        };
        turns.iter().map(|turn| square(turn.grade)).collect()
    }

    fn by_sure_win(&self) -> Vec<Square> {
        let given_up_at = self.tips.first().copied().filter(|_| self.is_given_up());
        let lost_at = self.game.slip().into_iter().chain(given_up_at).min();
        let square = |index: usize| {
            if lost_at.is_some_and(|lost_at| index >= lost_at) {
                Square::Lost
            } else if self.hints.contains(&index) || self.tips.contains(&index) {
                Square::Hinted
            } else {
                Square::Sure
            }
        };
        (0..self.game.guess_count()).map(square).collect()
    }
}

fn by_tries(game: &Transcript<GridRules>) -> Vec<Square> {
    let searches = game.turns().split_inclusive(|turn| turn.found());
    let finds = searches.take(game.finds()).map(|search| match search.len() {
        1 => Square::FirstTry,
        2 => Square::SecondTry,
        _ => Square::ThirdTry,
    });
    let loss = (game.outcome() == Outcome::Lost).then_some(Square::Lost);
    finds.chain(loss).collect()
}

fn by_heat(game: &Game) -> Vec<Square> {
    let square = |index: usize| match game.answer(index) {
        Answer::Miss(Clue::Bearing(bearing)) => bearing.heat.into(),
        Answer::Miss(Clue::Heat(heat)) => heat.into(),
        _ => Square::Found,
    };
    (0..game.guess_count()).map(square).collect()
}

#[cfg(test)]
mod tests {
    use super::Square::*;
    use super::*;
    use crate::coach::Coach;
    use crate::games::Seed;
    use crate::games::grid::{Deal, Level};
    use crate::play::{Dealer, Id, Kind, Settings, Setup};

    fn played(mut round: Round, guesses: &str) -> Round {
        guesses.split(' ').for_each(|guess| round.game.play_text(guess).unwrap());
        round
    }

    fn with_secret(kind: Kind, secret: &str, guesses: &str) -> Vec<Square> {
        let round = Dealer::random(0).deal_with(Setup::standard(kind), Some(secret)).unwrap();
        played(round, guesses).squares().all
    }

    #[test]
    fn a_grid_has_a_square_for_each_number_and_only_a_whole_board_wraps() {
        let numbers: Vec<u8> = (10..19).collect();
        for (targets, side) in [(5, None), (9, Some(3))] {
            let deal = Deal::new(Level::One, numbers.clone(), numbers[..targets].into()).unwrap();
            let round = Round::new(Id(0), Settings::grid(deal.rules()), Game::grid(deal));
            let squares = played(round, "a1 c3 a2 c3 c2 a3 c3 c2 c1").squares();
            assert_eq!(
                squares,
                Squares {
                    all: vec![FirstTry, SecondTry, ThirdTry, Lost],
                    side,
                    is_of_numbers: true
                }
            );
        }
    }

    #[test]
    fn hot_and_cold_goes_by_heat_with_the_compass_or_without() {
        for kind in [Kind::HotCold, Kind::NoCompass] {
            let squares = with_secret(kind, "2,2", "12,12 5,5 3,3 2,2");
            assert_eq!(squares, [Cold, Warm, Hot, Found]);
        }
    }

    #[test]
    fn higher_or_lower_goes_by_grade_and_is_the_same_in_a_mirror() {
        let squares = with_secret(Kind::HiLo, "78", "20 60 61 78");
        assert_eq!(squares, [Okay, Good, Poor, Good]);
        assert_eq!(with_secret(Kind::HiLo, "23", "81 41 40 23"), squares);
    }

    #[test]
    fn an_endgame_turns_red_where_it_was_lost_or_given_up() {
        let setup = Setup::standard(Kind::Endgame).with([("level", "3")]).unwrap();
        let ended = |opening: &str, help: fn(&mut Round)| {
            let round = Dealer::random(0).starting_from(Seed(902)).deal(setup).unwrap();
            let mut round = played(round, opening);
            help(&mut round);
            round.game.solve(&mut Coach::default()).unwrap();
            round.squares().all
        };
        assert_eq!(ended("2,7", |_| ()), [Sure; 3]);
        assert_eq!(ended("2,7", |round| round.hints.push(1)), [Sure, Hinted, Sure]);
        assert_eq!(ended("2,7", Round::take_tip), [Sure, Lost, Lost]);
        assert_eq!(ended("3,6", |_| ()), [Lost; 3]);
    }
}
