//! What a host's secrets show when taken together: ends never hidden, or one secret for ever.

use std::ops::RangeInclusive;

use super::cause::pick_advice;
use super::failure::Failure;
use super::run::Run;
use crate::judge::language::{Idiom, Language, with_code};
use crate::judge::trial::Trial;
use crate::judge::verdict::Verdict;
use crate::play::Guess;
use crate::text::words::{GAME, grouped};

/// A fair host is blamed for bad luck once in this many times.
const ODDS: u64 = 10_000;

const MOST_GAMES: usize = 1000;

const SEED: Idiom = &[
    (Language::C, "srand(time(NULL))"),
    (Language::Java, "new Random()"),
    (Language::Python, "random.seed()"),
    (Language::Cpp, "srand(time(nullptr))"),
];

pub struct Secrets {
    /// How many secrets the rules allow.
    possible: u64,
    /// The first secret of each run, where it came out.
    firsts: Vec<Option<Guess>>,
    /// For a number, or for x and for y: the least and the greatest that a secret may have had.
    reach: Vec<RangeInclusive<i64>>,
    /// What the hints of the last run left of its secret.
    last_spans: Vec<RangeInclusive<i64>>,
    /// How many runs surely had another secret than the run before.
    pub changes: usize,
    /// The secrets, each new, that the first guess hit.
    lucky: Vec<Guess>,
    /// For each game that it offered, whether the secret was that of the game before.
    replays: Vec<bool>,
    /// How many games were put off until the clock had ticked.
    pub clock_ticks: usize,
    greeting: String,
}

/// The draws after which one of `values` has almost surely come up.
fn draws_to_see_one_of(values: u64) -> usize {
    (-(ODDS as f64).ln() / (-1.0 / values as f64).ln_1p()).ceil() as usize
}

impl Secrets {
    pub fn new(trial: &Trial) -> Self {
        let possible = trial.blank_game().possible();
        Self {
            possible,
            firsts: Vec::new(),
            reach: Vec::new(),
            last_spans: Vec::new(),
            changes: 0,
            lucky: Vec::new(),
            replays: Vec::new(),
            clock_ticks: 0,
            greeting: String::new(),
        }
    }

    pub fn games_to_play(&self, trial: &Trial) -> usize {
        let enough = draws_to_see_one_of(self.possible).max(self.repeats_to_be_sure() + 1);
        enough.min(trial.most_games.unwrap_or(MOST_GAMES))
    }

    /// How many times running a fair host almost surely does not repeat its secret.
    pub fn repeats_to_be_sure(&self) -> usize {
        (ODDS - 1).ilog(self.possible.max(2)) as usize + 1
    }

    pub fn add(&mut self, run: &Run) {
        if self.firsts.is_empty() {
            self.reach.clone_from(&run.spans);
            self.greeting.clone_from(&run.greeting);
        }
        self.firsts.push(run.secret);
        let mut pairs = self.last_spans.iter().zip(&run.spans);
        let is_apart = pairs.any(|(a, b)| a.end() < b.start() || b.end() < a.start());
        self.changes += usize::from(is_apart);
        self.lucky.extend(run.secret.filter(|_| is_apart && run.was_won_at_once));
        self.last_spans.clone_from(&run.spans);
        for (reach, span) in self.reach.iter_mut().zip(&run.spans) {
            *reach = *reach.start().min(span.start())..=*reach.end().max(span.end());
        }
        self.replays
            .extend(run.secret.zip(run.second_secret).map(|(first, second)| first == second));
    }

    /// The secret of every game so far, if they all had the same.
    fn only_one(&self) -> Option<Guess> {
        let first = (*self.firsts.first()?)?;
        (self.possible > 1 && self.firsts.iter().all(|&secret| secret == Some(first)))
            .then_some(first)
    }

    /// How many games had the secret of the game before.
    fn repeats(&self) -> usize {
        self.firsts.windows(2).filter(|pair| pair[0].is_some() && pair[0] == pair[1]).count()
    }

