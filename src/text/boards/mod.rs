//! The games' own prompts and messages, in a file for each board.
//!
//! Programs parse these words in line mode, so changing them breaks those programs.

mod grid;
mod hilo;
mod hotcold;
mod wording;

use super::ClueWord;
use super::words::GUESS;
use crate::games::hotcold::Point;
use crate::games::{Outcome, Rules};
use crate::play::{AnyRules, Game, Round};
use wording::Wording;

impl Game {
    fn wording(&self) -> Box<dyn Wording + '_> {
        match self {
            Self::Grid(hunt, deal) => Box::new(grid::Grid { hunt, deal }),
            Self::Compass(hunt) => Box::new(hunt),
            Self::Heat(hunt) => Box::new(hunt),
            Self::HiLo(hunt) => Box::new(hunt),
        }
    }

    /// How to write a guess.
    pub fn example(&self) -> &'static str {
        self.wording().example()
    }

    /// The answer to guess number `index`, counted from 0.
    pub fn answer_sentence(&self, index: usize) -> String {
        let found = || format!("You got it right in {}!", GUESS.count(index as u64 + 1));
        self.wording().answer(index).unwrap_or_else(found)
    }

    /// What happened last, once the game is over.
    pub fn ending(&self) -> Option<String> {
        if self.outcome() == Outcome::Unfinished {
            return None;
        }
        let last_answer = || self.answer_sentence(self.guess_count() - 1);
        Some(self.wording().ending().unwrap_or_else(last_answer))
    }

    /// The secrets that are possible, as `Possible: ...`.
    pub fn possible_sentence(&self) -> String {
        self.wording().possible()
    }

    /// What is possible, if there is `shading`, and the guesses that are left.
    pub fn standing(&self, shading: bool) -> Option<String> {
        let possible = shading.then(|| self.possible_sentence());
        let parts: Vec<String> = possible.into_iter().chain(self.wording().tries_left()).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    /// The state of play in sentences, which a screen reader speaks better than a picture.
    /// Without `shading` it leaves the player to work out what is possible.
    pub fn description(&self, shading: bool) -> Vec<String> {
        if let Self::Grid(hunt, deal) = self {
            return grid::Grid { hunt, deal }.description(shading);
        }
        let given = self.given().into_iter();
        let given = given.map(|(guess, clue)| format!("Given: {guess} is {}.", clue.word()));
        let turns = (0..self.guess_count()).map(|index| {
            format!("Guess {}, {}: {}", index + 1, self.guess(index), self.answer_sentence(index))
        });
        let mut lines: Vec<String> = given.chain(turns).chain(self.standing(shading)).collect();
        if lines.is_empty() {
            lines.push("No guess has been made yet.".into());
        }
        lines
    }
}

impl Round {
    /// What line mode says before the first prompt. Hot and Cold explains itself only in the
    /// first of several games.
    pub fn introduction(&self, is_first: bool) -> Option<String> {
        let two_dimensions = |corner: Point| is_first.then(|| hotcold::introduction(corner));
        match self.settings.rules() {
            AnyRules::Endgame(_) | AnyRules::Lesson(_) => Some(super::endgame::introduction(self)),
            _ if !self.counts() => None,
            AnyRules::Grid(rules) => Some(grid::introduction(rules)),
            AnyRules::Compass(rules) => two_dimensions(rules.board().max),
            AnyRules::Heat(rules) => two_dimensions(rules.size().board().max),
            AnyRules::HiLo(rules) => Some(hilo::introduction(rules.start(), self.mode())),
        }
    }

    /// What line mode asks before each guess.
    pub fn prompt(&self) -> String {
        self.game.wording().prompt(self.score().unwrap_or(0))
    }

    /// What line mode says after the last answer of a game that keeps score.
    pub fn score_line(&self) -> Option<String> {
        self.game.wording().score_line(self.score()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::grid::{Deal, Level};
    use crate::games::hotcold::Bearing;
    use crate::play::{Kind, Setup};

    fn answers(mut game: Game, guesses: &str) -> Vec<String> {
        guesses.split(' ').for_each(|guess| game.play_text(guess).unwrap());
        (0..game.guess_count())
            .map(|index| game.answer_sentence(index))
            .chain(game.ending())
            .collect()
    }

    fn hiding(kind: Kind, fields: &[(&str, &str)], secret: &str) -> Game {
        let setup = Setup::standard(kind).with(fields.iter().copied()).unwrap();
        Game::with_secret(setup.settings().unwrap(), secret).unwrap()
    }

    #[test]
    fn the_edges_of_each_temperature() {
        for (x, y, words) in [
            (1, 1, "You're hot! Go north east"),
            (-2, 0, "You're warm. Go west"),
            (3, -4, "You're warm. Go south east"),
            (0, 5, "You're warm. Go north"),
            (-1, -5, "You're cold. Go south west"),
        ] {
            let bearing = Bearing::between(Point { x: 0, y: 0 }, Point { x, y });
            assert_eq!(bearing.unwrap().sentence(), words);
        }
    }

    #[test]
    fn without_the_compass_a_miss_tells_only_the_temperature() {
        assert_eq!(
            answers(hiding(Kind::NoCompass, &[], "1,1"), "9,9 4,5 2,2"),
            ["You're cold.", "You're warm.", "You're hot!"]
        );
    }

    #[test]
    fn running_out_shows_the_secret() {
        let last = "Out of guesses. The number was 78.";
        assert_eq!(
            answers(hiding(Kind::HiLo, &[("attempts", "2")], "78"), "50 50"),
            ["Higher. 1 guess left.", last, last]
        );
    }

    #[test]
    fn the_grid_names_numbers_steps_and_points() {
        let deal = Deal::new(Level::One, (11..20).collect(), vec![17, 11]).unwrap();
        let grid = || Game::grid(deal.clone());
        assert_eq!(
            answers(grid(), "B2 C1 A1"),
            [
                "B2 hides 15, 2 steps from 17.",
                "Found 17 at C1: 3 points.",
                "Found 11 at A1: 5 points.",
                "Level 1 cleared."
            ]
        );
        assert_eq!(answers(grid(), "B2 A1 A3")[3], "Out of lives: 17 was at C1.");
    }
}
