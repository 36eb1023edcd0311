//! A program that can be started, and the place in which each run of it begins.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::{fs, io};

use super::cannot_run::CannotRun;
use super::confine::confine_thread;
use super::language::Language;
use super::source::{first_line, is_executable};
use crate::judge::process::{Scratch, SpawnError, Worker};

/// These would colour a program's numbers, or let it open a window on the teacher's screen.
const WITHHELD: [&str; 4] = ["FORCE_COLOR", "CLICOLOR_FORCE", "DISPLAY", "WAYLAND_DISPLAY"];

pub struct Program {
    /// The command and its arguments.
    words: Vec<OsString>,
    pub language: Option<Language>,
    /// None for a command, which runs in the current folder.
    copy: Option<CleanCopy>,
    scratch: Scratch,
    pub is_confined: bool,
}

/// The files with which each run of a submission starts.
pub struct CleanCopy {
    /// The submission, as it was named to the judge.
    pub original: PathBuf,
    /// The folder that has the `files`. The paths below go from it.
    pub from: PathBuf,
    pub files: Vec<PathBuf>,
    pub working_folder: PathBuf,
    /// The file that an interpreter is given.
    pub script: Option<PathBuf>,
}

impl Program {
    /// The program that a command's `words` run. There must be at least one.
    pub fn of_command(words: Vec<OsString>, is_confined: bool) -> Result<Self, CannotRun> {
        let path = Path::new(&words[0]);
        if cfg!(unix) && path.components().count() > 1 && path.is_file() {
            let line = first_line(path);
            if line.starts_with(b"#!") && line.ends_with(b"\r") {
                return Err(CannotRun::CarriageReturn);
            }
            if !is_executable(path) {
                return Err(CannotRun::NotAProgram(path.into()));
            }
        }
        let language = Language::of_command(words.iter());
        Ok(Self { words, language, copy: None, scratch: Scratch::new()?, is_confined })
    }

    pub(super) fn built(
        words: Vec<OsString>,
        language: Option<Language>,
        copy: CleanCopy,
        scratch: Scratch,
        is_confined: bool,
    ) -> Self {
        Self { words, language, copy: Some(copy), scratch, is_confined }
    }

    /// The file or folder that it was built from.
    pub fn submission(&self) -> Option<&Path> {
        self.copy.as_ref().map(|copy| copy.original.as_path())
    }

    pub fn words(&self) -> &[OsString] {
        &self.words
    }

    /// Makes ready one run on this `worker`, whose thread is confined from then on. A submission
    /// in C, C++ or Python is told that the time is `clock`.
    pub fn command(&self, worker: &Worker, clock: u32) -> io::Result<Command> {
        let own = self.scratch.path().join(&worker.name);
        let temporary = own.join("temporary");
        if worker.is_new() {
            self.scratch.fill(|_| fs::create_dir_all(&temporary))?;
            if self.is_confined {
                let current = self.copy.is_none().then_some(Path::new("."));
                confine_thread(&Vec::from_iter(current.into_iter().chain([own.as_path()])))?;
            }
        }
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("TMPDIR", &temporary);
        for variable in WITHHELD {
            command.env_remove(variable);
        }
        if let Some(copy) = &self.copy {
            let game = own.join("game");
            self.scratch.fill(|_| copy.make(&game, &temporary))?;
            command.current_dir(game.join(&copy.working_folder));
            command.args(copy.script.as_ref().map(|script| game.join(script)));
            command.env("ZEROIN_CLOCK", clock.to_string());
        }
        Ok(command)
    }

    /// Fails if a program that ended like this lacked something that the machine should give it.
    pub fn check_exit(&self, status: ExitStatus, said: &str) -> io::Result<()> {
        match CannotRun::in_last_words(said, self.is_confined) {
            Some(cause) if !status.success() => Err(cause.into_io()),
            _ => Ok(()),
        }
    }

    /// What an `error` from playing the program comes to.
    pub fn cause_of(&self, error: io::Error) -> CannotRun {
        let name = PathBuf::from(&self.words[0]);
        match error.downcast() {
            Ok(SpawnError(cause)) => CannotRun::NotStarted { is_file: name.is_file(), name, cause },
            Err(other) => CannotRun::from_io(other),
        }
    }

    /// Whether it is a command that gives a shell a script that was saved with CRLF.
    pub fn is_crlf_script(&self) -> bool {
        let has_crlf = |word| first_line(Path::new(word)).ends_with(b"\r");
        self.language == Some(Language::Shell) && self.words[1..].iter().any(has_crlf)
    }
}

impl CleanCopy {
    /// Fills `game` with the files, and leaves nothing of the last run there or in `temporary`.
    fn make(&self, game: &Path, temporary: &Path) -> io::Result<()> {
        for folder in [game, temporary] {
            if folder.exists() {
                fs::remove_dir_all(folder)?;
            }
            fs::create_dir(folder)?;
        }
        for file in &self.files {
            fs::copy(self.from.join(file), make_parent(&game.join(file))?)?;
        }
        Ok(())
    }
}

/// Makes the folder that `file` goes in, and gives `file` back.
pub fn make_parent(file: &Path) -> io::Result<&Path> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(file)
}
