//! `config.toml`: read as people edit it, and changed without disturbing what they wrote.
//!
//! What we write is TOML. What we read need not be: a TOML parser stops at the first mistake,
//! and takes `theme = mono` for one.

mod edit;
mod encoding;
mod meaning;
mod outline;
#[cfg(test)]
mod tests;

use std::path::Path;

use super::{Config, Store, Trouble, files};
use crate::text::words::Noun;
use encoding::Encoding;
use meaning::Fault;

const LIMIT: u64 = 1 << 16;

/// The most bad lines that are told of at once. The file may be no settings file at all.
const MOST_FAULTS: usize = 5;

impl Store {
    /// `defaults` with what the file sets, and what is wrong with any line that was skipped.
    pub fn config(&self, defaults: Config) -> (Config, Vec<Trouble>) {
        let Some(path) = self.config_path() else { return (defaults, Vec::new()) };
        match load(&path) {
            Ok((text, _)) => {
                let (config, faults) = meaning::read(&text, defaults);
                (config, first_few(faults).into_iter().map(|fault| trouble(&path, fault)).collect())
            }
            Err(trouble) => (defaults, vec![trouble]),
        }
    }

    /// Writes the settings that differ between `old` and `new`, and no others: a flag given
    /// for this run, or a change that another copy has made since, stays as it is.
    pub fn update_config(&self, old: &Config, new: &Config) -> Result<(), Trouble> {
        if old == new || !self.saving {
            return Ok(());
        }
        let path = self.config_path().ok_or(Trouble::NoHome)?;
        let (mut text, encoding) = load(&path)?;
        edit::update(&mut text, old, new);
        self.write(Some(path), |path| files::replace(path, &encoding.encode(&text))).map(drop)
    }
}

fn load(path: &Path) -> Result<(String, Encoding), Trouble> {
    let bytes = files::read(path, LIMIT);
    let bytes = bytes.map_err(|cause| Trouble::Read { path: path.to_owned().into(), cause })?;
    let (text, encoding) = Encoding::decode(&bytes.unwrap_or_default());
    meaning::check_version(&text).map_err(|fault| trouble(path, fault))?;
    Ok((text, encoding))
}

fn first_few(mut faults: Vec<Fault>) -> Vec<Fault> {
    let untold = faults.len().saturating_sub(MOST_FAULTS) as u64;
    faults.truncate(MOST_FAULTS);
    if let Some(last) = faults.last_mut().filter(|_| untold > 0) {
        let rest = Noun("more mistake", "more mistakes").count(untold);
        last.reason += &format!(" The file has {rest}.");
    }
    faults
}

fn trouble(path: &Path, Fault { line, reason }: Fault) -> Trouble {
    Trouble::Config { path: path.to_owned().into(), line, reason }
}
