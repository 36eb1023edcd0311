//! `config.toml`: read as people edit it, and changed without disturbing what they wrote.

use std::ops::Range;
use std::path::Path;

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::{Config, Store, Switch, Theme, Trouble, files};
use crate::games::words::quoted;
use crate::play::{Kind, Setup};

const VERSION: i64 = 1;
const LIMIT: u64 = 1 << 16;

/// What is wrong, and the bytes of the file where.
struct Fault(Option<Range<usize>>, String);

impl Store {
    pub fn config(&self) -> Result<Config, Trouble> {
        self.config_path().map_or(Ok(Config::default()), |path| Ok(load(&path)?.1))
    }

    /// Writes the settings that differ between `old` and `new`, and no others: a flag given
    /// for this run, or a change that another copy has made since, stays as it is.
    pub fn update_config(&self, old: &Config, new: &Config) -> Result<(), Trouble> {
        if old == new || !self.saving {
            return Ok(());
        }
        let path = self.config_path().ok_or(Trouble::NoHome)?;
        let (mut document, _) = load(&path)?;
        document.entry("version").or_insert(VERSION.into());
        if new.theme != old.theme {
            assign(&mut document["theme"], new.theme.name().into());
        }
        for switch in
            Switch::ALL.into_iter().filter(|&switch| new.is_on(switch) != old.is_on(switch))
        {
            assign(&mut document[switch.name()], new.is_on(switch).into());
        }
        for kind in
            Kind::ALL.into_iter().filter(|&kind| new.last_setup(kind) != old.last_setup(kind))
        {
            let table = document.entry(kind.name()).or_insert_with(toml_edit::table);
            for (name, text) in new.last_setup(kind).fields() {
                assign(&mut table[name], text.parse::<i64>().map_or(text.into(), Value::from));
            }
        }
        self.write(Some(path), |path| files::replace(path, document.to_string().as_bytes()))
            .map(drop)
    }
}

/// Sets a value, and keeps the comment beside it.
fn assign(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

fn load(path: &Path) -> Result<(DocumentMut, Config), Trouble> {
    let bytes = files::read(path, LIMIT);
    let bytes = bytes.map_err(|cause| Trouble::Read { path: path.to_owned().into(), cause })?;
    let text = normalised(&bytes.unwrap_or_default());
    parse(&text).map_err(|Fault(span, reason)| {
        let before = text.bytes().take(span.map_or(0, |span| span.start));
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        Trouble::Config { path: path.to_owned().into(), line, reason }
    })
}

/// The text with plain spaces and line ends, and in lower case but for its comments. Every
/// key and value is lower case, so this makes `"Mono"` and `TRUE` mean what they seem to.
fn normalised(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    };
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let lines = text.lines().map(|line| {
        let (setting, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        setting.to_ascii_lowercase() + comment + "\n"
    });
    lines.collect()
}

fn parse(text: &str) -> Result<(DocumentMut, Config), Fault> {
    let document = Document::parse(text.to_owned())
        .map_err(|error| Fault(error.span(), format!("{}.", error.message().trim())))?;
    let mut config = Config::default();
    for (key, item) in document.iter() {
        let fault = |reason: &str| {
            Fault(span_of(document.as_table(), key), format!("{} {reason}.", quoted(key)))
        };
        if let Some(kind) = Kind::named(key) {
            let table = item.as_table_like().ok_or_else(|| fault("must be a [section]"))?;
            config.remember(read_setup(kind, table)?);
        } else if let Some(switch) = Switch::ALL.into_iter().find(|switch| switch.name() == key) {
            config.turn(switch, text_of(item).parse().map_err(|_| fault("must be true or false"))?);
        } else if key == "theme" {
            config.theme =
                Theme::named(&text_of(item)).ok_or_else(|| fault("must be color or mono"))?;
        } else if key != "version" {
            return Err(fault(
                "is not a setting; there are theme, ascii, mouse, coach and shading",
            ));
        } else if text_of(item) != VERSION.to_string() {
            return Err(fault("must be 1; the file may be from a newer zeroin"));
        }
    }
    Ok((document.into_mut(), config))
}

fn read_setup(kind: Kind, table: &dyn TableLike) -> Result<Setup, Fault> {
    let mut setup = Setup::standard(kind);
    let names: Vec<&str> = setup.fields().into_iter().map(|(name, _)| name).collect();
    // Fields that clash are blamed on the line since which they have not made sense.
    let mut clash = None;
    for (key, item) in table.iter() {
        let fault = |reason: String| Fault(span_of(table, key), reason);
        if !names.contains(&key) {
            let (key, names) = (quoted(key), names.join(", "));
            return Err(fault(format!(
                "{key} is not a setting of [{}], which has {names}.",
                kind.name()
            )));
        }
        setup.set(key, &text_of(item)).map_err(|refusal| fault(refusal.to_string()))?;
        clash = setup.settings().err().map(|refusal| {
            Fault(clash.map_or(span_of(table, key), |Fault(span, _)| span), refusal.to_string())
        });
    }
    clash.map_or(Ok(setup), Err)
}

fn span_of(table: &dyn TableLike, key: &str) -> Option<Range<usize>> {
    table.key(key)?.span()
}

/// A value as text, so that `20` and `"20"` mean the same.
fn text_of(item: &Item) -> String {
    match item.as_value() {
        Some(Value::String(text)) => text.value().trim().to_owned(),
        Some(Value::Integer(number)) => number.value().to_string(),
        Some(Value::Boolean(on)) => on.value().to_string(),
        Some(Value::Float(number)) => format!("{:?}", number.value()),
        _ => item.type_name().to_owned(),
    }
}
