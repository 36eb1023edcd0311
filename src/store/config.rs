//! The player's settings.

use crate::play::{Kind, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Color,
    Mono,
}

impl Theme {
    pub const ALL: [Self; 2] = [Self::Color, Self::Mono];

    pub fn name(self) -> &'static str {
        match self {
            Self::Color => "color",
            Self::Mono => "mono",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(name))
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Ascii,
    Mouse,
    Coach,
    Shading,
    /// Line mode, even on a terminal that could show the full screen.
    Plain,
    Motion,
}

impl Switch {
    pub const ALL: [Self; 6] =
        [Self::Ascii, Self::Mouse, Self::Coach, Self::Shading, Self::Plain, Self::Motion];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ascii => "ascii",
            Self::Mouse => "mouse",
            Self::Coach => "coach",
            Self::Shading => "shading",
            Self::Plain => "plain",
            Self::Motion => "motion",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub theme: Theme,
    switches: [bool; Switch::ALL.len()],
    last_setups: [Setup; Kind::ALL.len()],
}

impl Default for Config {
    fn default() -> Self {
        Self {
            theme: Theme::Color,
            switches: Switch::ALL
                .map(|switch| matches!(switch, Switch::Mouse | Switch::Shading | Switch::Motion)),
            last_setups: Kind::ALL.map(Setup::standard),
        }
    }
}

impl Config {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn turn(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }

    pub fn toggle(&mut self, switch: Switch) {
        self.turn(switch, !self.is_on(switch));
    }

    /// The settings that a game was last started with.
    pub fn last_setup(&self, kind: Kind) -> Setup {
        self.last_setups[kind as usize]
    }

    pub fn remember(&mut self, setup: Setup) {
        self.last_setups[setup.kind() as usize] = setup;
    }
}
