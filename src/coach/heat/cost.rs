//! The two costs that perfect play keeps low, and lower bounds on them that need only a count of
//! the points.

const MOST_HOT: usize = 8;
const MOST_WARM: usize = 72;

/// More than the points of the largest board.
const COUNTS: usize = 256;

/// The least total of guesses for a group of points that are all hot from one guess, by its size.
/// No guess is hot for one of them and cold for another, so at best a guess halves the group.
const HALVING_TOTALS: [u32; MOST_HOT + 1] = [0, 1, 3, 5, 8, 11, 14, 17, 21];

/// For each count of points, the total if every guess could be right and divided the rest as
/// well as the zones allow.
const TOTAL_FLOORS: [u32; COUNTS] = {
    let mut floors = [0; COUNTS];
    let mut count = 1;
    while count < COUNTS {
        let mut least = u32::MAX;
        let mut hot = 0;
        while hot <= MOST_HOT && hot < count {
            // Each point costs at least as much as the one before, so an even split is best.
            let rest = count - 1 - hot;
            let warm = min(rest / 2, MOST_WARM);
            let total = HALVING_TOTALS[hot] + floors[warm] + floors[rest - warm];
            if total < least {
                least = total;
            }
            hot += 1;
        }
        floors[count] = count as u32 + least;
        count += 1;
    }
    floors
};

/// For each number of tries, the most points that they could find, if every guess could be right
/// and divided the rest as well as the zones allow.
const MOST_FOUND: [usize; 8] = {
    let mut most = [0; 8];
    let mut tries = 1;
    while tries < most.len() {
        let later = most[tries - 1];
        most[tries] = 1 + most_hot_found(tries as u32 - 1) + min(later, MOST_WARM) + later;
        tries += 1;
    }
    most
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cost {
    /// The guesses made, summed over the possible points.
    Guesses,
    /// The possible points that are not found in this many tries.
    Escapes { tries: u32 },
}

impl Cost {
    /// What one guess among `count` points adds to the cost, leaving aside the guesses after it.
    pub fn of_guess(self, count: usize) -> u32 {
        match self {
            Self::Guesses => count as u32,
            Self::Escapes { .. } => 0,
        }
    }

    /// The cost to keep low after a miss, which uses up a try. It is `None` if no try is left.
    pub fn after_miss(self) -> Option<Self> {
        match self {
            Self::Guesses => Some(self),
            Self::Escapes { tries } => Some(Self::Escapes { tries: tries.checked_sub(1)? }),
        }
    }

    /// A lower bound on the cost of any `count` points.
    pub fn floor(self, count: usize) -> u32 {
        match self {
            Self::Guesses => TOTAL_FLOORS[count],
            Self::Escapes { tries } => {
                count.saturating_sub(*MOST_FOUND.get(tries as usize).unwrap_or(&COUNTS)) as u32
            }
        }
    }

    /// A lower bound on the cost of any `count` points that are all hot from one guess.
    pub fn hot_floor(self, count: usize) -> u32 {
        match self {
            Self::Guesses => HALVING_TOTALS[count],
            Self::Escapes { tries } => count.saturating_sub(most_hot_found(tries)) as u32,
        }
    }

    /// Whether guessing `count` points one by one already meets the floor.
    pub fn is_trivial(self, count: usize) -> bool {
        match self {
            Self::Guesses => count <= 2,
            Self::Escapes { tries } => tries <= 1 || count <= tries as usize,
        }
    }
}

const fn most_hot_found(tries: u32) -> usize {
    min(2_usize.saturating_pow(tries) - 1, MOST_HOT)
}

const fn min(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_division_beats_the_floor() {
        let cost = Cost::Guesses;
        for count in 1..COUNTS {
            for hot in 0..=MOST_HOT.min(count - 1) {
                for warm in 0..=MOST_WARM.min(count - 1 - hot) {
                    let cold = count - 1 - hot - warm;
                    let later = cost.hot_floor(hot) + cost.floor(warm) + cost.floor(cold);
                    assert!(count as u32 + later >= cost.floor(count), "{hot} {warm} {cold}");
                }
            }
        }
    }
}
