//! All that can go wrong with a program, in either role. It is data: `report` has the words.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::program::Exit;
use super::verdict::Verdict;
use crate::games::Refusal;
use crate::play::{Answer, Guess};

#[derive(Clone)]
pub enum Fault {
    Crashed(Exit),
    /// Its next guess or hint never came.
    Silent(Silence),
    /// It did not exit after the game, and perhaps printed this.
    DidNotExit(Option<String>),
    /// The program may be right.
    Unclear(Confusion),

    // Those of a guesser.
    Illegal {
        line: String,
        refusal: Refusal,
    },
    /// A line with no end, of which this is the start.
    Overlong(String),
    OutOfGuesses,
    GaveUp,

    // Those of a host, in one game.
    WrongHint(Contradiction, Option<Pattern>),
    /// It named the last guess as the secret, and called the game lost.
    LostOnTheSecret(Guess),
    WrongCount {
        said: i64,
        made: i64,
        is_total: bool,
        is_later_game: bool,
    },
    StoppedEarly {
        answered: usize,
        allowed: Option<usize>,
        is_later_game: bool,
    },
    /// It exited after one guess, with words that were neither a hint nor a win.
    NoLoop,

    // Those of a host, over all its games.
    /// It called the first guess right this many times.
    WonTooOften(usize),
    NarrowRange(UnusedEnd),
    FixedSecret(Guess),
    /// A second game has the secret of the first. It may have begun without being offered.
    KeptSecret {
        was_offered: bool,
    },
    ShowsSecret,
}

/// What could be learnt of a program that fell silent.
#[derive(Clone)]
pub enum Silence {
    /// It printed this, but no newline.
    Unfinished(String),
    /// It printed this once its input was closed.
    Unflushed(String),
    /// It ended once its input was closed.
    Reading,
    ClosedOutput,
    /// It kept printing, and never came to the point.
    Endless,
    Unexplained,
}

/// Why the judge cannot tell whether a program is right.
#[derive(Clone)]
pub enum Confusion {
    /// It speaks of this range, which would explain what went wrong.
    Range(RangeInclusive<i64>),
    /// It failed straight after the judge typed at this question, which it had not understood.
    Question(String),

    /// No guess could be read in its words.
    NoGuess,
    /// Its questions have more than one number that could be the guess.
    WhichNumber,
    /// It did not take the answer that it was `told`. It may want those that it `named`.
    Answers { told: String, named: Option<[String; 3]> },

    /// No hint could be read in its reply. Its greeting is kept if none was read in the whole game.
    NoHint { typed: String, greeting: Option<String> },
    /// Its words sound like a loss, but it asks for another guess.
    NoEnding,
    /// It gives a temperature alone, on a board with a compass.
    NoCompass,
    /// Its hints are swapped, unless these words of its own describe the guess, not the secret.
    WhichWay { higher: String, lower: String },
    /// Its secrets do not fit the range, at a level that the judge picked from a menu.
    ChosenLevel,
    /// Its secret changes too seldom to test its range, as when its seed is the clock.
    SeldomChanges,
    /// Time ran out before its range was tested, which takes this many games.
    TooSlow(usize),
}

/// The fewest of a host's answers that cannot all be true.
#[derive(Clone, Copy)]
pub enum Contradiction {
    TwoAnswers(Guess),
    HintAndWin(Guess),
    /// It named this secret, which the rules do not allow.
    ImpossibleSecret(Guess),
    /// The answer `given` to `guess` is false of the secret that came out.
    Untrue {
        secret: Guess,
        guess: Guess,
        given: Answer,
    },
    /// A miss got a heat and no direction, which only the secret itself could have.
    NoDirection,
    /// No secret could give this answer to this guess.
    ImpossibleHint(Guess, Answer),
    /// Each hint is possible alone, but no secret fits them all.
    SeveralHints,
}

/// The one slip that would explain every hint of a game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// One guess got two different hints.
    SecretChanges,
    /// The hints of the first axis, or of the second, are the wrong way round.
    Swapped([bool; 2]),
    /// The secret is below the range, or above it.
    Outside(Ordering),
    /// The secret itself got a hint.
    MissesTheSecret,
    /// One reply has both a hint and a win.
    HintAndWin,
    /// A point is called right when only its x, or only its y, is.
    HalfRight,
    /// A point exactly 5 from the secret is called cold.
    ColdAtFive,
    /// Some other temperature is wrong.
    Zone,
}

/// An end of the range that a host never chose as its secret.
#[derive(Clone)]
pub struct UnusedEnd {
    /// 0 for a number or for x, and 1 for y.
    pub axis: usize,
    pub end: i64,
    /// From the least to the greatest value that its secret may have had.
    pub reach: RangeInclusive<i64>,
}

impl Fault {
    /// The fault of a guesser that exits before it has found the secret.
    pub fn early_exit(exit: Exit) -> Self {
        if exit.status.success() { Self::GaveUp } else { Self::Crashed(exit) }
    }

    /// Whether a guesser's search is to blame, and not the way that it talks or ends.
    pub fn is_of_strategy(&self) -> bool {
        self.is_off_board() || matches!(self, Self::OutOfGuesses | Self::GaveUp)
    }

    pub fn is_off_board(&self) -> bool {
        let Self::Illegal { refusal, .. } = self else { return false };
        matches!(refusal, Refusal::OutOfRange { .. } | Refusal::OffGrid { .. })
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Illegal { .. } | Self::Overlong(_) => Verdict::IllegalGuess,
            Self::OutOfGuesses => Verdict::OutOfGuesses,
            Self::WrongHint(..) | Self::LostOnTheSecret(_) | Self::WonTooOften(_) => {
                Verdict::WrongHint
            }
            Self::WrongCount { .. } => Verdict::WrongCount,
            Self::NarrowRange(_) => Verdict::NarrowRange,
            Self::FixedSecret(_) | Self::KeptSecret { .. } => Verdict::SameSecret,
            Self::ShowsSecret => Verdict::ShowsSecret,
            Self::GaveUp | Self::StoppedEarly { .. } | Self::NoLoop => Verdict::GaveUp,
            Self::Crashed(_) => Verdict::Crashed,
            Self::Silent(_) | Self::DidNotExit(_) => Verdict::TimedOut,
            Self::Unclear(_) => Verdict::Unclear,
        }
    }

    /// When a program has several faults, one with a higher rank is reported, however rare it is.
    pub fn rank(&self) -> u8 {
        match self {
            // Those words may have been a lucky win, if other games go on to a second guess.
            Self::NoLoop => 0,
            // One reply that was not understood leaves the faults of other games standing.
            Self::Unclear(Confusion::NoHint { .. } | Confusion::NoEnding) => 1,
            // Any other confusion could explain them too.
            Self::Unclear(_) => 3,
            _ => 2,
        }
    }
}
