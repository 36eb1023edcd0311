//! What can go wrong on disk. None of it stops play, and each kind is told once.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;
use std::{fmt, io};

use crate::games::words::{Noun, printable};

/// A path that is safe to print.
#[derive(Debug)]
pub struct Shown(PathBuf);

impl From<PathBuf> for Shown {
    fn from(path: PathBuf) -> Self {
        Self(path)
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0.to_string_lossy()))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("There is no home folder to save in. Play goes on unsaved; set HOME to keep games.")]
    NoHome,
    #[error(
        "Cannot save to {path}: {cause}. Play goes on unsaved; free some space or check the folder."
    )]
    Write { path: Shown, cause: io::Error },
    #[error("Cannot read {path}: {cause}. Check the file and its permissions.")]
    Read { path: Shown, cause: io::Error },
    #[error(
        "{path}, line {line}: {} Using the defaults until you fix or delete the file.",
        printable(reason)
    )]
    Config { path: Shown, line: usize, reason: String },
    #[error(
        "Skipped {} of {path}, the first at line {line}: {}. The file is left as it is.",
        Noun("line", "lines").count(*count),
        printable(reason)
    )]
    Skipped { path: Shown, count: u64, line: u64, reason: String },
    #[error(
        "Cannot resume {path}: {}. Play a new game; that file will be kept aside.",
        printable(reason)
    )]
    Save { path: Shown, reason: String },
}

/// Remembers which kinds of trouble the player has been told of.
#[derive(Debug, Default)]
pub struct Warnings(HashSet<Discriminant<Trouble>>);

impl Warnings {
    /// The message, the first time that its kind comes up.
    pub fn fresh(&mut self, trouble: &Trouble) -> Option<String> {
        self.0.insert(discriminant(trouble)).then(|| trouble.to_string())
    }
}
