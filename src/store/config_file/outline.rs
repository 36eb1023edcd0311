//! What a settings file holds: headings, and names with their values.

use toml_edit::{Document, Item, TableLike};

use crate::games::input::{plain_text, tidy};
use crate::play::Kind;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// The start of a section. Lines are counted from 1.
pub struct Heading {
    pub line: usize,
    pub section: String,
}

/// A name and its value, both in lower case and without quotation marks.
pub struct Entry {
    pub line: usize,
    pub section: Option<String>,
    pub name: String,
    pub value: String,
    /// In a file that is TOML, the keys that lead to the value.
    pub keys: Vec<String>,
}

#[derive(Default)]
pub struct Outline {
    pub headings: Vec<Heading>,
    /// In the order of their lines.
    pub entries: Vec<Entry>,
}

impl Outline {
    /// Reads `text` as TOML. If it is not, as with `theme = mono`, each line is read by itself.
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        match Document::parse(text) {
            Ok(document) => outline.read_table(text, document.as_table(), &[]),
            Err(_) => {
                (1..).zip(text.lines()).for_each(|(line, text)| outline.read_line(line, text))
            }
        }
        outline.entries.sort_by_key(|entry| entry.line);
        outline
    }

    /// Reads the `table` that the keys in `path` lead to.
    fn read_table(&mut self, text: &str, table: &dyn TableLike, path: &[String]) {
        for (name, item) in table.iter() {
            let start = table.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
            let line = 1 + text[..start].matches('\n').count();
            let keys = [path, &[name.into()]].concat();
            if let Some(inner) = item.as_table_like() {
                self.headings.push(Heading { line, section: section_name(name) });
                self.read_table(text, inner, &keys);
            } else {
                let section = path.last().map(|name| section_name(name));
                self.entries.push(Entry { keys, ..Entry::new(line, section, name, &value(item)) });
            }
        }
    }

    fn read_line(&mut self, line: usize, text: &str) {
        let code = tidy(split_comment(text).0);
        let heading = section_name(code.trim_matches(['[', ']', ':']));
        // A game's name alone on a line is a heading that lacks its brackets. The lines under it
        // must not count for the section above.
        if code.starts_with('[') || Kind::named(&heading).is_some() {
            self.headings.push(Heading { line, section: heading });
        } else if !code.is_empty() {
            let section = self.headings.last().map(|heading| heading.section.clone());
            let (name, value) = split_setting(code);
            self.entries.push(Entry::new(line, section, name, value));
        }
    }
}

impl Entry {
    /// A dotted `name` such as `hilo.max` names its own section, whatever heading it stands under.
    fn new(line: usize, section: Option<String>, name: &str, value: &str) -> Self {
        let (section, name) = match name.split_once('.') {
            Some((game, name)) if Kind::named(&word(game)).is_some() => (Some(word(game)), name),
            _ => (section, name),
        };
        Self { line, section, name: word(name), value: word(value), keys: Vec::new() }
    }
}

/// A TOML value as text, without its escapes and comments.
fn value(item: &Item) -> String {
    let string = item.as_str().map(String::from);
    let number = item.as_integer().map(|number| number.to_string());
    let switch = item.as_bool().map(|on| on.to_string());
    let decimal = item.as_float().map(|number| format!("{number:?}"));
    string.or(number).or(switch).or(decimal).unwrap_or_else(|| item.type_name().into())
}

/// A line's setting and its comment, either of which may be empty. No value holds a `#`.
pub fn split_comment(line: &str) -> (&str, &str) {
    if tidy(line).starts_with(';') || tidy(line).starts_with("//") {
        return ("", line);
    }
    line.split_at(line.find('#').unwrap_or(line.len()))
}

/// The name and the value in `max = 50`, `max: 50` or `max 50`.
pub fn split_setting(code: &str) -> (&str, &str) {
    let parts = code.split_once(['=', ':']).or_else(|| code.split_once(char::is_whitespace));
    parts.unwrap_or((code, ""))
}

/// The section that `heading` names. A game may go by the title that the screens give it.
pub fn section_name(heading: &str) -> String {
    let name = word(heading);
    let titled = Kind::ALL.into_iter().find(|kind| kind.full_title().eq_ignore_ascii_case(&name));
    titled.map_or(name, |kind| kind.name().to_owned())
}

/// What a name or a value says, in lower case and without quotation marks.
fn word(text: &str) -> String {
    tidy(plain_text(tidy(text)).trim_matches(QUOTES)).to_ascii_lowercase()
}
