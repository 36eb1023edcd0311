//! A game, graded one guess at a time.

use super::grade::Shortfall;
use super::{Coach, Grade, Reason, Solver};
use crate::games::{Answer, Position};

/// A sum that should be 0 may be left this far from it by rounding.
const ROUNDING_ERROR: f64 = 1e-13;

/// One guess, measured against perfect play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Graded<Guess> {
    pub guess: Guess,
    pub best: Guess,
    /// The secrets that the screen showed as possible before the guess, and after it.
    pub possible: u64,
    pub left: u64,
    /// The secrets that the grade goes by: fewer than `possible`, where memory was kinder.
    pub weighed: u64,
    pub waste: f64,
    pub risk: f64,
    pub luck: f64,
    pub loss: f64,
    pub grade: Grade,
    pub reason: Reason,
    pub exact: bool,
    /// Whether a tip was taken before it.
    pub tipped: bool,
    /// What an earlier miss had shown that bears on it.
    pub seen: Option<Sighting<Guess>>,
}

/// A number that a miss on the grid turned up, and its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting<Guess> {
    pub number: u8,
    pub cell: Guess,
}

impl<Guess> Graded<Guess> {
    /// Whether the credit for it is the coach's.
    pub fn is_from_tip(&self) -> bool {
        self.tipped && self.grade.is_perfect()
    }

    /// Whether it found the secret, though it was a poor bet.
    pub fn is_lucky(&self) -> bool {
        self.left == 0 && self.grade > Grade::Good
    }

    pub fn is_known_miss(&self) -> bool {
        matches!(self.reason, Reason::KnownMiss { .. })
    }

    /// Whether it was perfect, the player's own, and not known to be wrong.
    pub fn earns_praise(&self) -> bool {
        self.grade.is_perfect() && !self.tipped && !self.is_known_miss()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review<Guess> {
    pub turns: Vec<Graded<Guess>>,
    pub par: f64,
    /// The guesses still expected when play stopped: 0 after a win.
    pub unplayed: f64,
    /// Whether no figure is an estimate.
    pub exact: bool,
}

impl<Guess> Review<Guess> {
    pub fn waste(&self) -> f64 {
        self.sum(|turn| turn.waste)
    }

    pub fn luck(&self) -> f64 {
        self.sum(|turn| turn.luck)
    }

    /// 100 for perfect play. `Assessment` says which games have a skill.
    pub fn skill(&self) -> u8 {
        (100.0 * self.par / (self.par + self.sum(|turn| turn.loss))).round() as u8
    }

    /// Against the adversary, the guess that threw a sure win away.
    pub fn slip(&self) -> Option<usize> {
        self.turns.iter().position(|turn| turn.risk == 1.0)
    }

    /// Whether every guess earns praise.
    pub fn is_flawless(&self) -> bool {
        self.turns.iter().all(Graded::earns_praise)
    }

    /// The first of the guesses that cost most, unless none cost anything.
    pub fn costliest(&self) -> Option<usize> {
        let costly = self.turns.iter().enumerate().filter(|(_, turn)| turn.loss > 0.0);
        costly.min_by(|(_, a), (_, b)| b.loss.total_cmp(&a.loss)).map(|(index, _)| index)
    }

    fn sum(&self, figure: impl Fn(&Graded<Guess>) -> f64) -> f64 {
        // Starting from 0 rather than calling `sum`, whose empty total prints as -0.
        self.turns.iter().map(figure).fold(0.0, |total, value| total + value)
    }
}

/// What earlier searches showed that the screen no longer does.
pub struct Recall<P> {
    /// The position for a player who has forgotten nothing.
    pub position: P,
    /// Whether the secret itself was shown.
    pub has_seen_secret: bool,
}

/// A turn, with what the player knew before it.
pub struct Step<'a, P: Position> {
    pub position: &'a P,
    pub recall: Option<Recall<P>>,
    pub guess: P::Guess,
    pub answer: Answer<P::Clue>,
}

impl Coach {
    /// The review of a game in which no guess has been made.
    pub fn open_review<P: Position, Guess>(&mut self, start: &P) -> Review<Guess>
    where
        Self: Solver<P>,
    {
        let par = self.expected(start);
        Review { turns: Vec::new(), par, unplayed: par, exact: self.is_exact(start) }
    }

