//! Dealing endgames while the player thinks, so that no key waits for one.

use super::{Job, Live, Session};
use crate::games::Seed;
use crate::play::{Series, Settings, Setup};

impl Session {
    /// Has a worker deal each endgame that could come after `live`.
    pub fn deal_ahead(&mut self, live: &Live) {
        match live.round.series {
            Series::Single => self.deal_ahead_for(live.setup),
            _ => live.round.possible_sequels().into_iter().for_each(|next| self.order(next)),
        }
    }

    /// Has a worker deal the endgame that `setup` would start with.
    pub fn deal_ahead_for(&mut self, setup: Setup) {
        if let Ok(settings) = setup.settings() {
            self.order((settings, self.dealer.next_seed(setup.kind())));
        }
    }

    fn order(&mut self, (settings, seed): (Settings, Seed)) {
        if settings.mode().is_puzzle() && self.dealer.ready(settings, seed).is_none() {
            self.jobs.push(Job::Deal(settings, seed));
        }
    }
}
