//! Statistics over every saved game, built up one game at a time.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Finished, Kind, Run, Settings, Tally};
use crate::games::Outcome;

/// How a game bettered all the earlier ones like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    FirstWin,
    FewestGuesses,
    HighestScore,
    LongestRun,
}

/// One row of the list of past games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastGame {
    /// Where the history holds the whole game.
    pub place: u64,
    pub time: Timestamp,
    pub settings: Settings,
    pub outcome: Outcome,
    pub guesses: u32,
    pub skill: u8,
    pub practice: bool,
    pub daily: bool,
    pub best: Option<Best>,
}

/// The games that count, for one choice of settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub tally: Tally,
    pub best_score: Option<u64>,
    /// Each game's skill, oldest first.
    pub skills: Vec<u8>,
    /// The guesses in each win, and the sum of those games' pars.
    wins: Vec<u32>,
    par_of_wins: f64,
}

impl Group {
    /// The average guesses and the average par, over the wins. A loss stops short, so
    /// counting its guesses would flatter the player.
    pub fn average_and_par(&self) -> Option<(f64, f64)> {
        let (count, guesses) = (self.wins.len() as f64, self.wins.iter().copied().map(f64::from));
        (count > 0.0).then(|| (guesses.sum::<f64>() / count, self.par_of_wins / count))
    }

    pub fn average_skill(&self) -> f64 {
        mean(&self.skills)
    }

    /// For each number of guesses, the wins that took so many.
    pub fn histogram(&self) -> BTreeMap<u32, u64> {
        let mut histogram = BTreeMap::new();
        self.wins.iter().for_each(|&guesses| *histogram.entry(guesses).or_default() += 1);
        histogram
    }

    /// Skill from the first game to the last, averaged down to `points` values at most.
    pub fn trend(&self, points: usize) -> Vec<u8> {
        let (games, points) = (self.skills.len(), points.min(self.skills.len()));
        let slice =
            |point: usize| &self.skills[point * games / points..(point + 1) * games / points];
        (0..points).map(|point| mean(slice(point)).round() as u8).collect()
    }

    fn add(&mut self, finished: &Finished) -> Option<Best> {
        let round = &finished.round;
        let fewest = self.tally.best_game;
        let highest = self.best_score;
        self.tally.add(round);
        self.best_score = self.best_score.max(round.own_score());
        self.skills.push(finished.skill);
        if round.outcome() == Outcome::Won {
            self.wins.push(round.game.guess_count() as u32);
            self.par_of_wins += finished.par;
        }
        if fewest != self.tally.best_game {
            Some(if fewest.is_none() { Best::FirstWin } else { Best::FewestGuesses })
        } else if highest.is_some() && highest != self.best_score {
            Some(Best::HighestScore)
        } else {
            None
        }
    }
}

fn mean(values: &[u8]) -> f64 {
    values.iter().copied().map(f64::from).sum::<f64>() / values.len().max(1) as f64
}

#[derive(Debug, Default)]
pub struct Lifetime {
    /// Every game, practice too, oldest first.
    pub games: Vec<PastGame>,
    pub groups: BTreeMap<Settings, Group>,
    /// The most endgames solved in one run, finished or not.
    pub best_run: u32,
    /// How much of the history this covers, in bytes and in lines.
    pub bytes_read: u64,
    pub lines_read: u64,
    dailies: HashSet<(Date, Kind)>,
}

impl Lifetime {
    pub fn add(&mut self, finished: &Finished, place: u64) {
        let round = &finished.round;
        // In the first release, two windows could each finish the same daily.
        let is_repeat =
            round.daily().is_some_and(|date| !self.dailies.insert((date, round.kind())));
        let practice = round.practice.is_some() || is_repeat;
        let best = if practice { None } else { self.count(finished) };
        self.games.push(PastGame {
            place,
            time: finished.time,
            settings: round.settings,
            outcome: round.outcome(),
            guesses: round.game.guess_count() as u32,
            skill: finished.skill,
            practice,
            daily: round.daily().is_some(),
            best,
        });
    }

    pub fn practice_games(&self) -> u64 {
        self.games.len() as u64 - self.groups.values().map(|group| group.tally.games).sum::<u64>()
    }

    /// The best that the game at `place` set, if it set one.
    pub fn best_at(&self, place: u64) -> Option<Best> {
        let index = self.games.binary_search_by_key(&place, |game| game.place).ok()?;
        self.games[index].best
    }

    fn count(&mut self, finished: &Finished) -> Option<Best> {
        let best = self.groups.entry(finished.round.settings).or_default().add(finished);
        match finished.round.run() {
            // The first run's every solve would be a record, so it takes a level to set one.
            Some(run) if run.solved > self.best_run => {
                self.best_run = run.solved;
                (run.solved > Run::SOLVES_A_LEVEL).then_some(Best::LongestRun)
            }
            Some(_) => None,
            None => best,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Dealer, Occasion, Practice, Round, Setup};

    fn finished(guesses: &str, skill: u8, change: fn(&mut Round)) -> Finished {
        let setup = Setup::standard(Kind::HiLo).with([("attempts", "3")]).unwrap();
        let mut round = Dealer::random(0).deal_with(setup, Some("7")).unwrap();
        round.practice = None;
        guesses.split(' ').for_each(|guess| round.game.play_text(guess).unwrap());
        change(&mut round);
        Finished { round, time: Timestamp::UNIX_EPOCH, par: 5.8, skill }
    }

    #[test]
    fn only_games_that_count_set_records_and_averages() {
        let daily = |round: &mut Round| round.occasion = Occasion::Daily(Date::ZERO);
        let mut lifetime = Lifetime::default();
        let games = [
            finished("1 2 3", 10, |_| ()),
            finished("1 2 7", 30, daily),
            finished("7", 100, daily),
            finished("7", 100, |round| round.mark(Practice::Tip)),
            finished("1 7", 50, |_| ()),
            finished("2 7", 70, |_| ()),
        ];
        (0..).zip(&games).for_each(|(place, game)| lifetime.add(game, place));

        let bests: Vec<_> = (0..6).map(|place| lifetime.best_at(place)).collect();
        assert_eq!(
            bests,
            [None, Some(Best::FirstWin), None, None, Some(Best::FewestGuesses), None]
        );
        assert_eq!(lifetime.practice_games(), 2);
        let group = lifetime.groups.values().next().unwrap();
        assert_eq!((group.tally.games, group.tally.wins, group.best_score), (4, 3, Some(198)));
        assert_eq!(group.average_and_par().unwrap().0, 7.0 / 3.0);
        assert_eq!(group.histogram(), BTreeMap::from([(2, 2), (3, 1)]));
        assert_eq!((group.trend(2), group.trend(9)), (vec![20, 60], vec![10, 30, 50, 70]));
    }
}
