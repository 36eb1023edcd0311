//! The levels, and how many numbers there are to find.

use super::{Cell, Cells, Search};
use crate::games::{Choices, Refusal, Rules, Setting, TurnOf, Value};

pub const CAMPAIGN: Value = Value::Word("campaign");

pub const LEVEL: Setting = Setting {
    name: "level",
    placeholder: "1|2|3|campaign",
    help: "3x3, 5x5, 7x7, or all three in turn",
    standard: Value::Number(1),
    words: &["campaign"],
    allowed: "1, 2, 3 or campaign",
    presets: &["1", "2", "3", "campaign"],
};
pub const TARGETS: Setting = Setting {
    name: "targets",
    placeholder: "N|all",
    help: "Numbers to find [default: 5, 7 or 9, by level]",
    standard: Value::Word("standard"),
    words: &["standard", "all"],
    allowed: "a count, standard or all",
    presets: &["1", "standard", "all"],
};

pub const SETTINGS: &[Setting] = &[LEVEL, TARGETS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    One = 1,
    Two,
    Three,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub fn numbered(number: i64) -> Result<Self, Refusal> {
        Ok(Self::ALL[Refusal::check("level", number, 1, 3)? as usize - 1])
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn side(self) -> u8 {
        2 * self.number() + 1
    }

    pub fn cells(self) -> u8 {
        self.side() * self.side()
    }

    /// How many numbers there are to find, unless the player chooses.
    pub fn standard_targets(self) -> u8 {
        self.side() + 2
    }

    pub fn previous(self) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.next() == Some(self))
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(usize::from(self.number())).copied()
    }
}

/// The length of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Targets {
    /// 5, 7 or 9, by level.
    Standard,
    All,
    Count(i64),
}

impl From<Value> for Targets {
    fn from(value: Value) -> Self {
        match value {
            Value::Number(count) => Self::Count(count),
            Value::Word("all") => Self::All,
            Value::Word(_) => Self::Standard,
        }
    }
}

impl From<Targets> for Value {
    fn from(targets: Targets) -> Self {
        match targets {
            Targets::Count(count) => Self::Number(count),
            Targets::All => Self::Word("all"),
            Targets::Standard => TARGETS.standard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GridRules {
    level: Level,
    targets: u8,
}

impl GridRules {
    pub fn new(level: Level, targets: Targets) -> Result<Self, Refusal> {
        let what = ["targets on level 1", "targets on level 2", "targets on level 3"];
        let what = what[usize::from(level.number()) - 1];
        let targets = match targets {
            Targets::Standard => level.standard_targets(),
            Targets::All => level.cells(),
            Targets::Count(count) => Refusal::check(what, count, 1, level.cells().into())? as u8,
        };
        Ok(Self { level, targets })
    }

    /// For a campaign, the settings of its first level.
    pub fn chosen(choices: Choices) -> Result<Self, Refusal> {
        Self::new(Self::level_chosen(choices)?, choices.get(&TARGETS).into())
    }

    /// For a campaign, its first level.
    pub fn level_chosen(choices: Choices) -> Result<Level, Refusal> {
        let number = choices.number(&LEVEL).unwrap_or(1);
        Level::numbered(number).map_err(|_| LEVEL.refuse(&number.to_string()))
    }

    /// `choices`, changed to give these settings.
    pub fn written_into(self, choices: Choices) -> Choices {
        let gives_these = |&targets: &Targets| Self::new(self.level, targets) == Ok(self);
        let named = [Targets::Standard, Targets::All].into_iter().find(gives_these);
        let targets = named.unwrap_or(Targets::Count(self.targets.into()));
        let level = Value::Number(self.level.number().into());
        choices.with(&LEVEL, level).with(&TARGETS, targets.into())
    }

    pub fn level(self) -> Level {
        self.level
    }

    pub fn side(self) -> u8 {
        self.level.side()
    }

    pub fn targets(self) -> u8 {
        self.targets
    }

    /// Whether every number on the board is to be found.
    pub fn is_whole_board(self) -> bool {
        self.targets == self.level.cells()
    }
}

impl Rules for GridRules {
    type Position = Search;

    fn start(self) -> Search {
        Search::among(Cells::square(self.side()))
    }

    fn read(self, text: &str) -> Result<Cell, Refusal> {
        Cell::read(text, self.side())
    }

    fn check(self, search: &Search, guess: Cell) -> Result<(), Refusal> {
        if guess.row >= self.side() || guess.column >= self.side() {
            Err(Cell::off_grid(&guess.to_string(), self.side()))
        } else if search.face_down.contains(guess) {
            Ok(())
        } else {
            Err(Refusal::Showing { cell: guess, number: None })
        }
    }

    fn secrets(self) -> usize {
        self.targets.into()
    }

    /// The found cell stays face up, and the missed ones turn face down again.
    fn next_search(self, position: &Search, search: &[TurnOf<Self>]) -> Search {
        let mut hidden = position.face_down;
        for turn in search {
            hidden =
                if turn.found() { hidden.without(turn.guess) } else { hidden.with(turn.guess) };
        }
        Search::among(hidden)
    }
}
