//! `config.toml`: read as people edit it, and changed without losing what they wrote.

mod edit;
mod meaning;
mod outline;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

use encoding_rs::UTF_8;

use super::{Config, Store, Trouble, files};
use crate::text::words::Noun;
use meaning::BadLine;
use outline::Outline;

const LIMIT: u64 = 1 << 16;

/// At most this many bad lines get a warning, in case the file is not a settings file at all.
const MOST_WARNINGS: usize = 5;

impl Store {
    /// `defaults` with what the file sets, and what is wrong with any line that was skipped.
    pub fn config(&self, defaults: Config) -> (Config, Vec<Trouble>) {
        let Some(path) = self.config_path() else { return (defaults, Vec::new()) };
        match load(&path) {
            Ok(file) => {
                let (config, bad_lines) = meaning::read(&Outline::of(&file.text), defaults);
                (config, first_few(bad_lines).into_iter().map(|bad| trouble(&path, bad)).collect())
            }
            Err(trouble) => (defaults, vec![trouble]),
        }
    }

    /// Writes the settings that differ between `old` and `new`, and no others: a flag given
    /// for this run, or a change that another copy has made since, stays as it is. It waits for
    /// the disk, so that a power cut cannot empty the file.
    pub fn update_config(&self, old: &Config, new: &Config) -> Result<(), Trouble> {
        if old == new || !self.saving {
            return Ok(());
        }
        let path = self.config_path().ok_or(Trouble::NoHome)?;
        let file = load(&path)?;
        self.write(Some(path), |path| file.save(path, old, new)).map(drop)
    }
}

struct ConfigFile {
    /// The content of the file, with every line end changed to LF.
    text: String,
    line_end: &'static str,
    /// Whether some of its bytes were not text, so that saving `text` would lose them.
    has_stray_bytes: bool,
}

impl ConfigFile {
    fn new(bytes: &[u8]) -> Self {
        let (text, _, has_stray_bytes) = UTF_8.decode(bytes);
        // Dropping the NULs makes UTF-16 readable without a byte-order mark, as long as it is all
        // ASCII. A byte that is not text becomes a space, since it is most often a no-break space
        // from an older encoding.
        let text = text.replace('\0', "").replace(char::REPLACEMENT_CHARACTER, " ");
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Self { text: text.replace("\r\n", "\n").replace('\r', "\n"), line_end, has_stray_bytes }
    }

    fn save(&self, path: &Path, old: &Config, new: &Config) -> io::Result<()> {
        let is_taken =
            || io::Error::other("one of its lines misuses the name of a setting or game");
        let text = edit::edited(&self.text, old, new).ok_or_else(is_taken)?;
        let text = text.replace('\n', self.line_end);
        // A file over the limit would never be read again.
        if text.len() as u64 > LIMIT {
            return Err(files::too_large(LIMIT));
        }
        if self.has_stray_bytes {
            files::back_up(path, &files::unused_name(path, "old"))?;
        }
        files::replace_and_sync(path, text.as_bytes())
    }
}

fn load(path: &Path) -> Result<ConfigFile, Trouble> {
    let bytes = files::read(path, LIMIT);
    let bytes = bytes.map_err(|cause| Trouble::Read { path: path.to_owned().into(), cause })?;
    let file = ConfigFile::new(&bytes.unwrap_or_default());
    meaning::check_version(&Outline::of(&file.text)).map_err(|bad| trouble(path, bad))?;
    Ok(file)
}

fn first_few(mut bad_lines: Vec<BadLine>) -> Vec<BadLine> {
    if bad_lines.len() > MOST_WARNINGS {
        let untold = bad_lines.split_off(MOST_WARNINGS).len() as u64;
        let untold = Noun("more mistake", "more mistakes").count(untold);
        bad_lines[MOST_WARNINGS - 1].reason += &format!(" The file has {untold}.");
    }
    bad_lines
}

fn trouble(path: &Path, BadLine { line, reason }: BadLine) -> Trouble {
    Trouble::Config { path: path.to_owned().into(), line, reason }
}
