//! What a pupil handed in, as a file or a folder, and the file at which it starts.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::cannot_run::CannotRun;
use super::java;
use super::language::Language;
use super::source::{self, is_executable, tokens};

const SOURCE_BYTES: u64 = 1 << 20;

/// A folder is copied for every game, so it may hold no more than this.
const FOLDER_BYTES: u64 = 16 << 20;
const FOLDER_FILES: usize = 1000;

/// What tools leave in a folder. Names that start with a dot are passed over too.
const LEFT_BY_TOOLS: [&str; 7] =
    ["__MACOSX", "__pycache__", "node_modules", "venv", "target", "CMakeFiles", "Thumbs.db"];

/// How a line starts when it brings in another file, and what else shows that it does.
const IMPORT_STARTS: [&str; 5] = ["import ", "from ", "#include", "source ", ". "];
const IMPORT_PARTS: [&str; 2] = ["require(", "} from "];

/// A file with one of these tests or packages the program, if its name says so too.
const TEST_CODE: [&str; 6] = ["assert", "unittest", "pytest", "@Test", "expect(", "setuptools"];

pub struct Submission {
    /// The folder from which the other paths go.
    pub root: PathBuf,
    pub sources: Vec<Source>,
    /// Every file that is not a source file.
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
    pub fn read(path: &Path) -> Result<Self, CannotRun> {
        let path = std::path::absolute(path)?;
        let is_folder = fs::metadata(&path)?.is_dir();
        let mut files = Vec::new();
        let root = if is_folder {
            list(&path, Path::new(""), &mut files)?;
            path
        } else {
            files.extend(path.file_name().map(PathBuf::from));
            path.parent().unwrap_or(&path).into()
        };

        let (mut sources, mut data, mut bytes) = (Vec::new(), Vec::new(), 0);
        for path in files {
            let metadata = fs::metadata(root.join(&path))?;
            bytes += metadata.len();
            match Language::of_file(&path).filter(|_| metadata.is_file()) {
                Some(_) if metadata.len() > SOURCE_BYTES => return Err(CannotRun::SourceTooBig),
                _ if is_folder && bytes > FOLDER_BYTES => return Err(CannotRun::FolderTooBig),
                Some(language) => {
                    let code = source::read(&root.join(&path), language)?;
                    sources.push(Source { path, language, code });
                }
                None => data.push(path),
            }
        }
        let entry = match sources.iter().any(|source| !source.is_blank()) {
            true => entry_among_sources(&sources)?,
            false if bytes == 0 || !sources.is_empty() => return Err(CannotRun::Empty),
            false => entry_among_data(&root, &data)?,
        };
        Ok(Self { root, sources, data, entry })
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
        let names_it = |line: &str| {
            let is_import = IMPORT_STARTS.iter().any(|it| line.trim_start().starts_with(it))
                || IMPORT_PARTS.iter().any(|it| line.contains(it));
            let has_name = line.match_indices(&*name).any(|(at, _)| {
                let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
                !line[..at].ends_with(is_in_name)
                    && !line[at + name.len()..].starts_with(is_in_name)
            });
            is_import && has_name
        };
        let mut others = sources.iter().filter(|it| it.path != self.path && !it.is_test());
        name == "__init__" || others.any(|other| other.code.lines().any(names_it))
    }
}

/// Adds the files under `folder`, which is a path from `root`. Links are not followed.
fn list(root: &Path, folder: &Path, files: &mut Vec<PathBuf>) -> Result<(), CannotRun> {
    let mut entries = fs::read_dir(root.join(folder))?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = entry.file_name();
        if name.as_encoded_bytes().starts_with(b".") || LEFT_BY_TOOLS.iter().any(|it| name == *it) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            list(root, &folder.join(name), files)?;
        } else if entry.file_type()?.is_file() {
            files.push(folder.join(name));
        }
        if files.len() > FOLDER_FILES {
            return Err(CannotRun::FolderTooBig);
        }
    }
    Ok(())
}

/// The one source file that is left when the unlikely ones are set aside, a kind at a time.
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
