//! What line mode says in each game. Programs read these words, so they never change.

use crate::games::grid::{self, Cell, Cells, Face, Grid};
use crate::games::hilo::HiLo;
use crate::games::hotcold::{Extent, HotCold};
use crate::games::words::{GUESS, NUMBER, POINT};
use crate::games::{Position, Rules};

/// `score` includes the earlier levels of a campaign.
pub trait Script: Rules {
    /// How to write a guess.
    const EXAMPLE: &str;

    /// What is said before the first prompt; `first` is whether this is the run's first game.
    fn opening(&self, first: bool) -> Vec<String>;

    fn prompt(&self, score: u64) -> String;

    /// What is said after guess number `index`, the latest.
    fn reply(&self, index: usize, _score: u64) -> Vec<String> {
        vec![self.answer(index)]
    }

    /// The state of play in sentences, which a screen reader speaks better than a picture.
    fn board(&self) -> Vec<String>;
}

impl Script for Grid {
    const EXAMPLE: &str = "a row letter and a column number, like B3";

    fn opening(&self, _first: bool) -> Vec<String> {
        vec![self.introduction()]
    }

    fn prompt(&self, score: u64) -> String {
        let (target, lives) = (self.queue().front().unwrap_or(0), self.position().lives.count());
        format!("Find {target} (lives {lives}, score {score}): ")
    }

    fn reply(&self, index: usize, score: u64) -> Vec<String> {
        let mut answer = self.answer(index);
        if !self.turns()[index].found() {
            answer += &format!(" Possible: {}", self.position().possible);
        }
        let ending = self.ending().map(|ending| format!("{ending} Score: {score}"));
        [answer].into_iter().chain(ending).collect()
    }

    fn board(&self) -> Vec<String> {
        let side = self.settings().side();
        let queue: Vec<String> = self.queue().iter().map(|number| number.to_string()).collect();
        let mut lines = vec![format!(
            "The grid runs from A1 to {}. Queue: {}.",
            Cell::last(side),
            queue.join(", ")
        )];
        lines.extend(Cells::square(side).iter().filter_map(|cell| match self.face(cell) {
            Face::Found(number) => Some(format!("{cell}: found {number}.")),
            Face::Missed { number, steps } => {
                Some(format!("{cell}: missed {number}, {} away.", grid::STEP.count(steps.into())))
            }
            Face::Down | Face::Lit | Face::Escaped(_) => None,
        }));
        lines.push(match self.position().lit() {
            Cells::NONE => "Any hidden cell is possible.".into(),
            lit => format!("Possible: {lit}"),
        });
        lines
    }
}

impl Script for HotCold {
    const EXAMPLE: &str = "x and then y, like 5 7";

    fn opening(&self, first: bool) -> Vec<String> {
        let opening = format!(
            "This program is a 2-D guessing game.\nI will think of a point somewhere\n\
             between (1, 1) and {}\nand give hints until you guess it.",
            self.settings().board().max
        );
        first.then_some(opening).into_iter().collect()
    }

    fn prompt(&self, _score: u64) -> String {
        "Guess x and y: ".into()
    }

    fn board(&self) -> Vec<String> {
        let Extent { min, max } = self.position().possible.extent();
        let count = POINT.count(self.position().possible());
        with_guesses(
            self,
            format!(
                "Possible: {count}, with x from {} to {} and y from {} to {}.",
                min.x, max.x, min.y, max.y
            ),
        )
    }
}

impl Script for HiLo {
    const EXAMPLE: &str = "a whole number, like 50";

    fn opening(&self, _first: bool) -> Vec<String> {
        [self.introduction()].into_iter().chain(self.settings().warning()).collect()
    }

    fn prompt(&self, _score: u64) -> String {
        "Your guess? ".into()
    }

    fn reply(&self, index: usize, score: u64) -> Vec<String> {
        let score = self.outcome().is_over().then(|| format!("Score: {score}"));
        [self.answer(index)].into_iter().chain(score).collect()
    }

    fn board(&self) -> Vec<String> {
        let bounds = self.position();
        let (count, left) = (NUMBER.count(bounds.possible()), GUESS.count(bounds.attempts.into()));
        let (low, high, stake) = (bounds.low, bounds.high, self.at_stake());
        with_guesses(
            self,
            format!(
                "Possible: {count}, from {low} to {high}. {left} left; a win now scores {stake}."
            ),
        )
    }
}

/// Each guess with its answer, and then the `summary`.
fn with_guesses(game: &impl Rules, summary: String) -> Vec<String> {
    let turns = game.turns().iter().enumerate();
    let told = turns.map(|(index, turn)| {
        format!("Guess {}, {}: {}", index + 1, turn.guess, game.answer(index))
    });
    told.chain([summary]).collect()
}
