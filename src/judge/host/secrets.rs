//! What a host's secrets show when taken together: ends never hidden, or one secret for ever.

use std::collections::BTreeMap;

use super::run::{Run, Sighting};
use super::search::{Spans, coordinates, overlap};
use crate::judge::fault::{Fault, UnusedEnd};
use crate::judge::talk::words;
use crate::judge::trial::Trial;
use crate::judge::verdict::Check;
use crate::play::Guess;

/// A fair host is blamed for bad luck once in this many times.
const ODDS: u64 = 10_000;

/// It takes this many starts to tell that a secret follows the clock, or is printed beforehand.
const TELLING_STARTS: usize = 10;

/// A secret that changes in fewer than one game in this many is taken to follow the clock.
const SELDOM: usize = 5;

pub struct Secrets {
    /// How many secrets the rules allow.
    possible: u64,
    /// The whole range, of a number or of x and y.
    whole: Spans,
    /// The first secret of each run, where it came out.
    firsts: Vec<Option<Guess>>,
    /// What fits the first game of every run since the first secret last changed.
    steady: Spans,
    /// How many times the first secret is known to have changed from one run to the next.
    changes: usize,
    /// How many runs were begun only after a wait for the clock to move on.
    pub clock_waits: usize,
    games: usize,
    /// The later games of a run whose secret surely differed from that of the game before.
    later_changes: usize,
    /// The games that surely had a new secret. Runs that start with the same secret are taken to
    /// have had the same seed, so only the longest of them counts.
    new_secrets: usize,
    /// The most new secrets in any one run since the first secret last changed.
    new_in_steady_runs: usize,
    /// From the least to the greatest value that any secret may have had.
    reach: Option<Spans>,
    /// What fits the last game.
    last: Spans,
    /// The games whose secret differed from that of the game before.
    differing: usize,
    /// The secrets that the first guess hit, among the `differing` games.
    lucky: Vec<Guess>,
    /// For each way of ending a game, whether the next game kept the secret, time after time.
    kept: BTreeMap<Handover, Vec<bool>>,
    /// For each axis, whether the bottom and the top of the range have surely been the secret.
    ends_seen: Vec<[bool; 2]>,
    /// The places among a greeting's numbers that have held the secret every time.
    shown_at: Option<Vec<usize>>,
    /// The line of the last greeting that held the secret at such a place.
    shown_in: String,
}

/// How one game of a run led to the next. A host may pick a new secret on only one of these paths.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Handover {
    follows_win: bool,
    was_offered: bool,
}

/// How many draws make it almost sure that a given one of the `values` comes up: 917 for 100.
pub fn draws_to_see_one_of(values: u64) -> usize {
    (-(ODDS as f64).ln() / (-1.0 / values as f64).ln_1p()).ceil() as usize
}

impl Secrets {
    pub fn new(trial: &Trial) -> Self {
        let whole = vec![trial.range(); if trial.is_hilo() { 1 } else { 2 }];
        Self {
            possible: trial.blank_game().possible(),
            firsts: Vec::new(),
            steady: whole.clone(),
            changes: 0,
            clock_waits: 0,
            games: 0,
            later_changes: 0,
            new_secrets: 0,
            new_in_steady_runs: 0,
            reach: None,
            last: whole.clone(),
            differing: 0,
            lucky: Vec::new(),
            kept: BTreeMap::new(),
            ends_seen: vec![[false; 2]; whole.len()],
            shown_at: None,
            shown_in: String::new(),
            whole,
        }
    }

    /// A fair host repeats its secret this many times in a row less than once in `ODDS`.
    pub fn telling_repeats(&self) -> usize {
        (ODDS - 1).ilog(self.possible.max(2)) as usize + 1
    }

