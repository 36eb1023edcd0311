//! Names for the keys that a prompt has no use for, and that reach it as control characters.

/// Each name, and what terminals send for that key after `ESC [` or `ESC O`.
const SEQUENCES: [(&str, &[&str]); 23] = [
    ("Up arrow", &["A"]),
    ("Down arrow", &["B"]),
    ("Right arrow", &["C"]),
    ("Left arrow", &["D"]),
    ("Home", &["H", "1~", "7~"]),
    ("End", &["F", "4~", "8~"]),
    ("Insert", &["2~"]),
    ("Delete", &["3~"]),
    ("Page Up", &["5~"]),
    ("Page Down", &["6~"]),
    ("Shift+Tab", &["Z"]),
    ("F1", &["P", "11~", "[A"]),
    ("F2", &["Q", "12~", "[B"]),
    ("F3", &["R", "13~", "[C"]),
    ("F4", &["S", "14~", "[D"]),
    ("F5", &["15~", "[E"]),
    ("F6", &["17~"]),
    ("F7", &["18~"]),
    ("F8", &["19~"]),
    ("F9", &["20~"]),
    ("F10", &["21~"]),
    ("F11", &["23~"]),
    ("F12", &["24~"]),
];

/// `line` with a name such as `<Up arrow>` for each such key, so that a refusal can quote it.
pub fn with_keys_named(line: &str) -> String {
    let mut named = String::new();
    let mut rest = line;
    while let Some(character) = rest.chars().next() {
        match first_key(rest) {
            Some((name, after)) => {
                named += &format!("<{name}>");
                rest = after;
            }
            None => {
                named.push(character);
                rest = &rest[character.len_utf8()..];
            }
        }
    }
    named
}

/// The name of the key that `text` starts with, and the text after that key.
fn first_key(text: &str) -> Option<(String, &str)> {
    let name = match text.as_bytes() {
        [0x1b, b'[' | b'O', ..] => return sequence_key(&text[2..]),
        [0x1b, ..] => "Esc".into(),
        [0x08 | 0x7f, ..] => "Backspace".into(),
        [code @ 1..=26, ..] if !char::from(*code).is_whitespace() => {
            format!("Ctrl-{}", char::from(b'A' + code - 1))
        }
        _ => return None,
    };
    Some((name, &text[1..]))
}

/// Like `first_key`, for the `text` that follows `ESC [` or `ESC O`.
fn sequence_key(text: &str) -> Option<(String, &str)> {
    let last = text.find(|character: char| character.is_ascii_alphabetic() || character == '~')?;
    let (sequence, after) = text.split_at(last + 1);
    // Shift, Ctrl or Alt adds a number, so that `A` becomes `1;5A`, and `3~` becomes `3;5~`.
    let unmodified = match sequence.split_once(';') {
        Some((number, _)) if sequence.ends_with('~') => format!("{number}~"),
        Some(_) => sequence[last..].to_owned(),
        None => sequence.to_owned(),
    };
    let (name, _) = SEQUENCES.iter().find(|(_, forms)| forms.contains(&unmodified.as_str()))?;
    Some((name.to_string(), after))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_get_their_names_and_all_else_stays() {
        for (line, named) in [
            ("\x1b[A", "<Up arrow>"),
            ("5\x1bOD\x1b[1;5C0", "5<Left arrow><Right arrow>0"),
            ("\x1b[3~\x1b[15~\x1b[1~", "<Delete><F5><Home>"),
            ("\x1b[1;6A\x1b[3;5~\x1b[1;2H\x1b[[A", "<Up arrow><Delete><Home><F1>"),
            ("\x01é\x08\x1b", "<Ctrl-A>é<Backspace><Esc>"),
            ("5\t7 \x1b[2J", "5\t7 \x1b[2J"),
        ] {
            assert_eq!(with_keys_named(line), named);
        }
    }
}
