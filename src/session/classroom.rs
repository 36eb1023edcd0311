//! The classroom's races, which take their seeds from the session.

use super::Session;
use crate::games::hilo::HiLoRules;
use crate::play::classroom::Race;

impl Session {
    /// A race for the `secret`, or else for the one that Higher or Lower would hide next.
    pub fn race(&mut self, range: HiLoRules, secret: Option<i64>) -> Race {
        Race::new(range, secret, self.dealer.seed_for_race())
    }
}