    /// Takes in a run that had no fault.
    pub fn add(&mut self, run: &Run) {
        let Some(first) = run.games.first() else { return };
        self.firsts.push(first.secret);
        let missed = first.last_miss.map(coordinates).unwrap_or_default();
        let has_missed_it = missed.into_iter().map(|value| value..=value).eq(self.steady.clone());
        let still_fits = overlap(&self.steady, &first.spans).filter(|_| !has_missed_it);
        self.steady = still_fits.unwrap_or_else(|| {
            self.changes += 1;
            self.new_in_steady_runs = 0;
            first.spans.clone()
        });
        let pairs = || run.games.iter().zip(&run.games[1..]);
        let new = 1 + pairs().filter(|(a, b)| overlap(&a.spans, &b.spans).is_none()).count();
        self.later_changes += new - 1;
        self.new_secrets += new.saturating_sub(self.new_in_steady_runs);
        self.new_in_steady_runs = self.new_in_steady_runs.max(new);
        pairs().for_each(|(game, next)| self.note_whether_kept(game, next));
        run.games.iter().for_each(|game| self.add_game(game));
        if let Some(secret) = first.secret {
            self.note_where_shown(&run.greeting, secret);
        }
    }

    fn add_game(&mut self, game: &Sighting) {
        self.games += 1;
        if overlap(&self.last, &game.spans).is_none() {
            self.differing += 1;
            self.lucky.extend(game.secret.filter(|_| game.was_won_at_once));
        }
        self.last.clone_from(&game.spans);
        for ((seen, span), whole) in self.ends_seen.iter_mut().zip(&game.spans).zip(&self.whole) {
            seen[0] |= span.end() == whole.start();
            seen[1] |= span.start() == whole.end();
        }
        // Such a game's wide span would hide a range that is too narrow. Only those in the first
        // runs are left out, so that plenty of games remain.
        if game.was_cut_short && self.firsts.len() <= TELLING_STARTS {
            return;
        }
        let reach = self.reach.get_or_insert_with(|| game.spans.clone());
        for (reach, span) in reach.iter_mut().zip(&game.spans) {
            *reach = *reach.start().min(span.start())..=*reach.end().max(span.end());
        }
    }

    fn note_whether_kept(&mut self, game: &Sighting, next: &Sighting) {
        let is_kept = game.secret.is_some() && game.secret == next.secret;
        if is_kept || overlap(&game.spans, &next.spans).is_none() {
            let handover = Handover { follows_win: game.is_won, was_offered: game.ends_with_offer };
            self.kept.entry(handover).or_default().push(is_kept);
        }
    }

    fn note_where_shown(&mut self, greeting: &str, secret: Guess) {
        let (numbers, secret) = (words::numbers(greeting), coordinates(secret));
        let places = self.shown_at.get_or_insert_with(|| (0..numbers.len()).collect());
        places.retain(|&place| numbers.get(place..).is_some_and(|it| it.starts_with(&secret)));
        if let Some(&place) = places.first() {
            let line_of_each = |line| std::iter::repeat_n(line, words::numbers(line).len());
            let line = greeting.lines().flat_map(line_of_each).nth(place);
            self.shown_in = line.unwrap_or_default().into();
        }
    }

    /// The checks that these secrets have passed, apart from the range.
    pub fn checked(&self) -> impl Iterator<Item = Check> {
        let after_wins = || self.kept.iter().filter(|(handover, _)| handover.follows_win);
        let is_renewed =
            after_wins().count() > 0 && after_wins().all(|(_, it)| it.contains(&false));
        let checks = [
            (Check::FreshSecret, self.changes > 0),
            (Check::HiddenSecret, self.shown_at.as_ref().is_some_and(Vec::is_empty)),
            (Check::Replay, is_renewed),
        ];
        checks.into_iter().filter_map(|(check, is_made)| is_made.then_some(check))
    }

    /// Whether each end of the range has surely been the secret.
    pub fn has_seen_the_ends(&self) -> bool {
        self.ends_seen.iter().all(|&seen| seen == [true; 2])
    }

    /// Where the secret must be, while every run so far may have begun with the same one.
    pub fn lead(&self) -> Option<Spans> {
        (self.changes == 0 && self.possible > 1).then(|| self.steady.clone())
    }

