//! The methods that a `Hunt` has on any board, as one trait object. `Game` dereferences to it.

use super::{Answer, Clue, Guess, Host, Hunt};
use crate::coach::{Coach, Hardness, Review, Solver, Tip};
use crate::games::{self, ClueOf, GuessOf, Outcome, Position, Refusal, Rules, Seed, Split};

pub trait AnyHunt {
    /// Reads a guess as people type it, and checks that it is on the board.
    fn read(&self, text: &str) -> Result<Guess, Refusal>;

    /// Refuses a guess that may not be made now.
    fn check(&self, guess: Guess) -> Result<(), Refusal>;

    /// The host's answer to a legal `guess`.
    fn ask_host(&self, guess: Guess) -> Result<Answer, Refusal>;

    /// Adds a guess with its answer, unless no secret could give that answer.
    fn record(&mut self, guess: Guess, answer: Answer) -> Result<(), Refusal>;

    /// Takes back all but the first `count` guesses.
    fn rewind(&mut self, count: usize);

    /// Starts a new hunt from this position, for a secret that `seed` picks.
    fn hide_afresh(&mut self, seed: Seed);

    fn has_adversary(&self) -> bool;

    fn outcome(&self) -> Outcome;

    /// The secret, once the game is over. On the grid it is the cell of the last number sought.
    fn revealed(&self) -> Option<Guess>;

    fn guess_count(&self) -> usize;

    /// Guess number `index`, counted from 0.
    fn guess(&self, index: usize) -> Guess;

    /// The answer to guess number `index`, counted from 0.
    fn answer(&self, index: usize) -> Answer;

    /// The misses that were on the board before the first guess.
    fn given(&self) -> Vec<(Guess, Clue)>;

    /// How many secrets have been found.
    fn finds(&self) -> usize;

    /// Whether `guess` has already missed the present secret.
    fn has_missed(&self, guess: Guess) -> bool;

    /// The guesses left, where they are limited.
    fn tries(&self) -> Option<u32>;

    /// How many secrets fit every clue so far.
    fn possible(&self) -> u64;

    /// One of the possible secrets, by a number below their count.
    fn nth_possible(&self, n: u64) -> Guess;

    /// Each clue that `guess` could get, and how many secrets would give it.
    fn clues(&self, guess: Guess) -> Vec<(Clue, u64)>;

    /// Whether `secret` fits every clue so far.
    fn allows(&self, secret: Guess) -> bool;

    /// The fewest guesses that are sure to find the secret. With a compass it is always 0, since
    /// the search could take too long.
    fn hardness(&self) -> u32;

    /// A best guess, going only by what is on the screen now and not by numbers that earlier misses
    /// showed. A finished game has none.
    fn tip_by_screen(&self, coach: &mut Coach) -> Option<Tip<Guess>>;

    /// A review that starts from the present position, and has no turn yet.
    fn open_review(&self, coach: &mut Coach) -> Review<Guess>;

    /// Adds to `review` the grade of the next guess, going by the screen alone.
    fn grade_by_screen(
        &self,
        coach: &mut Coach,
        review: &mut Review<Guess>,
        guess: Guess,
        answer: Answer,
    ) -> Result<(), Refusal>;

    fn guesses(&self) -> Vec<Guess> {
        (0..self.guess_count()).map(|index| self.guess(index)).collect()
    }

    /// The possible secrets, for a position small enough to list.
    fn secrets(&self) -> Vec<Guess> {
        (0..self.possible()).map(|n| self.nth_possible(n)).collect()
    }

    /// Whether `guess` is legal, though it has already missed the present secret.
    fn repeats(&self, guess: Guess) -> bool {
        self.has_missed(guess) && self.check(guess).is_ok()
    }

    /// How `guess` would divide what is possible, if it is a new and legal one.
    /// It needs no search, so it can follow a cursor.
    fn split(&self, guess: Guess) -> Option<Split> {
        if self.has_missed(guess) || self.check(guess).is_err() {
            return None;
        }
        let groups = self.clues(guess).into_iter().map(|(_, count)| count).collect();
        Some(Split { finds: self.allows(guess), groups })
    }
}

