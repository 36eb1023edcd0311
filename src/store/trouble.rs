//! What can go wrong on disk. None of it stops play, and each trouble is told once.

use std::collections::HashSet;
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::text::words::{Noun, printable};

// Windows' error codes.
const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

const CLOSE_IT: &str = "Close the program that has it open.";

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

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    History,
    SavedGames,
    Settings,
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::History => "finished games",
            Self::SavedGames => "games in progress",
            Self::Settings => "settings",
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("There is no home folder to save in. Play goes on unsaved; set HOME to keep games.")]
    NoHome,
    #[error("Cannot save {what} to {path}: {cause}. {}", write_advice(cause))]
    Write { what: Contents, path: Shown, cause: io::Error },
    #[error(
        "Another program has locked {path}. Games are still saved, \
         but play each in one window only."
    )]
    Locked { path: Shown },
    #[error("Cannot read {path}: {cause}. {}", read_advice(cause))]
    Read { path: Shown, cause: io::Error },
    #[error("{path}, line {line}: {}", printable(reason))]
    Config { path: Shown, line: usize, reason: String },
    #[error(
        "Skipped {} of {path}, the first at line {line}: {}. The file is left as it is.",
        Noun("line", "lines").count(*count),
        printable(reason)
    )]
    Skipped { path: Shown, count: u64, line: u64, reason: String },
    #[error(
        "Cannot resume {path}: {}",
        with_advice(reason, "Play a new game; that file will be kept aside.")
    )]
    Save { path: Shown, reason: anyhow::Error },
    #[error(
        "Cannot read {path}: {}",
        with_advice(reason, "The ladder goes on from your last finished endgame.")
    )]
    Ladder { path: Shown, reason: anyhow::Error },
    #[error(
        "Cannot record the game in {path}: {}",
        with_advice(reason, "Fix or delete that file.")
    )]
    Pending { path: Shown, reason: anyhow::Error },
}

fn is_open_elsewhere(cause: &io::Error) -> bool {
    cfg!(windows) && matches!(cause.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Why a game cannot be read, and what to do about it. The advice `if_damaged` is not given for a
/// file that another program merely has open.
fn with_advice(reason: &anyhow::Error, if_damaged: &str) -> String {
    let is_open = reason.downcast_ref().is_some_and(is_open_elsewhere);
    format!("{}. {}", printable(&reason.to_string()), if is_open { CLOSE_IT } else { if_damaged })
}

fn read_advice(cause: &io::Error) -> &'static str {
    if is_open_elsewhere(cause) { CLOSE_IT } else { "Check the file and its permissions." }
}

fn write_advice(cause: &io::Error) -> &'static str {
    match cause.kind() {
        _ if is_open_elsewhere(cause) => CLOSE_IT,
        // Windows denies access when we replace a file that is open elsewhere. The cause cannot be
        // a read-only file, since that is refused earlier.
        _ if cfg!(windows) && cause.raw_os_error() == Some(ACCESS_DENIED) => {
            "Close any program that has it open, or make its folder writable."
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "Free some space.",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "Make the file and its folder writable."
        }
        ErrorKind::WouldBlock => "Close that program.",
        _ => "Check the file and its folder.",
    }
}

/// Remembers which troubles the player has been told of.
#[derive(Debug, Default)]
pub struct Warnings(HashSet<String>);

impl Warnings {
    /// The message, the first time that this trouble comes up with this `consequence`.
    pub fn fresh(&mut self, trouble: &Trouble, consequence: Option<&str>) -> Option<String> {
        // Saved games have many files, but one cause such as a full disk stops them all, so they
        // share one warning.
        let subject = match trouble {
            Trouble::Write { what, cause, .. } => format!("{what} {:?}", cause.kind()),
            Trouble::Skipped { path, .. } => path.to_string(),
            other => other.to_string(),
        };
        let consequence = consequence.map_or(String::new(), |text| format!(" {text}"));
        self.0.insert(subject + &consequence).then(|| format!("{trouble}{consequence}"))
    }
}
