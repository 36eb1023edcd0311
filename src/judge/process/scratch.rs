//! Private temporary folders, which are removed even when a signal ends the judge.

use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};
use std::{fs, io};

use tempfile::TempDir;

/// The folders that exist. Whoever writes in one holds this lock for reading.
static FOLDERS: RwLock<Vec<PathBuf>> = RwLock::new(Vec::new());

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let parent = std::env::temp_dir();
        // On a Mac it lies behind a link. Programs print the true path, so the judge uses that too.
        #[cfg(unix)]
        let parent = parent.canonicalize()?;
        let mut folders = folders();
        let folder = builder.prefix("zeroin-").tempdir_in(parent)?;
        folders.push(folder.path().into());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Calls `write` with the folder, which a signal cannot remove meanwhile.
    pub fn fill<T>(&self, write: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let _in_use = FOLDERS.read();
        write(self.path())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut folders = folders();
        let _ = fs::remove_dir_all(self.path());
        folders.retain(|folder| folder != self.path());
    }
}

/// Removes every folder, for a judge that is about to die. None can be made or filled afterwards.
pub fn remove_all() {
    let folders = folders();
    for folder in folders.iter() {
        let _ = fs::remove_dir_all(folder);
    }
    std::mem::forget(folders);
}

fn folders() -> RwLockWriteGuard<'static, Vec<PathBuf>> {
    FOLDERS.write().unwrap_or_else(PoisonError::into_inner)
}
