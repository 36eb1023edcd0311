//! The player's settings as they stand.

use crate::store::{Config, Trouble};

pub struct Preferences {
    pub config: Config,
    /// What is wrong with the settings file, if anything is.
    pub fault: Option<String>,
}

impl Preferences {
    pub fn new(config: Config, troubles: &[Trouble]) -> Self {
        Self { config, fault: troubles.first().map(Trouble::to_string) }
    }
}
