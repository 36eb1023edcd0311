//! A transcript, and the host who gives its answers.

use rand::RngExt;

use super::Mode;
use crate::coach::Sure;
use crate::games::hotcold::Map;
use crate::games::{Answer, GuessOf, HintOf, Outcome, Position, Refusal, Rules, Seed, Transcript};

/// The adversary breaks the tie at each turn with its own stream, from this one up.
const FIRST_TIE_STREAM: u64 = 32;

#[derive(Clone, Debug, PartialEq)]
pub enum Host<Secret> {
    /// The secrets, in the order in which they are to be found.
    Hidden(Vec<Secret>),
    /// It has no secret, and gives the worst answer that is true of one still possible.
    /// The seed settles its ties.
    Adversary(Seed),
}

/// What the adversary wants most of a position. After this, it wants the most secrets left.
pub trait Hardness: Position {
    fn hardness(&self) -> u32;
}

/// An answer that leaves no sure win needs more guesses than any that leaves one.
impl<P: Sure> Hardness for P {
    fn hardness(&self) -> u32 {
        self.needed()
    }
}

/// A board with a compass may be too large to search, so there only the count matters.
impl Hardness for Map {
    fn hardness(&self) -> u32 {
        0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hunt<R: Rules> {
    transcript: Transcript<R>,
    host: Host<GuessOf<R>>,
}

impl<R: Rules<Position: Hardness>> Hunt<R> {
    /// Any hidden secrets must fit the transcript.
    pub fn new(transcript: Transcript<R>, host: Host<GuessOf<R>>) -> Self {
        Self { transcript, host }
    }

    /// A whole game with one hidden secret.
    pub fn hiding(rules: R, secret: GuessOf<R>) -> Self {
        Self::new(Transcript::new(rules), Host::Hidden(vec![secret]))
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

    /// It holds the secrets, so it is for saving and never for showing.
    pub fn host(&self) -> &Host<GuessOf<R>> {
        &self.host
    }

    /// Makes a guess, and gives its answer. A refused one changes nothing.
    pub fn play(&mut self, guess: GuessOf<R>) -> Result<Answer<HintOf<R>>, Refusal> {
        self.transcript.check(guess)?;
        let answer = match &self.host {
            Host::Hidden(secrets) => R::Position::answer(secrets[self.transcript.finds()], guess),
            Host::Adversary(seed) => self.worst_answer(guess, *seed),
        };
        self.transcript.record(guess, answer).map(|()| answer)
    }

    /// Makes a guess again, with the answer that the adversary once gave it.
    pub fn replay(&mut self, guess: GuessOf<R>, answer: Answer<HintOf<R>>) -> Result<(), Refusal> {
        self.transcript.record(guess, answer)
    }

    /// The last secret, once the game is over. The adversary names one that fits every answer.
    pub fn revealed(&self) -> Option<GuessOf<R>> {
        match (self.transcript.outcome(), &self.host) {
            (Outcome::Unfinished, _) => None,
            (Outcome::Won, _) => self.transcript.turns().last().map(|turn| turn.guess),
            (Outcome::Lost, Host::Hidden(secrets)) => Some(secrets[self.transcript.finds()]),
            (Outcome::Lost, Host::Adversary(_)) => self.transcript.position().secrets().next(),
        }
    }

    /// The game as it stood after its first `count` guesses.
    pub fn rewound(&self, count: usize) -> Self {
        Self::new(self.transcript.rewound(count), self.host.clone())
    }

    /// A search from where this one stands, for a secret that `seed` hides afresh.
    pub fn hidden_afresh(&self, seed: Seed) -> Self {
        let start = self.transcript.position().clone();
        let secret = start.nth_possible(seed.stream(0).random_range(0..start.possible()));
        let given = self.transcript.misses().copied().collect();
        let transcript = Transcript::starting_at(self.transcript.rules(), start, given);
        Self::new(transcript, Host::Hidden(vec![secret]))
    }

    fn worst_answer(&self, guess: GuessOf<R>, seed: Seed) -> Answer<HintOf<R>> {
        let position = self.transcript.position();
        let rank = |(hint, left)| (hint, (position.narrowed(guess, hint).hardness(), left));
        let mut misses: Vec<(HintOf<R>, (u32, u64))> = position.misses(guess).map(rank).collect();
        let Some(worst) = misses.iter().map(|&(_, rank)| rank).max() else { return Answer::Found };
        misses.retain(|&(_, rank)| rank == worst);
        let mut rng = seed.stream(FIRST_TIE_STREAM + self.transcript.turns().len() as u64);
        Answer::Miss(misses[rng.random_range(0..misses.len())].0)
    }
}
