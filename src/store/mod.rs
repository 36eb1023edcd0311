//! What outlasts a run: the history, unfinished games and settings. See `docs/files.md`.

mod config;
mod config_file;
mod files;
mod history;
mod last_saved;
mod lock;
mod pending;
mod record;
mod saves;
mod trouble;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use config::{Config, Switch, Theme};
pub use saves::{SavesLock, Slot};
pub use trouble::{Contents, Trouble, Warnings};

/// The places where things are kept. Whatever is found there, no method panics or destroys it.
#[derive(Clone, Debug)]
pub struct Store {
    /// The folders for data and for settings, unless there is no home to put them in.
    folders: Option<(PathBuf, PathBuf)>,
    saving: bool,
    last_saved: last_saved::LastSaved,
}

impl Store {
    /// The platform's usual places. Without `saving` they are read but never written.
    pub fn locate(saving: bool) -> Self {
        match etcetera::choose_base_strategy() {
            Ok(base) => Self::within(&base.data_dir(), &base.config_dir(), saving),
            Err(_) => Self { folders: None, saving, last_saved: Default::default() },
        }
    }

    pub fn within(data: &Path, config: &Path, saving: bool) -> Self {
        Self {
            folders: Some((data.join("zeroin"), config.join("zeroin"))),
            saving,
            last_saved: Default::default(),
        }
    }

    pub fn is_saving(&self) -> bool {
        self.saving
    }

    pub fn history_path(&self) -> Option<PathBuf> {
        Some(self.folders.as_ref()?.0.join("history.jsonl"))
    }

    pub fn saves_path(&self) -> Option<PathBuf> {
        Some(self.folders.as_ref()?.0.join("saved"))
    }

    pub fn config_path(&self) -> Option<PathBuf> {
        Some(self.folders.as_ref()?.1.join("config.toml"))
    }

    /// Each place by name, for the player who wants to look.
    pub fn places(&self) -> Vec<(&'static str, PathBuf)> {
        let places = [
            ("history", self.history_path()),
            ("saved", self.saves_path()),
            ("config", self.config_path()),
        ];
        places.into_iter().filter_map(|(name, path)| Some((name, path?))).collect()
    }

    /// The one gate for all writing: runs `write` on `path`, unless saving is off.
    fn write<T>(
        &self,
        path: Option<PathBuf>,
        write: impl FnOnce(&Path) -> std::io::Result<T>,
    ) -> Result<Option<T>, Trouble> {
        if !self.saving {
            return Ok(None);
        }
        let path = path.ok_or(Trouble::NoHome)?;
        let written = write(&path).map(Some);
        written.map_err(|cause| Trouble::Write {
            what: self.contents(&path),
            path: path.into(),
            cause,
        })
    }

    fn contents(&self, path: &Path) -> Contents {
        if Some(path) == self.history_path().as_deref() {
            Contents::History
        } else if Some(path) == self.config_path().as_deref() {
            Contents::Settings
        } else {
            Contents::SavedGames
        }
    }
}

#[cfg(test)]
mod tests;
