//! Why a program was not judged, in a teacher's words.

use std::io::{self, Write};
use std::path::Path;

use super::advice::CRLF;
use super::json::Json;
use super::quoting::{last_words, shown};
use crate::judge::program::{
    CannotRun, FILE_MEGABYTES, FOLDER_FILES, FOLDER_MEGABYTES, Language, MEMORY_GIGABYTES, pythons,
};
use crate::judge::trial::Trial;
use crate::text::words::{grouped, listed, printable};

/// The most entry points that are named.
const CANDIDATES_NAMED: usize = 10;

const PYTHON_2: &str = "It is written in Python 2, and the judge runs Python 3.";

/// The endings of files that are handed in by mistake, and what to say of each.
const MISTAKEN_FILES: [(&[&str], &str); 5] = [
    (&["zip", "rar", "7z", "gz", "tgz", "tar"], "is an archive. Unpack it, and mark its folder"),
    (&["ipynb"], "is a notebook. Export it as a Python file"),
    (&["doc", "docx", "odt", "pdf", "rtf", "pages"], "is a document. Ask for the source file"),
    (&["png", "jpg", "jpeg", "heic"], "is a picture. Ask for the source file"),
    (&["class", "jar", "pyc", "o", "exe"], "is compiled, and cannot run here. Ask for the source"),
];

pub struct NotJudged {
    /// `cannot-run` or `does-not-compile`.
    pub(super) result: &'static str,
    pub(super) cause: String,
    /// The compiler's words.
    errors: Option<String>,
}

impl From<CannotRun> for NotJudged {
    fn from(cannot_run: CannotRun) -> Self {
        let cause = printable(&cause(&cannot_run));
        match cannot_run {
            CannotRun::DoesNotCompile(errors) => {
                Self { result: "does-not-compile", cause, errors: Some(errors) }
            }
            _ => Self { result: "cannot-run", cause, errors: None },
        }
    }
}

impl NotJudged {
    /// All that the pupil should read.
    pub fn text(&self) -> String {
        let Some(errors) = &self.errors else { return format!("{}\n", self.cause) };
        let lines: String = errors.lines().map(|line| printable(line) + "\n").collect();
        format!("It does not compile. {}\n\n{lines}", self.cause)
    }

    pub fn write_json(&self, trial: &Trial, out: &mut impl Write) -> io::Result<()> {
        Json::new(trial, self.result, vec![self.cause.clone()]).write(out)
    }
}

fn cause(cannot_run: &CannotRun) -> String {
    match cannot_run {
        CannotRun::Io(error) => format!("The judge could not read or copy it: {error}."),
        CannotRun::Empty => "It is empty.".into(),
        CannotRun::SourceTooBig => "It has over 1 MB of source code in one file.".into(),
        CannotRun::TooManyBytes(part) => too_large(&format!("{FOLDER_MEGABYTES} MB"), part),
        CannotRun::TooManyFiles(part) => {
            too_large(&format!("{} files", grouped(FOLDER_FILES as u64)), part)
        }
        CannotRun::NotAProgram(path) => not_a_program(path),
        CannotRun::EntryPoints(paths) if paths.is_empty() => {
            "The folder has no source file in a language that the judge knows.".into()
        }
        CannotRun::EntryPoints(paths) => {
            let named = paths.iter().take(CANDIDATES_NAMED).map(|it| it.display().to_string());
            let rest = (paths.len() > CANDIDATES_NAMED).then(|| "another".into());
            let candidates = listed(named.chain(rest), "or");
            format!("It could start at {candidates}. Leave only one of them in the folder.")
        }
        CannotRun::NoTool(names) => {
            format!("Install {}, or put it on the path.", listed(*names, "or"))
        }
        CannotRun::BrokenTool { name, said } if said.trim().is_empty() => {
            format!("This machine's {name} does not work.")
        }
        CannotRun::BrokenTool { name, said } => {
            format!("This machine's {name} does not work. It said \"{}\".", error_line(said))
        }
        CannotRun::DoesNotCompile(errors) => first_error(errors),
        CannotRun::CompilerTimedOut => "The compiler took over two minutes.".into(),
        CannotRun::CompilerOutOfMemory => {
            format!("The compiler ran out of memory. Its limit is {MEMORY_GIGABYTES} GB.")
        }
        CannotRun::CompilerFileTooBig => {
            format!("The compiler made a file over the limit of {FILE_MEGABYTES} MB.")
        }
        CannotRun::NotStarted { name, is_file, cause } => {
            let advice = for_command(name, *is_file, cfg!(windows));
            format!("Cannot start \"{}\": {cause}. {advice}", name.display())
        }
        CannotRun::CarriageReturn => CRLF.into(),
        CannotRun::Missing(line) => format!(
            "It needs something that is not here: {}. Install that or, if it is the pupil's own \
             file, put it in one folder with the program.",
            last_words(line)
        ),
        CannotRun::NeedsWindow => "It needs a window, and the judge plays only in text.".into(),
        CannotRun::NeedsBrowser => "It needs a web browser, and the judge runs Node.".into(),
        CannotRun::Confined(line) => format!(
            "It may not write outside its own folder or use TCP, and it said {}. If you trust \
             it, give --unconfined.",
            last_words(line)
        ),
        CannotRun::Python2 => PYTHON_2.into(),
    }
}

