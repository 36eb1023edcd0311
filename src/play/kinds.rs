//! Everything that there is to play, with one row for each kind.

use super::{AnyRules, Mode, endgame};
use crate::games::grid::GridRules;
use crate::games::hilo::HiLoRules;
use crate::games::hotcold::CompassRules;
use crate::games::hotcold::{self, HeatRules};
use crate::games::{Choices, Refusal, Setting, grid, hilo};

struct Row {
    /// The name in files and, unless this is a variant, in commands.
    name: &'static str,
    /// For a variant: the game whose command plays it, and the flag that asks for it.
    variant_of: Option<(Kind, &'static str)>,
    mode: Mode,
    settings: &'static [Setting],
    /// Turns a value for each of the settings into the rules of a game.
    rules: fn(Choices) -> Result<AnyRules, Refusal>,
}

/// Declares `Kind` and `Kind::ALL` from the rows, so that no list can lack a kind.
macro_rules! kinds {
    ($($kind:ident => $row:expr,)+) => {
        /// A game or a variant of one. Each kind has its own settings, saved game and statistics.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind { $($kind),+ }

        impl Kind {
            pub const ALL: [Self; [$(Self::$kind),+].len()] = [$(Self::$kind),+];

            fn row(self) -> Row {
                match self { $(Self::$kind => $row),+ }
            }
        }
    };
}

// A kind's place in this list seeds its daily puzzles, so a new kind goes at the end.
kinds! {
    Grid => Row {
        name: "grid",
        variant_of: None,
        mode: Mode::Classic,
        settings: grid::SETTINGS,
        rules: |choices| GridRules::chosen(choices).map(AnyRules::Grid),
    },
    HotCold => Row {
        name: "hotcold",
        variant_of: None,
        mode: Mode::Classic,
        settings: hotcold::SETTINGS,
        rules: |choices| CompassRules::chosen(choices).map(AnyRules::Compass),
    },
    HiLo => Row {
        name: "hilo",
        variant_of: None,
        mode: Mode::Classic,
        settings: hilo::SETTINGS,
        rules: |choices| HiLoRules::chosen(choices).map(AnyRules::HiLo),
    },
    Endgame => Row {
        name: "endgame",
        variant_of: None,
        mode: Mode::Endgame,
        settings: endgame::SETTINGS,
        rules: endgame::Level::chosen,
    },
    NoCompass => Row {
        name: "hotcold-no-compass",
        variant_of: Some((Kind::HotCold, "no-compass")),
        mode: Mode::Classic,
        settings: hotcold::NO_COMPASS_SETTINGS,
        rules: |choices| HeatRules::chosen(choices).map(AnyRules::Heat),
    },
    Adversary => Row {
        name: "hilo-adversary",
        variant_of: Some((Kind::HiLo, "adversary")),
        mode: Mode::Adversary,
        settings: hilo::ADVERSARY_SETTINGS,
        rules: |choices| HiLoRules::chosen(choices).map(AnyRules::HiLo),
    },
    Scattered => Row {
        name: "endgame-scattered",
        variant_of: Some((Kind::Endgame, "scattered")),
        mode: Mode::Endgame,
        settings: endgame::SCATTERED_SETTINGS,
        rules: endgame::Level::chosen_scattered,
    },
}

impl Kind {
    /// The three games that the menu offers when input comes from a pipe.
    pub const CLASSIC: [Self; 3] = [Self::Grid, Self::HotCold, Self::HiLo];
    /// The kinds with a command and a daily puzzle of their own. The rest are variants of these.
    pub const MAIN: [Self; 4] = [Self::Grid, Self::HotCold, Self::HiLo, Self::Endgame];

    /// The name in files and, for a main kind, in commands.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    /// The kind that this is a variant of, or else itself.
    pub fn main(self) -> Self {
        self.row().variant_of.map_or(self, |(main, _)| main)
    }

    /// The flag that makes a main kind's command play this variant.
    pub fn flag(self) -> Option<&'static str> {
        self.row().variant_of.map(|(_, flag)| flag)
    }

    /// Every variant of this kind's main game.
    pub fn variants(self) -> impl Iterator<Item = Self> {
        let main = self.main();
        Self::ALL.into_iter().filter(move |&kind| kind != main && kind.main() == main)
    }

    /// The kind to play once the option for `variant` is turned on or off.
    pub fn toggled(self, variant: Self) -> Self {
        if self == variant { self.main() } else { variant }
    }

    pub fn mode(self) -> Mode {
        self.row().mode
    }

    pub fn settings(self) -> &'static [Setting] {
        self.row().settings
    }

    /// The rules that `choices` give, if they make sense together.
    pub(super) fn rules(self, choices: Choices) -> Result<AnyRules, Refusal> {
        (self.row().rules)(choices)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_is_a_main_one_or_a_variant_of_one() {
        for kind in Kind::ALL {
            assert!(Kind::MAIN.contains(&kind.main()), "{kind:?}");
            assert_eq!(kind.variants().any(|variant| variant == kind), kind.flag().is_some());
            assert_eq!(Kind::named(kind.name()), Some(kind));
        }
    }
}
