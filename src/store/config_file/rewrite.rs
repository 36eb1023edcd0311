//! Writing a file afresh as TOML, when it cannot be edited as it stands.

use std::collections::BTreeMap;

use super::edit::as_toml;
use super::meaning::{Property, Reading};
use super::outline::Outline;
use super::repair::split_comment;
use crate::games::input::tidy;
use crate::play::Kind;
use crate::store::Config;
use crate::text::words::printable;

/// TOML that sets what `text` sets. Comments stay above or beside their settings, and each line
/// that was skipped becomes a comment.
pub fn as_valid_toml(text: &str, outline: &Outline) -> String {
    let Reading { choices, faults, .. } = Reading::of(outline, Config::default());
    let mut sections: BTreeMap<Option<Kind>, String> = BTreeMap::new();
    // Comments that go wherever the next setting or heading goes.
    let mut comments = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        let heading = outline.headings.iter().find(|heading| heading.line == number);
        let game = heading.and_then(|heading| Kind::named(&heading.section));
        let set_here: Vec<_> = choices.iter().filter(|choice| choice.line == number).collect();
        let is_understood = (game.is_some() || !set_here.is_empty())
            && faults.iter().all(|fault| fault.line != number);
        let mut remark = String::new();
        if is_understood {
            remark = as_comment(split_comment(line).1);
        } else if !tidy(line).is_empty() {
            comments += &format!("{}\n", as_comment(line));
        }

        let mut write = |game: Option<Kind>, code: String| {
            let line = format!("{code} {}", std::mem::take(&mut remark));
            let lines = format!("{}{}\n", std::mem::take(&mut comments), line.trim());
            sections.entry(game).or_default().push_str(&lines);
        };
        for choice in &set_here {
            let game =
                if let Property::Game(kind, _) = choice.property { Some(kind) } else { None };
            write(game, format!("{} = {}", choice.property.name(), as_toml(&choice.value)));
        }
        if game.is_some() && !remark.is_empty() {
            comments += &format!("{remark}\n");
        }
    }
    let mut toml = String::new();
    for (game, lines) in sections {
        if let Some(kind) = game {
            toml += &format!("\n[{}]\n", kind.name());
        }
        toml += &lines;
    }
    toml + &comments
}

/// TOML allows no control characters in a comment, so they are spelled out.
fn as_comment(text: &str) -> String {
    let text = printable(tidy(text));
    if text.is_empty() || text.starts_with('#') { text } else { format!("# {text}") }
}