    /// Adds the next turn of the game to its review.
    pub fn extend_review<P: Position, Guess: From<P::Guess>>(
        &mut self,
        review: &mut Review<Guess>,
        step: Step<P>,
    ) where
        Self: Solver<P>,
    {
        let Step { position, ref recall, guess, answer } = step;
        let opens_search = review.turns.last().is_some_and(|last| last.left == 0);
        let is_seen = recall.as_ref().is_some_and(|recall| recall.has_seen_secret);
        let mut graded = self.grade_kindly(&step);
        if graded.grade == Grade::Best && self.is_needless_miss(&step) {
            graded.reason = Reason::KnownMiss { by_memory: position.allows(guess) };
        }
        let mut expected = self.expected(position);
        // A number that is simply picked up from where it was seen is no search at all.
        if opens_search && is_seen && answer == Answer::Found {
            expected = 1.0;
            graded = remembered(graded, guess.into(), Reason::Seen);
        }
        if opens_search {
            review.par += expected;
        }
        let after = answer.clue().map(|clue| position.narrowed(guess, clue));
        let left = after.as_ref().map_or(0, Position::possible);
        review.unplayed = after.map_or(0.0, |after| self.expected(&after));
        let luck = expected + graded.waste - 1.0 - review.unplayed;
        graded.luck = if luck.abs() < ROUNDING_ERROR { 0.0 } else { luck };
        review.turns.push(Graded { possible: position.possible(), left, ..graded });
    }

    fn expected<P: Position>(&mut self, position: &P) -> f64
    where
        Self: Solver<P>,
    {
        self.perfect(position).total as f64 / position.possible() as f64
    }

    /// Whether a player who forgets nothing knew the guess to be wrong, and had one that was
    /// better, or as good and possibly right.
    fn is_needless_miss<P: Position>(&mut self, step: &Step<P>) -> bool
    where
        Self: Solver<P>,
    {
        let Some(Recall { position: recalled, .. }) = &step.recall else { return false };
        if recalled.allows(step.guess) {
            return false;
        }
        let best = self.best(recalled);
        recalled.allows(best) || self.after(recalled, step.guess) != self.after(recalled, best)
    }

    /// By the screen or by memory, whichever is kinder, so that neither forgetting nor
    /// remembering is ever punished.
    fn grade_kindly<P: Position, Guess: From<P::Guess>>(&mut self, step: &Step<P>) -> Graded<Guess>
    where
        Self: Solver<P>,
    {
        let Step { position, ref recall, guess, .. } = *step;
        let Some(recall) = recall.as_ref().filter(|recall| recall.position != *position) else {
            let best = self.best(position);
            return self.grade(position, guess, best);
        };
        let best = self.best_recalling(position, &recall.position);
        let by_screen: Graded<Guess> = self.grade(position, guess, best);
        let best = self.best(&recall.position);
        let by_memory: Graded<Guess> = self.grade(&recall.position, guess, best);
        if by_screen.loss <= by_memory.loss {
            by_screen
        } else if by_memory.grade != Grade::Best {
            Graded { reason: Reason::WorseByMemory, ..by_memory }
        } else if recall.has_seen_secret {
            remembered(by_memory, guess.into(), Reason::Seen)
        } else {
            let reason = Reason::Recalled { left: recall.position.possible() };
            remembered(by_memory, guess.into(), reason)
        }
    }

    /// All that can be said of a guess before its answer is known.
    fn grade<P: Position, Guess: From<P::Guess>>(
        &mut self,
        position: &P,
        guess: P::Guess,
        best: P::Guess,
    ) -> Graded<Guess>
    where
        Self: Solver<P>,
    {
        let possible = position.possible();
        let perfect = self.perfect(position);
        let [after_guess, after_best] = [guess, best].map(|guess| self.after(position, guess));
        let made = Shortfall::between(perfect, after_guess);
        let grade = made.grade(Shortfall::between(perfect, after_best), possible);
        let share = |sum: u64| sum as f64 / possible as f64;
        let exact = self.is_exact(position);
        Graded {
            guess: guess.into(),
            best: best.into(),
            possible,
            left: 0,
            weighed: possible,
            waste: share(made.guesses),
            risk: share(made.secrets),
            luck: 0.0,
            loss: if grade == Grade::Best { 0.0 } else { share(made.weight()) },
            grade,
            reason: match grade {
                Grade::Best => Reason::for_best(position, guess, best, exact),
                _ => Reason::for_shortfall(position, (guess, after_guess), (best, after_best)),
            },
            exact,
            tipped: false,
            seen: None,
        }
    }
}

fn remembered<Guess>(graded: Graded<Guess>, best: Guess, reason: Reason) -> Graded<Guess> {
    Graded { best, waste: 0.0, risk: 0.0, loss: 0.0, grade: Grade::Remembered, reason, ..graded }
}
