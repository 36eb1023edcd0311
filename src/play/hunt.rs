//! A transcript, and the host who gives its answers.

use rand::RngExt;

use super::Mode;
use crate::coach::Hardness;
use crate::games::{Answer, ClueOf, GuessOf, Outcome, Position, Rules, Seed, Transcript};

/// When several answers to guess number `n` are equally bad, the adversary picks one with the
/// random stream `FIRST_TIE_STREAM + n`.
const FIRST_TIE_STREAM: u64 = 32;

/// Who answers the guesses.
#[derive(Clone, Debug, PartialEq)]
pub enum Host<Secret> {
    /// It has hidden this secret. On the grid, that is the cell of the next number to find.
    Hidden(Secret),
    /// The host has no secret, and gives the worst answer that some possible secret would give. The
    /// seed picks between answers that are equally bad.
    Adversary(Seed),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hunt<R: Rules> {
    transcript: Transcript<R>,
    host: Host<GuessOf<R>>,
}

impl<R: Rules<Position: Hardness>> Hunt<R> {
    /// A hidden secret must fit the transcript.
    pub fn new(transcript: Transcript<R>, host: Host<GuessOf<R>>) -> Self {
        Self { transcript, host }
    }

    /// A whole game with one hidden secret.
    pub fn hiding(rules: R, secret: GuessOf<R>) -> Self {
        Self::new(Transcript::new(rules), Host::Hidden(secret))
    }

    /// A whole game that hides `secret`, unless `mode` has the adversary answer in its place.
    pub fn dealt(rules: R, mode: Mode, secret: GuessOf<R>, seed: Seed) -> Self {
        if mode.has_adversary() {
            Self::new(Transcript::new(rules), Host::Adversary(seed))
        } else {
            Self::hiding(rules, secret)
        }
    }

    pub fn transcript(&self) -> &Transcript<R> {
        &self.transcript
    }

    /// The host knows the secret, so this is for saving a game and never for showing one.
    pub fn host(&self) -> &Host<GuessOf<R>> {
        &self.host
    }

    pub(super) fn transcript_mut(&mut self) -> &mut Transcript<R> {
        &mut self.transcript
    }

    /// Has the host answer for `secret` from now on.
    pub(super) fn hide(&mut self, secret: GuessOf<R>) {
        self.host = Host::Hidden(secret);
    }

    /// What the host says to a legal `guess`.
    pub(super) fn host_answer(&self, guess: GuessOf<R>) -> Answer<ClueOf<R>> {
        match self.host {
            Host::Hidden(secret) => R::Position::answer(secret, guess),
            Host::Adversary(seed) => self.worst_answer(guess, seed),
        }
    }

    /// The last secret, once the game is over. The adversary names one that fits every answer.
    pub fn revealed_secret(&self) -> Option<GuessOf<R>> {
        match (self.transcript.outcome(), &self.host) {
            (Outcome::Unfinished, _) => None,
            (Outcome::Won, _) => self.transcript.turns().last().map(|turn| turn.guess),
            (Outcome::Lost, Host::Hidden(secret)) => Some(*secret),
            (Outcome::Lost, Host::Adversary(_)) => self.transcript.position().secrets().next(),
        }
    }

    /// A new hunt from this position, for one of the secrets that `known` allows. `seed` picks it.
    pub(super) fn hidden_afresh(&self, known: &R::Position, seed: Seed) -> Self {
        let start = self.transcript.position().clone();
        let secret = known.nth_possible(seed.stream(0).random_range(0..known.possible()));
        let given = self.transcript.misses().copied().collect();
        let transcript = Transcript::starting_at(self.transcript.rules(), start, given);
        Self::new(transcript, Host::Hidden(secret))
    }

    fn worst_answer(&self, guess: GuessOf<R>, seed: Seed) -> Answer<ClueOf<R>> {
        let position = self.transcript.position();
        let rank = |(clue, left)| (clue, (position.narrowed(guess, clue).hardness(), left));
        let mut misses: Vec<(ClueOf<R>, (u32, u64))> = position.misses(guess).map(rank).collect();
        let Some(worst) = misses.iter().map(|&(_, rank)| rank).max() else { return Answer::Found };
        misses.retain(|&(_, rank)| rank == worst);
        let mut rng = seed.stream(FIRST_TIE_STREAM + self.transcript.turns().len() as u64);
        Answer::Miss(misses[rng.random_range(0..misses.len())].0)
    }
}
