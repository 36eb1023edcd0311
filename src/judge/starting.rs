//! Why a program does not start.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::language::{Language, pythons};
use super::process::SpawnError;
use super::report::last_words;
use super::trial::Program;
use super::words;
use crate::text::words::printable;

const CRLF: &str = "Its lines end in CRLF, as Windows saves them, which a shell cannot read. Save \
    it with LF line ends.";

/// The bytes at the start of a script that are looked at.
const HEAD: u64 = 1024;

#[derive(Debug, thiserror::Error)]
#[error("Cannot start \"{name}\": {cause}. {advice}")]
pub struct CannotStart {
    name: String,
    cause: String,
    advice: String,
}

fn cannot_start(program: &Program, cause: String, advice: String) -> io::Error {
    let path = program.source.as_deref().unwrap_or(Path::new(&program.name));
    io::Error::other(CannotStart { name: printable(&path.to_string_lossy()), cause, advice })
}

/// Refuses a script whose `#!` line would send the system looking for `python3\r`.
pub fn check_first_line(program: &Program) -> io::Result<()> {
    let path = Path::new(&program.name);
    let line = if path.components().count() > 1 { first_line(path) } else { Vec::new() };
    if cfg!(unix) && line.starts_with(b"#!") && line.ends_with(b"\r") {
        let cause = "its #! line ends in a carriage return".into();
        return Err(cannot_start(program, cause, CRLF.into()));
    }
    Ok(())
}

/// Refuses a program that `said`, as it failed to start, that a file or module is missing.
pub fn check_last_words(program: &Program, said: &str) -> io::Result<()> {
    let Some(line) = said.lines().find(|line| words::mentions_missing_file(line)) else {
        return Ok(());
    };
    let cause = format!("it said {}", last_words(line));
    Err(cannot_start(program, cause, "Check that name, and that it is installed.".into()))
}

/// The advice for a shell script that was saved with CRLF.
pub fn line_ends_of_script(program: &Program) -> Option<String> {
    let is_script = program.source.is_none() && program.language() == Some(Language::Shell);
    let has_crlf = |word| first_line(Path::new(word)).ends_with(b"\r");
    (is_script && program.arguments.iter().any(has_crlf)).then(|| CRLF.into())
}

fn first_line(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head));
    }
    head.split(|&byte| byte == b'\n').next().unwrap_or_default().to_vec()
}

/// Adds advice to an `error` that came of starting the program, and passes any other on.
pub fn explain(error: io::Error, program: &Program) -> io::Error {
    match error.downcast() {
        Ok(SpawnError(cause)) => {
            let path = Path::new(&program.name);
            let advice = match &program.source {
                Some(_) => "It is not a source file of a known language, nor a program.".into(),
                None => advice(path, path.is_file(), cfg!(windows)),
            };
            cannot_start(program, cause.to_string(), advice)
        }
        Err(other) => other,
    }
}

fn advice(path: &Path, is_file: bool, is_windows: bool) -> String {
    let name = printable(&path.to_string_lossy());
    let python = pythons(is_windows)[0];
    let here = if is_windows { ".\\" } else { "./" };
    match Language::of_file(path) {
        _ if !is_file && name.contains(' ') => {
            "No shell reads it, so leave out the quotes around the program and its arguments."
                .into()
        }
        _ if !is_file && name.starts_with("python") && name != python => {
            format!("Python may be called {python} here.")
        }
        _ if !is_file => "Check its name, and that it is installed or compiled.".into(),
        Some(Language::Python) => format!("Name what runs it: {python} {name}"),
        Some(Language::JavaScript) => format!("Name what runs it: node {name}"),
        Some(Language::Shell) => format!("Name what runs it: sh {name}"),
        Some(_) => "Compile it first, or let zeroin mark do so.".into(),
        None if path.components().count() == 1 => {
            format!("Write {here}{name} for a program in this folder.")
        }
        None => "Make it executable or, for a script, name what runs it.".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_advice_is_in_the_words_of_the_system() {
        for (name, is_file, is_windows, ending) in [
            ("guess.py", true, false, "python3 guess.py"),
            ("guess.py", true, true, "py -3 guess.py"),
            ("python3", false, true, "called py -3 here."),
            ("guess", true, false, "./guess for a program in this folder."),
            ("guess.exe", true, true, ".\\guess.exe for a program in this folder."),
        ] {
            let advice = advice(Path::new(name), is_file, is_windows);
            assert!(advice.ends_with(ending), "{advice}");
        }
    }
}
