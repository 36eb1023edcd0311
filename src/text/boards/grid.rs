//! What Number Detection says.

use super::wording::Wording;
use crate::games::Outcome;
use crate::games::grid::GridRules;
use crate::games::grid::{self, Cell, Cells, Deal, Face};
use crate::play::{AnyHunt, Hunt};
use crate::text::STEP;
use crate::text::words::{NUMBER, POINT};

pub struct Grid<'a> {
    pub hunt: &'a Hunt<GridRules>,
    pub deal: &'a Deal,
}

pub fn introduction(rules: GridRules) -> String {
    let side = rules.side();
    format!(
        "Level {}: find {} on a {side}x{side} grid, A1 to {}.",
        rules.level().number(),
        NUMBER.count(rules.targets().into()),
        Cell::last(side)
    )
}

impl Wording for Grid<'_> {
    fn example(&self) -> &'static str {
        "a row letter and a column number, like B3"
    }

    fn prompt(&self, score: u64) -> String {
        let target = self.deal.queue().front().unwrap_or(0);
        let lives = self.hunt.transcript().position().lives.count();
        format!("Find {target} (lives {lives}, score {score}): ")
    }

    fn answer(&self, index: usize) -> Option<String> {
        let turns = self.hunt.transcript().turns();
        let turn = &turns[index];
        let cell = turn.guess;
        let earlier_finds = turns[..index].iter().filter(|turn| turn.found()).count();
        let target = self.deal.targets()[earlier_finds];
        Some(match turn.answer.clue() {
            Some(steps) => {
                let steps = STEP.count(steps.into());
                format!("{cell} hides {}, {steps} from {target}.", self.deal.number_in(cell))
            }
            None => {
                format!("Found {target} at {cell}: {}.", POINT.count(grid::points(turn).into()))
            }
        })
    }

    fn ending(&self) -> Option<String> {
        if self.hunt.outcome() == Outcome::Lost {
            let target = self.deal.queue().front()?;
            return Some(format!("Out of lives: {target} was at {}.", self.hunt.revealed()?));
        }
        // A retry searches for only one number, so it clears no level.
        if self.deal.is_one_search() {
            return None;
        }
        Some(format!("Level {} cleared.", self.deal.rules().level().number()))
    }

    fn score_line(&self, score: u64) -> Option<String> {
        Some(format!("{} Score: {score}", self.ending()?))
    }

    fn possible(&self) -> String {
        match self.hunt.shown(self.deal).lit {
            Cells::NONE => "Any hidden cell is possible.".into(),
            lit => format!("Possible: {lit}"),
        }
    }

    /// The prompt already shows the lives, so nothing is added here.
    fn tries_left(&self) -> Option<String> {
        None
    }
}

impl Grid<'_> {
    /// The queue, each cell that is face up and, with `shading`, what is possible.
    pub fn description(&self, shading: bool) -> Vec<String> {
        let shown = self.hunt.shown(self.deal);
        let side = self.deal.rules().side();
        let queue: Vec<String> = self.deal.queue().iter().map(|n| n.to_string()).collect();
        let last = Cell::last(side);
        let mut lines =
            vec![format!("The grid runs from A1 to {last}. Queue: {}.", queue.join(", "))];
        // An endgame has too many found cells to name one by one.
        let is_endgame = self.hunt.has_adversary();
        lines.extend(Cells::square(side).iter().filter_map(|cell| match shown.face(cell) {
            Face::Found(number) if !is_endgame => Some(format!("{cell}: found {number}.")),
            Face::Missed { number, steps } => {
                Some(format!("{cell}: missed {number}, {} away.", STEP.count(steps.into())))
            }
            _ => None,
        }));
        if is_endgame {
            lines.push(format!("You may guess: {}", self.hunt.transcript().position().face_down));
        }
        lines.extend(shading.then(|| self.possible()));
        lines
    }
}
