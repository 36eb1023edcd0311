//! Where the numbers hide, the order to find them in, and the check that it is fair.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Cell, Cells, GridRules, Level, Queue, Search, Targets};
use crate::games::{Refusal, Seed, Transcript};

const NUMBERS: RangeInclusive<u8> = 10..=99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    rules: GridRules,
    /// A number for each cell, in reading order.
    numbers: Vec<u8>,
    /// Every number to find, in the order in which they were dealt.
    targets: Vec<u8>,
    /// The numbers that are still to be found. The one at its front is the target.
    queue: Queue,
    /// In a retry, the cells whose numbers had been shown before it began.
    seen_earlier: Cells,
}

impl Deal {
    /// A deal written out in full, as a saved game holds it.
    pub fn new(level: Level, numbers: Vec<u8>, targets: Vec<u8>) -> Result<Self, Refusal> {
        let rules = GridRules::new(level, Targets::Count(targets.len() as i64))?;
        match (as_set(&numbers), as_set(&targets)) {
            (Some(hidden), Some(wanted))
                if numbers.len() == usize::from(level.cells()) && wanted & !hidden == 0 =>
            {
                Ok(Self::queued(rules, numbers, targets))
            }
            _ => Err(Refusal::BadDeal),
        }
    }

    /// A board on which `target` is in no cell, for a game in which the adversary decides where it
    /// is.
    pub fn unplaced(numbers: Vec<u8>, target: u8) -> Result<Self, Refusal> {
        let fits = |level: &Level| usize::from(level.cells()) == numbers.len();
        let level = Level::ALL.into_iter().find(fits).ok_or(Refusal::BadDeal)?;
        if numbers.contains(&target) || !NUMBERS.contains(&target) {
            return Err(Refusal::BadDeal);
        }
        let first = numbers.iter().copied().take(1).collect();
        let Self { rules, numbers, .. } = Self::new(level, numbers, first)?;
        Ok(Self::queued(rules, numbers, vec![target]))
    }

    /// This board with only the present target left to find, and with that target in no cell. A
    /// spare number takes its place.
    pub fn with_target_lifted(&self) -> Self {
        let target = self.queue.front().expect("a game that is not won has a target");
        let spare =
            NUMBERS.into_iter().find(|&spare| spare != target && !self.numbers.contains(&spare));
        let spare = spare.expect("there are more numbers than cells");
        let lifted = |&number: &u8| if number == target { spare } else { number };
        let numbers = self.numbers.iter().map(lifted).collect();
        Self::unplaced(numbers, target).expect("the target was lifted")
    }

    /// This board with only the present target to find, and all that `game` has shown. A target
    /// that has been seen stays in its cell. Any other is taken off, to be hidden again.
    pub fn for_retry(&self, game: &Transcript<GridRules>) -> Self {
        let deal = match self.sighting(game) {
            Some(cell) => {
                Self::new(self.rules.level(), self.numbers.clone(), vec![self.number_in(cell)])
                    .expect("the target is on the board")
            }
            None => self.with_target_lifted(),
        };
        Self { seen_earlier: self.seen(game), ..deal }
    }

    /// Shuffles until the deal is fair. Each level has its own stream, so that one seed
    /// serves a whole campaign.
    pub fn fair(rules: GridRules, seed: Seed) -> Self {
        let mut rng = seed.stream(rules.level().number().into());
        loop {
            let deal = Self::shuffled(rules, &mut rng);
            if deal.is_fair() {
                return deal;
            }
        }
    }

    fn shuffled(rules: GridRules, rng: &mut impl Rng) -> Self {
        let mut numbers: Vec<u8> = NUMBERS.collect();
        numbers.shuffle(rng);
        numbers.truncate(rules.level().cells().into());
        let mut targets = numbers.clone();
        targets.shuffle(rng);
        targets.truncate(rules.targets().into());
        Self::queued(rules, numbers, targets)
    }

    fn queued(rules: GridRules, numbers: Vec<u8>, targets: Vec<u8>) -> Self {
        let queue = targets.iter().copied().collect();
        Self { rules, numbers, targets, queue, seen_earlier: Cells::NONE }
    }

    /// Whether perfect play is sure to find each target in turn, wherever it might be.
    fn is_fair(&self) -> bool {
        let mut hidden = Cells::square(self.rules.side());
        self.queue.iter().filter_map(|target| self.cell_of(target)).all(|secret| {
            let sure = Search::among(hidden).findable() == hidden.count();
            hidden = hidden.without(secret);
            sure
        })
    }

    pub fn rules(&self) -> GridRules {
        self.rules
    }

    pub fn numbers(&self) -> &[u8] {
        &self.numbers
    }

    /// Every number to find, the found ones included.
    pub fn targets(&self) -> &[u8] {
        &self.targets
    }

    /// The numbers that are still to be found.
    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    /// The cell of the number at the front of the queue. An unplaced target has none.
    pub fn target_cell(&self) -> Option<Cell> {
        self.cell_of(self.queue.front()?)
    }

    /// Whether this is one search out of a game, as in a retry or an endgame.
    pub fn is_one_search(&self) -> bool {
        self.cell_of(self.targets[0]).is_none() || self.seen_earlier != Cells::NONE
    }

    pub(super) fn seen_earlier(&self) -> Cells {
        self.seen_earlier
    }

    /// Takes the target off the queue, once it is found.
    pub fn advance(&mut self) {
        self.queue.advance();
    }

    /// Puts the queue back as it was after so many `finds`.
    pub fn rewind(&mut self, finds: usize) {
        self.queue = self.targets[finds..].iter().copied().collect();
    }

    /// Whether `other` is this deal, however far either has been played.
    pub fn is_dealt_like(&self, other: &Self) -> bool {
        self.numbers == other.numbers
            && self.targets == other.targets
            && self.seen_earlier == other.seen_earlier
    }

    pub fn number_in(&self, cell: Cell) -> u8 {
        self.numbers[usize::from(cell.row * self.rules.side() + cell.column)]
    }

    fn cell_of(&self, target: u8) -> Option<Cell> {
        let index = self.numbers.iter().position(|&number| number == target)? as u8;
        Some(Cell { row: index / self.rules.side(), column: index % self.rules.side() })
    }
}

/// The `numbers` as a set of bits. It is `None` if one is out of range or comes twice.
fn as_set(numbers: &[u8]) -> Option<u128> {
    numbers.iter().try_fold(0, |set: u128, number| {
        (NUMBERS.contains(number) && set >> number & 1 == 0).then(|| set | 1 << number)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn some_shuffles_are_unfair_but_no_deal_is() {
        let rules = GridRules::new(Level::Three, Targets::All).unwrap();
        let shuffle = |seed| Deal::shuffled(rules, &mut Seed(seed).stream(3));
        let unfair: Vec<i64> = (0..400).filter(|&seed| !shuffle(seed).is_fair()).collect();
        assert!((1..=40).contains(&unfair.len()), "{} of 400", unfair.len());
        assert!(unfair.iter().all(|&seed| Deal::fair(rules, Seed(seed)).is_fair()));
    }

    #[test]
    fn a_written_deal_is_checked() {
        let numbers: Vec<u8> = (10..19).collect();
        assert!(Deal::new(Level::One, numbers.clone(), vec![18, 10]).is_ok());
        for queue in [vec![], vec![19], vec![10, 10], vec![200]] {
            assert!(Deal::new(Level::One, numbers.clone(), queue).is_err());
        }
        assert!(Deal::new(Level::Two, numbers, vec![10]).is_err());
        assert!(Deal::new(Level::One, vec![10; 9], vec![10]).is_err());
    }
}
