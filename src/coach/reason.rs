//! The coach's reasons, as counts that a child can check. The sentences are in `text`.

use super::Prospects;
use crate::games::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The guess is the last secret possible.
    OnlyOne,
    /// The guess is one of the last two secrets possible.
    OneOfTwo,
    /// The guess is a best one, and leaves `worst` secrets at most. If it is not `proved` best, it
    /// is as good as any that the coach can find.
    Narrows {
        worst: u64,
        proved: bool,
    },
    /// The guess could leave `worst` secrets, which is more than the coach's guess could, but on
    /// average it is just as quick.
    UnevenButEqual {
        worst: u64,
    },
    /// In an endgame, the win is still sure after the guess.
    KeepsWinSure,
    /// The adversary was sure to win already, and no other guess would have left it less.
    TooLate,

    /// One secret was left, and the guess was another.
    MissedTheOnlyOne,
    /// The guess rules nothing out, since every possible secret gives it the same clue. A best
    /// guess leaves `best_worst` secrets at most.
    TellsNothing {
        best_worst: u64,
    },
    /// After the guess, `lost` secrets cannot be found with the attempts left. After a best guess,
    /// only `best_lost` cannot.
    Risks {
        lost: u64,
        best_lost: u64,
    },
    LeavesMore {
        worst: u64,
        best_worst: u64,
    },
    /// `LeavesMore` against the adversary, where an average cost means nothing.
    LeavesAdversaryMore {
        worst: u64,
        best_worst: u64,
    },
    /// The guess could not be the secret, though a best guess could.
    RuledOut,
    /// The guess leaves no more secrets than a best guess, but they take longer to search.
    Slower,
}

impl Reason {
    /// Why `guess` is as good as the coach's own `best`.
    pub(super) fn for_best<P: Position>(
        position: &P,
        guess: P::Guess,
        best: P::Guess,
        proved: bool,
    ) -> Self {
        let split = position.split(guess);
        let worst = split.worst();
        match position.possible() {
            1 => Self::OnlyOne,
            2 if split.finds => Self::OneOfTwo,
            _ if proved && worst > position.split(best).worst() => Self::UnevenButEqual { worst },
            _ => Self::Narrows { worst, proved },
        }
    }

    /// Why the guess that was made falls short of a best one.
    pub(super) fn for_shortfall<P: Position>(
        position: &P,
        (guess, made): (P::Guess, Prospects),
        (best, least): (P::Guess, Prospects),
    ) -> Self {
        let possible = position.possible();
        let split = position.split(guess);
        let best_split = position.split(best);
        let best_worst = best_split.worst();
        if possible == 1 {
            Self::MissedTheOnlyOne
        } else if split.worst() == possible {
            Self::TellsNothing { best_worst }
        } else if made.findable < least.findable {
            Self::Risks { lost: possible - made.findable, best_lost: possible - least.findable }
        } else if split.worst() > best_worst {
            Self::LeavesMore { worst: split.worst(), best_worst }
        } else if best_split.finds && !split.finds {
            Self::RuledOut
        } else {
            Self::Slower
        }
    }
}
