//! The languages that pupils write in, and how each spells a fix.

use std::ffi::OsString;
use std::path::Path;

use crate::text::words::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
    Shell,
}

/// The code for one fix, in each language that has a way to write it.
pub type Idiom = &'static [(Language, &'static str)];

/// When a program's language is unknown, advice shows the fix in this many of the languages.
const LANGUAGES_SHOWN: usize = 2;

impl Language {
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
            Self::Shell => "shell",
        }
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_lowercase().as_str() {
            "py" => Self::Python,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "rs" => Self::Rust,
            "sh" | "bash" => Self::Shell,
            _ => return None,
        })
    }

    /// The language of the first of a command's `words` that is an interpreter or a source file.
    pub fn of_command<'a>(words: impl Iterator<Item = &'a OsString>) -> Option<Self> {
        words.map(Path::new).find_map(|word| {
            let name = word.file_stem()?.to_str()?.trim_end_matches(char::is_numeric);
            Self::of_file(word).or(match name {
                "python" | "py" => Some(Self::Python),
                "java" => Some(Self::Java),
                "node" => Some(Self::JavaScript),
                "sh" | "bash" => Some(Self::Shell),
                _ => None,
            })
        })
    }
}

/// `fix` as a sentence, ending with its code in the pupil's `language` if the `idiom` has it.
pub fn with_code(fix: &str, idiom: Idiom, language: Option<Language>) -> String {
    let fitting = idiom.iter().filter(|(it, _)| language.is_none_or(|language| language == *it));
    let codes: Vec<String> = fitting
        .take(LANGUAGES_SHOWN)
        .map(|(it, code)| format!("`{code}` in {}", it.name()))
        .collect();
    if codes.is_empty() { format!("{fix}.") } else { format!("{fix}: {}.", listed(codes, "or")) }
}

/// What starts Python, with the likeliest first. On Windows, `python3` often only opens the app store.
pub fn pythons(is_windows: bool) -> &'static [&'static str] {
    if is_windows { &["py -3", "python", "python3"] } else { &["python3", "python"] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gives_its_language_away() {
        let of = |line: &str| {
            Language::of_command(line.split(' ').map(Into::into).collect::<Vec<_>>().iter())
        };
        let lines = ["/usr/bin/python3.12 -u x", "py.exe x", "env node x", "./Guess.PY", "./a.out"];
        let [python, node] = [Some(Language::Python), Some(Language::JavaScript)];
        assert_eq!(lines.map(of), [python, python, node, python, None]);
    }
}
