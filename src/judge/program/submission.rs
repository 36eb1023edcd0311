//! What a pupil handed in, as a file or a folder, and the file at which it starts.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::cannot_run::CannotRun;
use super::files::{Files, is_hidden};
use super::java;
use super::language::Language;
use super::mentions::{imports, names, spellings};
use super::source::{self, is_executable, tokens};

const SOURCE_BYTES: u64 = 1 << 20;

/// A file is a test or a packaging script if its name says so and its code has one of these.
const TEST_CODE: [&str; 6] = ["assert", "unittest", "pytest", "@Test", "expect(", "setuptools"];

pub struct Submission {
    /// The folder from which the other paths go.
    pub root: PathBuf,
    pub sources: Vec<Source>,
    /// The other files, and any empty folders.
    pub data: Vec<PathBuf>,
    /// One of the `sources` or, without any, an executable among the `data`.
    pub entry: PathBuf,
}

pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub code: String,
}

impl Submission {
    /// The submission at `path`. It borrows no program from the `class` that is being marked.
    pub fn read(path: &Path, class: &[PathBuf]) -> Result<Self, CannotRun> {
        let path = std::path::absolute(path)?;
        let is_folder = fs::metadata(&path)?.is_dir();
        let mut files = if is_folder { Files::in_folder(&path)? } else { Files::of_one(&path)? };
        let root = files.root.clone();
        let mut it = Self { root, sources: Vec::new(), data: Vec::new(), entry: PathBuf::new() };
        it.add_new(&files)?;
        // If the only code is in a folder such as `build`, that folder is the pupil's work.
        if is_folder && it.sources.is_empty() {
            for folder in files.spare.extract_if(.., |it| !is_hidden(it)).collect::<Vec<_>>() {
                files.take(&folder)?;
            }
            it.add_new(&files)?;
        }
        it.entry = it.find_entry()?;
        if !is_folder {
            // An executable that comes alone is run where it is.
            it.data.clear();
        }
        // Each source file that is added may name more files.
        while let Some(at) = files.spare.iter().position(|path| it.names(path)) {
            let named = files.spare.remove(at);
            if is_folder || !is_being_marked(&it.root.join(&named), class) {
                files.take(&named)?;
                it.add_new(&files)?;
            }
        }
        Ok(it)
    }

    /// Sorts the `files` that were taken since the last call into sources and data.
    fn add_new(&mut self, files: &Files) -> Result<(), CannotRun> {
        for (path, bytes) in &files.taken[self.sources.len() + self.data.len()..] {
            let file = self.root.join(path);
            // A Mac leaves `._game.py`, which is no source, beside `game.py`.
            let may_be_source = file.is_file() && !is_hidden(path);
            match Language::of_file(path).filter(|_| may_be_source) {
                Some(_) if *bytes > SOURCE_BYTES => return Err(CannotRun::SourceTooBig),
                Some(language) => {
                    let code = source::read(&file, language)?;
                    self.sources.push(Source { path: path.clone(), language, code });
                }
                None => self.data.push(path.clone()),
            }
        }
        Ok(())
    }

    fn find_entry(&self) -> Result<PathBuf, CannotRun> {
        if self.sources.iter().any(|source| !source.is_blank()) {
            return entry_among_sources(&self.sources);
        }
        let has_bytes = |path: &&PathBuf| {
            fs::metadata(self.root.join(path)).is_ok_and(|it| it.is_file() && it.len() > 0)
        };
        let data = self.data.iter().filter(|path| !is_hidden(path)).filter(has_bytes);
        let data: Vec<PathBuf> = data.cloned().collect();
        if data.is_empty() || !self.sources.is_empty() {
            return Err(CannotRun::Empty);
        }
        entry_among_data(&self.root, &data)
    }

    /// None if the program is an executable.
    pub fn entry_source(&self) -> Option<&Source> {
        self.sources.iter().find(|source| source.path == self.entry)
    }

    /// Whether the program's code names `path`. A build script beside the program does not count.
    fn names(&self, path: &Path) -> bool {
        let language = self.entry_source().map(|entry| entry.language);
        let mut sources = self.sources.iter().filter(|it| Some(it.language) == language);
        sources.any(|source| names(&source.code, source.language, &self.root.join(path)))
    }

