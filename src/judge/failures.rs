//! The games that a program failed, in either role. Only a few are kept whole, to save memory.

use std::collections::BTreeMap;

use super::fault::Fault;
use super::verdict::Verdict;

/// The first this many failed games are kept.
pub const FAILURES_KEPT: usize = 20;

/// A game with a fault.
pub trait Failed: Clone {
    /// Games with one verdict and one `Sign` are likely to share a bug.
    type Sign: Ord;

    fn fault(&self) -> &Fault;

    fn sign(&self) -> Option<Self::Sign>;

    /// Among games with the same verdict and sign, the report shows the shortest.
    fn length(&self) -> impl Ord;
}

pub struct Failures<Game: Failed> {
    /// The first few, by their place among the games.
    first: BTreeMap<usize, Game>,
    /// How many games are alike, and the one to show for them.
    alike: BTreeMap<Likeness<Game::Sign>, (usize, Game)>,
}

/// A fault's rank and verdict, and its game's sign.
type Likeness<Sign> = (u8, Verdict, Option<Sign>);

impl<Game: Failed> Default for Failures<Game> {
    fn default() -> Self {
        Self { first: BTreeMap::new(), alike: BTreeMap::new() }
    }
}

impl<Game: Failed> Failures<Game> {
    pub fn add(&mut self, place: usize, game: Game) {
        self.first.insert(place, game.clone());
        if self.first.len() > FAILURES_KEPT {
            self.first.pop_last();
        }
        let likeness = (game.fault().rank(), game.fault().verdict(), game.sign());
        let (count, shown) = self.alike.entry(likeness).or_insert_with(|| (0, game.clone()));
        *count += 1;
        if game.length() < shown.length() {
            *shown = game;
        }
    }

    pub fn first(&self) -> impl Iterator<Item = &Game> {
        self.first.values()
    }

    /// One game of each kind.
    pub fn examples(&self) -> impl Iterator<Item = &Game> {
        self.alike.values().map(|(_, game)| game)
    }

    pub fn total(&self) -> usize {
        self.alike.values().map(|(count, _)| count).sum()
    }

    pub fn by_verdict(&self) -> BTreeMap<Verdict, usize> {
        let mut counts = BTreeMap::new();
        for ((_, verdict, _), (count, _)) in &self.alike {
            *counts.entry(*verdict).or_default() += count;
        }
        counts
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.by_verdict().get(&verdict).copied().unwrap_or(0)
    }

    /// The game to show: it has the highest rank, then the commonest verdict and sign.
    pub fn typical(&self) -> Option<&Game> {
        let typical = self.alike.iter().max_by_key(|((rank, verdict, sign), (count, _))| {
            let with_verdict = self.count(*verdict);
            // A sign that under a third of those games have is taken for chance.
            let is_telling = sign.is_some() && count * 3 >= with_verdict;
            (*rank, with_verdict, is_telling, *count)
        });
        typical.map(|(_, (_, game))| game)
    }
}
