//! A game, graded one guess at a time.

use super::grade::Shortfall;
use super::{Coach, Grade, Reason, Solver};
use crate::games::grid::Recall;
use crate::games::{Answer, Position};

/// Luck smaller than this is only floating-point error, and is taken as 0.
const ROUNDING_ERROR: f64 = 1e-13;

/// One guess, compared with perfect play. The comparison uses all that the player had been shown,
/// and nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Graded<Guess> {
    /// The guess that the player made.
    pub guess: Guess,
    /// The coach's own choice.
    pub best: Guess,
    /// How many secrets were possible before the guess.
    pub possible: u64,
    /// How many were possible after it: 0 for a find.
    pub left: u64,
    /// How many more guesses the game takes on average because of this one, compared with perfect
    /// play. 0.5 is one extra guess in every two games.
    pub waste: f64,
    /// How much this guess raised the chance of running out of attempts, from 0 to 1.
    pub risk: f64,
    /// The guesses saved because the answer was more helpful than average. Bad luck is negative.
    pub luck: f64,
    /// `waste + RISK_WEIGHT * risk`, which decides the grade. It is 0 for a best guess.
    pub loss: f64,
    pub grade: Grade,
    /// Why the guess got its grade, as figures that `text` turns into a sentence.
    pub reason: Reason,
    /// Whether its figures are proved, and not estimates.
    pub exact: bool,
    /// Whether a tip was taken before it.
    pub tipped: bool,
    /// On the grid, what the misses on earlier numbers had shown that bears on this guess.
    pub recall: Recall,
}

impl<Guess> Graded<Guess> {
    pub fn is_best(&self) -> bool {
        self.grade == Grade::Best
    }

    /// Whether it was an inaccuracy or worse.
    pub fn is_weak(&self) -> bool {
        self.grade > Grade::Good
    }

    /// Whether this is a best guess that followed a tip, so that the player gets no credit for it.
    pub fn is_from_tip(&self) -> bool {
        self.tipped && self.is_best()
    }

    /// Whether it found the secret, though it was a poor bet.
    pub fn is_lucky(&self) -> bool {
        self.left == 0 && self.is_weak()
    }

    /// Whether this is a weak guess that came of forgetting: an earlier miss had shown the target
    /// elsewhere, or another number in the guessed cell.
    pub fn is_lapse(&self) -> bool {
        self.is_weak() && matches!(self.recall, Recall::Target(_) | Recall::GuessedCell(_))
    }

    /// Whether it missed a target that the player had seen.
    pub fn forgets_target(&self) -> bool {
        self.left > 0 && matches!(self.recall, Recall::Target(_))
    }

    /// Whether this is a best guess that the player made without a tip.
    pub fn earns_praise(&self) -> bool {
        self.is_best() && !self.tipped
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review<Guess> {
    /// Every guess of the game, in the order of play.
    pub turns: Vec<Graded<Guess>>,
    /// How many guesses perfect play takes on average. On the grid, it is the sum over the numbers
    /// that were searched for.
    pub par: f64,
    /// How many more guesses perfect play would have needed on average when play stopped. It is 0
    /// after a win.
    pub unplayed: f64,
    /// Whether every figure is proved. On a large board with a compass, some are estimates.
    pub exact: bool,
}

impl<Guess> Review<Guess> {
    pub fn waste(&self) -> f64 {
        self.sum(|turn| turn.waste)
    }

    pub fn luck(&self) -> f64 {
        self.sum(|turn| turn.luck)
    }

    /// Par as a percentage of par plus all the losses, so 100 for perfect play. `Assessment` says
    /// which games have a skill.
    pub fn skill(&self) -> u8 {
        (100.0 * self.par / (self.par + self.sum(|turn| turn.loss))).round() as u8
    }

    /// Against the adversary, the index of the guess that threw a sure win away.
    pub fn slip(&self) -> Option<usize> {
        self.turns.iter().position(|turn| turn.risk == 1.0)
    }

    /// Whether every guess was a best one, made without a tip.
    pub fn is_flawless(&self) -> bool {
        self.turns.iter().all(Graded::earns_praise)
    }

    /// The index of the guess with the highest loss, unless none has any. A tie goes to the first.
    ///
    /// A grid game has a search for each number. There the guess is taken from the search that was
    /// lost, or else from the one with the most misses of a number that the player had seen.
    pub fn costliest(&self) -> Option<usize> {
        let costs = self.turns.split_inclusive(|turn| turn.left == 0).flat_map(|search| {
            let is_unfound = search.last().is_some_and(|last| last.left > 0);
            let forgetful = search.iter().filter(|turn| turn.forgets_target()).count();
            // The misses of a forgotten number all tie, so that the first of them is picked.
            let loss = move |turn: &Graded<Guess>| if forgetful > 0 { 0.0 } else { turn.loss };
            search
                .iter()
                .map(move |turn| (turn.loss > 0.0).then(|| (is_unfound, forgetful, loss(turn))))
        });
        let costly = costs.enumerate().filter_map(|(index, cost)| Some((index, cost?)));
        costly
            .reduce(|most, next| if next.1 > most.1 { next } else { most })
            .map(|(index, _)| index)
    }

    fn sum(&self, figure: impl Fn(&Graded<Guess>) -> f64) -> f64 {
        // Starting from 0 rather than calling `sum`, whose empty total prints as -0.
        self.turns.iter().map(figure).fold(0.0, |total, value| total + value)
    }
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

    /// Adds the next turn to a review. `position` is all that the player had been shown.
    pub fn extend_review<P: Position, Guess: From<P::Guess>>(
        &mut self,
        review: &mut Review<Guess>,
        position: &P,
        guess: P::Guess,
        answer: Answer<P::Clue>,
    ) where
        Self: Solver<P>,
    {
        let graded: Graded<Guess> = self.grade(position, guess);
        let expected = self.expected(position);
        let follows_a_find = review.turns.last().is_some_and(|last| last.left == 0);
        if follows_a_find {
            review.par += expected;
        }
        let after = answer.clue().map(|clue| position.narrowed(guess, clue));
        let left = after.as_ref().map_or(0, Position::possible);
        review.unplayed = after.map_or(0.0, |after| self.expected(&after));
        let luck = expected + graded.waste - 1.0 - review.unplayed;
        let luck = if luck.abs() < ROUNDING_ERROR { 0.0 } else { luck };
        review.turns.push(Graded { left, luck, ..graded });
    }

    fn expected<P: Position>(&mut self, position: &P) -> f64
    where
        Self: Solver<P>,
    {
        self.perfect(position).total as f64 / position.possible() as f64
    }

    /// Grades a guess before its answer is known, so `left` and `luck` are still 0.
    fn grade<P: Position, Guess: From<P::Guess>>(
        &mut self,
        position: &P,
        guess: P::Guess,
    ) -> Graded<Guess>
    where
        Self: Solver<P>,
    {
        let possible = position.possible();
        let best = self.best(position);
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
            recall: Recall::Nothing,
        }
    }
}
