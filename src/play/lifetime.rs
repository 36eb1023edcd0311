//! Statistics over every saved game, built up one game at a time.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;
use jiff::civil::Date;

use super::endgame::Ladder;
use super::{DaysPlayed, HistoryEntry, Id, Kind, Round, Run, Settings, Stars, Tally};
use crate::games::Outcome;
use crate::games::grid::Targets;

/// How far back `best_set_by` looks. It is more games than anyone plays at one sitting.
const LATEST_GAMES: usize = 1000;

/// How a game bettered all the earlier ones like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// The first win at one of the four games, on any board.
    FirstWin,
    /// The fewest guesses on its board. `was` is the record that it broke.
    FewestGuesses {
        was: u64,
    },
    /// The highest winning score on its board, in Number Detection.
    HighestScore {
        was: u64,
    },
    HighestCampaign {
        was: u64,
    },
    LongestRun,
}

/// What a player has to show for all their games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Earned {
    pub stars: Stars,
    /// Their rung on the ladder, once they have started on it.
    pub rung: Option<u8>,
    pub days_in_a_row: u64,
}

/// One row of the list of past games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastGame {
    pub id: Id,
    /// The offset in bytes of the game's record in the history, from which it can be read in full.
    pub place: u64,
    pub time: Timestamp,
    pub settings: Settings,
    pub outcome: Outcome,
    pub guesses: u32,
    pub skill: u8,
    pub practice: bool,
    pub daily: bool,
    /// Whether this endgame was given up for a tip.
    pub given_up: bool,
    /// Whether this endgame was played with hints short of a tip.
    pub hinted: bool,
    /// The personal best that this game set when it was played, if any.
    pub best: Option<Best>,
}

/// The figures of all the games that were played with the same settings, leaving out practice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub tally: Tally,
    /// The highest score of any game, won or lost.
    pub best_score: Option<u64>,
    /// The highest score of any game that was won.
    pub best_winning_score: Option<u64>,
    /// How many of the wins were endgames solved with hints.
    pub hinted_wins: u64,
    /// Each game's skill, oldest first.
    pub skills: Vec<u8>,
    /// In Number Detection, each game's score, oldest first. No board gives more than 245.
    pub scores: Vec<u8>,
    /// How many guesses each win took.
    wins: Vec<u32>,
    /// The sum of the pars of those wins.
    par_of_wins: f64,
}

impl Group {
    /// The average guesses and the average par, over the wins. A loss stops short, so
    /// counting its guesses would flatter the player.
    pub fn average_and_par(&self) -> Option<(f64, f64)> {
        let count = self.wins.len() as f64;
        let guesses = self.wins.iter().copied().map(f64::from);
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

    /// Counts a game, and gives the record that it broke. Only a win can break one.
    fn add(&mut self, entry: &HistoryEntry) -> Option<Best> {
        let round = &entry.round;
        let (score, guesses) = (round.own_score(), round.game.guess_count() as u64);
        let is_for_points = round.kind() == Kind::Grid;
        let best = if is_for_points {
            let beaten = self.best_winning_score.filter(|&was| score > Some(was));
            beaten.map(|was| Best::HighestScore { was })
        } else {
            let beaten = self.tally.best_game.filter(|&was| guesses < was);
            beaten.map(|was| Best::FewestGuesses { was })
        };

        self.tally.add(round);
        self.best_score = self.best_score.max(score);
        self.skills.push(entry.skill);
        self.scores.extend(score.filter(|_| is_for_points).map(|score| score as u8));
        if round.outcome() != Outcome::Won {
            return None;
        }
        self.best_winning_score = self.best_winning_score.max(score);
        self.wins.push(guesses as u32);
        self.par_of_wins += entry.par;
        self.hinted_wins += u64::from(!round.hints.is_empty());
        best
    }
}

/// A figure from the first game to the last, averaged down to `points` values at most.
pub fn trend(figures: &[u8], points: usize) -> Vec<u8> {
    let games = figures.len();
    let points = points.min(games);
    let slice = |point: usize| &figures[point * games / points..(point + 1) * games / points];
    (0..points).map(|point| mean(slice(point)).round() as u8).collect()
}

fn mean(values: &[u8]) -> f64 {
    values.iter().copied().map(f64::from).sum::<f64>() / values.len().max(1) as f64
}

/// The campaigns of one length that were played to an end with no practice in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Campaigns {
    pub played: u64,
    pub completed: u64,
    pub best_score: u64,
}

