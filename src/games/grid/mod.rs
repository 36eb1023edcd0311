//! Number Detection: find a queue of numbers on a grid, with three lives for each.

mod cell;
mod deal;
mod lives;
mod queue;
mod search;
mod settings;

pub use cell::{Cell, Cells};
pub use deal::Deal;
pub use lives::Lives;
pub use queue::Queue;
pub use search::Search;
pub use settings::{Level, Settings, Targets};

use super::words::{NUMBER, Noun, POINT};
use super::{Outcome, Refusal, Rules, Seed, Turn};

pub const STEP: Noun = Noun("step", "steps");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Missed { target: u8, number: u8, steps: u8 },
    Found { target: u8, points: u8 },
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Down,
    /// Face down, and it fits every miss on this target.
    Lit,
    Missed {
        number: u8,
        steps: u8,
    },
    Found(u8),
    /// Where the target was, once the game is lost.
    Escaped(u8),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    deal: Deal,
    queue: Queue,
    /// The cells not yet found.
    hidden: Cells,
    search: Search,
    score: u64,
    turns: Vec<Turn<Cell, Hint>>,
}

impl Grid {
    pub fn new(deal: Deal) -> Self {
        let hidden = Cells::square(deal.settings().side());
        let queue = deal.queue().iter().copied().collect();
        Self { deal, queue, hidden, search: Search::among(hidden), score: 0, turns: Vec::new() }
    }

    pub fn secret(&self) -> &Deal {
        &self.deal
    }

    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    /// How many targets have been found.
    pub fn finds(&self) -> usize {
        self.deal.queue().len() - self.queue.iter().len()
    }

    pub fn face(&self, cell: Cell) -> Face {
        let number = self.deal.number_in(cell);
        match self.queue.front() {
            _ if !self.hidden.contains(cell) => Face::Found(number),
            Some(target) if !self.search.face_down.contains(cell) => {
                Face::Missed { number, steps: cell.steps_to(self.deal.cell_of(target)) }
            }
            Some(target) if target == number && self.outcome().is_over() => Face::Escaped(number),
            _ if self.search.lit().contains(cell) => Face::Lit,
            _ => Face::Down,
        }
    }

    pub fn introduction(&self) -> String {
        let settings = self.settings();
        let (level, side) = (settings.level().number(), settings.side());
        let numbers = NUMBER.count(settings.targets().into());
        format!(
            "Level {level}: find {numbers} on a {side}x{side} grid, A1 to {}.",
            Cell::last(side)
        )
    }

    /// How the level ended, once it has.
    pub fn ending(&self) -> Option<String> {
        self.outcome().is_over().then(|| match self.queue.front() {
            Some(target) => format!("Out of lives: {target} was at {}.", self.deal.cell_of(target)),
            None => format!("Level {} cleared.", self.settings().level().number()),
        })
    }

    fn find(&mut self, guess: Cell, target: u8) -> Turn<Cell, Hint> {
        let points = self.search.lives.top().unwrap_or(0);
        self.score += u64::from(points);
        self.queue.advance();
        self.hidden = self.hidden.without(guess);
        self.search = Search::among(self.hidden);
        Turn { guess, hint: Hint::Found { target, points }, left: 0 }
    }

    fn miss(&mut self, guess: Cell, target: u8, number: u8) -> Turn<Cell, Hint> {
        let steps = guess.steps_to(self.deal.cell_of(target));
        let possible = self.search.possible.at_steps(guess, steps);
        self.search = self.search.after_miss(guess, possible);
        Turn { guess, hint: Hint::Missed { target, number, steps }, left: possible.count() }
    }
}

impl Rules for Grid {
    type Settings = Settings;
    type Guess = Cell;
    type Hint = Hint;
    type Position = Search;

    fn deal(settings: Settings, seed: Seed) -> (Self, Seed) {
        (Self::new(Deal::fair(settings, seed)), seed.next())
    }

    fn restarted(&self) -> Self {
        Self::new(self.deal.clone())
    }

    fn settings(&self) -> Settings {
        self.deal.settings()
    }

    fn position(&self) -> &Search {
        &self.search
    }

    fn turns(&self) -> &[Turn<Cell, Hint>] {
        &self.turns
    }

