//! Format version 1 of a game as one line of JSON, finished or not.
//!
//! The types here are the format. They stand apart from the model so that the model can
//! change while every saved file still opens.

use std::borrow::Cow;

use anyhow::{Context, Result, anyhow, bail, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::grid::{Deal, Grid, Level};
use crate::games::hilo::{self, Attempts, HiLo};
use crate::games::hotcold::{self, HotCold};
use crate::games::{Move, Rules, Seed};
use crate::play::{Campaign, Finished, Game, Practice, Round, read_targets, targets_word};

const VERSION: u32 = 1;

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
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    result: Option<Verdict<'a>>,
    practice: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    campaign: Option<Progress>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
}

/// A string that is read without a copy, which counts over 100,000 games.
#[derive(Serialize, Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Puzzle {
    Grid { level: i64, numbers: Vec<u8>, queue: Vec<u8> },
    HotCold { max: i64, secret: (i64, i64) },
    HiLo { min: i64, max: i64, attempts: i64, secret: i64 },
}

#[derive(Serialize, Deserialize)]
struct Verdict<'a> {
    #[serde(borrow)]
    outcome: Cow<'a, str>,
    score: Option<u64>,
    par: f64,
    skill: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reason {
    Tip,
    Secret,
    Seed,
    Piped,
}

#[derive(Serialize, Deserialize)]
struct Progress {
    targets: String,
    banked: u64,
}

pub fn write_round(round: &Round) -> std::io::Result<Vec<u8>> {
    Record::of(round).line()
}

pub fn write_finished(finished: &Finished) -> std::io::Result<Vec<u8>> {
    let Finished { ref round, time, par, skill } = *finished;
    let (outcome, score) = (round.game.outcome().word().into(), round.game.score());
    let result = Some(Verdict { outcome, score, par, skill });
    Record {
        time: Some(time.round(jiff::Unit::Second).unwrap_or(time)),
        result,
        ..Record::of(round)
    }
    .line()
}

pub fn read_round(line: &[u8]) -> Result<Round> {
    Record::parse(line)?.replay()
}

pub fn read_finished(line: &[u8]) -> Result<Finished> {
    let mut record = Record::parse(line)?;
    let (time, result) = record.time.zip(record.result.take()).context("it has no result")?;
    let round = record.replay()?;
    let (outcome, score) = (round.game.outcome(), round.game.score());
    let agrees = outcome.is_over() && outcome.word() == result.outcome && score == result.score;
    ensure!(agrees, "its guesses do not lead to its result");
    ensure!(
        result.skill <= 100 && (1.0..1000.0).contains(&result.par),
        "its par or skill is impossible"
    );
    Ok(Finished { round, time, par: result.par, skill: result.skill })
}

impl<'a> Record<'a> {
    fn of(round: &Round) -> Self {
        Self {
            version: VERSION,
            time: None,
            game: Puzzle::of(&round.game),
            seed: round.seed.map(|seed| seed.0),
            guesses: round
                .game
                .guesses()
                .into_iter()
                .map(|guess| Text(guess.typed().into()))
                .collect(),
            result: None,
            practice: round.practice.map(|practice| match practice {
                Practice::Tip => Reason::Tip,
                Practice::Secret => Reason::Secret,
                Practice::Seed => Reason::Seed,
                Practice::Piped => Reason::Piped,
            }),
            campaign: round.campaign.map(|Campaign { targets, banked }| Progress {
                targets: targets_word(targets),
                banked,
            }),
            daily: round.daily,
        }
    }

    fn line(&self) -> std::io::Result<Vec<u8>> {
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
            Ok(record) if record.version == VERSION => Ok(record),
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
        let mut game = self.game.start().map_err(|_| anyhow!("its puzzle is impossible"))?;
        for Text(guess) in &self.guesses {
            game.play_text(guess).map_err(|_| anyhow!("it holds an illegal guess"))?;
        }
        let campaign = self.campaign.map(|Progress { targets, banked }| {
            let targets = read_targets(&targets).ok().filter(|_| matches!(game, Game::Grid(_)));
            Ok::<_, anyhow::Error>(Campaign {
                targets: targets.context("its campaign is impossible")?,
                banked,
            })
        });
        let practice = self.practice.map(|reason| match reason {
            Reason::Tip => Practice::Tip,
            Reason::Secret => Practice::Secret,
            Reason::Seed => Practice::Seed,
            Reason::Piped => Practice::Piped,
        });
        let (seed, campaign) = (self.seed.map(Seed), campaign.transpose()?);
        Ok(Round { game, seed, practice, campaign, daily: self.daily })
    }
}

impl Puzzle {
    fn of(game: &Game) -> Self {
        match game {
            Game::Grid(game) => Self::Grid {
                level: game.settings().level().number().into(),
                numbers: game.secret().numbers().to_vec(),
                queue: game.secret().queue().to_vec(),
            },
            Game::HotCold(game) => Self::HotCold {
                max: game.settings().max().into(),
                secret: (game.secret().x.into(), game.secret().y.into()),
            },
            Game::HiLo(game) => {
                let hilo::Bounds { low, high, attempts } = game.settings().start();
                Self::HiLo { min: low, max: high, attempts: attempts.into(), secret: game.secret() }
            }
        }
    }

    fn start(self) -> Result<Game> {
        Ok(match self {
            Self::Grid { level, numbers, queue } => {
                Game::Grid(Grid::new(Deal::new(Level::numbered(level)?, numbers, queue)?))
            }
            Self::HotCold { max, secret } => {
                Game::HotCold(HotCold::new(hotcold::Settings::new(max)?, secret)?)
            }
            Self::HiLo { min, max, attempts, secret } => Game::HiLo(HiLo::new(
                hilo::Settings::new(min, max, Attempts::Fixed(attempts))?,
                secret,
            )?),
        })
    }
}
