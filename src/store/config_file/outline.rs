//! The sections, keys and values in the text, and where each one is. Nothing here can fail.

use std::ops::Range;

use toml_edit::Value;

use super::encoding::legible;
use crate::games::input::{plain_text, tidy};
use crate::play::Kind;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// What opens and closes a TOML string that may run over several lines.
const LONG_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

#[derive(Clone)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// Its bytes in the text, without its line end.
    pub span: Range<usize>,
}

/// The start of a section.
pub struct Heading {
    pub line: Line,
    pub name: String,
    /// For `hilo = { ... }`, the place just inside the brace.
    pub inside_brace: Option<usize>,
}

/// A key and its value, both in lower case and without quotation marks.
pub struct Entry {
    pub line: Line,
    pub section: Option<String>,
    /// Whether the key names the section itself, as `hilo.max` does.
    pub is_dotted: bool,
    pub key: String,
    pub value: String,
    /// The bytes of the value as it was written.
    pub value_span: Range<usize>,
}

pub struct Outline<'a> {
    text: &'a str,
    pub headings: Vec<Heading>,
    pub entries: Vec<Entry>,
    section: Option<String>,
    in_braces: bool,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut outline = Self {
            text,
            headings: Vec::new(),
            entries: Vec::new(),
            section: None,
            in_braces: false,
        };
        for line in outline.lines() {
            let code = outline.code_of(&line);
            if !code.is_empty() {
                outline.add_line(&line, code);
            }
        }
        outline
    }

    /// Those that one string runs over count as one. A string that never ends joins none.
    fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        let mut opening: Option<usize> = None;
        for (number, text) in (1..).zip(self.text.lines().flat_map(|line| line.split('\r'))) {
            let line = Line { number, span: self.span_of(text) };
            let quotes = LONG_QUOTES.map(|quote| self.code_of(&line).matches(quote).count());
            if quotes.iter().sum::<usize>() % 2 == 0 {
                lines.push(line);
            } else if let Some(first) = opening.take() {
                lines.truncate(first + 1);
                lines[first].span.end = line.span.end;
            } else {
                opening = Some(lines.len());
                lines.push(line);
            }
        }
        lines
    }

    /// The line without its comment. No value holds a `#`, so one always starts a comment.
    fn code_of(&self, line: &Line) -> &'a str {
        let whole = &self.text[line.span.clone()];
        let code = tidy(whole.split('#').next().unwrap_or(whole));
        if code.starts_with(';') || code.starts_with("//") { "" } else { code }
    }

    fn add_line(&mut self, line: &Line, code: &'a str) {
        let name = section_name(word(code.trim_matches(['[', ']', ':'])));
        // A heading that lacks its brackets must not leave its lines to the section above.
        if code.starts_with('[') || Kind::named(&name).is_some() {
            self.add_heading(line, name, None);
        } else if let Some((name, inside)) = opening_brace(code) {
            self.add_heading(line, name, Some(self.span_of(inside).start));
            self.add_braced(line, inside);
        } else if self.in_braces {
            self.add_braced(line, code);
        } else {
            self.add_entry(line, code);
        }
    }

    fn add_heading(&mut self, line: &Line, name: String, inside_brace: Option<usize>) {
        self.section = Some(name.clone());
        self.in_braces = inside_brace.is_some();
        self.headings.push(Heading { line: line.clone(), name, inside_brace });
    }

    fn add_braced(&mut self, line: &Line, code: &'a str) {
        let inside = tidy(code.trim_end_matches('}')).trim_matches(',');
        let mut start = 0;
        for (comma, _) in inside.match_indices(',') {
            // Not every comma ends an entry, as `max = 1,000` shows.
            let next = inside[comma + 1..].split(',').next().unwrap_or_default();
            if next.contains('=') {
                self.add_entry(line, tidy(&inside[start..comma]));
                start = comma + 1;
            }
        }
        if !inside.is_empty() {
            self.add_entry(line, tidy(&inside[start..]));
        }
        if code.ends_with('}') {
            self.section = None;
            self.in_braces = false;
        }
    }

    fn add_entry(&mut self, line: &Line, code: &'a str) {
        let parts = code.split_once(['=', ':']).or_else(|| code.split_once(char::is_whitespace));
        let (key, value) = parts.unwrap_or(code.split_at(code.len()));
        let dotted =
            key.split_once('.').filter(|(section, _)| Kind::named(&word(section)).is_some());
        self.entries.push(Entry {
            line: line.clone(),
            section: dotted.map(|(section, _)| word(section)).or_else(|| self.section.clone()),
            is_dotted: dotted.is_some(),
            key: word(dotted.map_or(key, |(_, key)| key)),
            value: word(value),
            value_span: self.span_of(tidy(value)),
        });
    }

    /// Where `part`, which was cut from the text, lies in it.
    fn span_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }
}

/// A game may go by the title that the screens give it.
fn section_name(heading: String) -> String {
    let titled =
        Kind::ALL.into_iter().find(|kind| kind.full_title().eq_ignore_ascii_case(&heading));
    titled.map_or(heading, |kind| kind.name().to_owned())
}

/// The game's name and what follows the brace, of `hilo = { ...`.
fn opening_brace(code: &str) -> Option<(String, &str)> {
    let (name, value) = code.split_once('=')?;
    let kind = Kind::named(&word(name))?;
    Some((kind.name().to_owned(), tidy(value).strip_prefix('{')?))
}

/// What a key or a value says: as TOML reads it if TOML can, and otherwise as it stands.
fn word(text: &str) -> String {
    let text = plain_text(tidy(&legible(text))).to_ascii_lowercase();
    match text.replace("\r\n", "\n").replace('\r', "\n").parse() {
        Ok(Value::Integer(number)) => number.value().to_string(),
        Ok(Value::String(string)) => tidy(string.value()).to_ascii_lowercase(),
        _ => tidy(text.trim_matches(QUOTES)).to_owned(),
    }
}