    fn outcome(&self) -> Outcome {
        match (self.queue.front(), self.search.lives.top()) {
            (None, _) => Outcome::Won,
            (_, None) => Outcome::Lost,
            _ => Outcome::Unfinished,
        }
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }

    fn read(&self, text: &str) -> Result<Cell, Refusal> {
        Cell::read(text, self.settings().side())
    }

    fn play(&mut self, guess: Cell) -> Result<(), Refusal> {
        self.outcome().allow_guess()?;
        let (side, target) = (self.settings().side(), self.queue.front().ok_or(Refusal::GameOver)?);
        if guess.row >= side || guess.column >= side {
            return Err(Cell::off_grid(&guess.to_string(), side));
        }
        let number = self.deal.number_in(guess);
        if !self.search.face_down.contains(guess) {
            return Err(Refusal::Showing { cell: guess, number });
        }
        let turn = if number == target {
            self.find(guess, target)
        } else {
            self.miss(guess, target, number)
        };
        self.turns.push(turn);
        Ok(())
    }

    fn answer(&self, index: usize) -> String {
        let Turn { guess, hint, .. } = self.turns[index];
        match hint {
            Hint::Missed { target, number, steps } => {
                format!("{guess} hides {number}, {} from {target}.", STEP.count(steps.into()))
            }
            Hint::Found { target, points } => {
                format!("Found {target} at {guess}: {}.", POINT.count(points.into()))
            }
        }
    }

    fn remembered(&self, index: usize) -> bool {
        let (turn, earlier) = (self.turns[index], &self.turns[..index]);
        let first_try = earlier.last().is_none_or(Turn::found);
        turn.found() && first_try && earlier.iter().any(|miss| miss.guess == turn.guess)
    }

    /// A repeat is a cell that is showing, which `play` refuses in its own words.
    fn repeats(&self, _guess: Cell) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 11 to 19 in reading order, with C1, A1 and A2 to find.
    fn played(guesses: &str) -> Grid {
        let mut game =
            Grid::new(Deal::new(Level::One, (11..20).collect(), vec![17, 11, 12]).unwrap());
        for text in guesses.split_whitespace() {
            game.play(game.read(text).unwrap()).unwrap();
        }
        game
    }

    fn face(game: &Grid, cell: &str) -> Face {
        game.face(game.read(cell).unwrap())
    }

    #[test]
    fn misses_light_the_cells_that_fit_them_all() {
        assert_eq!(played("").position().lit(), Cells::NONE);
        assert_eq!(played("B2").position().lit().to_string(), "A1 A3 C1 C3");
        let game = played("B2 A1");
        assert_eq!(game.position().lit().to_string(), "A3 C1");
        assert_eq!(game.answer(1), "A1 hides 11, 2 steps from 17.");
        assert_eq!(face(&game, "B2"), Face::Missed { number: 15, steps: 2 });
    }

    #[test]
    fn a_find_scores_the_top_life_and_turns_misses_face_down() {
        assert_eq!(["C1", "B2 C1", "B2 A1 C1"].map(|moves| played(moves).score), [5, 3, 2]);
        let game = played("B2 A1 C1");
        assert_eq!((game.queue().front(), game.position().lives), (Some(11), Lives::FULL));
        assert_eq!([face(&game, "C1"), face(&game, "B2")], [Face::Found(17), Face::Down]);
    }

    #[test]
    fn the_third_miss_shows_where_the_target_was() {
        let game = played("B2 A1 A3");
        assert_eq!((game.outcome(), face(&game, "C1")), (Outcome::Lost, Face::Escaped(17)));
        assert_eq!(game.ending().unwrap(), "Out of lives: 17 was at C1.");
    }

    #[test]
    fn a_showing_cell_is_refused() {
        let mut game = played("C1 B2");
        for (text, number) in [("C1", 17), ("B2", 15)] {
            let cell = game.read(text).unwrap();
            assert_eq!(game.play(cell), Err(Refusal::Showing { cell, number }));
        }
    }

    #[test]
    fn only_a_first_guess_at_a_number_seen_before_is_remembered() {
        let game = played("A1 A2 C1 A1 B2 A2");
        assert_eq!((0..6).filter(|&index| game.remembered(index)).collect::<Vec<_>>(), [3]);
        assert_eq!(game.ending().unwrap(), "Level 1 cleared.");
    }
}
