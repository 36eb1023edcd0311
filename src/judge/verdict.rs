//! What the judge can say of one game, and of a whole program. Each word is a promise to scripts.

use serde::{Serialize, Serializer};

/// What went wrong in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    IllegalGuess,
    OutOfGuesses,
    WrongHint,
    WrongCount,
    NarrowRange,
    SameSecret,
    ShowsSecret,
    GaveUp,
    Crashed,
    TimedOut,
    /// The judge could not follow the program, which may well be right.
    Unclear,
}

/// The result for a whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Perfect,
    Right,
    Wrong,
    Unclear,
}

/// Something that a host was tested for, and got right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    Hints,
    Range,
    FreshSecret,
    HiddenSecret,
    Count,
    LastGuess,
    Replay,
}

impl Check {
    pub const ALL: [Self; 7] = [
        Self::Hints,
        Self::Range,
        Self::FreshSecret,
        Self::HiddenSecret,
        Self::Count,
        Self::LastGuess,
        Self::Replay,
    ];

    pub fn word(self) -> &'static str {
        match self {
            Self::Hints => "hints",
            Self::Range => "range",
            Self::FreshSecret => "fresh-secret",
            Self::HiddenSecret => "hidden-secret",
            Self::Count => "count",
            Self::LastGuess => "last-guess",
            Self::Replay => "replay",
        }
    }
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Self::IllegalGuess => "illegal-guess",
            Self::OutOfGuesses => "out-of-guesses",
            Self::WrongHint => "wrong-hint",
            Self::WrongCount => "wrong-count",
            Self::NarrowRange => "narrow-range",
            Self::SameSecret => "same-secret",
            Self::ShowsSecret => "shows-secret",
            Self::GaveUp => "gave-up",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed-out",
            Self::Unclear => "unclear",
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.word())
    }
}

impl Mark {
    pub fn word(self) -> &'static str {
        match self {
            Self::Perfect => "perfect",
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Unclear => "unclear",
        }
    }

    pub fn has_passed(self) -> bool {
        matches!(self, Self::Perfect | Self::Right)
    }
}
