//! Games that are over, each in a file of its own until the history has it.

use std::path::{Path, PathBuf};

use super::{Store, Trouble, files, record};
use crate::play::{HistoryEntry, Id, PendingEntry, Practice, Round};

const PREFIX: &str = "finished-";

impl Store {
    /// Gives a finished game a file of its own, unless it has one.
    pub fn save_pending(&self, pending: &PendingEntry) -> Result<(), Trouble> {
        let write = |path: &Path| match read(path) {
            Ok(Some(_)) => Ok(()),
            _ => files::replace(path, &record::write_pending(pending)?),
        };
        self.write(self.pending_path(pending.round.id), write).map(drop)
    }

    /// Moves a game into the history, and gives its place there if saving is on. It waits until
    /// the game would survive a power cut, in the history or else in its own file.
    pub fn record(&self, finished: &HistoryEntry) -> Result<Option<u64>, Trouble> {
        let own_file = self.pending_path(finished.round.id);
        let place = self.append(finished).inspect_err(|_| {
            let _ = self.write(own_file.clone(), files::sync);
        })?;
        // Piped games are not synced. A script may play thousands of them, and they are only
        // practice.
        if finished.round.practice != Some(Practice::Piped) {
            self.write(self.history_path(), files::sync)?;
        }
        // A file that stays does no harm, since the history takes a game only once.
        let _ = self.write(own_file, files::remove);
        Ok(place)
    }

    /// The games that the history has yet to take.
    pub fn unrecorded(&self) -> Vec<Result<PendingEntry, Trouble>> {
        let Some(folder) = self.saves_path() else { return Vec::new() };
        let is_pending = |name: &String| name.starts_with(PREFIX) && name.ends_with(".json");
        let paths = self.saved_names().into_iter().filter(is_pending).map(|name| folder.join(name));
        let read = |path: PathBuf| {
            let pending = read(&path).transpose()?;
            Some(pending.map_err(|reason| Trouble::Pending { path: path.into(), reason }))
        };
        paths.filter_map(read).collect()
    }

    /// How `round` ended, if any copy of the program has finished it.
    pub fn ending(&self, round: &Round) -> Option<Round> {
        // The pending file is read before the history. Another copy appends to the history before
        // it removes that file, so in this order the game cannot be missed.
        let pending = self.pending_path(round.id).and_then(|path| read(&path).ok()?);
        pending.map(|pending| pending.round).or_else(|| self.recorded(round))
    }

    fn pending_path(&self, id: Id) -> Option<PathBuf> {
        Some(self.saves_path()?.join(format!("{PREFIX}{}.json", id.0)))
    }
}

fn read(path: &Path) -> anyhow::Result<Option<PendingEntry>> {
    files::read(path, record::LIMIT)?.map(|bytes| record::read_pending(&bytes)).transpose()
}