fn too_large(limit: &str, part: &Path) -> String {
    format!("It comes with over {limit}. The largest part is {}.", part.display())
}

fn not_a_program(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().display();
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let inner = Path::new(path.file_stem().unwrap_or_default());
    match MISTAKEN_FILES.iter().find(|(endings, _)| endings.contains(&ending.as_str())) {
        Some((_, words)) => format!("{name} {words}."),
        None if Language::of_file(inner).is_some() => {
            format!("{name} has an extra ending. Rename it {}.", inner.display())
        }
        None => format!("{name} is not a source file in a known language, nor an executable."),
    }
}

/// The line of a compiler's `errors` to start from.
fn first_error(errors: &str) -> String {
    let after = |words: &str| Some(errors.split_once(words)?.1.lines().next()?.trim());
    if errors.contains("Missing parentheses in call to 'print'") {
        return format!("It uses print without brackets. {PYTHON_2}");
    }
    if let Some(name) = after("undefined reference to ").or_else(|| after("undefined symbol: ")) {
        let name = name.trim_matches(['`', '\'']);
        return format!("The linker cannot find {name}. It is misspelt, or in a missing file.");
    }
    error_line(errors)
}

/// The first line of `text` that speaks of an error or, with none, its first line.
fn error_line(text: &str) -> String {
    let first = text.lines().find(|line| line.to_lowercase().contains("error"));
    shown(first.or(text.trim().lines().next()).unwrap_or_default())
}

/// The advice for a command that the system would not start.
fn for_command(path: &Path, is_file: bool, is_windows: bool) -> String {
    let name = path.to_string_lossy();
    let python = pythons(is_windows)[0];
    let here = if is_windows { ".\\" } else { "./" };
    match is_file {
        false if name.contains(' ') => {
            "No shell reads it, so leave out the quotes around the program and its arguments."
                .into()
        }
        false if name.starts_with("python") && name != python => {
            format!("Python may be called {python} here.")
        }
        false => "Check its name, and that it is installed or compiled.".into(),
        true if path.components().count() == 1 => {
            format!("Write {here}{name} for a program in this folder.")
        }
        true => "Check that it was built for this machine, and any #! line.".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_advice_is_in_the_words_of_the_system() {
        for (name, is_file, is_windows, ending) in [
            ("python3", false, true, "called py -3 here."),
            ("guess", true, false, "./guess for a program in this folder."),
            ("guess.exe", true, true, ".\\guess.exe for a program in this folder."),
        ] {
            let advice = for_command(Path::new(name), is_file, is_windows);
            assert!(advice.ends_with(ending), "{advice}");
        }
    }
}
