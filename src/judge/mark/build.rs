//! Turns a pupil's file into a program, in a folder of its own.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;
use std::{fs, io};

use crate::judge::language::{Language, pythons};
use crate::judge::process::{ErrorLog, Process, SpawnError, Timer, alone};
use crate::judge::report::seconds;
use crate::judge::trial::Program;
use crate::text::words::listed;

const COMPILE_TIME: Duration = Duration::from_secs(120);

/// The bytes that are kept of a compiler's errors.
const ERRORS_KEPT: usize = 256 << 10;

/// The largest source file, in bytes.
const SOURCE_LIMIT: u64 = 1 << 20;

/// The exit code of the stub that Windows has in place of a missing Python.
const NOT_INSTALLED: i32 = 9009;

/// A game is over long before the JVM's better compiler and collector would pay.
const QUICK_JVM: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

#[derive(Debug, thiserror::Error)]
pub enum NotBuilt {
    #[error("Cannot read it: {0}.")]
    Unreadable(#[from] io::Error),
    #[error("It is not a file.")]
    NotAFile,
    #[error("It is over 1 MB, which is too big for a source file.")]
    TooBig,
    #[error("Install {0}, or put it on the path.")]
    NoTool(String),
    #[error("{0}")]
    Rejected(String),
}

/// The program in `file`. All that is made for it goes in `folder`, where it also runs.
pub fn build(file: &Path, folder: &Path) -> Result<Program, NotBuilt> {
    let original = path::absolute(file)?;
    let metadata = fs::metadata(&original)?;
    let words: Vec<OsString> = match Language::of_file(file) {
        _ if !metadata.is_file() => return Err(NotBuilt::NotAFile),
        None => vec![original.into()],
        Some(_) if metadata.len() > SOURCE_LIMIT => return Err(NotBuilt::TooBig),
        Some(language) => compile(language, &original, folder)?,
    };
    Ok(Program { source: Some(file.into()), ..program(words, folder) })
}

fn program(words: Vec<OsString>, folder: &Path) -> Program {
    Program { folder: Some(folder.into()), ..Program::new(words) }
}

/// Compiles a source file, or checks its syntax, and gives the command that runs it.
fn compile(language: Language, original: &Path, folder: &Path) -> Result<Vec<OsString>, NotBuilt> {
    let copy = copy_source(language, original, folder)?;
    let built = folder.join(format!("program{EXE_SUFFIX}"));
    let then = |mut words: Vec<OsString>, file: &Path| {
        words.push(file.into());
        words
    };
    let to_binary = |tools: &[&str], flags: &[&str]| {
        let mut arguments = vec![copy.clone().into(), "-o".into(), built.clone().into()];
        arguments.extend(flags.iter().map(OsString::from));
        run_tool(tools, &arguments, folder).map(|_| vec![built.clone().into()])
    };
    let check = |tools: &[&str], flags: &[&str], file: &Path| {
        run_tool(tools, &then(flags.iter().map(OsString::from).collect(), file), folder)
    };
    match language {
        Language::C => to_binary(&["cc", "gcc", "clang"], &["-lm"]),
        Language::Cpp => to_binary(&["c++", "g++", "clang++"], &[]),
        Language::Rust => to_binary(&["rustc"], &["--edition=2021", "--crate-name=program"]),
        Language::Python => {
            Ok(then(check(pythons(cfg!(windows)), &["-I", "-m", "py_compile"], &copy)?, &copy))
        }
        Language::Shell => Ok(then(check(&["bash", "sh"], &["-n"], &copy)?, &copy)),
        // Node looks for a file's packages beside it, and writes nothing there.
        Language::JavaScript => Ok(then(check(&["node"], &["--check"], original)?, original)),
        Language::Java => {
            let is_utf8 = fs::read_to_string(original).is_ok();
            let encoding = if is_utf8 { "UTF-8" } else { "ISO-8859-1" };
            check(&["javac"], &["-encoding", encoding, "-d", "."], &copy)?;
            let class = main_class(folder, folder)?
                .ok_or(NotBuilt::Rejected("Error: it has no main method.".into()))?;
            Ok(["java"]
                .into_iter()
                .chain(QUICK_JVM)
                .chain(["-cp", ".", &class])
                .map(OsString::from)
                .collect())
        }
    }
}

/// Copies the source into `folder`, and gives its path from there.
fn copy_source(language: Language, original: &Path, folder: &Path) -> io::Result<PathBuf> {
    let mut source = fs::read(original)?;
    let mut name = PathBuf::from(original.file_name().unwrap_or_default());
    match language {
        // A shell takes the CR of a CRLF for part of a word.
        Language::Shell => source.retain(|&byte| byte != b'\r'),
        // A public class must be in a file of its own name, which a download often changes.
        Language::Java => {
            name = public_class(&String::from_utf8_lossy(&source))
                .map_or(name, PathBuf::from)
                .with_extension("java")
        }
        Language::C => name = name.with_extension("c"),
        _ => {}
    }
    fs::write(folder.join(&name), source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&source))?;
    Ok(Path::new(".").join(name))
}

