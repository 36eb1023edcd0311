//! Why a program cannot be judged at all.

use std::io;
use std::path::PathBuf;

/// During a game it is passed up inside an `io::Error`. `report` has the words for each cause.
#[derive(Debug, thiserror::Error)]
#[error("the program cannot be run")]
pub enum CannotRun {
    /// The submission or a temporary folder could not be read or written.
    Io(#[from] io::Error),
    Empty,
    SourceTooBig,
    /// A submission that is too large, with its largest part.
    TooManyBytes(PathBuf),
    TooManyFiles(PathBuf),
    /// A file that is neither source code nor an executable.
    NotAProgram(PathBuf),
    /// A folder with no entry point or with several, which are these.
    EntryPoints(Vec<PathBuf>),
    /// None of these tools is installed.
    NoTool(&'static [&'static str]),
    /// The tool fails even on a right program, with these words.
    BrokenTool {
        name: &'static str,
        said: String,
    },
    /// The compiler's words.
    DoesNotCompile(String),
    CompilerTimedOut,
    CompilerOutOfMemory,
    CompilerFileTooBig,
    /// The system would not start this command.
    NotStarted {
        name: PathBuf,
        is_file: bool,
        cause: io::Error,
    },
    /// The `#!` line ends in CRLF, which sends the system looking for `python3\r`.
    CarriageReturn,
    /// The line that names a module, a library or a tool that is missing.
    Missing(String),
    NeedsWindow,
    NeedsBrowser,
    /// The line that says that a write or a connection was refused.
    Confined(String),
    Python2,
}

/// What interpreters, compilers and loaders say of something that is not installed.
const MISSING: &[&str] = &[
    "No module named",
    "Cannot find module",
    "Cannot find package",
    "can't open file",
    "load main class",
    "NoClassDefFoundError",
    "UnsupportedClassVersionError",
    "error while loading shared libraries",
    "Library not loaded",
    "Python was not found",
    "Unable to locate a Java Runtime",
    "pyenv: ",
    "rustup could not choose",
];
const NO_DISPLAY: &[&str] = &[
    "HeadlessException",
    "no display name",
    "connect to display",
    "cannot open display",
    "No available video device",
    "libawt_xawt",
];
const NO_BROWSER: &[&str] = &[
    "ReferenceError: prompt is not",
    "ReferenceError: alert is not",
    "ReferenceError: confirm is not",
    "ReferenceError: document is not",
    "ReferenceError: window is not",
];
const REFUSED: &[&str] = &["Permission denied", "EACCES", "AccessDeniedException"];
const PYTHON_2: &[&str] = &["name 'raw_input' is not defined", "name 'xrange' is not defined"];

impl CannotRun {
    /// The cause, if a failed program's last words show that the machine is to blame. The caller
    /// says whether a line such as "Permission denied" `is_due_to_confinement`.
    pub fn in_last_words(said: &str, is_due_to_confinement: impl Fn(&str) -> bool) -> Option<Self> {
        let line_with = |phrases: &[&str]| {
            let has_one = |line: &&str| phrases.iter().any(|phrase| line.contains(phrase));
            said.lines().find(has_one).map(String::from)
        };
        line_with(NO_DISPLAY)
            .map(|_| Self::NeedsWindow)
            .or_else(|| line_with(NO_BROWSER).map(|_| Self::NeedsBrowser))
            .or_else(|| line_with(MISSING).map(Self::Missing))
            .or_else(|| line_with(PYTHON_2).map(|_| Self::Python2))
            .or_else(|| {
                line_with(REFUSED).filter(|it| is_due_to_confinement(it)).map(Self::Confined)
            })
    }

    pub fn into_io(self) -> io::Error {
        io::Error::other(self)
    }

    /// The cause inside `error`, or else that error itself.
    pub fn from_io(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Io)
    }
}