    /// The other paths by which the code knows a data file, such as `pick.h` for `Pick.h`.
    /// Windows and macOS take those for the same file.
    pub fn other_spellings(&self, path: &Path) -> BTreeSet<PathBuf> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let spelled = self.sources.iter().flat_map(|source| spellings(&source.code, &name));
        let paths = spelled.map(|spelling| path.with_file_name(spelling));
        paths.filter(|other| other.extension().is_some() && !self.data.contains(other)).collect()
    }

    /// The source files in `language` that are compiled along with the entry point.
    pub fn helpers(&self, language: Language) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(move |source| {
            let is_included = language != Language::Java && source.is_imported(&self.sources);
            source.language == language
                && source.path != self.entry
                && !(source.is_test() || source.can_start() || is_included)
        })
    }

    /// Where the program expects to be started: beside its entry point, or above `src`.
    pub fn working_folder(&self) -> PathBuf {
        let folder = self.entry.parent().unwrap_or(Path::new(""));
        folder.iter().take_while(|name| *name != "src").collect()
    }
}

impl Source {
    fn is_blank(&self) -> bool {
        self.code.trim().is_empty()
    }

    fn can_start(&self) -> bool {
        match self.language {
            Language::Java => java::declarations(&self.code).main_class.is_some(),
            Language::C | Language::Cpp | Language::Rust => {
                tokens(&self.code).windows(2).any(|pair| pair == ["main", "("])
            }
            Language::Python | Language::JavaScript | Language::Shell => !self.is_blank(),
        }
    }

    fn is_test(&self) -> bool {
        let path = self.path.to_string_lossy().to_lowercase();
        let has_name = path.contains("test") || path.ends_with("setup.py");
        has_name && TEST_CODE.iter().any(|code| self.code.contains(code))
    }

    /// Whether another of the `sources` brings this one in by name.
    fn is_imported(&self, sources: &[Source]) -> bool {
        let name = match self.language {
            Language::C | Language::Cpp | Language::Shell => self.path.file_name(),
            Language::Python | Language::JavaScript => self.path.file_stem(),
            Language::Java | Language::Rust => return false,
        };
        let name = name.unwrap_or_default().to_string_lossy();
        let mut others = sources.iter().filter(|it| it.path != self.path && !it.is_test());
        name == "__init__" || others.any(|other| imports(&other.code, &name))
    }
}

/// Whether `path` is or holds a program of the `class`. A data file that `class/*` caught is none.
fn is_being_marked(path: &Path, class: &[PathBuf]) -> bool {
    let Ok(path) = fs::canonicalize(path) else { return true };
    let is_program = path.is_dir() || Language::of_file(&path).is_some() || is_executable(&path);
    is_program && class.iter().flat_map(fs::canonicalize).any(|other| other.starts_with(&path))
}

/// Finds the entry point by setting aside each kind of unlikely file, unless none would be left.
fn entry_among_sources(sources: &[Source]) -> Result<PathBuf, CannotRun> {
    let unlikely: [&dyn Fn(&Source) -> bool; 5] = [
        &Source::is_blank,
        // A script beside other sources only builds or starts them.
        &|source| source.language == Language::Shell,
        &|source| !source.can_start(),
        &Source::is_test,
        &|source| source.is_imported(sources),
    ];
    let mut candidates = Vec::from_iter(sources);
    for is_unlikely in unlikely {
        if !candidates.iter().all(|source| is_unlikely(source)) {
            candidates.retain(|source| !is_unlikely(source));
        }
    }
    the_only(candidates.into_iter().map(|source| source.path.clone()).collect())
}

fn entry_among_data(root: &Path, data: &[PathBuf]) -> Result<PathBuf, CannotRun> {
    let executables = data.iter().filter(|path| is_executable(&root.join(path)));
    match (the_only(executables.cloned().collect()), data) {
        (Err(_), [file]) => Err(CannotRun::NotAProgram(file.clone())),
        (entry, _) => entry,
    }
}

fn the_only(candidates: Vec<PathBuf>) -> Result<PathBuf, CannotRun> {
    let [entry] = candidates.try_into().map_err(CannotRun::EntryPoints)?;
    Ok(entry)
}
