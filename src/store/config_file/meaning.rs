//! What each line sets. Whatever can mean only one thing is read, and a bad line costs itself.

use super::outline::{Entry, Outline};
use crate::play::{Kind, Setup};
use crate::store::{Config, Switch, Theme};
use crate::text::words::{listed, quoted};

pub const VERSION: u64 = 1;

/// What is wrong with a line.
pub struct Fault {
    pub line: usize,
    pub reason: String,
}

impl Fault {
    fn skipped(entry: &Entry, reason: &str) -> Self {
        Self { line: entry.line.number, reason: format!("{reason} That line is skipped.") }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Version,
    Theme,
    Switch(Switch),
    Field(Kind, &'static str),
}

impl Setting {
    pub fn name(self) -> &'static str {
        match self {
            Self::Version => "version",
            Self::Theme => "theme",
            Self::Switch(switch) => switch.name(),
            Self::Field(_, name) => name,
        }
    }

    /// Those that a player sets outside any section.
    fn general() -> impl Iterator<Item = Self> {
        [Self::Theme].into_iter().chain(Switch::ALL.map(Self::Switch))
    }

    fn fields(kind: Kind) -> impl Iterator<Item = Self> {
        Setup::standard(kind).fields().into_iter().map(move |(name, _)| Self::Field(kind, name))
    }

    /// The setting that `entry` is about. A line of an unknown section is about none.
    pub fn of(entry: &Entry) -> Result<Option<Self>, String> {
        let is_named = |setting: &Self| setting.name() == entry.key;
        let kind = entry.section.as_deref().and_then(Kind::named);
        // A general setting that was added at the end of the file lands in the last section.
        let here = kind.into_iter().flat_map(Self::fields).chain(Self::general());
        if let Some(setting) = here.chain([Self::Version]).find(is_named) {
            return Ok(Some(setting));
        }
        let owners: Vec<Kind> = Kind::ALL
            .into_iter()
            .filter(|&kind| Self::fields(kind).any(|field| is_named(&field)))
            .collect();
        let key = quoted(&entry.key);
        match (&owners[..], kind) {
            (_, None) if entry.section.is_some() => Ok(None),
            (&[game, ref variants @ ..], None)
                if variants.iter().all(|kind| kind.main() == game) =>
            {
                Ok(Self::fields(game).find(is_named))
            }
            ([], None) => Err(format!("{key} is not a setting. Try {}.", names(Self::general()))),
            ([], Some(kind)) => Err(format!(
                "{key} is not a setting of [{}]. Try {}.",
                kind.name(),
                names(Self::fields(kind))
            )),
            _ => Err(format!("{key} belongs under {}.", sections(&owners))),
        }
    }

    /// `value` in the words that we would write it in, or why it will not do.
    pub fn read(self, value: &str) -> Result<String, String> {
        let must_be = |allowed: &str| format!("{} must be {allowed}.", quoted(self.name()));
        match (self, value) {
            (_, "") => Err(format!("{} has no value.", quoted(self.name()))),
            (Self::Version, _) if value.parse() == Ok(VERSION) => Ok(VERSION.to_string()),
            (Self::Version, _) => Err(must_be(&VERSION.to_string())),
            (Self::Theme, "colour") => Ok(Theme::Color.name().into()),
            (Self::Theme, "monochrome") => Ok(Theme::Mono.name().into()),
            (Self::Theme, _) if Theme::named(value).is_some() => Ok(value.into()),
            (Self::Theme, _) => Err(must_be(&listed(Theme::ALL.map(Theme::name), "or"))),
            (Self::Switch(_), "true" | "on" | "yes" | "y" | "1") => Ok(true.to_string()),
            (Self::Switch(_), "false" | "off" | "no" | "n" | "0") => Ok(false.to_string()),
            (Self::Switch(_), _) => Err(must_be("on or off")),
            // As the level select has them.
            (Self::Field(Kind::Grid, "targets"), "whole board") => self.read("all"),
            (Self::Field(Kind::Grid, "targets"), "one number") => self.read("1"),
            (Self::Field(kind, name), _) => {
                let mut setup = Setup::standard(kind);
                setup.set(name, value).map_err(|refusal| refusal.to_string())?;
                let field = setup.fields().into_iter().find(|(field, _)| *field == name);
                Ok(field.map_or(value.into(), |(_, value)| value))
            }
        }
    }
}

/// A line that has been understood.
struct Choice<'a> {
    entry: &'a Entry,
    setting: Setting,
    value: String,
}

