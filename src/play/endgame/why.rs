//! Why a position is lost, in terms that the lessons teach.

use std::collections::BTreeMap;

use super::deal::SIDE;
use super::{Group, Pencil};
use crate::coach::WinningGuesses;
use crate::games::hotcold::{Heat, HeatMap, Point};
use crate::play::{Game, Guess};

/// A guess is right, hot, warm or cold, so two guesses can finish four dots at most.
const MOST_FOR_TWO: usize = 4;

const LEAST_PACKED: u64 = 8;

/// Why a group of dots cannot be finished with the guesses that are left.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    pub kind: ObstacleKind,
    /// The dots that cause the trouble, such as the three of a huddle. It may be the whole group.
    pub dots: Vec<Guess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ObstacleKind {
    /// Two guesses are left, for five dots or more.
    FiveOrMore,
    /// Two guesses are left, and three dots all touch one another.
    Huddle,
    /// Two guesses are left, and no guess tells three dots apart, though they do not touch.
    BadThree,
    /// Two guesses are left for four dots, and from none of them are the other three one hot, one
    /// warm and one cold.
    BadFour,
    /// One guess is left, for more dots than one.
    LastGuess,
    NoGuess,
    /// More guesses are left, but each has an answer that leads to one of the other kinds.
    EveryGuessFails,
}

impl Obstacle {
    /// The dots to point out on the board. `EveryGuessFails` has none, since no few dots are to
    /// blame.
    pub fn flagged(&self) -> &[Guess] {
        if self.kind == ObstacleKind::EveryGuessFails { &[] } else { &self.dots }
    }
}

impl Game {
    /// Why this position cannot be won, if it cannot.
    pub fn obstacle(&self) -> Option<Obstacle> {
        if self.is_winnable() {
            return None;
        }
        let whole = |kind: ObstacleKind| Obstacle { kind, dots: self.secrets() };
        Some(match (self.guesses_left(), self) {
            (0, _) => whole(ObstacleKind::NoGuess),
            (1, _) => whole(ObstacleKind::LastGuess),
            (2, Self::Heat(hunt)) => {
                let dots: Vec<Point> = hunt.transcript().position().possible.iter().collect();
                if dots.len() > MOST_FOR_TWO {
                    whole(ObstacleKind::FiveOrMore)
                } else {
                    hopeless_three(&dots).unwrap_or_else(|| whole(ObstacleKind::BadFour))
                }
            }
            _ => whole(ObstacleKind::EveryGuessFails),
        })
    }

    /// Whether there are eight dots or more, and none is cold to another. Three guesses seldom
    /// finish such a group.
    pub fn is_packed(&self) -> bool {
        let Self::Heat(hunt) = self else { return false };
        let dots = hunt.transcript().position().possible;
        let is_near_all = |dot: Point| dots.at_heat(dot, Heat::Cold).count() == 0;
        dots.count() >= LEAST_PACKED && dots.iter().all(is_near_all)
    }

    /// The answer that shows `guess` to fail, if one does: the largest group that is lost.
    pub fn refutation(&self, guess: Guess) -> Option<Group> {
        let lost = self.groups(guess).into_iter().filter(|group| !group.game.is_winnable());
        lost.max_by_key(|group| group.game.possible())
    }

    pub fn is_winning(&self, guess: Guess) -> bool {
        self.check(guess).is_ok() && self.refutation(guess).is_none()
    }

    /// The losing guess that is nearest the middle of the dots. One on a dot is preferred.
    pub fn central_failure(&self) -> Option<Guess> {
        let dots = self.secrets();
        let mut guesses = self.legal_guesses();
        guesses.retain(|&guess| !self.repeats(guess));
        guesses.sort_by_cached_key(|&guess| {
            (!self.allows(guess), dots.iter().map(|&dot| remoteness(guess, dot)).sum::<i32>())
        });
        guesses.into_iter().find(|&guess| !self.is_winning(guess))
    }

    /// The losing guesses, grouped by the kind of obstacle that the refutation of each leaves.
    pub fn failures(&self) -> BTreeMap<ObstacleKind, Vec<Guess>> {
        let mut failures: BTreeMap<ObstacleKind, Vec<Guess>> = BTreeMap::new();
        for guess in self.legal_guesses() {
            if let Some(obstacle) = self.refutation(guess).and_then(|group| group.game.obstacle()) {
                failures.entry(obstacle.kind).or_default().push(guess);
            }
        }
        failures
    }

    /// The failing guesses that are worth a look, with the evenest split first. One that simply
    /// leaves five dots or more is dull, and is given only if there is no other.
    pub fn best_tries(&self) -> Vec<Guess> {
        let mut failures = self.failures();
        let too_many = failures.remove(&ObstacleKind::FiveOrMore).unwrap_or_default();
        let most_left = |guess: Guess| self.split(guess).map_or(u64::MAX, |split| split.worst());
        let rank = |&guess: &Guess| (most_left(guess), !self.allows(guess));
        let mut tries: Vec<Guess> = failures.into_values().flatten().collect();
        if tries.is_empty() {
            tries.extend(too_many.into_iter().min_by_key(rank));
        }
        tries.sort_by_cached_key(rank);
        tries
    }
}

impl Pencil {
    /// A pencil for explaining a finished endgame. It has followed the player as far as the
    /// answer that lost the game, and is at the start of one that was won.
    pub fn at_slip(game: &Game) -> Self {
        let mut pencil = Self::new(&game.rewound(0));
        let followed = game.slip().map_or(0, |slip| slip + 1);
        for index in 0..followed {
            if let Some(clue) = game.answer(index).clue() {
                pencil.go_into(game.guess(index), clue).expect("a turn that was legal still is");
            }
        }
        pencil
    }

    /// Rubs guesses out until the win is sure again, and gives the one that lost it.
    pub fn back_to_a_win(&mut self) -> Option<Guess> {
        let mut losing_guess = None;
        while !self.game().is_winnable() {
            losing_guess = Some(self.back()?);
        }
        losing_guess
    }
}

/// A measure that grows with the distance between two guesses.
fn remoteness(from: Guess, to: Guess) -> i32 {
    match (from, to) {
        (Guess::Point(from), Guess::Point(to)) => from.distance_squared(to),
        (Guess::Cell(from), Guess::Cell(to)) => from.steps_to(to).into(),
        _ => 0,
    }
}

/// Three of the `dots` that two guesses cannot finish, if there are such.
fn hopeless_three(dots: &[Point]) -> Option<Obstacle> {
    // Try the dots with each one left out in turn. With only three dots, leaving out index 3 keeps
    // them all.
    let without = |left_out: usize| -> Vec<Point> {
        let kept = dots.iter().enumerate().filter(|&(index, _)| index != left_out);
        kept.map(|(_, &dot)| dot).collect()
    };
    let is_hopeless = |three: &Vec<Point>| {
        let map = HeatMap { side: SIDE, possible: three.iter().copied().collect(), tries: None };
        three.len() == 3 && !map.is_sure(2)
    };
    let three = (0..MOST_FOR_TWO).map(without).find(is_hopeless)?;
    // Checking one pair is enough. All three pairs have the same heat, or else a guess on one of
    // the dots would tell the other two apart.
    let is_touching = Heat::between(three[0], three[1]) == Heat::Hot;
    let kind = if is_touching { ObstacleKind::Huddle } else { ObstacleKind::BadThree };
    Some(Obstacle { kind, dots: three.into_iter().map(Guess::from).collect() })
}
