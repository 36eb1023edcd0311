//! Where the numbers hide, the order to find them in, and the check that it is fair.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Cell, Cells, Level, Search, Settings, Targets};
use crate::games::{Refusal, Seed};

const NUMBERS: RangeInclusive<u8> = 10..=99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    settings: Settings,
    /// A number for each cell, in reading order.
    numbers: Vec<u8>,
    /// The numbers to find, the first target first.
    queue: Vec<u8>,
}

impl Deal {
    /// A deal written out in full, as a saved game holds it.
    pub fn new(level: Level, numbers: Vec<u8>, queue: Vec<u8>) -> Result<Self, Refusal> {
        let settings = Settings::new(level, Targets::Count(queue.len() as i64))?;
        match (as_set(&numbers), as_set(&queue)) {
            (Some(hidden), Some(wanted))
                if numbers.len() == usize::from(level.cells()) && wanted & !hidden == 0 =>
            {
                Ok(Self { settings, numbers, queue })
            }
            _ => Err(Refusal::BadDeal),
        }
    }

    /// Shuffles until the deal is fair. Each level has its own stream, so that one seed
    /// serves a whole campaign.
    pub(super) fn fair(settings: Settings, seed: Seed) -> Self {
        let mut rng = seed.stream(settings.level().number().into());
        loop {
            let deal = Self::shuffled(settings, &mut rng);
            if deal.is_fair() {
                return deal;
            }
        }
    }

    fn shuffled(settings: Settings, rng: &mut impl Rng) -> Self {
        let mut numbers: Vec<u8> = NUMBERS.collect();
        numbers.shuffle(rng);
        numbers.truncate(settings.level().cells().into());
        let mut queue = numbers.clone();
        queue.shuffle(rng);
        queue.truncate(settings.targets().into());
        Self { settings, numbers, queue }
    }

    /// Whether perfect play is sure to find each target in turn, wherever it might be.
    fn is_fair(&self) -> bool {
        let mut hidden = Cells::square(self.settings.side());
        self.queue.iter().all(|&target| {
            let sure = Search::among(hidden).findable() == hidden.count();
            hidden = hidden.without(self.cell_of(target));
            sure
        })
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn numbers(&self) -> &[u8] {
        &self.numbers
    }

    pub fn queue(&self) -> &[u8] {
        &self.queue
    }

    pub(super) fn number_in(&self, cell: Cell) -> u8 {
        self.numbers[usize::from(cell.row * self.settings.side() + cell.column)]
    }

    pub(super) fn cell_of(&self, target: u8) -> Cell {
        let index = self.numbers.iter().position(|&number| number == target);
        let index = index.expect("every number in the queue is on the board") as u8;
        Cell { row: index / self.settings.side(), column: index % self.settings.side() }
    }
}

/// A bit for each number, unless one is out of range or comes twice.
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
        let settings = Settings::new(Level::Three, Targets::All).unwrap();
        let shuffle = |seed| Deal::shuffled(settings, &mut Seed(seed).stream(3));
        let unfair: Vec<i64> = (0..400).filter(|&seed| !shuffle(seed).is_fair()).collect();
        assert!((1..=40).contains(&unfair.len()), "{} of 400", unfair.len());
        assert!(unfair.iter().all(|&seed| Deal::fair(settings, Seed(seed)).is_fair()));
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
