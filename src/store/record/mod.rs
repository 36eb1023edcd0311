//! A game as one line of JSON, finished or not.
//!
//! The types here are the format. They stand apart from the model so that the model can
//! change while every saved file still opens.

mod puzzle;
mod series;

use std::borrow::Cow;
use std::io;

use anyhow::{Context, Result, anyhow, bail, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::{Move, Outcome, Seed};
use crate::play::{AnyRules, HistoryEntry, Id, PendingEntry, Practice, Round, Series};
use puzzle::Puzzle;
use series::{CampaignRecord, LadderRecord, LessonsRecord, RunRecord};

/// The format that is written. Every earlier one is still read.
const VERSION: u32 = 4;

/// The record of every endgame on the ladder contains this, and no other record does.
pub const LADDER_FIELD: &str = "\"ladder\"";

/// Makes an id from the seed of a record that has none. Any other value would change those ids.
const VERSION_1_ID_FACTOR: i64 = 6;

/// The longest record, in bytes: room for about 100,000 guesses.
pub const LIMIT: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Timestamp>,
    game: Puzzle,
    seed: Option<i64>,
    #[serde(borrow)]
    guesses: Vec<Text<'a>>,
    /// The adversary's answers. They are stored so that reading a game does not repeat its search.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    answers: Vec<String>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    result: Option<ResultRecord<'a>>,
    practice: Option<PracticeRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tips: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hints: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    campaign: Option<CampaignRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<RunRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ladder: Option<LadderRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lessons: Option<LessonsRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    /// `Round::history_offset`. The history's own records have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_id: Option<i64>,
    /// This field is written last, so that a game can be found by how its line ends, without
    /// parsing every line. See `ending_of`.
    id: Option<i64>,
}

/// A string that is read without being copied, which saves time in a history of 100,000 games.
#[derive(Serialize, Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Serialize, Deserialize)]
struct ResultRecord<'a> {
    #[serde(borrow)]
    outcome: Cow<'a, str>,
    score: Option<u64>,
    par: f64,
    skill: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PracticeRecord {
    Tip,
    Secret,
    Seed,
    Piped,
}

pub fn write_round(round: &Round) -> io::Result<Vec<u8>> {
    Record::of(round).line()
}

pub fn write_pending(pending: &PendingEntry) -> io::Result<Vec<u8>> {
    Record { time: Some(pending.time), ..Record::of(&pending.round) }.line()
}

pub fn write_entry(finished: &HistoryEntry) -> io::Result<Vec<u8>> {
    let HistoryEntry { ref round, time, par, skill } = *finished;
    let outcome = outcome_name(round.outcome()).into();
    let record = Record {
        time: Some(time.round(jiff::Unit::Second).unwrap_or(time)),
        result: Some(ResultRecord { outcome, score: round.own_score(), par, skill }),
        unfinished_at: None,
        ..Record::of(round)
    };
    record.line()
}

/// How the record of the game with this `id` ends.
pub fn ending_of(id: Id) -> String {
    format!(",\"id\":{}}}", id.0)
}

pub fn read_round(line: &[u8]) -> Result<Round> {
    Record::parse(line)?.replay()
}

pub fn read_pending(line: &[u8]) -> Result<PendingEntry> {
    let record = Record::parse(line)?;
    let time = record.time.context("it has no time")?;
    let round = record.replay()?;
    ensure!(round.is_over(), "its game is not over");
    Ok(PendingEntry { round, time })
}

pub fn read_entry(line: &[u8]) -> Result<HistoryEntry> {
    let mut record = Record::parse(line)?;
    let (time, result) = record.time.zip(record.result.take()).context("it has no result")?;
    let round = record.replay()?;
    let agrees = round.is_over()
        && outcome_name(round.outcome()) == result.outcome
        && round.own_score() == result.score;
    ensure!(agrees, "its guesses do not lead to its result");
    ensure!(
        result.skill <= 100 && (1.0..1000.0).contains(&result.par),
        "its par or skill is impossible"
    );
    let corrected = round.measures_against_adversary().map(|figures| (figures.par, figures.skill));
    let (par, skill) = corrected.unwrap_or((result.par, result.skill));
    Ok(HistoryEntry { round, time, par, skill })
}

fn can_belong(rules: AnyRules, series: &Series) -> bool {
    match series {
        Series::Campaign(_) => matches!(rules, AnyRules::Grid(_)),
        Series::Run(_) => matches!(rules, AnyRules::Endgame(_)),
        Series::Ladder(_) => matches!(rules, AnyRules::Endgame(_) | AnyRules::Lesson(_)),
        Series::Lessons { .. } => matches!(rules, AnyRules::Lesson(_)),
        Series::Single | Series::Daily(_) | Series::Uncounted => {
            !matches!(rules, AnyRules::Lesson(_))
        }
    }
}