#[derive(Debug, Default)]
pub struct Lifetime {
    /// Every game, practice too, oldest first.
    pub games: Vec<PastGame>,
    pub groups: BTreeMap<Settings, Group>,
    pub campaigns: BTreeMap<Targets, Campaigns>,
    pub stars: Stars,
    pub days: DaysPlayed,
    /// The state of the ladder after the latest endgame that was finished on it.
    pub ladder: Option<Ladder>,
    /// Which of the four main games the player has won at least once.
    games_won: HashSet<Kind>,
    /// The most endgames solved in one run, finished or not.
    pub best_run: u32,
    /// What `best_run` was when the latest run began.
    run_to_beat: u32,
    /// Whether this is empty only because the finished games could not yet be written to the
    /// history.
    pub awaits_first_game: bool,
    /// How much of the history this covers, in bytes and in lines.
    pub bytes_read: u64,
    pub lines_read: u64,
    /// The ids in those lines, so that a game which the history holds twice counts once.
    pub ids: HashSet<Id>,
    /// The index in `games` of each daily puzzle.
    dailies: HashMap<(Date, Kind), usize>,
}

impl Lifetime {
    pub fn add(&mut self, entry: &HistoryEntry, place: u64) {
        let round = &entry.round;
        // In the first release, two windows could each finish the same daily.
        let is_repeat = round.daily().is_some_and(|date| self.daily(date, round.kind()).is_some());
        if let Some(date) = round.daily() {
            self.dailies.entry((date, round.kind())).or_insert(self.games.len());
        }
        self.days.add(round, entry.time);
        let practice = round.practice.is_some() || is_repeat;
        let best = if practice { None } else { self.count(entry) };
        self.games.push(PastGame {
            id: round.id,
            place,
            time: entry.time,
            settings: round.settings,
            outcome: round.outcome(),
            guesses: round.game.guess_count() as u32,
            skill: entry.skill,
            practice,
            daily: round.daily().is_some(),
            given_up: round.is_given_up(),
            hinted: !round.hints.is_empty(),
            best,
        });
    }

    /// A day's puzzle, if it was finished.
    pub fn daily(&self, date: Date, kind: Kind) -> Option<&PastGame> {
        self.games.get(*self.dailies.get(&(date, kind))?)
    }

    /// The games of each level of endgames.
    pub fn endgames(&self) -> impl Iterator<Item = (Settings, &Group)> {
        let groups = self.groups.iter().map(|(&settings, group)| (settings, group));
        groups.filter(|(settings, _)| settings.mode().is_puzzle())
    }

    /// Whether the latest run, which has `solved` this many endgames, has beaten every earlier one.
    pub fn is_record_run(&self, solved: u32) -> bool {
        solved == self.best_run && solved > self.run_to_beat
    }

    pub fn practice_games(&self) -> u64 {
        self.games.len() as u64 - self.groups.values().map(|group| group.tally.games).sum::<u64>()
    }

    /// The personal best that the game with this `id` set, if any. Only recent games are searched.
    pub fn best_set_by(&self, id: Id) -> Option<Best> {
        self.games.iter().rev().take(LATEST_GAMES).find(|game| game.id == id)?.best
    }

    fn count(&mut self, entry: &HistoryEntry) -> Option<Best> {
        let round = &entry.round;
        self.stars.add(round);
        let is_won = round.outcome() == Outcome::Won;
        let is_first_win = is_won && self.games_won.insert(round.kind().main());
        let record = self.groups.entry(round.settings).or_default().add(entry);
        // In a run only the number solved can be a record, and the ladder has no records.
        if let Some(run) = round.run() {
            return if is_won { self.count_solve(run) } else { None };
        }
        if let Some(ladder) = round.ladder() {
            self.ladder = Ladder::furthest(self.ladder.take().into_iter().chain([ladder]));
            return None;
        }
        self.count_campaign(round).or(record).or(is_first_win.then_some(Best::FirstWin))
    }

    /// Counts a solve in a run. Only the solve that passes the best earlier run is a record: if
    /// that had 4 solves, the 5th is a record and the 6th is not.
    fn count_solve(&mut self, run: Run) -> Option<Best> {
        if run.solved == 1 {
            self.run_to_beat = self.best_run;
        }
        self.best_run = self.best_run.max(run.solved);
        (self.run_to_beat > 0 && run.solved == self.run_to_beat + 1).then_some(Best::LongestRun)
    }

    fn count_campaign(&mut self, round: &Round) -> Option<Best> {
        let campaign = round.ended_campaign().filter(|campaign| !campaign.is_practice())?;
        let record = self.campaigns.entry(campaign.targets).or_default();
        let was = record.best_score;
        let is_best = record.played > 0 && campaign.banked > was;
        record.played += 1;
        record.completed += u64::from(round.outcome() == Outcome::Won);
        record.best_score = record.best_score.max(campaign.banked);
        is_best.then_some(Best::HighestCampaign { was })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Dealer, Practice, Series, Setup};

