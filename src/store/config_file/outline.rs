//! What a settings file holds, as `toml_edit` reads it: headings, and names with their values.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike, Value};

use crate::games::input::{plain_text, tidy};
use crate::play::Kind;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// The start of a section. Lines are counted from 1.
pub struct Heading {
    pub line: usize,
    pub section: String,
}

/// A name and its value, each as `word` gives it.
pub struct Entry {
    pub line: usize,
    pub section: Option<String>,
    pub name: String,
    pub value: String,
    /// The bytes of the value as it was written, in a file that is TOML.
    pub span: Option<Range<usize>>,
}

#[derive(Default)]
pub struct Outline {
    pub headings: Vec<Heading>,
    /// In the order of their lines.
    pub entries: Vec<Entry>,
}

impl Outline {
    pub fn of_toml(document: &Document<&str>) -> Self {
        let text = document.raw();
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        let mut walk = Walk { text, line_ends, outline: Self::default() };
        walk.table(document.as_table(), None);
        walk.outline.entries.sort_by_key(|entry| entry.line);
        walk.outline
    }
}

struct Walk<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
    outline: Outline,
}

impl Walk<'_> {
    fn table(&mut self, table: &dyn TableLike, section: Option<&str>) {
        for (name, item) in table.iter() {
            let line = self.line_of(table.key(name).and_then(|name| name.span()));
            let name = section_name(name);
            let path = section.map_or(name.clone(), |outer| format!("{outer}.{name}"));
            match (item, item.as_table_like()) {
                (Item::Table(inner), _) if !inner.is_dotted() => self.section(inner, &path),
                (Item::ArrayOfTables(tables), _) => {
                    tables.iter().for_each(|inner| self.section(inner, &path));
                }
                // `hilo.max = 50` or `hilo = { max = 50 }`, under whichever heading it stands.
                (_, Some(inner)) if Kind::named(&name).is_some() => self.table(inner, Some(&name)),
                _ => {
                    let is_dotted = item.as_table_like().is_some_and(TableLike::is_dotted);
                    let span = if is_dotted { None } else { item.span() };
                    let value = span.clone().map_or(String::new(), |span| word(&self.text[span]));
                    // `"hilo.max" = 50` is one name to TOML, but can mean only one thing.
                    let (section, name) = match split_game(&name, '.') {
                        Some((game, name)) => (Some(game), word(name)),
                        None => (section.map(String::from), name),
                    };
                    self.outline.entries.push(Entry { line, section, name, value, span });
                }
            }
        }
    }

    fn section(&mut self, table: &toml_edit::Table, section: &str) {
        if !table.is_implicit() {
            let line = self.line_of(table.span());
            self.outline.headings.push(Heading { line, section: section.into() });
        }
        self.table(table, Some(section));
    }

    fn line_of(&self, span: Option<Range<usize>>) -> usize {
        let start = span.map_or(0, |span| span.start);
        1 + self.line_ends.partition_point(|&end| end < start)
    }
}

/// The section that `heading` names. A game may go by the title that the screens give it.
pub fn section_name(heading: &str) -> String {
    let name = word(heading);
    let titled = Kind::ALL.into_iter().find(|kind| kind.full_title().eq_ignore_ascii_case(&name));
    titled.map_or(name, |kind| kind.name().to_owned())
}

/// The game that is named before the first `divider` in `text`, and what follows the divider.
pub fn split_game(text: &str, divider: char) -> Option<(String, &str)> {
    let (name, rest) = text.split_once(divider)?;
    Some((Kind::named(&word(name))?.name().to_owned(), rest))
}

/// What a name or a value says, in lower case and without quotation marks.
pub fn word(text: &str) -> String {
    let text = plain_text(tidy(text)).to_ascii_lowercase();
    match text.parse() {
        Ok(Value::Integer(number)) => number.value().to_string(),
        Ok(Value::String(string)) => tidy(string.value()).to_ascii_lowercase(),
        _ => tidy(text.trim_matches(QUOTES)).to_owned(),
    }
}