/// A newer file may mean something else by the same words, so none of it is read or changed.
pub fn check_version(text: &str) -> Result<(), Fault> {
    let is_newer = |entry: &&Entry| {
        entry.key == Setting::Version.name()
            && entry.value.parse().is_ok_and(|version: u64| version > VERSION)
    };
    let outline = Outline::of(text);
    let Some(entry) = outline.entries.iter().find(is_newer) else { return Ok(()) };
    let reason = "This file is from a newer zeroin, so it is not used or changed.".into();
    Err(Fault { line: entry.line.number, reason })
}

/// `config` with what the text sets, and the faults in the order of their lines.
pub fn read(text: &str, mut config: Config) -> (Config, Vec<Fault>) {
    let outline = Outline::of(text);
    let mut faults = unknown_sections(&outline);
    let mut choices = Vec::new();
    for entry in &outline.entries {
        match choice(entry, &choices) {
            Ok(choice) => choices.extend(choice),
            Err(reason) => faults.push(Fault::skipped(entry, &reason)),
        }
    }
    // Fields can clash in one order and not in another, as `min = 200` and `max = 300` do.
    while let Some(next) = choices.iter().position(|choice| apply(choice, &mut config).is_ok()) {
        choices.remove(next);
    }
    for choice in &choices {
        if let Err(reason) = apply(choice, &mut config) {
            faults.push(Fault::skipped(choice.entry, &reason));
        }
    }
    faults.sort_by_key(|fault| fault.line);
    (config, faults)
}

fn unknown_sections(outline: &Outline) -> Vec<Fault> {
    let unknown = outline.headings.iter().filter(|heading| Kind::named(&heading.name).is_none());
    let fault = |name| format!("{} is not a section. Try {}.", quoted(name), sections(&Kind::ALL));
    unknown
        .map(|heading| Fault { line: heading.line.number, reason: fault(&heading.name) })
        .collect()
}

/// What `entry` adds to the `earlier` choices, if anything.
fn choice<'a>(entry: &'a Entry, earlier: &[Choice]) -> Result<Option<Choice<'a>>, String> {
    let Some(setting) = Setting::of(entry)? else { return Ok(None) };
    let value = setting.read(&entry.value)?;
    match earlier.iter().find(|choice| choice.setting == setting) {
        None => Ok(Some(Choice { entry, setting, value })),
        Some(first) if first.value == value => Ok(None),
        Some(first) => Err(format!(
            "{} is already set on line {}.",
            quoted(&entry.key),
            first.entry.line.number
        )),
    }
}

fn apply(Choice { setting, value, .. }: &Choice, config: &mut Config) -> Result<(), String> {
    match *setting {
        Setting::Version => {}
        Setting::Theme => config.theme = Theme::named(value).unwrap_or(config.theme),
        Setting::Switch(switch) => config.turn(switch, value == "true"),
        Setting::Field(kind, name) => {
            let setup = config.last_setup(kind).with([(name, value.as_str())]);
            config.remember(setup.map_err(|refusal| refusal.to_string())?);
        }
    }
    Ok(())
}

fn names(settings: impl Iterator<Item = Setting>) -> String {
    listed(settings.map(Setting::name), "or")
}

fn sections(kinds: &[Kind]) -> String {
    listed(kinds.iter().map(|kind| format!("[{}]", kind.name())), "or")
}
