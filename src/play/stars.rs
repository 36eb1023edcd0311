//! The three stars of each level of Number Detection. They are worked out from finished games.

use super::{AnyRules, Id, Round, Settings, Setup};
use crate::games::Outcome;
use crate::games::grid::{GridRules, Level, Targets};

pub const STARS_PER_LEVEL: usize = 3;

/// What a game must do to earn one star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The level, and the fewest numbers to find on it.
    pub rules: GridRules,
    /// Only a goal for the whole board asks for a score.
    pub score: Option<u64>,
}

impl Goal {
    /// The goals for a level's three stars. The first is to clear the standard game. The second is
    /// a score that needs the player to remember the numbers that misses show. The third also needs
    /// them to use safe misses to look at cells that they have not seen.
    pub fn all_of(level: Level) -> [Self; STARS_PER_LEVEL] {
        let [second, third] = match level {
            Level::One => [34, 37],
            Level::Two => [82, 94],
            Level::Three => [150, 178],
        };
        let goals =
            [(Targets::Standard, None), (Targets::All, Some(second)), (Targets::All, Some(third))];
        goals.map(|(targets, score)| Self {
            rules: GridRules::new(level, targets)
                .expect("every level allows both counts of targets"),
            score,
        })
    }

    /// The set-up of the game in which this star is earned.
    pub fn setup(self) -> Setup {
        Settings::grid(self.rules).into()
    }

    /// Whether a game with these `rules` has enough numbers in it to earn this star.
    pub fn is_open_to(self, rules: GridRules) -> bool {
        rules.targets() >= self.rules.targets()
    }

    fn is_met_by(self, cleared: GridRules, score: u64) -> bool {
        self.is_open_to(cleared) && score >= self.score.unwrap_or(0)
    }
}

impl Round {
    /// How many stars a game of this length can earn: none if it is short or is not on the grid,
    /// three on the whole board, and otherwise one.
    pub fn stars_on_offer(&self) -> usize {
        self.goals_met_by(u64::MAX)
    }

    /// The stars that this game has earned, whether or not the player had them already.
    pub fn stars_earned(&self) -> usize {
        let can_earn = self.outcome() == Outcome::Won && self.practice.is_none() && self.counts();
        self.own_score().filter(|_| can_earn).map_or(0, |score| self.goals_met_by(score))
    }

    fn goals_met_by(&self, score: u64) -> usize {
        let AnyRules::Grid(rules) = self.settings.rules() else { return 0 };
        Goal::all_of(rules.level()).iter().filter(|goal| goal.is_met_by(rules, score)).count()
    }
}

/// The stars of one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelStars {
    pub level: Level,
    /// The highest score that has cleared it, with any number of targets.
    pub best_score: Option<u64>,
    /// The game that first earned each star.
    earned_by: [Option<Id>; STARS_PER_LEVEL],
}

impl LevelStars {
    pub fn count(&self) -> usize {
        self.earned_by.iter().flatten().count()
    }

    /// How many of them the game with this `id` was the first to earn.
    pub fn new_in(&self, id: Id) -> usize {
        self.earned_by.iter().filter(|&&earner| earner == Some(id)).count()
    }

    pub fn next_goal(&self) -> Option<Goal> {
        Goal::all_of(self.level).get(self.count()).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars(pub [LevelStars; Level::ALL.len()]);

impl Default for Stars {
    fn default() -> Self {
        Self(Level::ALL.map(|level| LevelStars {
            level,
            best_score: None,
            earned_by: Default::default(),
        }))
    }
}

impl Stars {
    pub const MOST: usize = Level::ALL.len() * STARS_PER_LEVEL;

    pub fn count(&self) -> usize {
        self.0.iter().map(LevelStars::count).sum()
    }

    pub fn of(&self, level: Level) -> LevelStars {
        self.0[index(level)]
    }

    /// Adding a game a second time changes nothing.
    pub fn add(&mut self, round: &Round) {
        let (AnyRules::Grid(rules), Some(score)) = (round.settings.rules(), round.own_score())
        else {
            return;
        };
        if round.outcome() != Outcome::Won || round.practice.is_some() {
            return;
        }
        let stars = &mut self.0[index(rules.level())];
        stars.best_score = stars.best_score.max(Some(score));
        for (goal, earner) in Goal::all_of(rules.level()).into_iter().zip(&mut stars.earned_by) {
            if goal.is_met_by(rules, score) {
                earner.get_or_insert(round.id);
            }
        }
    }
}

fn index(level: Level) -> usize {
    usize::from(level.number() - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::grid::{Cells, Deal};
    use crate::play::{Game, Practice};

    /// A game of the first `targets` cells, of which the first `missed` take two guesses.
    fn cleared(id: i64, level: Level, targets: u8, missed: usize) -> Round {
        let numbers: Vec<u8> = (10..10 + level.cells()).collect();
        let deal = Deal::new(level, numbers.clone(), numbers[..targets.into()].into()).unwrap();
        let mut round = Round::new(Id(id), Settings::grid(deal.rules()), Game::grid(deal));
        let cells: Vec<_> = Cells::square(level.side()).iter().collect();
        for (index, &cell) in cells.iter().enumerate().take(targets.into()) {
            if index < missed {
                round.game.play(cells[index + 1].into()).unwrap();
            }
            round.game.play(cell.into()).unwrap();
        }
        round
    }

    fn count_for(round: &Round) -> usize {
        let mut stars = Stars::default();
        stars.add(round);
        stars.of(round.level().unwrap()).count()
    }

    #[test]
    fn the_first_star_is_for_the_standard_length_and_the_rest_for_the_whole_board() {
        use Level::*;
        let games = [
            (One, 4, 0, 20, 0),
            (One, 5, 5, 15, 1),
            (One, 8, 0, 40, 1),
            (One, 9, 6, 33, 1),
            (One, 9, 5, 35, 2),
            (One, 9, 4, 37, 3),
            (Two, 25, 22, 81, 1),
            (Two, 25, 21, 83, 2),
            (Two, 25, 16, 93, 2),
            (Two, 25, 15, 95, 3),
            (Three, 49, 48, 149, 1),
            (Three, 49, 47, 151, 2),
            (Three, 49, 34, 177, 2),
            (Three, 49, 33, 179, 3),
        ];
        for (level, targets, missed, score, stars) in games {
            let round = cleared(0, level, targets, missed);
            assert_eq!((round.own_score(), count_for(&round)), (Some(score), stars));
            assert_eq!(round.stars_earned(), stars);
        }
    }

    #[test]
    fn practice_and_a_board_that_is_not_cleared_earn_none() {
        let mut round = cleared(0, Level::One, 9, 0);
        assert_eq!(count_for(&Round { game: round.game.rewound(8), ..round.clone() }), 0);
        round.make_practice(Practice::Seed);
        assert_eq!(count_for(&round), 0);
    }

    #[test]
    fn a_star_is_new_only_in_the_game_that_first_earned_it() {
        let mut stars = Stars::default();
        for (id, targets) in [(1, 5), (2, 9), (3, 9), (1, 5)] {
            stars.add(&cleared(id, Level::One, targets, 0));
        }
        let level = stars.of(Level::One);
        assert_eq!([1, 2, 3].map(|id| level.new_in(Id(id))), [1, 2, 0]);
        assert_eq!((level.best_score, level.next_goal()), (Some(45), None));
    }
}