    fn finished(guesses: &str, skill: u8, change: fn(&mut Round)) -> HistoryEntry {
        let setup = Setup::standard(Kind::HiLo).with([("attempts", "3")]).unwrap();
        let mut round = Dealer::random(0).deal_with(setup, Some("7")).unwrap();
        round.practice = None;
        guesses.split(' ').for_each(|guess| round.game.play_text(guess).unwrap());
        change(&mut round);
        HistoryEntry { round, time: Timestamp::UNIX_EPOCH, par: 5.8, skill }
    }

    #[test]
    fn only_games_that_count_set_records_and_averages() {
        let daily = |round: &mut Round| round.series = Series::Daily(Date::ZERO);
        let mut lifetime = Lifetime::default();
        let games = [
            finished("1 2 3", 10, |_| ()),
            finished("1 2 7", 30, daily),
            finished("7", 100, daily),
            finished("7", 100, |round| round.make_practice(Practice::Tip)),
            finished("1 7", 50, |_| ()),
            finished("2 7", 70, |_| ()),
        ];
        (0..).zip(&games).for_each(|(place, game)| lifetime.add(game, place));

        let bests: Vec<_> = lifetime.games.iter().map(|game| game.best).collect();
        assert_eq!(
            bests,
            [None, Some(Best::FirstWin), None, None, Some(Best::FewestGuesses { was: 3 }), None]
        );
        assert_eq!(lifetime.practice_games(), 2);
        let group = lifetime.groups.values().next().unwrap();
        assert_eq!((group.tally.games, group.tally.wins, group.best_score), (4, 3, Some(198)));
        assert_eq!(group.average_and_par().unwrap().0, 7.0 / 3.0);
        assert_eq!(group.histogram(), BTreeMap::from([(2, 2), (3, 1)]));
        assert_eq!(
            (trend(&group.skills, 2), trend(&group.skills, 9)),
            (vec![20, 60], vec![10, 30, 50, 70])
        );
    }

    #[test]
    fn a_first_win_is_said_once_for_a_game_and_not_for_each_size() {
        let mut lifetime = Lifetime::default();
        for (kind, max) in
            [(Kind::HiLo, "2"), (Kind::HiLo, "3"), (Kind::NoCompass, "3"), (Kind::HotCold, "3")]
        {
            let setup = Setup::standard(kind).with([("max", max)]).unwrap();
            let mut round = Dealer::random(0).deal(setup).unwrap();
            round.game.solve(&mut crate::coach::Coach::default()).unwrap();
            lifetime
                .add(&HistoryEntry { round, time: Timestamp::UNIX_EPOCH, par: 2.0, skill: 100 }, 0);
        }
        let bests: Vec<_> = lifetime.games.iter().map(|game| game.best).collect();
        assert_eq!(bests, [Some(Best::FirstWin), None, Some(Best::FirstWin), None]);
    }

    #[test]
    fn a_run_that_only_ties_the_best_is_no_record() {
        let mut lifetime = Lifetime::default();
        let records = [2, 2, 1, 3].map(|length| {
            (1..=length).for_each(|solved| _ = lifetime.count_solve(Run { solved, lives: 3 }));
            lifetime.is_record_run(length)
        });
        assert_eq!(records, [true, false, false, true]);
    }

    /// Adds a whole campaign of one target a level, and gives its total and the best that it set.
    fn campaign(lifetime: &mut Lifetime, seed: u64, tip_at: Option<usize>) -> (u64, Option<Best>) {
        let setup = Setup::standard(Kind::Grid).with([("level", "campaign"), ("targets", "1")]);
        let mut next = Dealer::random(seed).deal(setup.unwrap()).ok();
        let mut total = 0;
        for level in 1..=3 {
            let mut round = next.unwrap();
            if tip_at == Some(level) {
                round.take_tip();
            }
            round.game.solve(&mut crate::coach::Coach::default()).unwrap();
            total += round.own_score().unwrap();
            next = round.sequel();
            let entry = HistoryEntry { round, time: Timestamp::UNIX_EPOCH, par: 2.0, skill: 100 };
            lifetime.add(&entry, lifetime.games.len() as u64);
        }
        (total, lifetime.games.last().unwrap().best)
    }

    #[test]
    fn a_campaigns_total_is_a_record_unless_any_level_was_practice() {
        let mut lifetime = Lifetime::default();
        campaign(&mut lifetime, 0, Some(1));
        assert!(lifetime.campaigns.is_empty());

        let mut highest = None;
        let mut records = 0;
        for seed in 0..20 {
            let (total, best) = campaign(&mut lifetime, seed, None);
            let is_record = highest.is_some_and(|highest| total > highest);
            assert_eq!(
                highest.is_some_and(|was| best == Some(Best::HighestCampaign { was })),
                is_record
            );
            records += usize::from(is_record);
            highest = highest.max(Some(total));
        }
        let record = Campaigns { played: 20, completed: 20, best_score: highest.unwrap() };
        assert_eq!((lifetime.campaigns[&Targets::Count(1)], records > 0), (record, true));
    }
}
