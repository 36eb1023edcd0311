//! A program that can be started, and the place in which each run of it begins.

use std::ffi::OsString;
use std::io::Write;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::{fs, io};

use super::cannot_run::CannotRun;
use super::confine::{can_confine, confine_thread, explains_refusal};
use super::language::Language;
use super::source::{first_line, is_executable};
use crate::judge::process::{Scratch, SpawnError, Worker};

/// These would colour a program's numbers, or let it open a window on the teacher's screen.
const WITHHELD: [&str; 4] = ["FORCE_COLOR", "CLICOLOR_FORCE", "DISPLAY", "WAYLAND_DISPLAY"];

/// These would lead a submission from its own home folder back to the teacher's.
const HOME_PLACES: [&str; 4] =
    ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"];

/// What each worker keeps in its own folder.
const GAME: &str = "game";
const HOME: &str = "home";
const TEMPORARY: &str = "temporary";
const SECONDS: &str = "seconds";

pub struct Program {
    launch: Launch,
    pub language: Option<Language>,
    /// None for a command, which runs in the current folder.
    copy: Option<CleanCopy>,
    scratch: Scratch,
    pub is_confined: bool,
}

/// How a program is started.
pub struct Launch {
    /// The command and its arguments, without the name of a script.
    pub words: Vec<OsString>,
    /// The judge's own script, which sets the clock and then runs the pupil's.
    pub launcher: Option<PathBuf>,
    /// A variable that says where the teacher's libraries are.
    pub variable: Option<(&'static str, PathBuf)>,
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

impl Launch {
    pub fn of(words: Vec<OsString>) -> Self {
        Self { words, launcher: None, variable: None }
    }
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
        let launch = Launch::of(words);
        Ok(Self { launch, language, copy: None, scratch: Scratch::new()?, is_confined })
    }

    pub(super) fn built(
        launch: Launch,
        language: Option<Language>,
        copy: CleanCopy,
        scratch: Scratch,
        is_confined: bool,
    ) -> Self {
        Self { launch, language, copy: Some(copy), scratch, is_confined }
    }

    /// The file or folder that it was built from.
    pub fn submission(&self) -> Option<&Path> {
        self.copy.as_ref().map(|copy| copy.original.as_path())
    }

    pub fn words(&self) -> &[OsString] {
        &self.launch.words
    }

    /// Whether the judge can set its clock, which it does for a submission in C, C++ or Python.
    pub fn has_clock(&self) -> bool {
        let is_c = matches!(self.language, Some(Language::C | Language::Cpp));
        self.launch.launcher.is_some() || (is_c && self.copy.is_some() && cfg!(unix))
    }

    /// Prepares one run on this `worker`, whose thread is confined from then on. The program's
    /// `clock` starts at the time given. Without one, the run is plain: as it would be by hand.
    pub fn command(&self, worker: &Worker, clock: Option<u32>) -> io::Result<Command> {
        let own = self.own_folder(worker);
        if worker.is_new() {
            self.scratch.fill(|_| fs::create_dir_all(own.join(TEMPORARY)))?;
            if self.is_confined {
                confine_thread(&self.writable_folders(worker))?;
            }
        }
        let mut command = Command::new(&self.words()[0]);
        command.env("TMPDIR", own.join(TEMPORARY)).envs(self.launch.variable.clone());
        for variable in WITHHELD {
            command.env_remove(variable);
        }
        if let Some(copy) = &self.copy {
            self.scratch.fill(|_| copy.make(&own))?;
            command.current_dir(self.current_folder(worker));
            self.give_home(&mut command, &own);
        }
        command.args(&self.words()[1..]);
        if let Some(clock) = clock.filter(|_| self.has_clock()) {
            self.scratch.fill(|_| fs::write(own.join(SECONDS), ""))?;
            command.env("ZEROIN_CLOCK", clock.to_string()).env("ZEROIN_SECONDS", own.join(SECONDS));
            command.args(&self.launch.launcher);
        }
        let script = self.copy.as_ref().and_then(|copy| copy.script.as_ref());
        command.args(script.map(|script| own.join(GAME).join(script)));
        Ok(command)
    }

    /// Points a submission at the home folder and the temporary folder inside `own`.
    fn give_home(&self, command: &mut Command, own: &Path) {
        let [home, temporary] = [HOME, TEMPORARY].map(|name| own.join(name));
        command.envs([("HOME", &home), ("USERPROFILE", &home)]);
        command.envs([("TMP", &temporary), ("TEMP", &temporary)]);
        for variable in HOME_PLACES {
            command.env_remove(variable);
        }
        // Java reads none of those variables.
        if self.language == Some(Language::Java) {
            command.arg(format!("-Duser.home={}", home.display()));
            command.arg(format!("-Djava.io.tmpdir={}", temporary.display()));
        }
    }

    /// Moves the clock of the run on this `worker` on by a second, if the judge has set that clock.
    pub fn pass_a_second(&self, worker: &Worker) {
        if self.has_clock() {
            let file = fs::File::options().append(true).open(self.own_folder(worker).join(SECONDS));
            // A plain run has no such file.
            let _ = file.and_then(|mut file| file.write_all(b"."));
        }
    }

    /// `text` with the paths into the clean copy shortened to those that the pupil knows.
    pub fn with_own_paths(&self, worker: &Worker, text: &str) -> String {
        let copy = self.own_folder(worker).join(GAME);
        text.replace(&format!("{}{MAIN_SEPARATOR}", copy.display()), "")
    }

    /// Fails if the program ended because the machine or the confinement denied it something.
    pub fn check_exit(&self, worker: &Worker, status: ExitStatus, said: &str) -> io::Result<()> {
        if status.success() {
            return Ok(());
        }
        let is_due_to_confinement = |line: &str| {
            let (current, allowed) = (self.current_folder(worker), self.writable_folders(worker));
            self.is_confined && explains_refusal(line, &current, &allowed) && can_confine()
        };
        CannotRun::in_last_words(said, is_due_to_confinement).map_or(Ok(()), |it| Err(it.into_io()))
    }

    fn own_folder(&self, worker: &Worker) -> PathBuf {
        self.scratch.path().join(&worker.name)
    }

    fn current_folder(&self, worker: &Worker) -> PathBuf {
        match &self.copy {
            Some(copy) => self.own_folder(worker).join(GAME).join(&copy.working_folder),
            None => ".".into(),
        }
    }

    fn writable_folders(&self, worker: &Worker) -> Vec<PathBuf> {
        let current = self.copy.is_none().then(|| self.current_folder(worker));
        current.into_iter().chain([self.own_folder(worker)]).collect()
    }

    /// Why the program cannot be run, given an `error` from playing it.
    pub fn cause_of(&self, error: io::Error) -> CannotRun {
        let name = PathBuf::from(&self.words()[0]);
        match error.downcast() {
            Ok(SpawnError(cause)) => CannotRun::NotStarted { is_file: name.is_file(), name, cause },
            Err(other) => CannotRun::from_io(other),
        }
    }

    /// Whether it is a command that gives a shell a script that was saved with CRLF.
    pub fn is_crlf_script(&self) -> bool {
        let has_crlf = |word| first_line(Path::new(word)).ends_with(b"\r");
        self.language == Some(Language::Shell) && self.words()[1..].iter().any(has_crlf)
    }
}

impl CleanCopy {
    /// Copies the files into a worker's `own` folder, and leaves nothing of its last run there.
    fn make(&self, own: &Path) -> io::Result<()> {
        for folder in [GAME, HOME, TEMPORARY].map(|name| own.join(name)) {
            if folder.exists() {
                fs::remove_dir_all(&folder)?;
            }
            fs::create_dir(folder)?;
        }
        for file in &self.files {
            let (original, copy) = (self.from.join(file), own.join(GAME).join(file));
            if original.is_dir() {
                fs::create_dir_all(copy)?;
            } else {
                fs::copy(original, make_parent(&copy)?)?;
            }
        }
        Ok(())
    }
}

/// Makes the folder that `file` goes in, and gives `file` back.
pub fn make_parent(file: &Path) -> io::Result<&Path> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(file)
}
