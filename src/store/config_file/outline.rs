//! The sections, keys and values in the text, and where each one is. Nothing here can fail.

use std::ops::Range;

use crate::games::input::{plain_text, tidy};
use crate::play::Kind;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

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
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (number, whole) in (1..).zip(lines) {
            // No value holds a `#`, so one always starts a comment.
            let code = tidy(whole.split('#').next().unwrap_or(whole));
            if !code.is_empty() && !code.starts_with(';') && !code.starts_with("//") {
                outline.add_line(&Line { number, span: outline.span_of(whole) }, code);
            }
        }
        outline
    }

    fn add_line(&mut self, line: &Line, code: &'a str) {
        let name = word(code.trim_matches(['[', ']', ':']));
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
        let inside = tidy(code.trim_end_matches('}')).trim_end_matches(',');
        // Otherwise `max = 1,000` would be read as 1.
        if inside.split(',').all(|part| part.contains('=')) {
            inside.split(',').for_each(|part| self.add_entry(line, tidy(part)));
        } else if !inside.is_empty() {
            self.add_entry(line, inside);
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

/// The game's name and what follows the brace, of `hilo = { ...`.
fn opening_brace(code: &str) -> Option<(String, &str)> {
    let (name, value) = code.split_once('=')?;
    let kind = Kind::named(&word(name))?;
    Some((kind.name().to_owned(), tidy(value).strip_prefix('{')?))
}

fn word(text: &str) -> String {
    plain_text(tidy(tidy(text).trim_matches(QUOTES))).to_ascii_lowercase()
}
