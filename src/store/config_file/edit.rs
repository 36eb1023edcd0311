//! Changing values in the text, and nothing else in it.

use super::meaning::{self, Fault, Setting, VERSION};
use super::outline::{Entry, Outline};
use crate::play::Kind;
use crate::store::{Config, Switch};

const MARK: char = '\u{feff}';

/// Sets whatever differs between `old` and `new`.
pub fn update(text: &mut String, old: &Config, new: &Config) {
    let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    if !text.is_empty() && !text.ends_with(['\r', '\n']) {
        text.push_str(line_end);
    }
    let mut editor = Editor { text, line_end };
    editor.set(Setting::Version, &VERSION.to_string());
    if new.theme != old.theme {
        editor.set(Setting::Theme, new.theme.name());
    }
    for switch in Switch::ALL.into_iter().filter(|&switch| new.is_on(switch) != old.is_on(switch)) {
        editor.set(Setting::Switch(switch), &new.is_on(switch).to_string());
    }
    for kind in Kind::ALL.into_iter().filter(|&kind| new.last_setup(kind) != old.last_setup(kind)) {
        for (name, value) in new.last_setup(kind).fields() {
            editor.set(Setting::Field(kind, name), &value);
        }
    }
}

struct Editor<'a> {
    text: &'a mut String,
    /// The file's own.
    line_end: &'static str,
}

impl Editor<'_> {
    fn set(&mut self, setting: Setting, value: &str) {
        let faults = self.faults();
        let mut entries = Outline::of(self.text).entries;
        entries.retain(|entry| Setting::of(entry) == Ok(Some(setting)) && !entry.value.is_empty());
        if entries.is_empty() {
            return self.add(setting, value);
        }
        entries.retain(|entry| setting.read(&entry.value).as_deref() != Ok(value));
        // From the end, so that the places of the others stay true.
        for (index, entry) in entries.iter().enumerate().rev() {
            let before = self.text[entry.line.span.start..entry.value_span.end].to_owned();
            self.text.replace_range(entry.value_span.clone(), &as_toml(value));
            // The player never saw a skipped line take effect, so it is not ours to forget.
            let was_skipped = faults.iter().any(|fault| fault.line == entry.line.number);
            let is_first_on_line =
                index == 0 || entries[index - 1].line.number != entry.line.number;
            if was_skipped && is_first_on_line {
                let comment = before.trim_start_matches(MARK).replace(['\r', '\n'], " ");
                self.insert_line(entry.line.span.start, &format!("# {comment}"));
            }
        }
    }

    fn add(&mut self, setting: Setting, value: &str) {
        let line = format!("{} = {}", setting.name(), as_toml(value));
        match setting {
            Setting::Field(kind, _) => self.add_to_section(kind.name(), &line),
            _ => self.add_general(&line),
        }
    }

    /// Above the first section, after any general settings that are there.
    fn add_general(&mut self, line: &str) {
        let Outline { headings, entries, .. } = Outline::of(self.text);
        let first_section = headings.first().map(|heading| heading.line.number);
        let is_above = |entry: &&Entry| first_section.is_none_or(|first| entry.line.number < first);
        match entries.iter().rfind(is_above) {
            Some(last) => self.insert_line_after(last.line.span.end, line),
            None if first_section.is_some() => self.insert_line(0, line),
            None => self.insert_line(self.text.len(), line),
        }
    }

    /// In the form that the section already has, since TOML allows no mixing.
    fn add_to_section(&mut self, section: &str, line: &str) {
        let Outline { headings, entries, .. } = Outline::of(self.text);
        let heading = headings.iter().rfind(|heading| heading.name == section);
        let last = entries.iter().rfind(|entry| entry.section.as_deref() == Some(section));
        let brace = heading.and_then(|heading| heading.inside_brace);
        match (brace, last, heading) {
            (Some(place), ..) if self.faults().is_empty() => {
                self.text.insert_str(place, &format!(" {line},"))
            }
            (None, Some(last), _) if last.is_dotted => {
                self.insert_line_after(last.line.span.end, &format!("{section}.{line}"));
            }
            (None, Some(last), Some(heading)) if last.line.number > heading.line.number => {
                self.insert_line_after(last.line.span.end, line);
            }
            (None, _, Some(heading)) => self.insert_line_after(heading.line.span.end, line),
            _ => {
                for line in ["", &format!("[{section}]"), line] {
                    self.insert_line(self.text.len(), line);
                }
            }
        }
    }

    fn faults(&self) -> Vec<Fault> {
        meaning::read(self.text, Config::default()).1
    }

    fn insert_line(&mut self, start: usize, line: &str) {
        // A byte-order mark must stay first.
        let start = if self.text.starts_with(MARK) { start.max(MARK.len_utf8()) } else { start };
        self.text.insert_str(start, &format!("{line}{}", self.line_end));
    }

    fn insert_line_after(&mut self, end: usize, line: &str) {
        self.text.insert_str(end, &format!("{}{line}", self.line_end));
    }
}

fn as_toml(value: &str) -> String {
    let is_bare = value.parse::<i64>().is_ok() || value.parse::<bool>().is_ok();
    if is_bare { value.to_owned() } else { format!("\"{value}\"") }
}
