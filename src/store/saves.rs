//! Games in progress, a file for each.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use jiff::civil::Date;

use super::{Store, Trouble, files, lock, record};
use crate::play::{AnyRules, Kind, Round, Series, Settings, Setup, endgame};

/// A guess waits no longer than this for another copy to finish saving.
const PATIENCE: Duration = Duration::from_millis(200);

/// A file in `saved/`, with room for one game. A new game of the same slot replaces the old.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// The single game of this kind. For endgames, it holds the run.
    Game(Kind),
    /// Each level of endgames has its own, so that practising one leaves the run alone.
    Level(endgame::Level),
    Ladder,
    Lessons,
    /// It keeps its game after the end, so that the puzzle cannot be played twice.
    Daily(Date, Kind),
}

impl Slot {
    pub fn of(round: &Round) -> Self {
        Self::holding(round.settings, &round.series)
    }

    /// Where a game with this set-up would go.
    pub fn for_setup(setup: Setup) -> Self {
        let slot = setup.settings().map(|settings| Self::holding(settings, &setup.series()));
        slot.unwrap_or(Self::Game(setup.kind()))
    }

    fn holding(settings: Settings, series: &Series) -> Self {
        match (settings.rules(), series) {
            (_, &Series::Daily(date)) => Self::Daily(date, settings.kind()),
            (_, Series::Ladder(_)) => Self::Ladder,
            (_, Series::Lessons { .. }) => Self::Lessons,
            (AnyRules::Endgame(level), Series::Single) => Self::Level(level),
            _ => Self::Game(settings.kind()),
        }
    }

    fn file_name(self) -> String {
        match self {
            Self::Game(kind) => format!("{}.json", kind.name()),
            Self::Level(level) => {
                format!("{}-{}.json", Settings::endgame(level).kind().name(), level.number())
            }
            Self::Ladder => "endgame-ladder.json".into(),
            Self::Lessons => "endgame-lessons.json".into(),
            Self::Daily(date, kind) => format!("{date}-{}.json", kind.name()),
        }
    }

    fn of_file(name: &str) -> Option<Self> {
        let games = Kind::ALL.into_iter().map(Self::Game);
        let levels = endgame::Level::all().map(Self::Level);
        let mut undated = games.chain(levels).chain([Self::Ladder, Self::Lessons]);
        undated.find(|slot| slot.file_name() == name).or_else(|| {
            let (date, kind) = name.strip_suffix(".json")?.rsplit_once('-')?;
            Some(Self::Daily(date.parse().ok()?, Kind::named(kind)?))
        })
    }
}

/// While it lives, other copies of the program leave the saved games alone.
pub struct SavesLock {
    _file: Option<File>,
}

impl Store {
    pub fn saved(&self, slot: Slot) -> Result<Option<Round>, Trouble> {
        let Some(path) = self.slot_path(slot) else { return Ok(None) };
        self.read_slot(&path, slot).map_err(|reason| match slot {
            Slot::Ladder => Trouble::Ladder { path: path.into(), reason },
            _ => Trouble::Save { path: path.into(), reason },
        })
    }

    /// Puts `round` in the slot, or empties it.
    pub fn save(&self, slot: Slot, round: Option<&Round>) -> Result<(), Trouble> {
        let write = |path: &Path| {
            if self.read_slot(path, slot).is_err() {
                set_aside(path)?;
            }
            let Some(round) = round else { return files::remove(path) };
            let bytes = record::write_round(round)?;
            files::replace(path, &bytes)?;
            self.last_saved.keep(bytes, round);
            Ok(())
        };
        self.write(self.slot_path(slot), write).map(drop)
    }

    /// The slots that have a file.
    pub fn slots(&self) -> Vec<Slot> {
        self.saved_names().iter().filter_map(|name| Slot::of_file(name)).collect()
    }

    /// Whether the slot can be read. If it can, a game that is missing from it was really removed.
    pub fn can_read(&self, slot: Slot) -> bool {
        self.saves_path().is_some_and(|folder| folder.is_dir()) && self.saved(slot).is_ok()
    }

    /// Locks the saved games. If the lock file cannot be made, this succeeds without it: saving
    /// will then fail too, and give its own warning.
    pub fn lock_saves(&self) -> Result<SavesLock, Trouble> {
        let path = self.saves_path().map(|folder| folder.with_extension("lock"));
        let file = self.write(path.clone(), files::open_to_append).ok().flatten();
        match (&file, path) {
            (Some(file), Some(path)) if lock::acquire(file, PATIENCE).is_err() => {
                Err(Trouble::Locked { path: path.into() })
            }
            _ => Ok(SavesLock { _file: file }),
        }
    }

    pub(super) fn saved_names(&self) -> Vec<String> {
        let entries = self.saves_path().and_then(|folder| fs::read_dir(folder).ok());
        let names = entries.into_iter().flatten().flatten().map(|entry| entry.file_name());
        names.filter_map(|name| name.into_string().ok()).collect()
    }

    fn read_slot(&self, path: &Path, slot: Slot) -> anyhow::Result<Option<Round>> {
        let Some(bytes) = files::read(path, record::LIMIT)? else { return Ok(None) };
        let round =
            self.last_saved.round_in(&bytes).map_or_else(|| record::read_round(&bytes), Ok)?;
        ensure!(Slot::of(&round) == slot, "it holds another game");
        ensure!(round.daily().is_some() || !round.is_over(), "its game is over");
        Ok(Some(round))
    }

    fn slot_path(&self, slot: Slot) -> Option<PathBuf> {
        Some(self.saves_path()?.join(slot.file_name()))
    }
}

/// Renames a file that we cannot read, so that it is not overwritten. A newer release, or a person,
/// may still be able to read it.
fn set_aside(path: &Path) -> io::Result<()> {
    files::rename(path, &files::unused_name(path, "unreadable"))
}
