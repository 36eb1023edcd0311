//! How far a guess falls short of perfect play, and the grade that it gets for that.

use super::Prospects;

/// Losing the game counts as much as this many wasted guesses. So a guess that adds a 25% chance of
/// losing is as bad as one that wastes a whole guess.
pub const RISK_WEIGHT: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// How far a guess falls short of perfect play, summed over the possible secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// How many secrets can no longer be found with the attempts left. Divided by the number of
    /// possible secrets, this is the guess's risk.
    pub secrets: u64,
    /// The extra guesses needed. Divided by the number of possible secrets, this is the waste.
    pub guesses: u64,
}

impl Shortfall {
    /// On a large board `perfect` is an estimate, and a guess that beats it has no shortfall.
    pub fn between(perfect: Prospects, made: Prospects) -> Self {
        Self {
            secrets: perfect.findable.saturating_sub(made.findable),
            guesses: made.total.saturating_sub(perfect.total),
        }
    }

    /// Waste and risk as one figure. Divided by the number of possible secrets, this is the loss of
    /// a guess that is not a best one.
    pub fn weight(self) -> u64 {
        self.guesses + RISK_WEIGHT * self.secrets
    }

    /// `best` is the shortfall of a best guess, which may trade some waste for safety.
    pub fn grade(self, best: Self, possible: u64) -> Grade {
        match 10 * self.weight() / possible {
            _ if self == best => Grade::Best,
            0 => Grade::Good,
            1..3 => Grade::Inaccuracy,
            3..10 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loss_on_a_boundary_takes_the_lower_grade() {
        let best = Shortfall { secrets: 0, guesses: 0 };
        let grade = |secrets, guesses| Shortfall { secrets, guesses }.grade(best, 100).word();
        assert_eq!(
            [0, 1, 9, 10, 29, 30, 99, 100].map(|guesses| grade(0, guesses)),
            ["best", "good", "good", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"]
        );
        assert_eq!([grade(24, 3), grade(24, 4)], ["mistake", "blunder"]);
    }
}
