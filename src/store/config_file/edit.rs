//! Changing values in a settings file, and nothing else in it.

use toml_edit::{DocumentMut, Item, Value};

use super::meaning::{Property, VERSION};
use super::outline::{Entry, Outline, section_name, split_comment, split_setting};
use crate::games::input::tidy;
use crate::play::Kind;
use crate::store::{Config, Switch};

/// A property, and its new value.
type Change = (Property, Value);

/// `text`, changed to have the settings that differ between `old` and `new`. It is `None` if the
/// file already uses a name for something else: with `hilo = 5` there can be no `[hilo]` section.
pub fn edited(text: &str, old: &Config, new: &Config) -> Option<String> {
    let mut text = text.to_owned();
    let has_version = entries_for(&Outline::of(&text), Property::Version).next().is_some();
    let version = (!has_version).then(|| (Property::Version, as_toml(&VERSION.to_string())));
    for change in version.into_iter().chain(changes(old, new)) {
        let outline = Outline::of(&text);
        text = match text.parse() {
            Ok(document) => change_toml(document, &outline, change)?,
            Err(_) => change_lines(&text, &outline, change),
        };
    }
    Some(text)
}

/// What differs between `old` and `new`. All of a game's values are written if any has changed,
/// since a new `min` could otherwise clash with an old `max` in the file.
fn changes(old: &Config, new: &Config) -> Vec<Change> {
    let mut changes = Vec::new();
    if new.theme != old.theme {
        changes.push((Property::Theme, new.theme.name().into()));
    }
    for switch in Switch::ALL.into_iter().filter(|&switch| new.is_on(switch) != old.is_on(switch)) {
        changes.push((Property::Switch(switch), new.is_on(switch).into()));
    }
    for kind in Kind::ALL.into_iter().filter(|&kind| new.last_setup(kind) != old.last_setup(kind)) {
        let fields = new.last_setup(kind).fields().into_iter();
        changes.extend(fields.map(|(name, value)| (Property::Game(kind, name), as_toml(&value))));
    }
    changes
}

fn change_toml(mut toml: DocumentMut, outline: &Outline, change: Change) -> Option<String> {
    let (property, value) = change;
    if toml.is_empty() {
        // If the file has only comments, toml_edit would put the new setting above them. Adding it
        // as a line keeps the comments at the top.
        return Some(change_lines(&toml.to_string(), outline, (property, value)));
    }
    for Entry { keys, .. } in entries_for(outline, property) {
        let item = keys.iter().try_fold(toml.as_item_mut(), |item, key| item.get_mut(key))?;
        let spacing_and_comment = item.as_value()?.decor().clone();
        *item = Item::Value(value.clone());
        *item.as_value_mut()?.decor_mut() = spacing_and_comment;
    }
    if entries_for(outline, property).next().is_none() {
        let mut table = toml.as_item_mut();
        if let Some(section) = property.section() {
            let written = table.as_table()?.iter().find(|(name, _)| section_name(name) == section);
            let name = written.map_or(section, |(name, _)| name).to_owned();
            table = table[&name].or_insert(toml_edit::table());
        }
        let taken = table.as_table_like_mut()?.insert(property.name(), Item::Value(value));
        taken.is_none().then_some(())?;
    }
    Some(toml.to_string())
}

/// Makes the change line by line, for a file that is not valid TOML.
fn change_lines(text: &str, outline: &Outline, (property, value): Change) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for entry in entries_for(outline, property) {
        let (code, comment) = split_comment(&lines[entry.line - 1]);
        let name = tidy(split_setting(tidy(code)).0);
        lines[entry.line - 1] = format!("{name} = {value} {comment}").trim_end().into();
    }
    if entries_for(outline, property).next().is_none() {
        let setting = format!("{} = {value}", property.name());
        let mut headings = outline.headings.iter();
        match property.section() {
            None => lines.insert(headings.next().map_or(lines.len(), |top| top.line - 1), setting),
            Some(section) => match headings.find(|heading| heading.section == section) {
                Some(heading) => lines.insert(heading.line, setting),
                None => lines.push(format!("\n[{section}]\n{setting}")),
            },
        }
    }
    lines.join("\n") + "\n"
}

fn entries_for(outline: &Outline, property: Property) -> impl Iterator<Item = &Entry> {
    outline.entries.iter().filter(move |entry| Property::of(entry) == Ok(Some(property)))
}

fn as_toml(value: &str) -> Value {
    value.parse::<i64>().map_or(value.into(), Value::from)
}
