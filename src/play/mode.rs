//! The three ways of playing, and the help that each allows. Both front ends take those rules from
//! here.

/// Who answers the guesses, and so how a game is helped, judged and tried again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A secret is hidden before the first guess.
    Classic,
    /// No secret is chosen, and every guess gets the worst true answer.
    Adversary,
    /// The adversary again, from a dealt position that can only just be won.
    Endgame,
}

/// What a player pays for being shown a best guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TipCost {
    /// The game stays out of records and averages.
    Practice,
    /// The game counts as lost, however it is then played out.
    GivesUp,
}

/// The help that is given while a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aids {
    /// The secrets still possible are marked.
    pub shading: bool,
    /// Each guess is graded at once.
    pub grades: bool,
    /// The coach says how a guess would divide the secrets, before it is made.
    pub previews: bool,
}

impl Mode {
    pub fn has_adversary(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Adversary | Self::Endgame => true,
        }
    }

    /// Whether a game is simply solved or not. It then has no score, skill or grades, and is
    /// explained by its winning guesses.
    pub fn is_puzzle(self) -> bool {
        match self {
            Self::Classic | Self::Adversary => false,
            Self::Endgame => true,
        }
    }

    pub fn tip_cost(self) -> TipCost {
        match self {
            Self::Classic | Self::Adversary => TipCost::Practice,
            Self::Endgame => TipCost::GivesUp,
        }
    }

    /// The aids that this mode gives to a player who has switched on the `wanted` ones.
    pub fn aids(self, wanted: Aids) -> Aids {
        match self {
            Self::Classic | Self::Adversary => wanted,
            // An endgame cannot be solved without seeing its dots, and a grade would give it away.
            Self::Endgame => Aids { shading: true, grades: false, previews: false },
        }
    }

    /// The guess, counted from 0, at which a retry starts when the player asks for `wanted`.
    pub fn retry_start(self, wanted: usize) -> usize {
        match self {
            Self::Classic | Self::Adversary => wanted,
            Self::Endgame => 0,
        }
    }
}