    /// A first secret that has come out.
    pub fn found(&self) -> Option<Guess> {
        self.firsts.iter().find_map(|&secret| secret)
    }

    /// How many of the games drew their secret afresh.
    pub fn draws(&self) -> usize {
        if self.follows_the_clock() {
            self.new_secrets
        } else if self.later_games_vary() {
            self.games
        } else {
            self.firsts.len() + self.later_changes
        }
    }

    /// Whether the later games of a run have secrets of their own. A host may instead offer more
    /// guesses at a secret that was not found.
    pub fn later_games_vary(&self) -> bool {
        self.later_changes * SELDOM >= self.games - self.firsts.len()
    }

    /// Whether runs share their first secret far more often than chance would have it.
    pub fn follows_the_clock(&self) -> bool {
        // With fewer secrets than this, a fair host often repeats itself.
        const FEWEST_POSSIBLE: u64 = 4;
        let runs = self.firsts.len();
        if runs < TELLING_STARTS || self.possible < FEWEST_POSSIBLE {
            return false;
        }
        let mut seen: Vec<Vec<i64>> =
            self.firsts.iter().flatten().copied().map(coordinates).collect();
        seen.sort();
        seen.dedup();
        let repeats = self.firsts.windows(2).filter(|it| it[0].is_some() && it[0] == it[1]).count();
        let chance = 1.0 / seen.len().max(1) as f64;
        let expected = (runs - 1) as f64 * chance;
        let deviation = (expected * (1.0 - chance)).sqrt();
        let often_repeats = repeats * 4 > runs && repeats as f64 > expected + 5.0 * deviation;
        let seldom_changes = self.changes * SELDOM < runs;
        often_repeats || seldom_changes
    }

    /// A fault that more games would not change.
    pub fn sure_fault(&self) -> Option<Fault> {
        let repeats = self.telling_repeats();
        let is_fixed = self.lead().is_some() && self.clock_waits >= repeats;
        if let Some(secret) = self.found().filter(|_| is_fixed) {
            return Some(Fault::FixedSecret(secret));
        }
        let known = || self.firsts.iter().flatten();
        let is_shown = self.shown_at.as_ref().is_some_and(|places| !places.is_empty());
        if is_shown && self.changes > 0 && known().count() >= TELLING_STARTS {
            return Some(Fault::ShowsSecret(self.shown_in.clone()));
        }
        let is_always =
            |kept: &[bool]| kept.len() >= repeats.max(TELLING_STARTS) && !kept.contains(&false);
        if let Some((handover, _)) = self.kept.iter().find(|(_, kept)| is_always(kept))
            && self.changes > 0
            && !self.follows_the_clock()
        {
            let is_new_game = handover.was_offered || !handover.follows_win;
            return Some(Fault::KeptSecret { is_new_game });
        }
        self.too_lucky()
    }

    /// A host that calls wrong guesses right may never contradict itself, but is beaten too often.
    fn too_lucky(&self) -> Option<Fault> {
        // Three times the expected number of lucky first guesses, plus 12. A fair host passes
        // that far less often than once in `ODDS`.
        let most = 3 * self.differing / (self.possible.max(2) - 1) as usize + 12;
        let is_varied = self.lucky.windows(2).any(|pair| pair[0] != pair[1]);
        (self.lucky.len() > most && is_varied).then_some(Fault::WonTooOften(self.lucky.len()))
    }

    /// An end of the range that no secret has had so far.
    pub fn gap(&self) -> Option<UnusedEnd> {
        let mut axes = self.reach.as_ref()?.iter().zip(&self.whole).enumerate();
        let (axis, (reach, whole)) = axes.find(|(_, (reach, whole))| reach != whole)?;
        let end = *if reach.end() < whole.end() { whole.end() } else { whole.start() };
        Some(UnusedEnd { axis, end, reach: reach.clone() })
    }
}
