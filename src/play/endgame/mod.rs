//! Endgames: positions that can be won for sure in so many guesses, and not in fewer.

mod deal;
mod lesson;

use deal::Puzzle;
pub use lesson::Lesson;

use super::{Game, Host, Hunt};
use crate::games::grid::GridRules;
use crate::games::grid::{self, Deal, Lives, Search, Targets};
use crate::games::hotcold::{HeatMap, HeatRules};
use crate::games::{
    Answer, Choices, GuessOf, HintOf, Position, Refusal, Rules, Seed, Setting, Transcript, Value,
};

const MOST_POSSIBLE: i64 = 24;

pub const RUN: Value = Value::Word("run");

pub const LEVEL: Setting = Setting {
    name: "level",
    placeholder: "1-6",
    help: "One level, again and again [default: a run of all]",
    standard: RUN,
    words: &["run"],
    allowed: "from 1 to 6, or run",
    presets: &["run", "1", "2", "3", "4", "5", "6"],
};

pub const SETTINGS: &[Setting] = &[LEVEL];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn numbered(number: i64) -> Result<Self, Refusal> {
        let level = Self::ALL.into_iter().find(|level| i64::from(level.0) == number);
        level.ok_or_else(|| LEVEL.refuse(&number.to_string()))
    }

    /// The level with this `number`, or the last if there is none so high.
    pub fn at_most(number: u32) -> Self {
        Self(number.clamp(1, Self::ALL.len() as u32) as u8)
    }

    /// For a run, its first level.
    pub fn chosen(choices: Choices) -> Result<Self, Refusal> {
        Self::numbered(choices.number(&LEVEL).unwrap_or(1))
    }

    /// `choices`, changed to give this level.
    pub fn written_into(self, choices: Choices) -> Choices {
        choices.with(&LEVEL, Value::Number(self.0.into()))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The guesses in which a win is sure.
    pub fn guesses(self) -> u32 {
        deal::guesses(self.0)
    }

    pub fn deal(self, seed: Seed) -> Game {
        let game = match deal::deal(self.0, seed) {
            Puzzle::Grid { side, hidden, miss } => {
                let numbers = numbers(side, seed);
                let start = self.on_grid(numbers.rules(), hidden, miss.as_slice());
                start.map(|start| Game::Grid(Hunt::new(start, Host::Adversary(seed)), numbers))
            }
            Puzzle::Heat { given } => self
                .on_heat_map(&given)
                .map(|start| Game::Heat(Hunt::new(start, Host::Adversary(seed)))),
        };
        game.expect("a dealt endgame's hints fit together")
    }

    /// The start of an endgame among the `hidden` cells, after the `given` misses.
    pub fn on_grid(
        self,
        rules: GridRules,
        hidden: grid::Cells,
        given: &[(grid::Cell, u8)],
    ) -> Result<Transcript<GridRules>, Refusal> {
        let told = told(rules, Search::among(hidden), given)?;
        let start = Search { lives: Lives::bottom(self.guesses()), ..*told.position() };
        playable(rules, start, &told)
    }

    /// The start of an endgame of Hot and Cold, after the `given` misses.
    pub fn on_heat_map(
        self,
        given: &[(GuessOf<HeatRules>, HintOf<HeatRules>)],
    ) -> Result<Transcript<HeatRules>, Refusal> {
        let rules = heat_board();
        let told = told(rules, rules.start(), given)?;
        let start = HeatMap { tries: Some(self.guesses()), ..*told.position() };
        playable(rules, start, &told)
    }
}

/// The board of every endgame of Hot and Cold.
pub fn heat_board() -> HeatRules {
    HeatRules::new(deal::SIDE.into()).expect("the side is one that the game allows")
}

/// Refuses a start that no deal gives, and that the adversary could not search at once.
fn playable<R: Rules>(
    rules: R,
    start: R::Position,
    told: &Transcript<R>,
) -> Result<Transcript<R>, Refusal> {
    Refusal::check("possible secrets", start.possible().cast_signed(), 1, MOST_POSSIBLE)?;
    Ok(Transcript::starting_at(rules, start, told.turns().to_vec()))
}

fn told<R: Rules>(
    rules: R,
    start: R::Position,
    misses: &[(GuessOf<R>, HintOf<R>)],
) -> Result<Transcript<R>, Refusal> {
    let mut told = Transcript::starting_at(rules, start, Vec::new());
    for &(guess, hint) in misses {
        told.record(guess, Answer::Miss(hint))?;
    }
    Ok(told)
}

/// The numbers on a grid. They are only its scenery, since the target has no cell.
fn numbers(side: u8, seed: Seed) -> Deal {
    let level = grid::Level::ALL.into_iter().find(|level| level.side() == side);
    let rules = level.and_then(|level| GridRules::new(level, Targets::Count(1)).ok());
    Deal::fair(rules.expect("an endgame's grid is that of a level"), seed).with_target_lifted()
}
