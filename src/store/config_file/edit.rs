//! Changing values in a file that is TOML, and nothing else in it.

use toml_edit::{Document, DocumentMut, Item, Value};

use super::meaning::{Choice, Property, Reading, VERSION};
use super::outline::{Outline, section_name};
use crate::play::Kind;
use crate::store::{Config, Switch};

/// A property, and its new value as `Property::read` would give it.
pub type Change = (Property, String);

/// What differs between `old` and `new`. A game's values change together, since they can clash.
pub fn changes(old: &Config, new: &Config) -> Vec<Change> {
    let mut changes = Vec::new();
    if new.theme != old.theme {
        changes.push((Property::Theme, new.theme.name().into()));
    }
    for switch in Switch::ALL.into_iter().filter(|&switch| new.is_on(switch) != old.is_on(switch)) {
        changes.push((Property::Switch(switch), new.is_on(switch).to_string()));
    }
    for kind in Kind::ALL.into_iter().filter(|&kind| new.last_setup(kind) != old.last_setup(kind)) {
        let fields = new.last_setup(kind).fields().into_iter();
        changes.extend(fields.map(|(name, value)| (Property::Game(kind, name), value)));
    }
    changes
}

/// `text` with the `changes` made. There is none if `text` is not TOML, or if it uses a name
/// that a change needs for something else, as `hilo = 5` does.
pub fn edited(text: &str, changes: &[Change]) -> Option<String> {
    let outline = Outline::of_toml(&Document::parse(text).ok()?);
    let mut document: DocumentMut = with_values_replaced(text, &outline, changes)?.parse().ok()?;
    if document.is_empty() {
        // A file of nothing but comments starts with them still.
        let comments = document.trailing().clone();
        document.set_trailing("");
        document.decor_mut().set_prefix(comments);
    }
    let present: Vec<Property> =
        outline.entries.iter().filter_map(|entry| Property::of(entry).ok()?).collect();
    let version = (Property::Version, VERSION.to_string());
    for (property, value) in [&version].into_iter().chain(changes) {
        if !present.contains(property) {
            add(&mut document, *property, value)?;
        }
    }
    Some(document.to_string())
}

fn with_values_replaced(text: &str, outline: &Outline, changes: &[Change]) -> Option<String> {
    let in_effect = Reading::of(outline, Config::default()).choices;
    let mut replacements = Vec::new();
    let mut comments = String::new();
    for entry in &outline.entries {
        let is_changed = |(property, _): &&Change| Property::of(entry) == Ok(Some(*property));
        let Some((property, value)) = changes.iter().find(is_changed) else { continue };
        let old_value = property.read(&entry.value);
        if old_value.as_ref() == Ok(value) {
            continue;
        }
        let span = entry.span.clone()?;
        let is_old = |choice: &Choice| {
            choice.property == *property && old_value.as_ref() == Ok(&choice.value)
        };
        // The player never saw a skipped value take effect, so it is not ours to forget.
        if !in_effect.iter().any(is_old) {
            let written = text[span.clone()].replace('\n', " ");
            comments += &format!("# Replaced: {property} = {written}\n");
        }
        replacements.push((span, as_toml(value).to_string()));
    }
    let mut text = text.to_owned();
    // From the end, so that the spans of the others stay true.
    replacements.sort_by_key(|(span, _)| span.start);
    for (span, value) in replacements.into_iter().rev() {
        text.replace_range(span, &value);
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Some(text + &comments)
}

/// Fails if the name of the property, or of its section, stands for something else.
fn add(document: &mut DocumentMut, property: Property, value: &str) -> Option<()> {
    let mut table = document.as_item_mut();
    if let Property::Game(kind, _) = property {
        let section = table.as_table()?.iter().find(|(name, _)| section_name(name) == kind.name());
        let name = section.map_or(kind.name(), |(name, _)| name).to_owned();
        table = table[&name].or_insert(toml_edit::table());
    }
    let taken = table.as_table_like_mut()?.insert(property.name(), Item::Value(as_toml(value)));
    // Spacing is evened out only within one line, where it cannot hold a comment.
    if let Some(braced) = table.as_inline_table_mut()
        && !braced.to_string().contains('\n')
    {
        braced.fmt();
    }
    taken.is_none().then_some(())
}

pub fn as_toml(value: &str) -> Value {
    match (value.parse::<i64>(), value.parse::<bool>()) {
        (Ok(number), _) => number.into(),
        (_, Ok(on)) => on.into(),
        _ => value.into(),
    }
}