fn public_class(source: &str) -> Option<&str> {
    source.lines().find_map(|line| {
        let rest = line.trim_start_matches(['\u{feff}', ' ', '\t']).strip_prefix("public ")?;
        let name =
            rest.trim_start().trim_start_matches("final ").strip_prefix("class ")?.trim_start();
        name.split(|c: char| !c.is_alphanumeric() && c != '_').next()
    })
}

/// The full name of a class under `folder` that has a `main` method.
fn main_class(root: &Path, folder: &Path) -> io::Result<Option<String>> {
    // How a class file spells the name "main": a tag for text, the length, and the letters.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            if let Some(class) = main_class(root, &path)? {
                return Ok(Some(class));
            }
        } else if path.extension().is_some_and(|it| it == "class")
            && fs::read(&path)?.windows(MAIN.len()).any(|it| it == MAIN)
        {
            let name = path.strip_prefix(root).unwrap_or(&path).with_extension("");
            return Ok(Some(name.to_string_lossy().replace(path::MAIN_SEPARATOR, ".")));
        }
    }
    Ok(None)
}

/// Runs the first of the `tools` that is installed, and gives the words that started it.
fn run_tool(
    tools: &[&str],
    arguments: &[OsString],
    folder: &Path,
) -> Result<Vec<OsString>, NotBuilt> {
    for tool in tools {
        let words: Vec<OsString> = tool.split(' ').map(OsString::from).collect();
        let program = program([&words[..], arguments].concat(), folder);
        match run_to_end(&program).map_err(io::Error::downcast::<SpawnError>) {
            Ok((Some(status), _)) if status.success() => return Ok(words),
            Ok((Some(status), _)) if status.code() == Some(NOT_INSTALLED) => {}
            Ok((Some(_), errors)) => return Err(NotBuilt::Rejected(errors)),
            Ok((None, _)) => {
                return Err(NotBuilt::Rejected(format!(
                    "Error: {tool} took over {}.",
                    seconds(COMPILE_TIME)
                )));
            }
            Err(Ok(_not_started)) => {}
            Err(Err(other)) => return Err(other.into()),
        }
    }
    Err(NotBuilt::NoTool(listed(tools, "or")))
}

/// How a tool ended, if it did so in time, and its standard error.
fn run_to_end(tool: &Program) -> io::Result<(Option<ExitStatus>, String)> {
    alone(|worker| {
        let mut command = tool.command();
        let errors = ErrorLog::attach(&mut command, ERRORS_KEPT)?;
        let mut process = Process::on_pipes(worker, command)?;
        process.close_input();
        let status = process.wait_for_exit(&mut Timer::new(COMPILE_TIME))?;
        drop(process);
        Ok((status, errors.finish().text()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_class_names_its_file() {
        let source = "// public class Old\nclass Helper {}\n  public final class Guess2D{\n";
        assert_eq!([public_class(source), public_class("class Main {}")], [Some("Guess2D"), None]);
    }

    #[cfg(unix)]
    #[test]
    fn a_tool_that_is_missing_is_passed_over() {
        let folder = tempfile::tempdir().unwrap();
        let run = |tools| run_tool(tools, &["true".into()], folder.path());
        assert_eq!(run(&["no-such-tool -3", "sh -c"]).unwrap(), ["sh", "-c"]);
        assert_eq!(
            run(&["no-such-tool"]).unwrap_err().to_string(),
            "Install no-such-tool, or put it on the path."
        );
    }
}