impl<R: Rules<Position: Hardness>> AnyHunt for Hunt<R>
where
    Guess: From<GuessOf<R>> + TryInto<GuessOf<R>, Error = Refusal>,
    Clue: From<ClueOf<R>> + TryInto<ClueOf<R>, Error = Refusal>,
    Coach: Solver<R::Position>,
{
    fn read(&self, text: &str) -> Result<Guess, Refusal> {
        self.transcript().rules().read(text).map(Guess::from)
    }

    fn check(&self, guess: Guess) -> Result<(), Refusal> {
        self.transcript().check(guess.try_into()?)
    }

    fn ask_host(&self, guess: Guess) -> Result<Answer, Refusal> {
        self.check(guess)?;
        Ok(self.host_answer(guess.try_into()?).map(Clue::from))
    }

    fn record(&mut self, guess: Guess, answer: Answer) -> Result<(), Refusal> {
        self.transcript_mut().record(guess.try_into()?, own_answer(answer)?)
    }

    fn rewind(&mut self, count: usize) {
        *self.transcript_mut() = self.transcript().rewound(count);
    }

    fn hide_afresh(&mut self, seed: Seed) {
        *self = self.hidden_afresh(self.transcript().position(), seed);
    }

    fn has_adversary(&self) -> bool {
        matches!(self.host(), Host::Adversary(_))
    }

    fn outcome(&self) -> Outcome {
        self.transcript().outcome()
    }

    fn revealed(&self) -> Option<Guess> {
        self.revealed_secret().map(Guess::from)
    }

    fn guess_count(&self) -> usize {
        self.transcript().turns().len()
    }

    fn guess(&self, index: usize) -> Guess {
        self.transcript().turns()[index].guess.into()
    }

    fn answer(&self, index: usize) -> Answer {
        self.transcript().turns()[index].answer.map(Clue::from)
    }

    fn given(&self) -> Vec<(Guess, Clue)> {
        self.transcript().given_clues().map(|(guess, clue)| (guess.into(), clue.into())).collect()
    }

    fn finds(&self) -> usize {
        self.transcript().finds()
    }

    fn has_missed(&self, guess: Guess) -> bool {
        self.transcript().misses().any(|turn| Guess::from(turn.guess) == guess)
    }

    fn tries(&self) -> Option<u32> {
        self.transcript().position().tries()
    }

    fn possible(&self) -> u64 {
        self.transcript().position().possible()
    }

    fn nth_possible(&self, n: u64) -> Guess {
        self.transcript().position().nth_possible(n).into()
    }

    fn clues(&self, guess: Guess) -> Vec<(Clue, u64)> {
        let Ok(guess) = guess.try_into() else { return Vec::new() };
        let misses = self.transcript().position().misses(guess);
        misses.map(|(clue, count)| (clue.into(), count)).collect()
    }

    fn allows(&self, secret: Guess) -> bool {
        secret.try_into().is_ok_and(|secret| self.transcript().position().allows(secret))
    }

    fn hardness(&self) -> u32 {
        self.transcript().position().hardness()
    }

    fn tip_by_screen(&self, coach: &mut Coach) -> Option<Tip<Guess>> {
        if self.outcome().is_over() {
            return None;
        }
        Some(coach.tip(self.transcript().position()))
    }

    fn open_review(&self, coach: &mut Coach) -> Review<Guess> {
        coach.open_review(self.transcript().position())
    }

    fn grade_by_screen(
        &self,
        coach: &mut Coach,
        review: &mut Review<Guess>,
        guess: Guess,
        answer: Answer,
    ) -> Result<(), Refusal> {
        let position = self.transcript().position();
        coach.extend_review(review, position, guess.try_into()?, own_answer(answer)?);
        Ok(())
    }
}

/// Converts `answer` to one board's own type of clue. A clue of another board is refused.
pub(super) fn own_answer<Own>(answer: Answer) -> Result<games::Answer<Own>, Refusal>
where
    Clue: TryInto<Own, Error = Refusal>,
{
    match answer {
        Answer::Found => Ok(games::Answer::Found),
        Answer::Miss(clue) => clue.try_into().map(games::Answer::Miss),
    }
}
