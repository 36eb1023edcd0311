//! The part of a record that says where its series stood before the game.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::games::{Seed, Value, grid};
use crate::play::endgame::{Comeback, Ladder, Level};
use crate::play::{Campaign, LevelResult, Run};

#[derive(Serialize, Deserialize)]
pub struct CampaignRecord {
    targets: String,
    banked: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cleared: Vec<LevelRecord>,
}

#[derive(Serialize, Deserialize)]
struct LevelRecord {
    guesses: u32,
    score: u32,
    practice: bool,
}

#[derive(Serialize, Deserialize)]
pub struct RunRecord {
    solved: u32,
    lives: u8,
}

#[derive(Serialize, Deserialize)]
pub struct LadderRecord {
    rung: u8,
    streak: u32,
    played: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comebacks: Vec<ComebackRecord>,
    /// Records before format 4 lack this field.
    #[serde(default)]
    lessons: u8,
}

#[derive(Serialize, Deserialize)]
struct ComebackRecord {
    due: u32,
    level: u8,
    scattered: bool,
    seed: i64,
}

#[derive(Serialize, Deserialize)]
pub struct LessonsRecord {
    pub revision: bool,
}

impl CampaignRecord {
    pub fn of(campaign: &Campaign) -> Self {
        let cleared = campaign.cleared.iter().map(|level| LevelRecord {
            guesses: level.guesses as u32,
            score: level.score as u32,
            practice: level.practice,
        });
        let targets = Value::from(campaign.targets).to_string();
        Self { targets, banked: campaign.banked, cleared: cleared.collect() }
    }

    pub fn read(self) -> Result<Campaign> {
        let targets = grid::TARGETS.read(&self.targets).ok();
        ensure!(self.cleared.len() < grid::Level::ALL.len(), "its campaign is impossible");
        let cleared = self.cleared.iter().map(|level| LevelResult {
            guesses: level.guesses.into(),
            score: level.score.into(),
            practice: level.practice,
        });
        Ok(Campaign {
            targets: targets.context("its campaign is impossible")?.into(),
            banked: self.banked,
            cleared: cleared.collect(),
        })
    }
}

impl RunRecord {
    pub fn of(&Run { solved, lives }: &Run) -> Self {
        Self { solved, lives }
    }

    pub fn read(self) -> Result<Run> {
        ensure!((1..=Run::START.lives).contains(&self.lives), "its run is impossible");
        Ok(Run { solved: self.solved, lives: self.lives })
    }
}

impl LadderRecord {
    pub fn of(ladder: &Ladder) -> Self {
        let comebacks =
            ladder.comebacks.iter().map(|&Comeback { due, level, seed }| ComebackRecord {
                due,
                level: level.number(),
                scattered: level.is_scattered(),
                seed: seed.0,
            });
        let Ladder { rung, streak, played, lessons, .. } = *ladder;
        Self { rung, streak, played, comebacks: comebacks.collect(), lessons }
    }

    pub fn read(self) -> Result<Ladder> {
        const IMPOSSIBLE: &str = "its ladder is impossible";
        let Self { rung, streak, played, comebacks, lessons } = self;
        let comeback = |ComebackRecord { due, level, scattered, seed }: ComebackRecord| {
            let level = Level::numbered(level.into()).ok()?.on_board(scattered);
            Some(Comeback { due, level, seed: Seed(seed) })
        };
        let comebacks = comebacks.into_iter().map(comeback).collect::<Option<_>>();
        ensure!((1..=Ladder::TOP).contains(&rung), IMPOSSIBLE);
        Ok(Ladder { rung, streak, played, comebacks: comebacks.context(IMPOSSIBLE)?, lessons })
    }
}
