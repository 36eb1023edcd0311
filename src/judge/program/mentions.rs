//! Whether source code names a file: in a path, in an import, or as a Java class.

use std::path::Path;

use super::language::Language;
use super::source::tokens;

/// How a line starts when it brings in another file, and what else shows that it does.
const IMPORT_STARTS: [&str; 6] = ["import ", "from ", "#include", "source ", ". ", "mod "];
const IMPORT_PARTS: [&str; 2] = ["require(", "} from "];

/// Whether `code` in this `language` names the file or folder at `path`.
pub fn names(code: &str, language: Language, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_class = path.extension().is_some_and(|ending| ending == "java" || ending == "class");
    if language == Language::Java && is_class {
        // `Dice$Side.class` holds a class inside `Dice`.
        return uses_class(code, stem.split('$').next().unwrap_or_default());
    }
    let is_module = Language::of_file(path) == Some(language) || path.is_dir();
    // A name such as `data` is an ordinary word too, and counts only as part of a path.
    let is_distinct = name.contains('.') || (language == Language::Shell && path.is_file());
    (is_module && imports(code, &stem))
        || places(code, &name).any(|(before, _, after)| is_distinct || is_in_path(before, after))
}

/// Each way in which `code` spells `name`, in small letters or capitals.
pub fn spellings<'a>(code: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    places(code, name).map(|(_, spelling, _)| spelling)
}

/// Whether a line of `code` brings in the file or module with this `name`.
pub fn imports(code: &str, name: &str) -> bool {
    code.lines().any(|line| {
        let is_import = IMPORT_STARTS.iter().any(|it| line.trim_start().starts_with(it))
            || IMPORT_PARTS.iter().any(|it| line.contains(it));
        is_import && spellings(line, name).any(|spelling| spelling == name)
    })
}

/// Whether Java `code` uses a `class` that it does not declare itself.
fn uses_class(code: &str, class: &str) -> bool {
    let tokens = tokens(code);
    let declares = |pair: &[&str]| matches!(pair, ["class" | "interface" | "enum" | "record", name] if *name == class);
    tokens.contains(&class) && !tokens.windows(2).any(declares)
}

/// Whether a word with this text `before` and `after` it is a path, as in `"data"` or `data/`.
fn is_in_path(before: &str, after: &str) -> bool {
    let edges = ['"', '\'', '`', '/', '\\'];
    // In `example.org/data/`, the path starts somewhere else.
    let is_inner = before.strip_suffix('/').is_some_and(|it| it.ends_with(char::is_alphanumeric));
    !is_inner && (after.starts_with('/') || (before.ends_with(edges) && after.starts_with(edges)))
}

/// Each place where `name` is a whole word of `code`: the text before, the word, the text after.
fn places<'a>(code: &'a str, name: &str) -> impl Iterator<Item = (&'a str, &'a str, &'a str)> {
    let lower_case = code.to_ascii_lowercase();
    let name = name.to_ascii_lowercase();
    let starts: Vec<usize> = lower_case.match_indices(&name).map(|(at, _)| at).collect();
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    starts
        .into_iter()
        .map(move |at| (&code[..at], &code[at..at + name.len()], &code[at + name.len()..]))
        .filter(move |(before, _, after)| {
            !before.ends_with(is_in_word) && !after.starts_with(is_in_word)
        })
}