fn outcome_name(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Won { "won" } else { "lost" }
}

impl<'a> Record<'a> {
    fn of(round: &Round) -> Self {
        let guesses = round.game.guesses().into_iter();
        let mut record = Self {
            version: VERSION,
            time: None,
            game: Puzzle::of(round),
            seed: round.seed.map(|seed| seed.0),
            guesses: guesses.map(|guess| Text(guess.typed().into())).collect(),
            answers: puzzle::answers(&round.game),
            result: None,
            practice: round.practice.map(PracticeRecord::of),
            tips: round.tips.clone(),
            hints: round.hints.clone(),
            campaign: None,
            run: None,
            ladder: None,
            lessons: None,
            daily: None,
            unfinished_at: round.history_offset,
            next_id: round.next_id.map(|id| id.0),
            id: Some(round.id.0),
        };
        match &round.series {
            Series::Single | Series::Uncounted => {}
            Series::Campaign(campaign) => record.campaign = Some(CampaignRecord::of(campaign)),
            Series::Run(run) => record.run = Some(RunRecord::of(run)),
            Series::Ladder(ladder) => record.ladder = Some(LadderRecord::of(ladder)),
            &Series::Lessons { is_repeat } => {
                record.lessons = Some(LessonsRecord { revision: is_repeat });
            }
            &Series::Daily(date) => record.daily = Some(date),
        }
        record
    }

    fn line(&self) -> io::Result<Vec<u8>> {
        let mut line = serde_json::to_vec(self)?;
        line.push(b'\n');
        if line.len() as u64 > LIMIT { Err(super::files::too_large(LIMIT)) } else { Ok(line) }
    }

    fn parse(line: &'a [u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii_end();
        match serde_json::from_slice::<Self>(line) {
            Ok(record) if (1..=VERSION).contains(&record.version) => Ok(record),
            parsed => match serde_json::from_slice(line) {
                Ok(Versioned { version }) if version > VERSION => {
                    bail!("it is from a newer zeroin (format {version})")
                }
                _ if parsed.is_err_and(|error| error.is_eof()) => bail!("it is cut short"),
                _ => bail!("it is not a record of a game"),
            },
        }
    }

    /// Plays the guesses through the rules, so that a damaged record cannot pass as a game.
    fn replay(self) -> Result<Round> {
        let seed = self.seed.map(Seed);
        let start = self.game.start(seed);
        let (settings, mut game) = start.map_err(|_| anyhow!("its puzzle is impossible"))?;
        for (index, Text(guess)) in self.guesses.iter().enumerate() {
            puzzle::replay(&mut game, guess, self.answers.get(index))
                .map_err(|_| anyhow!("it holds an illegal guess"))?;
        }
        let claimed = [
            self.campaign.map(CampaignRecord::read).transpose()?.map(Series::Campaign),
            self.run.map(RunRecord::read).transpose()?.map(Series::Run),
            self.ladder.map(LadderRecord::read).transpose()?.map(Series::Ladder),
            self.lessons.map(|course| Series::Lessons { is_repeat: course.revision }),
            self.daily.map(Series::Daily),
        ];
        let mut claimed = claimed.into_iter().flatten();
        let series = claimed.next().unwrap_or(Series::Single);
        let is_possible = claimed.next().is_none() && can_belong(settings.rules(), &series);
        ensure!(is_possible, "it belongs to something impossible");
        // Format 1 has no ids, so one is made from the seed. Games of different kinds could share a
        // seed then, so the seed alone would not tell them apart.
        let by_seed = match (seed.map_or(0, |seed| seed.0), &series) {
            (seed, Series::Daily(_)) => seed,
            (seed, _) => seed.wrapping_mul(VERSION_1_ID_FACTOR) ^ settings.kind() as i64,
        };
        Ok(Round {
            id: Id(self.id.unwrap_or(by_seed)),
            next_id: self.next_id.map(Id),
            history_offset: self.unfinished_at,
            settings,
            game,
            seed,
            practice: self.practice.map(PracticeRecord::read),
            tips: self.tips,
            hints: self.hints,
            series,
        })
    }
}

impl PracticeRecord {
    fn of(practice: Practice) -> Self {
        match practice {
            Practice::Tip => Self::Tip,
            Practice::Secret => Self::Secret,
            Practice::Seed => Self::Seed,
            Practice::Piped => Self::Piped,
        }
    }

    fn read(self) -> Practice {
        match self {
            Self::Tip => Practice::Tip,
            Self::Secret => Practice::Secret,
            Self::Seed => Practice::Seed,
            Self::Piped => Practice::Piped,
        }
    }
}
