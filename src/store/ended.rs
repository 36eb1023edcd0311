//! Games that are over, each in a file of its own until the history has it.

use std::path::{Path, PathBuf};

use super::{Store, Trouble, files, record};
use crate::play::{Ended, Finished, Id, Round};

const PREFIX: &str = "finished-";

impl Store {
    pub fn keep_ended(&self, ended: &Ended) -> Result<(), Trouble> {
        let write = |path: &Path| files::replace(path, &record::write_ended(ended)?);
        self.write(self.ended_path(ended.round.id), write).map(drop)
    }

    /// Moves a game into the history, and gives its place there if saving is on.
    pub fn record(&self, finished: &Finished) -> Result<Option<u64>, Trouble> {
        let place = self.append(finished)?;
        // A file that stays does no harm, since the history takes a game only once.
        let _ = self.write(self.ended_path(finished.round.id), files::remove);
        Ok(place)
    }

    /// The games that the history has yet to take.
    pub fn unrecorded(&self) -> Vec<Result<Ended, Trouble>> {
        let Some(folder) = self.saves_path() else { return Vec::new() };
        let is_ended = |name: &String| name.starts_with(PREFIX) && name.ends_with(".json");
        let paths = self.saved_names().into_iter().filter(is_ended).map(|name| folder.join(name));
        let read =
            |path: PathBuf| {
                let ended = read(&path).transpose()?;
                Some(ended.map_err(|reason| Trouble::Ended {
                    path: path.into(),
                    reason: reason.to_string(),
                }))
            };
        paths.filter_map(read).collect()
    }

    /// How `round` ended, if any copy of the program has finished it.
    pub fn ending(&self, round: &Round) -> Option<Round> {
        // In this order, since the history takes a game before its file goes.
        let ended = self.ended_path(round.id).and_then(|path| read(&path).ok()?);
        ended.map(|ended| ended.round).or_else(|| self.recorded(round))
    }

    fn ended_path(&self, id: Id) -> Option<PathBuf> {
        Some(self.saves_path()?.join(format!("{PREFIX}{}.json", id.0)))
    }
}

fn read(path: &Path) -> anyhow::Result<Option<Ended>> {
    files::read(path, record::LIMIT)?.map(|bytes| record::read_ended(&bytes)).transpose()
}
