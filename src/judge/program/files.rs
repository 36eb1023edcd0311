//! Lists the files of a submission, without what tools have left among them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::cannot_run::CannotRun;

/// A submission is copied for every game, so it may hold no more than this.
pub const FOLDER_MEGABYTES: u64 = 16;
pub const FOLDER_FILES: usize = 1000;

/// Listing goes on past the limit, up to this many files, to find the largest part.
const MOST_LISTED: usize = 10 * FOLDER_FILES;

/// These names are never the pupil's own work.
const LEFT_BY_TOOLS: [&str; 7] =
    ["__MACOSX", "__pycache__", "node_modules", "venv", "CMakeFiles", "Thumbs.db", ".git"];

/// A folder that holds one of these is a virtual environment, or CMake's output.
const MARKS_OF_TOOLS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt"];

/// IDEs build into folders with these names, but a pupil may keep data in one too.
const BUILD_FOLDERS: [&str; 7] = ["target", "build", "out", "obj", "x64", "Debug", "Release"];

pub struct Files {
    /// The folder from which the other paths go.
    pub root: PathBuf,
    /// Each file and each empty folder that is copied, with its size in bytes.
    pub taken: Vec<(PathBuf, u64)>,
    /// The files and folders that are taken only if the code names them.
    pub spare: Vec<PathBuf>,
}

impl Files {
    /// The files in a folder. Its hidden folders and its build folders are spare.
    pub fn in_folder(root: &Path) -> Result<Self, CannotRun> {
        let mut files = Self { root: root.into(), taken: Vec::new(), spare: Vec::new() };
        files.list(Path::new(""))?;
        files.check_size()?;
        Ok(files)
    }

    /// A single file. Whatever lies beside it is spare.
    pub fn of_one(file: &Path) -> io::Result<Self> {
        let root = file.parent().unwrap_or(file);
        let name = PathBuf::from(file.file_name().unwrap_or_default());
        let mut spare = names_in(root).unwrap_or_default();
        spare.retain(|other| *other != name);
        Ok(Self { root: root.into(), taken: vec![(name, fs::metadata(file)?.len())], spare })
    }

    /// Takes the spare file or folder at `path`.
    pub fn take(&mut self, path: &Path) -> Result<(), CannotRun> {
        self.add(path, &fs::metadata(self.root.join(path))?)?;
        self.check_size()
    }

    fn add(&mut self, path: &Path, found: &fs::Metadata) -> io::Result<()> {
        if self.is_left_by_tools(path) || self.taken.len() > MOST_LISTED {
            return Ok(());
        }
        if found.is_dir() {
            self.list(path)?;
        } else if found.is_file() {
            self.taken.push((path.into(), found.len()));
        }
        Ok(())
    }

    /// Links inside a folder are not followed.
    fn list(&mut self, folder: &Path) -> io::Result<()> {
        let count = self.taken.len();
        for name in names_in(&self.root.join(folder))? {
            let path = folder.join(&name);
            let found = fs::symlink_metadata(self.root.join(&path))?;
            let is_for_builds = BUILD_FOLDERS.iter().any(|it| name == Path::new(it));
            if found.is_dir() && (is_hidden(&name) || is_for_builds) {
                self.spare.push(path);
            } else {
                self.add(&path, &found)?;
            }
        }
        if self.taken.len() == count {
            self.taken.push((folder.into(), 0));
        }
        Ok(())
    }

    fn is_left_by_tools(&self, path: &Path) -> bool {
        LEFT_BY_TOOLS.iter().any(|name| path.ends_with(name))
            || MARKS_OF_TOOLS.iter().any(|mark| self.root.join(path).join(mark).exists())
    }

    fn check_size(&self) -> Result<(), CannotRun> {
        if self.taken.len() > FOLDER_FILES {
            return Err(CannotRun::TooManyFiles(self.largest_part(|_| 1)));
        }
        if self.taken.iter().map(|(_, bytes)| bytes).sum::<u64>() > FOLDER_MEGABYTES << 20 {
            return Err(CannotRun::TooManyBytes(self.largest_part(|bytes| bytes)));
        }
        Ok(())
    }

    /// The deepest path with over half of the total `weight`, or else the heaviest path.
    fn largest_part(&self, weight: impl Fn(u64) -> u64) -> PathBuf {
        let mut weights: BTreeMap<&Path, u64> = BTreeMap::new();
        for (path, bytes) in &self.taken {
            path.ancestors().for_each(|part| *weights.entry(part).or_default() += weight(*bytes));
        }
        let total = weights.remove(Path::new("")).unwrap_or_default();
        let rank = |&(part, weight): &(&Path, u64)| {
            ((weight * 2 > total).then(|| part.iter().count()), weight)
        };
        weights.into_iter().max_by_key(rank).map(|(part, _)| part.into()).unwrap_or_default()
    }
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn names_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().into()));
    let mut names = names.collect::<io::Result<Vec<PathBuf>>>()?;
    names.sort();
    Ok(names)
}
