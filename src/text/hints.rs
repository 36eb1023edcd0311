//! The hints of an endgame, step by step.

use super::endgame::{GIVEN_UP, dot};
use super::words::Noun;
use crate::play::endgame::{Hint, Ladder, Lesson};
use crate::play::{Round, Series};

const WINNING_GUESS: Noun = Noun("winning guess", "winning guesses");

impl Round {
    /// What `hint` tells the player of this round.
    pub fn hint_sentence(&self, hint: &Hint) -> String {
        let dot = dot(&self.game).0;
        let told = match hint {
            &Hint::Count { winning, on_dots } => {
                let verb = if winning == 1 { "is" } else { "are" };
                let place = match (winning, on_dots) {
                    (1, 0) => format!("It is not on a {dot}."),
                    (1, _) => format!("It is on a {dot}."),
                    (_, 0) => format!("None is on a {dot}."),
                    (_, _) => format!("At least one is on a {dot}."),
                };
                format!("There {verb} {}. {place}", WINNING_GUESS.count(winning as u64))
            }
            Hint::Area(area) => {
                let [first, last] = [area[0], area[area.len() - 1]];
                format!("A winning guess is in the 3x3 area from {first} to {last}.")
            }
            Hint::Guess(guess) => format!("{guess} keeps the win sure."),
            Hint::TooLate => "No guess is sure to win any more.".into(),
        };
        let cost = self.is_given_up().then(|| GIVEN_UP.to_owned());
        let more = cost.or(self.lesson().map(Lesson::reminder));
        [told].into_iter().chain(more).collect::<Vec<_>>().join(" ")
    }

    /// The warning before an endgame's first hint. It is `None` for later hints, for a hint that
    /// names a winning guess, and in a game that is not recorded.
    pub fn first_hint_cost(&self) -> Option<&'static str> {
        let cost = match self.series {
            Series::Ladder(_) => "A solve then climbs no rung.",
            _ => "A solve is then marked as hinted.",
        };
        let is_first = self.hints.is_empty() && !self.is_at_last_hint();
        (is_first && self.is_recorded()).then_some(cost)
    }

    /// What the player must agree to before the next hint, if that would give the endgame up.
    pub fn hint_warning(&self) -> Option<String> {
        let cost = match &self.series {
            Series::Run(_) => ", and costs a life",
            Series::Ladder(Ladder { rung: 3.., .. }) => ", and costs two rungs",
            _ => "",
        };
        let is_costly = self.is_at_last_hint() && self.tip_cost().is_some();
        is_costly.then(|| format!("Seeing a winning guess gives this endgame up{cost}."))
    }
}
