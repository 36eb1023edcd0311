//! One row of level select: the game that it starts, with its name and its description.

use crate::games::Value;
use crate::games::grid::{self, GridRules, Level, Targets};
use crate::play::{Kind, Setup};
use crate::text::words::{NUMBER, listed};

/// How many numbers there are to find, on one level or on all three in turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Course {
    pub targets: Targets,
    pub is_campaign: bool,
}

impl Course {
    pub const USUAL: [Self; 3] = [
        Self { targets: Targets::Standard, is_campaign: false },
        Self { targets: Targets::All, is_campaign: false },
        Self { targets: Targets::Standard, is_campaign: true },
    ];

    pub fn of(setup: Setup) -> Self {
        let is_campaign = setup.choices().get(&grid::LEVEL) == grid::CAMPAIGN;
        // `--targets 5` on level 1 is the standard game, and is listed as that.
        let named = setup.settings().ok().filter(|_| !is_campaign).map_or(setup, Setup::from);
        Self { targets: named.choices().get(&grid::TARGETS).into(), is_campaign }
    }

    pub fn setup(self, level: Level) -> Setup {
        let level =
            if self.is_campaign { grid::CAMPAIGN } else { Value::Number(level.number().into()) };
        Setup::standard(Kind::Grid)
            .choosing(&grid::LEVEL, level)
            .choosing(&grid::TARGETS, self.targets.into())
    }

    pub fn name(self, level: Level) -> String {
        match self.targets {
            targets if self.is_campaign => targets.campaign_name(),
            Targets::All => "The whole board".into(),
            Targets::Count(count) => format!("Find {}", NUMBER.count(count.unsigned_abs())),
            Targets::Standard => format!("Find {}", NUMBER.count(level.standard_targets().into())),
        }
    }

    /// A sentence that describes this game on `level`, or else the reason that it cannot be played.
    pub fn caption(self, level: Level) -> Result<String, String> {
        let targets_on = |level: Level| {
            GridRules::new(level, self.targets)
                .map(GridRules::targets)
                .map_err(|refusal| refusal.to_string())
        };
        if self.is_campaign {
            let counts: Vec<u8> =
                Level::ALL.into_iter().map(targets_on).collect::<Result<_, _>>()?;
            return Ok(format!(
                "All three levels in turn, with {} to find.",
                listed(counts, "and")
            ));
        }
        Ok(match (self.targets, targets_on(level)?) {
            (Targets::All, count) => {
                format!("Find all {count}. Remember each number that a miss shows.")
            }
            _ => "Each miss tells you how many steps away the number is.".into(),
        })
    }
}
