//! `config.toml`: read as people edit it, and changed without losing what they wrote.
//!
//! `toml_edit` reads and edits it. A file that is not TOML is read by `repair` instead, and
//! turned into TOML by `rewrite` when it is first changed.

mod edit;
mod meaning;
mod outline;
mod repair;
mod rewrite;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

use encoding_rs::UTF_8;
use toml_edit::Document;

use super::{Config, Store, Trouble, files};
use crate::text::words::Noun;
use edit::Change;
use meaning::{Fault, Reading};
use outline::Outline;

const LIMIT: u64 = 1 << 16;

/// The most bad lines that are told of at once. The file may be no settings file at all.
const MOST_FAULTS: usize = 5;

impl Store {
    /// `defaults` with what the file sets, and what is wrong with any line that was skipped.
    pub fn config(&self, defaults: Config) -> (Config, Vec<Trouble>) {
        let Some(path) = self.config_path() else { return (defaults, Vec::new()) };
        match load(&path) {
            Ok(file) => {
                let Reading { config, faults, .. } = Reading::of(&file.outline, defaults);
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
        let file = load(&path)?;
        self.write(Some(path), |path| file.save(path, &edit::changes(old, new))).map(drop)
    }
}

struct ConfigFile {
    /// With LF for every line end.
    text: String,
    line_end: &'static str,
    /// Whether the file is UTF-8, so that saving `text` loses none of its bytes.
    is_utf8: bool,
    outline: Outline,
}

impl ConfigFile {
    fn new(bytes: &[u8]) -> Self {
        let (text, encoding, had_errors) = UTF_8.decode(bytes);
        let is_utf8 = encoding == UTF_8 && !had_errors && !text.contains('\0');
        // Without its NULs, ASCII in UTF-16 reads well even with no byte-order mark.
        let text = text.replace('\0', "");
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let outline = match Document::parse(text.as_str()) {
            Ok(document) => Outline::of_toml(&document),
            Err(_) => repair::outline(&text),
        };
        Self { text, line_end, is_utf8, outline }
    }

    /// A file that cannot be edited in place, as UTF-8 TOML, is first copied to a backup.
    fn save(&self, path: &Path, changes: &[Change]) -> io::Result<()> {
        let in_place = edit::edited(&self.text, changes);
        let needs_backup = in_place.is_none() || !self.is_utf8;
        let rewritten =
            || edit::edited(&rewrite::as_valid_toml(&self.text, &self.outline), changes);
        let mut text = in_place.or_else(rewritten).ok_or(io::ErrorKind::InvalidData)?;
        let backup = files::unused_name(path, "old");
        if needs_backup {
            let name = backup.file_name().unwrap_or_default().display();
            text += &format!("\n# Saved as UTF-8 TOML. The file as it was before is {name}.\n");
        }
        let text = text.replace('\n', self.line_end);
        // A file over the limit would never be read again.
        if text.len() as u64 > LIMIT {
            return Err(files::too_large(LIMIT));
        }
        if needs_backup {
            files::back_up(path, &backup)?;
        }
        files::replace(path, text.as_bytes())
    }
}

fn load(path: &Path) -> Result<ConfigFile, Trouble> {
    let bytes = files::read(path, LIMIT);
    let bytes = bytes.map_err(|cause| Trouble::Read { path: path.to_owned().into(), cause })?;
    let file = ConfigFile::new(&bytes.unwrap_or_default());
    meaning::check_version(&file.outline).map_err(|fault| trouble(path, fault))?;
    Ok(file)
}

fn first_few(mut faults: Vec<Fault>) -> Vec<Fault> {
    if faults.len() > MOST_FAULTS {
        let untold = faults.split_off(MOST_FAULTS).len() as u64;
        let untold = Noun("more mistake", "more mistakes").count(untold);
        faults[MOST_FAULTS - 1].reason += &format!(" The file has {untold}.");
    }
    faults
}

fn trouble(path: &Path, Fault { line, reason }: Fault) -> Trouble {
    Trouble::Config { path: path.to_owned().into(), line, reason }
}
