//! The closed list of what there is to play.

use super::endgame;
use crate::games::hotcold::{self, NoCompass};
use crate::games::{Setting, grid, hilo};

/// Each kind has its own settings, saved game and statistics.
///
/// The order is part of a promise, since `kind as u64` seeds the dailies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Grid,
    HotCold,
    HiLo,
    Endgame,
    NoCompass,
    Adversary,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Grid, Self::HotCold, Self::HiLo, Self::Endgame, Self::NoCompass, Self::Adversary];
    pub const CLASSIC: [Self; 3] = [Self::Grid, Self::HotCold, Self::HiLo];
    /// Those with a command and a daily puzzle of their own. The rest are variants of these.
    pub const MAIN: [Self; 4] = [Self::Grid, Self::HotCold, Self::HiLo, Self::Endgame];

    /// The name in files and, for a main kind, in commands.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::HotCold => "hotcold",
            Self::HiLo => "hilo",
            Self::Endgame => "endgame",
            Self::NoCompass => "hotcold-no-compass",
            Self::Adversary => "hilo-adversary",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    /// The kind that this is a variant of, or else itself.
    pub fn main(self) -> Self {
        match self {
            Self::NoCompass => Self::HotCold,
            Self::Adversary => Self::HiLo,
            main => main,
        }
    }

    /// A main kind's variant, or a variant's main kind.
    pub fn twin(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&kind| kind != self && kind.main() == self.main())
    }

    /// The flag that makes a main kind's command play this variant.
    pub fn flag(self) -> Option<&'static str> {
        self.name().split_once('-').map(|(_, flag)| flag)
    }

    pub fn settings(self) -> &'static [Setting] {
        match self {
            Self::Grid => grid::SETTINGS,
            Self::HotCold => hotcold::SETTINGS,
            Self::HiLo => hilo::SETTINGS,
            Self::Endgame => endgame::SETTINGS,
            Self::NoCompass => hotcold::NO_COMPASS_SETTINGS,
            Self::Adversary => hilo::ADVERSARY_SETTINGS,
        }
    }
}

/// Settings that make sense. With a seed, they fix one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Settings {
    Grid(grid::Settings),
    HotCold(hotcold::Settings),
    NoCompass(NoCompass),
    HiLo(hilo::Settings),
    Adversary(hilo::Settings),
    Endgame(endgame::Level),
}

impl Settings {
    pub fn kind(self) -> Kind {
        match self {
            Self::Grid(_) => Kind::Grid,
            Self::HotCold(_) => Kind::HotCold,
            Self::NoCompass(_) => Kind::NoCompass,
            Self::HiLo(_) => Kind::HiLo,
            Self::Adversary(_) => Kind::Adversary,
            Self::Endgame(_) => Kind::Endgame,
        }
    }
}
