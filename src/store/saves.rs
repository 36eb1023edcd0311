//! Games in progress, a file for each.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::ensure;
use jiff::civil::Date;

use super::{Store, Trouble, files, record};
use crate::play::{Kind, Round};

/// A place for one game. There is one for each kind, and one for each daily puzzle, which
/// keeps its game after the end so that it cannot be played twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub daily: Option<Date>,
    pub kind: Kind,
}

impl Slot {
    /// The place for a game that is not a daily puzzle.
    pub fn ordinary(kind: Kind) -> Self {
        Self { daily: None, kind }
    }

    pub fn of(round: &Round) -> Self {
        Self { daily: round.daily, kind: round.game.kind() }
    }

    fn file_name(self) -> String {
        let date = self.daily.map_or(String::new(), |date| format!("{date}-"));
        format!("{date}{}.json", self.kind.name())
    }

    fn of_daily_file(name: &str) -> Option<Self> {
        let (date, kind) = name.strip_suffix(".json")?.rsplit_once('-')?;
        Some(Self { daily: Some(date.parse().ok()?), kind: Kind::named(kind)? })
    }
}

impl Store {
    pub fn saved(&self, slot: Slot) -> Result<Option<Round>, Trouble> {
        let Some(path) = self.slot_path(slot) else { return Ok(None) };
        read(&path, slot)
            .map_err(|reason| Trouble::Save { path: path.into(), reason: reason.to_string() })
    }

    /// Puts `round` in the slot, or empties it.
    pub fn save(&self, slot: Slot, round: Option<&Round>) -> Result<(), Trouble> {
        let write = |path: &Path| {
            if read(path, slot).is_err() {
                keep_aside(path)?;
            }
            match round {
                Some(round) => files::replace(path, &record::write_round(round)?),
                None => files::remove(path),
            }
        };
        self.write(self.slot_path(slot), write).map(drop)
    }

    /// The slots of all the daily puzzles that have a file.
    pub fn daily_slots(&self) -> Vec<Slot> {
        let entries = self.saves_path().and_then(|folder| fs::read_dir(folder).ok());
        let names = entries.into_iter().flatten().flatten().map(|entry| entry.file_name());
        names.filter_map(|name| Slot::of_daily_file(name.to_str()?)).collect()
    }

    fn slot_path(&self, slot: Slot) -> Option<PathBuf> {
        Some(self.saves_path()?.join(slot.file_name()))
    }
}

fn read(path: &Path, slot: Slot) -> anyhow::Result<Option<Round>> {
    let Some(bytes) = files::read(path, record::LIMIT)? else { return Ok(None) };
    let round = record::read_round(&bytes)?;
    ensure!(Slot::of(&round) == slot, "it holds another game");
    ensure!(slot.daily.is_some() || !round.game.outcome().is_over(), "its game is over");
    Ok(Some(round))
}

/// What we cannot read, a newer version or a person may yet: it is renamed, not replaced.
fn keep_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|copy: u32| path.with_extension(format!("unreadable-{copy}")));
    names.find(|name| !name.exists()).map_or(Ok(()), |name| fs::rename(path, name))
}
