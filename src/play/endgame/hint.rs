//! The help that a player can ask for in an endgame, a step at a time.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::deal::SIDE;
use crate::games::Seed;
use crate::games::grid::Cell;
use crate::games::hotcold::Point;
use crate::play::{Game, Guess, Round, Series};

/// The side of the area that holds a winning guess.
const AREA: i16 = 3;

/// The hint for guess number `n` is picked with the random stream `FIRST_STREAM + n`.
const FIRST_STREAM: u64 = 64;

/// Two hints, the count and then the area, come before the one that names a winning guess.
const STEPS_BEFORE_GUESS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// How many winning guesses there are, and how many of them are on a dot.
    Count {
        winning: usize,
        on_dots: usize,
    },
    /// The nine places of a 3x3 area, with opposite corners first and last. One is a winning guess.
    Area(Vec<Guess>),
    Guess(Guess),
    /// No guess wins any more.
    TooLate,
}

impl Round {
    /// Whether the next hint would name a winning guess. In a run, that is the only hint there is.
    pub fn is_at_last_hint(&self) -> bool {
        matches!(self.series, Series::Run(_)) || self.hints_taken() >= STEPS_BEFORE_GUESS
    }

    /// Takes the next step of help for the present guess. The last step is a tip.
    pub fn take_hint(&mut self) {
        if self.is_at_last_hint() {
            self.take_tip();
        } else {
            self.hints.push(self.game.guess_count());
        }
    }

    /// The furthest step that has been taken for the present guess.
    pub fn hint(&self) -> Option<Hint> {
        let game = &self.game;
        let has_tip = self.tips.contains(&game.guess_count());
        if self.is_over() || (!has_tip && self.hints_taken() == 0) {
            return None;
        }
        // The same guess is behind the area and the tip, so that the steps agree.
        let stream = FIRST_STREAM + game.guess_count() as u64;
        let mut rng = self.seed.unwrap_or(Seed(0)).stream(stream);
        let winning = game.winning_guesses();
        let on_dots: Vec<Guess> = winning.iter().copied().filter(|&at| game.allows(at)).collect();
        let plainest = if on_dots.is_empty() { &winning } else { &on_dots };
        let Some(&guess) = plainest.choose(&mut rng) else { return Some(Hint::TooLate) };
        Some(match self.hints_taken() {
            _ if has_tip => Hint::Guess(guess),
            1 => Hint::Count { winning: winning.len(), on_dots: on_dots.len() },
            _ => Hint::Area(area_around(guess, game, &mut rng)),
        })
    }

    fn hints_taken(&self) -> usize {
        self.hints.iter().filter(|&&index| index == self.game.guess_count()).count()
    }
}

/// An area on the board of `game` that holds `guess`, in any of its places.
fn area_around(guess: Guess, game: &Game, rng: &mut ChaCha8Rng) -> Vec<Guess> {
    let mut span = |at: i16, first: i16, last: i16| {
        let start = rng.random_range((at + 1 - AREA).max(first)..=at.min(last + 1 - AREA));
        start..start + AREA
    };
    let mut area = Vec::new();
    match (guess, game) {
        (Guess::Cell(cell), Game::Grid(_, deal)) => {
            let last = i16::from(deal.rules().side()) - 1;
            let [rows, columns] = [cell.row, cell.column].map(|at| span(at.into(), 0, last));
            for row in rows {
                let cell = |column: i16| Cell { row: row as u8, column: column as u8 };
                area.extend(columns.clone().map(cell).map(Guess::from));
            }
        }
        (Guess::Point(point), _) => {
            let [xs, ys] = [point.x, point.y].map(|at| span(at, 1, SIDE));
            for x in xs {
                area.extend(ys.clone().map(|y| Guess::from(Point { x, y })));
            }
        }
        _ => area.push(guess),
    }
    area
}