    /// Whether secrets come in runs, far more than chance would give, as they do from a clock.
    fn follows_the_clock(&self) -> bool {
        let mut seen: Vec<Guess> = Vec::new();
        for &secret in self.firsts.iter().flatten() {
            if !seen.contains(&secret) {
                seen.push(secret);
            }
        }
        let chance = 1.0 / seen.len().max(1) as f64;
        let expected = (self.firsts.len() - 1) as f64 * chance;
        let is_beyond_chance =
            self.repeats() as f64 > expected + 3.0 * (expected * (1.0 - chance)).sqrt();
        let seldom_changes = self.changes * 4 < self.firsts.len();
        let often_repeats = self.repeats() * 4 > self.firsts.len();
        self.clock_ticks > 0 || seldom_changes || (is_beyond_chance && often_repeats)
    }

    /// Any fault that is sure. What the games were too few to settle goes into `notes`.
    pub fn failure(&self, trial: &Trial, notes: &mut Vec<String>) -> Option<Failure> {
        let games = GAME.count(self.firsts.len() as u64);
        let is_sure = |repeats: usize| repeats >= self.repeats_to_be_sure() && self.possible > 1;
        if let Some(secret) = self.only_one().filter(|_| is_sure(self.clock_ticks)) {
            let account =
                format!("It hid {secret} in all {games}, though some were seconds apart.");
            let fix = "Pick the secret at random, with a seed that is new at each start";
            let failure = Failure::new(Verdict::SameSecret, account, Vec::new());
            return Some(failure.advising(with_code(fix, SEED, trial.program.language())));
        }
        if is_sure(self.replays.len())
            && !self.replays.contains(&false)
            && !self.follows_the_clock()
        {
            let account = "In a second game it keeps the secret of the first.".into();
            let failure = Failure::new(Verdict::SameSecret, account, Vec::new());
            return Some(
                failure.advising("Pick a new secret for each game, or stop once it is found."),
            );
        }
        self.too_lucky().or_else(|| self.narrow_range(trial, notes))
    }

    /// A host that calls wrong guesses right may never contradict itself, but is beaten too often.
    fn too_lucky(&self) -> Option<Failure> {
        // A fair host passes three times its share, and a dozen more, far less often than `ODDS`.
        let most = 3 * self.changes / (self.possible.max(2) - 1) as usize + 12;
        let is_varied = self.lucky.windows(2).any(|pair| pair[0] != pair[1]);
        if self.lucky.len() <= most || !is_varied {
            return None;
        }
        let times = grouped(self.lucky.len() as u64);
        let account = format!("It called the first guess right at least {times} times.");
        let fix = "Call a guess right only if it equals the secret: `==`, not `=`, `<=` or `>=`.";
        Some(Failure::new(Verdict::WrongHint, account, Vec::new()).advising(fix))
    }

    fn narrow_range(&self, trial: &Trial, notes: &mut Vec<String>) -> Option<Failure> {
        let (low, high) = trial.range().into_inner();
        let names: &[&str] = if trial.is_hilo() { &[""] } else { &["x = ", "y = "] };
        let (name, reach) =
            names.iter().zip(&self.reach).find(|(_, reach)| **reach != trial.range())?;
        let end = if *reach.end() < high { high } else { low };
        let games = GAME.count(self.firsts.len() as u64);
        let needed = draws_to_see_one_of(high.abs_diff(low) + 1);
        let is_clocked = self.follows_the_clock();
        let draws = if is_clocked { self.changes + 1 } else { self.firsts.len() };
        if draws < needed {
            let why = match is_clocked && self.firsts.len() > self.repeats_to_be_sure() {
                true => "Its secret seldom changed, as when the seed is the clock.".into(),
                false => format!("That takes {}.", GAME.count(needed as u64)),
            };
            notes.push(format!(
                "The judge could not establish that it ever hides {name}{}. {why}",
                grouped(end)
            ));
            return None;
        }
        let [least, most, missing] = [*reach.start(), *reach.end(), end].map(grouped);
        let account = format!(
            "In {games} it never hid {name}{missing}. Its secrets went from {name}{least} to {most}."
        );
        Some(match trial.other_range(&self.greeting).filter(|stated| !stated.contains(&end)) {
            Some(stated) => {
                let account =
                    format!("{account} It speaks of {} to {}.", stated.start(), stated.end());
                Failure::new(Verdict::Unclear, account, Vec::new())
                    .advising(trial.range_advice(&stated))
            }
            None => {
                Failure::new(Verdict::NarrowRange, account, Vec::new()).advising(pick_advice(trial))
            }
        })
    }
}
