//! Reading a file that is not TOML, such as one with `theme = mono` or `Theme: mono`.
//!
//! It goes a line at a time, so a bad line costs only itself.

use super::outline::{Entry, Heading, Outline, section_name, split_game, word};
use crate::games::input::tidy;
use crate::play::Kind;

pub fn outline(text: &str) -> Outline {
    // An undecodable byte is most often a no-break space from an older encoding.
    let text = text.replace(char::REPLACEMENT_CHARACTER, " ");
    let mut repair = Repair::default();
    let mut lines = (1..).zip(text.lines());
    while let Some((line, written)) = lines.next() {
        let mut code = split_comment(written).0.to_owned();
        if has_long_quote(written)
            && let Some(last) = lines.clone().position(|(_, later)| has_long_quote(later))
        {
            for (_, later) in lines.by_ref().take(last + 1) {
                code += &format!("\n{}", split_comment(later).0);
            }
        }
        repair.line = line;
        repair.read(tidy(&code));
    }
    repair.outline
}

/// A line's setting and its comment, either of which may be empty. No value holds a `#`.
pub fn split_comment(line: &str) -> (&str, &str) {
    if tidy(line).starts_with(';') || tidy(line).starts_with("//") {
        return ("", line);
    }
    line.split_at(line.find('#').unwrap_or(line.len()))
}

/// Whether `line` opens or closes a string that runs over several lines.
fn has_long_quote(line: &str) -> bool {
    let code = split_comment(line).0;
    (code.matches("\"\"\"").count() + code.matches("'''").count()) % 2 == 1
}

#[derive(Default)]
struct Repair {
    outline: Outline,
    line: usize,
    section: Option<String>,
    /// Whether the section was opened by `hilo = {`, and so ends at a `}`.
    in_braces: bool,
}

impl Repair {
    fn read(&mut self, code: &str) {
        let heading = section_name(code.trim_matches(['[', ']', ':']));
        // A heading that lacks its brackets must not leave its lines to the section above.
        if code.starts_with('[') || Kind::named(&heading).is_some() {
            self.open_section(heading, false);
        } else if let Some((game, value)) = split_game(code, '=')
            && let Some(inside) = tidy(value).strip_prefix('{')
        {
            self.open_section(game, true);
            self.read_braced(inside);
        } else if self.in_braces {
            self.read_braced(code);
        } else {
            self.read_entry(code);
        }
    }

    fn open_section(&mut self, section: String, in_braces: bool) {
        self.section = Some(section.clone());
        self.in_braces = in_braces;
        self.outline.headings.push(Heading { line: self.line, section });
    }

    fn read_braced(&mut self, code: &str) {
        let mut entries: Vec<String> = Vec::new();
        for part in tidy(code.trim_end_matches('}')).trim_matches(',').split(',') {
            match entries.last_mut() {
                // Not every comma ends an entry, as `max = 1,000` shows.
                Some(last) if !part.contains('=') => *last += &format!(",{part}"),
                _ => entries.push(part.into()),
            }
        }
        entries.iter().for_each(|entry| self.read_entry(tidy(entry)));
        if code.ends_with('}') {
            self.section = None;
            self.in_braces = false;
        }
    }

    fn read_entry(&mut self, code: &str) {
        if code.is_empty() {
            return;
        }
        let parts = code.split_once(['=', ':']).or_else(|| code.split_once(char::is_whitespace));
        let (name, value) = parts.unwrap_or((code, ""));
        let (section, name) = match split_game(name, '.') {
            Some((game, name)) => (Some(game), name),
            None => (self.section.clone(), name),
        };
        let (name, value) = (word(name), word(value));
        self.outline.entries.push(Entry { line: self.line, section, name, value, span: None });
    }
}
