//! Reading and changing the player's settings.

use super::{Config, Job, PlayedBy, Session, Switch};
use crate::play::{Aids, Round, Series, Setup};

impl Session {
    pub fn config(&self) -> &Config {
        &self.preferences.config
    }

    pub fn config_fault(&self) -> Option<&str> {
        self.preferences.fault.as_deref()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.config().is_on(switch)
    }

    /// The help that is given in `round`, as the switches stand.
    pub fn aids(&self, round: &Round) -> Aids {
        round.aids(self.is_on(Switch::Shading), self.is_on(Switch::Coach))
    }

    /// Changes the settings at once. Unless a script is playing, a job then saves the change.
    pub fn configure(&mut self, change: impl FnOnce(&mut Config)) {
        let old = self.preferences.config;
        change(&mut self.preferences.config);
        let new = self.preferences.config;
        if self.played_by == PlayedBy::Person && new != old {
            self.jobs.push(Job::SaveConfig(Box::new([old, new])));
        }
    }

    /// Turns a switch over, and gives its new state.
    pub fn toggle(&mut self, switch: Switch) -> bool {
        self.configure(|config| config.toggle(switch));
        self.is_on(switch)
    }

    /// The set-up for another game like `round`. The remembered set-up is preferred if it gives the
    /// same rules, since it keeps choices such as `attempts = auto`, and a round has only the
    /// number.
    pub(super) fn setup_like(&self, round: &Round) -> Setup {
        let last = self.config().last_setup(round.kind());
        let is_single = round.series == Series::Single && last.series() == Series::Single;
        if is_single && last.settings() == Ok(round.settings) { last } else { round.setup() }
    }
}
