//! What Hot and Cold says, with the compass and without.

use super::wording::Wording;
use crate::games::Position;
use crate::games::hotcold::CompassRules;
use crate::games::hotcold::{Bearing, Extent, Heat, HeatRules, Point};
use crate::play::Hunt;
use crate::text::ClueWord;
use crate::text::words::{GUESS, POINT};

const EXAMPLE: &str = "x and then y, like 5 7";
const PROMPT: &str = "Guess x and y: ";

/// More points than this are described by their box, not listed.
const POINTS_LISTED: u64 = 24;

/// For a board that runs from (1, 1) to `corner`.
pub fn introduction(corner: Point) -> String {
    format!(
        "This program is a 2-D guessing game.\nI will think of a point somewhere\n\
         between (1, 1) and {corner}\nand give hints until you guess it."
    )
}

impl Wording for &Hunt<CompassRules> {
    fn example(&self) -> &'static str {
        EXAMPLE
    }

    fn prompt(&self, _score: u64) -> String {
        PROMPT.into()
    }

    fn answer(&self, index: usize) -> Option<String> {
        self.transcript().turns()[index].answer.clue().map(Bearing::sentence)
    }

    fn possible(&self) -> String {
        let map = self.transcript().position();
        points_within(map.possible(), map.possible.extent())
    }

    fn tries_left(&self) -> Option<String> {
        None
    }
}

impl Wording for &Hunt<HeatRules> {
    fn example(&self) -> &'static str {
        EXAMPLE
    }

    fn prompt(&self, _score: u64) -> String {
        PROMPT.into()
    }

    fn answer(&self, index: usize) -> Option<String> {
        self.transcript().turns()[index].answer.clue().map(Heat::sentence)
    }

    fn possible(&self) -> String {
        let points: Vec<Point> = self.transcript().position().secrets().collect();
        let count = points.len() as u64;
        if count > POINTS_LISTED {
            return points_within(count, Extent::around(&points));
        }
        let listed: Vec<String> = points.iter().map(Point::to_string).collect();
        format!("Possible: {}: {}.", POINT.count(count), listed.join(", "))
    }

    fn tries_left(&self) -> Option<String> {
        let tries = self.transcript().position().tries?;
        Some(format!("{} left.", GUESS.count(tries.into())))
    }
}

impl Heat {
    pub fn sentence(self) -> String {
        let stop = if self == Self::Hot { '!' } else { '.' };
        format!("You're {}{stop}", self.word())
    }
}

impl Bearing {
    pub fn sentence(self) -> String {
        format!("{} Go {}", self.heat.sentence(), self.direction())
    }
}

fn points_within(count: u64, Extent { min, max }: Extent) -> String {
    let count = POINT.count(count);
    format!(
        "Possible: {count}, with x from {} to {} and y from {} to {}.",
        min.x, max.x, min.y, max.y
    )
}
