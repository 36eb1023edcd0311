//! What each way of playing means. Both front ends ask here, and decide none of it themselves.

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
}
