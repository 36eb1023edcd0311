//! A game of any kind, and all that surrounds one: hosts, set-up, dealing, series and results.

mod answer;
mod any_hunt;
mod any_rules;
mod assessment;
pub mod classroom;
pub mod daily;
mod days;
mod dealer;
pub mod endgame;
mod entry;
mod finale;
mod game;
#[cfg(test)]
mod grid_tests;
mod guess;
mod hunt;
mod kinds;
mod lifetime;
mod mode;
#[cfg(test)]
mod properties;
mod reviewer;
mod round;
mod sequel;
mod series;
mod settings;
mod setup;
mod squares;
mod stars;
mod totals;

pub use answer::{Answer, Clue};
pub use any_hunt::AnyHunt;
pub use any_rules::AnyRules;
pub use assessment::StoredMeasures;
pub use days::DaysPlayed;
pub use dealer::Dealer;
pub use entry::{HistoryEntry, PendingEntry};
pub use finale::{BoardTotals, Feat, Finale, Highlight};
pub use game::Game;
pub use guess::Guess;
pub use hunt::{Host, Hunt};
pub use kinds::Kind;
pub use lifetime::{Best, Earned, Group, Lifetime, PastGame, trend};
pub use mode::{Aids, Mode, TipCost};
pub use reviewer::Reviewer;
pub use round::{Id, Practice, Round};
pub use series::{Campaign, LevelResult, Run, Series};
pub use settings::Settings;
pub use setup::Setup;
pub use squares::{Hue, Square, Squares};
pub use stars::{Goal, LevelStars, STARS_PER_LEVEL, Stars};
pub use totals::{Played, Tally, Totals};

/// Implements `From` and `TryFrom` between an enum and the type in each of its variants.
macro_rules! conversions {
    ($any:ident: $($variant:ident($own:ty)),+) => {$(
        impl From<$own> for $any {
            fn from(own: $own) -> Self {
                Self::$variant(own)
            }
        }

        impl TryFrom<$any> for $own {
            type Error = Refusal;

            fn try_from(any: $any) -> Result<Self, Refusal> {
                if let $any::$variant(own) = any { Ok(own) } else { Err(Refusal::WrongGame) }
            }
        }
    )+};
}
use conversions;
