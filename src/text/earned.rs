//! What a player has earned over all their games, in words.

use super::words::Noun;
use crate::play::{Earned, Stars};

const DAY: Noun = Noun("day", "days");

/// `4 days in a row`. It is `None` for fewer than two days, so a broken streak is not mentioned.
pub fn days_in_a_row(days: u64) -> Option<String> {
    (days > 1).then(|| format!("{} in a row", DAY.count(days)))
}

/// What stands in place of the days in a row, when there is no row.
pub fn days_played(days: u64) -> String {
    if days == 0 { "None played yet".into() } else { format!("{} played", DAY.count(days)) }
}

impl Stars {
    /// `5 of 9`, once there is one.
    pub fn tally(&self) -> Option<String> {
        (self.count() > 0).then(|| format!("{} of {}", self.count(), Self::MOST))
    }
}

impl Earned {
    /// What the menu of line mode says of the player, once there is something to say.
    pub fn sentence(&self) -> Option<String> {
        let stars = self.stars.tally().map(|tally| format!("{tally} stars"));
        let rung = self.rung.map(|rung| format!("rung {rung} of the ladder"));
        let days = days_in_a_row(self.days_in_a_row).map(|days| format!("dailies on {days}"));
        let parts: Vec<String> = [stars, rung, days].into_iter().flatten().collect();
        (!parts.is_empty()).then(|| format!("So far: {}.", parts.join(", ")))
    }
}
