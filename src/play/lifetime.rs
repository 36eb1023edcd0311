//! Statistics over every saved game, built up one game at a time.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Finished, Kind, Settings, Tally};
use crate::games::Outcome;
use crate::games::words::{GAME, grouped};

/// How a game bettered all the earlier ones with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    FirstWin,
    FewestGuesses,
    HighestScore,
}

impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self {
            Self::FirstWin => "your first win",
            Self::FewestGuesses => "fewest guesses",
            Self::HighestScore => "highest score",
        };
        write!(f, "New personal best: {what}!")
    }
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
    pub feat: Option<Feat>,
}

impl PastGame {
    pub const HEADER: [&str; 6] = ["When", "Game", "Settings", "Result", "Skill", ""];

    /// The row under `HEADER`, with the time as it was in `zone`.
    pub fn columns(&self, zone: &TimeZone) -> [String; 6] {
        let note = match self {
            Self { practice: true, .. } => "practice",
            Self { daily: true, .. } => "daily",
            Self { feat: Some(_), .. } => "record",
            _ => "",
        };
        let when = zone.to_datetime(self.time);
        [
            format!("{} {:02}:{:02}", when.date(), when.hour(), when.minute()),
            self.settings.kind().title().into(),
            self.settings.to_string(),
            format!("{} in {}", self.outcome.word(), self.guesses),
            self.skill.to_string(),
            note.into(),
        ]
    }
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

    fn add(&mut self, finished: &Finished) -> Option<Feat> {
        let game = &finished.round.game;
        let before = (self.tally.best_game, self.best_score);
        self.tally.add(game);
        self.best_score = self.best_score.max(game.score());
        self.skills.push(finished.skill);
        if game.outcome() == Outcome::Won {
            self.wins.push(game.guess_count() as u32);
            self.par_of_wins += finished.par;
        }
        match before {
            (None, _) if self.tally.best_game.is_some() => Some(Feat::FirstWin),
            (fewest, _) if fewest != self.tally.best_game => Some(Feat::FewestGuesses),
            (_, Some(highest)) if Some(highest) != self.best_score => Some(Feat::HighestScore),
            _ => None,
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
    dailies: HashSet<(Date, Kind)>,
}

impl Lifetime {
    pub fn add(&mut self, finished: &Finished, place: u64) {
        let Finished { ref round, time, skill, .. } = *finished;
        let settings = round.game.settings();
        // Two copies of the program can each finish the same daily; only the first counts.
        let repeat = round.daily.is_some_and(|date| !self.dailies.insert((date, settings.kind())));
        let practice = round.practice.is_some() || repeat;
        let feat =
            if practice { None } else { self.groups.entry(settings).or_default().add(finished) };
        self.games.push(PastGame {
            place,
            time,
            settings,
            outcome: round.game.outcome(),
            guesses: round.game.guess_count() as u32,
            skill,
            practice,
            daily: round.daily.is_some(),
            feat,
        });
    }

    pub fn practice_games(&self) -> u64 {
        self.games.len() as u64 - self.groups.values().map(|group| group.tally.games).sum::<u64>()
    }

    pub fn headline(&self) -> String {
        let games = GAME.count(self.games.len() as u64);
        match self.practice_games() {
            0 => format!("{games} saved."),
            practice => {
                format!("{games} saved. Practice ({}) stays out of the figures.", grouped(practice))
            }
        }
    }

    /// The personal best that the game at `place` set, if it set one.
    pub fn feat_at(&self, place: u64) -> Option<Feat> {
        let index = self.games.binary_search_by_key(&place, |game| game.place).ok()?;
        self.games[index].feat
    }

    /// What to say in place of figures, when no game counts yet.
    pub fn encouragement(&self) -> Option<&'static str> {
        match (self.games.len(), self.groups.len()) {
            (0, _) => Some("No games yet. Finish one, and it will show up here."),
            (_, 0) => Some(
                "Only practice games so far. Play one without a tip, a chosen seed or a set \
                 secret, and your figures will start here.",
            ),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Seed;
    use crate::play::{Dealer, Practice, Round, Setup};

    fn finished(guesses: &str, skill: u8, change: fn(&mut Round)) -> Finished {
        let setup = Setup::standard(Kind::HiLo).with([("attempts", "3")]).unwrap();
        let mut round = Dealer::random(Seed(0)).deal_with(setup, Some("7")).unwrap();
        round.practice = None;
        guesses.split(' ').for_each(|guess| round.game.play_text(guess).unwrap());
        change(&mut round);
        Finished { round, time: Timestamp::UNIX_EPOCH, par: 5.8, skill }
    }

    #[test]
    fn only_games_that_count_set_records_and_averages() {
        let daily = |round: &mut Round| round.daily = Some(Date::ZERO);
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

        let feats: Vec<_> = (0..6).map(|place| lifetime.feat_at(place)).collect();
        assert_eq!(
            feats,
            [None, Some(Feat::FirstWin), None, None, Some(Feat::FewestGuesses), None]
        );
        assert_eq!(lifetime.practice_games(), 2);
        let group = lifetime.groups.values().next().unwrap();
        assert_eq!((group.tally.games, group.tally.wins, group.best_score), (4, 3, Some(198)));
        assert_eq!(group.average_and_par().unwrap().0, 7.0 / 3.0);
        assert_eq!(group.histogram(), BTreeMap::from([(2, 2), (3, 1)]));
        assert_eq!((group.trend(2), group.trend(9)), (vec![20, 60], vec![10, 30, 50, 70]));
    }
}
