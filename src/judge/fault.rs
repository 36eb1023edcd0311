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
    /// It gives the same reply to a guess that is too low and to one that is too high.
    NoHints,
    /// It said that the last guess was the secret, and also that the game was lost.
    LostOnTheSecret(Guess),
    /// Its hints left only this guess, and the game ended on it with no win.
    LostOnTheOnlyOne(Guess),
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
    /// The secret stays the same in a new game, or the host asks for more guesses after the win.
    KeptSecret {
        is_new_game: bool,
    },
    /// It prints the secret before the first guess, as in this line.
    ShowsSecret(String),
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
            Self::WrongHint(..)
            | Self::NoHints
            | Self::LostOnTheOnlyOne(_)
            | Self::LostOnTheSecret(_)
            | Self::WonTooOften(_) => Verdict::WrongHint,
            Self::WrongCount { .. } => Verdict::WrongCount,
            Self::NarrowRange(_) => Verdict::NarrowRange,
            Self::FixedSecret(_) | Self::KeptSecret { .. } => Verdict::SameSecret,
            Self::ShowsSecret(_) => Verdict::ShowsSecret,
            Self::GaveUp | Self::StoppedEarly { .. } | Self::NoLoop => Verdict::GaveUp,
            Self::Crashed(_) => Verdict::Crashed,
            Self::Silent(_) | Self::DidNotExit(_) => Verdict::TimedOut,
            Self::Unclear(_) => Verdict::Unclear,
        }
    }

    /// When a program has several faults, one with a higher rank is reported, however rare it is.
    pub fn rank(&self) -> u8 {
        match self {
            // If other games reach a second guess, this was a lucky win in unknown words.
            Self::NoLoop => 0,
            // A secret outside the range looks like this too, and other games would prove that.
            Self::LostOnTheOnlyOne(_) => 1,
            // One reply that was not understood does not excuse the faults of other games.
            Self::Unclear(Confusion::NoHint { .. } | Confusion::NoEnding) => 1,
            // Any other confusion could be the cause of the other games' faults as well.
            Self::Unclear(_) => 3,
            _ => 2,
        }
    }
}
