//! Runs a compiler, and tells a pupil's mistake from a tool that is missing or broken.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::cannot_run::CannotRun;
use super::exit::{Crash, Exit};
use crate::judge::process::{ErrorLog, Process, SpawnError, Timer, alone};

const COMPILE_TIME: Duration = Duration::from_secs(120);

/// The bytes that are kept of a compiler's errors.
const ERRORS_KEPT: usize = 256 << 10;

/// The parts of a line in which a compiler says that a library or a header is not installed.
const MISSING_LIBRARY: [&[&str]; 4] = [
    &["fatal error: ", "No such file"],
    &["fatal error: ", "file not found"],
    &["error[E0463]: can't find crate"],
    &["error[E043", "`rand"],
];

/// A tool that has been seen to work.
pub struct Tool<'a> {
    /// The command, with a space between its words.
    pub name: &'static str,
    folder: &'a Path,
    /// What it wrote to standard error when it was tested.
    said: String,
}

impl<'a> Tool<'a> {
    /// The first of the `names` that is installed and succeeds in `folder` with the arguments `test`.
    pub fn find(
        names: &'static [&'static str],
        test: &[&str],
        folder: &'a Path,
    ) -> Result<Self, CannotRun> {
        let mut broken = None;
        for &name in names {
            let tool = Self { name, folder, said: String::new() };
            match tool.exit(test).map_err(io::Error::downcast::<SpawnError>) {
                Ok(Some(exit)) if exit.status.success() => {
                    return Ok(Self { said: exit.said, ..tool });
                }
                Ok(exit) => {
                    let said = exit.map(|exit| exit.said).unwrap_or_default();
                    broken.get_or_insert(CannotRun::BrokenTool { name, said });
                }
                Err(Ok(_not_installed)) => {}
                Err(Err(other)) => return Err(other.into()),
            }
        }
        Err(broken.unwrap_or(CannotRun::NoTool(names)))
    }

    /// The value that the tool's test printed after `name = `.
    ///
    /// Interpreters are asked for their own paths in this way. A version manager's shim is slow to
    /// start, and would look for its versions in the program's empty home folder.
    pub fn reported(&self, name: &str) -> Result<&str, CannotRun> {
        let label = format!("{name} = ");
        let value = self.said.lines().find_map(|line| line.trim().strip_prefix(&label));
        value.ok_or_else(|| CannotRun::BrokenTool { name: self.name, said: self.said.clone() })
    }

    /// Compiles or checks a pupil's files.
    pub fn run(&self, arguments: &[OsString]) -> Result<(), CannotRun> {
        let exit = self.exit(arguments)?.ok_or(CannotRun::CompilerTimedOut)?;
        if exit.status.success() {
            return Ok(());
        }
        Err(match (exit.crash(), missing_library(&exit.said)) {
            (Some(Crash::OutOfMemory), _) => CannotRun::CompilerOutOfMemory,
            (Some(Crash::FileTooBig), _) => CannotRun::CompilerFileTooBig,
            (_, Some(line)) => CannotRun::Missing(line.into()),
            _ => CannotRun::DoesNotCompile(exit.said),
        })
    }

    /// How it ended, if it did so in time, with its standard error.
    fn exit(&self, arguments: &[impl AsRef<std::ffi::OsStr> + Sync]) -> io::Result<Option<Exit>> {
        alone(|worker| {
            let mut words = self.name.split(' ');
            let mut command = Command::new(words.next().unwrap_or_default());
            command.args(words).args(arguments).current_dir(self.folder);
            // Its messages are read in English, and what it leaves behind goes with the folder.
            command.env("LANGUAGE", "en").env("TMPDIR", self.folder).env_remove("FORCE_COLOR");
            let errors = ErrorLog::attach(&mut command, ERRORS_KEPT)?;
            let mut process = Process::on_pipes(worker, command)?;
            process.close_input();
            let status = process.wait_for_exit(&mut Timer::new(COMPILE_TIME))?;
            drop(process);
            let said = errors.finish().text();
            Ok(status.map(|status| Exit { status, said }))
        })
    }
}

/// The line in a compiler's `errors` that names a library that is not installed.
fn missing_library(errors: &str) -> Option<&str> {
    let next_lines = errors.lines().skip(1).chain([""]);
    let names_library = |&(line, next): &(&str, &str)| {
        // Java says the same of a misspelt `system.out`, and of a misspelt package of its own.
        let is_import = next.starts_with("import ") && !next.starts_with("import java.");
        (is_import && line.ends_with(" does not exist"))
            || MISSING_LIBRARY.iter().any(|parts| parts.iter().all(|part| line.contains(part)))
    };
    errors.lines().zip(next_lines).find(names_library).map(|(line, _)| line)
}
