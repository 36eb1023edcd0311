//! What each line of the settings file sets. Anything that can mean only one thing is read. A bad
//! line is skipped, and the others still count.

use super::outline::{Entry, Outline};
use crate::play::{Kind, Setup};
use crate::store::{Config, Switch, Theme};
use crate::text::words::{listed, quoted};

pub const VERSION: u64 = 1;

/// What is wrong with a line.
pub struct BadLine {
    pub line: usize,
    pub reason: String,
}

impl BadLine {
    fn skipped(line: usize, reason: &str) -> Self {
        Self { line, reason: format!("{reason} That line is skipped.") }
    }
}

/// Something that the file can set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Property {
    Version,
    Theme,
    Switch(Switch),
    /// One of a game's settings, by name.
    Game(Kind, &'static str),
}

impl Property {
    pub fn name(self) -> &'static str {
        match self {
            Self::Version => "version",
            Self::Theme => "theme",
            Self::Switch(switch) => switch.name(),
            Self::Game(_, name) => name,
        }
    }

    pub fn section(self) -> Option<&'static str> {
        if let Self::Game(kind, _) = self { Some(kind.name()) } else { None }
    }

    /// The properties that belong to no game, such as `theme`.
    fn general() -> impl Iterator<Item = Self> {
        [Self::Theme].into_iter().chain(Switch::ALL.map(Self::Switch))
    }

    fn of_game(kind: Kind) -> impl Iterator<Item = Self> {
        Setup::standard(kind).fields().into_iter().map(move |(name, _)| Self::Game(kind, name))
    }

    /// The property that `entry` sets. A line of an unknown section may set none.
    pub fn of(entry: &Entry) -> Result<Option<Self>, String> {
        let is_named = |property: &Self| property.name() == entry.name;
        let kind = entry.section.as_deref().and_then(Kind::named);
        // A general setting is taken in any section, since a player who adds `theme = mono` at the
        // end of the file puts it under the last game's heading.
        let mut here = kind.into_iter().flat_map(Self::of_game).chain(Self::general());
        if let Some(property) = here.find(is_named) {
            return Ok(Some(property));
        }
        if entry.section.is_some() && kind.is_none() {
            return Ok(None);
        }
        if is_named(&Self::Version) {
            return Ok(Some(Self::Version));
        }
        let owners: Vec<Kind> = Kind::ALL
            .into_iter()
            .filter(|&kind| Self::of_game(kind).any(|field| is_named(&field)))
            .collect();
        let name = quoted(&entry.name);
        match (&owners[..], kind) {
            (&[game, ref variants @ ..], None)
                if variants.iter().all(|kind| kind.main() == game) =>
            {
                Ok(Self::of_game(game).find(is_named))
            }
            ([], None) => Err(format!("{name} is not a setting. Try {}.", names(Self::general()))),
            ([], Some(kind)) => Err(format!(
                "{name} is not a setting of [{}]. Try {}.",
                kind.name(),
                names(Self::of_game(kind))
            )),
            _ => Err(format!("{name} belongs under {}.", sections(&owners))),
        }
    }

    /// `value` in its standard spelling, such as `color` for `colour`, or the reason that it is
    /// refused.
    fn read(self, value: &str) -> Result<String, String> {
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
            // A player may copy these words from the screen.
            (Self::Game(Kind::Grid, "targets"), "whole board") => self.read("all"),
            (Self::Game(Kind::Grid, "targets"), "one number") => self.read("1"),
            (Self::Game(kind, name), _) => {
                let mut setup = Setup::standard(kind);
                setup.set(name, value).map_err(|refusal| refusal.to_string())?;
                let field = setup.fields().into_iter().find(|(field, _)| *field == name);
                Ok(field.map_or(value.into(), |(_, value)| value))
            }
        }
    }
}

/// Refuses a file from a newer release, in which the same words may mean something else. Such a
/// file is neither read nor changed.
pub fn check_version(outline: &Outline) -> Result<(), BadLine> {
    let is_newer = |entry: &&Entry| {
        entry.section.is_none()
            && entry.name == Property::Version.name()
            && entry.value.parse().is_ok_and(|version: u64| version > VERSION)
    };
    let Some(entry) = outline.entries.iter().find(is_newer) else { return Ok(()) };
    let reason = "This file is from a newer zeroin, so it is not used or changed.".into();
    Err(BadLine { line: entry.line, reason })
}

/// An entry that has been understood.
struct Choice {
    line: usize,
    property: Property,
    value: String,
}

/// `defaults` with what the file sets, and its bad lines in order.
pub fn read(outline: &Outline, defaults: Config) -> (Config, Vec<BadLine>) {
    let mut bad_lines = unknown_sections(outline);
    let mut waiting = Vec::new();
    for entry in &outline.entries {
        match choice(entry, &waiting) {
            Ok(choice) => waiting.extend(choice),
            Err(reason) => bad_lines.push(BadLine::skipped(entry.line, &reason)),
        }
    }
    let mut config = defaults;
    // A value may be valid only once another is set: `min = 200` needs `max = 300` first. So apply
    // whichever can be applied, until no more can.
    while let Some(next) = waiting.iter().position(|choice| apply(choice, &mut config).is_ok()) {
        waiting.remove(next);
    }
    for choice in &waiting {
        if let Err(reason) = apply(choice, &mut config) {
            bad_lines.push(BadLine::skipped(choice.line, &reason));
        }
    }
    bad_lines.sort_by_key(|bad| bad.line);
    (config, bad_lines)
}

fn unknown_sections(outline: &Outline) -> Vec<BadLine> {
    let unknown = outline.headings.iter().filter(|heading| Kind::named(&heading.section).is_none());
    let reason = |name| format!("{} is not a section. Try {}.", quoted(name), sections(&Kind::ALL));
    unknown
        .map(|heading| BadLine { line: heading.line, reason: reason(&heading.section) })
        .collect()
}

/// What `entry` adds to the `earlier` choices, if anything.
fn choice(entry: &Entry, earlier: &[Choice]) -> Result<Option<Choice>, String> {
    let Some(property) = Property::of(entry)? else { return Ok(None) };
    let value = property.read(&entry.value)?;
    match earlier.iter().find(|choice| choice.property == property) {
        None => Ok(Some(Choice { line: entry.line, property, value })),
        Some(first) if first.value == value => Ok(None),
        Some(first) => {
            Err(format!("{} is already set on line {}.", quoted(&entry.name), first.line))
        }
    }
}

fn apply(Choice { property, value, .. }: &Choice, config: &mut Config) -> Result<(), String> {
    match *property {
        Property::Version => {}
        Property::Theme => config.theme = Theme::named(value).unwrap_or(config.theme),
        Property::Switch(switch) => config.turn(switch, value == "true"),
        Property::Game(kind, name) => {
            let setup = config.last_setup(kind).with([(name, value.as_str())]);
            config.remember(setup.map_err(|refusal| refusal.to_string())?);
        }
    }
    Ok(())
}

fn names(properties: impl Iterator<Item = Property>) -> String {
    listed(properties.map(Property::name), "or")
}

fn sections(kinds: &[Kind]) -> String {
    listed(kinds.iter().map(|kind| format!("[{}]", kind.name())), "or")
}
