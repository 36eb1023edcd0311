//! What outlasts a run: the history, unfinished games and settings. See `docs/files.md`.

mod config;
mod config_file;
mod files;
mod history;
mod record;
mod saves;
mod trouble;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use config::{Config, Switch, Theme};
pub use saves::Slot;
pub use trouble::{Trouble, Warnings};

/// The places where things are kept. No method panics on, or destroys, what it finds there.
#[derive(Clone, Debug)]
pub struct Store {
    /// The folders for data and for settings, unless there is no home to put them in.
    folders: Option<(PathBuf, PathBuf)>,
    saving: bool,
}

impl Store {
    /// The platform's usual places. Without `saving` they are read but never written.
    pub fn locate(saving: bool) -> Self {
        match etcetera::choose_base_strategy() {
            Ok(base) => Self::within(&base.data_dir(), &base.config_dir(), saving),
            Err(_) => Self { folders: None, saving },
        }
    }

    pub fn within(data: &Path, config: &Path, saving: bool) -> Self {
        Self { folders: Some((data.join("zeroin"), config.join("zeroin"))), saving }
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
        write(&path).map(Some).map_err(|cause| Trouble::Write { path: path.into(), cause })
    }
}

#[cfg(test)]
mod tests;
