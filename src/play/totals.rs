//! The overall results of one run.

use std::collections::BTreeMap;

use super::{Game, Kind};
use crate::games::Outcome;

/// Sums over some finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub guesses: u64,
    pub wins: u64,
    pub score: u128,
    /// The fewest guesses in a win.
    pub best_game: Option<u64>,
}

impl Tally {
    pub fn add(&mut self, game: &Game) {
        let guesses = game.guess_count() as u64;
        self.games += 1;
        self.guesses += guesses;
        self.score += u128::from(game.score().unwrap_or(0));
        if game.outcome() == Outcome::Won {
            self.wins += 1;
            self.best_game = Some(self.best_game.map_or(guesses, |best| best.min(guesses)));
        }
    }

    /// Each result's name and value. Hot and Cold can be neither lost nor scored.
    pub fn results(&self, kind: Kind) -> Vec<(&'static str, String)> {
        // In whole tenths, since a float would round some halves down.
        let tenths = (20 * self.guesses + self.games).checked_div(2 * self.games).unwrap_or(0);
        let mut results = vec![
            ("Games played", self.games.to_string()),
            ("Total guesses", self.guesses.to_string()),
            ("Guesses/game", format!("{}.{}", tenths / 10, tenths % 10)),
            ("Best game", self.best_game.map_or("none".into(), |best| best.to_string())),
        ];
        if kind != Kind::HotCold {
            results.push(("Games won", self.wins.to_string()));
            results.push(("Total score", self.score.to_string()));
        }
        results
    }
}

/// The games finished since the program started.
#[derive(Debug, Default)]
pub struct Totals {
    tallies: BTreeMap<Kind, Tally>,
    /// Each game's kind, outcome and number of guesses, oldest first.
    games: Vec<(Kind, Outcome, u64)>,
}

impl Totals {
    pub fn add(&mut self, game: &Game) {
        self.tallies.entry(game.kind()).or_default().add(game);
        self.games.push((game.kind(), game.outcome(), game.guess_count() as u64));
    }

    /// The kinds of game that were played, with their tallies.
    pub fn tallies(&self) -> impl ExactSizeIterator<Item = (Kind, Tally)> {
        self.tallies.iter().map(|(&kind, &tally)| (kind, tally))
    }

    /// The outcome and the number of guesses of each game of one kind, oldest first.
    pub fn games(&self, kind: Kind) -> Vec<(Outcome, u64)> {
        let of_kind = self.games.iter().filter(|game| game.0 == kind);
        of_kind.map(|&(_, outcome, guesses)| (outcome, guesses)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_per_game_round_halves_up() {
        for (guesses, games, shown) in
            [(21, 4, "5.3"), (16, 3, "5.3"), (23, 20, "1.2"), (0, 0, "0.0")]
        {
            let results = Tally { games, guesses, ..Tally::default() }.results(Kind::HiLo);
            assert_eq!((results[2].1.as_str(), results[3].1.as_str()), (shown, "none"));
        }
    }
}
