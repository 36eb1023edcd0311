//! Making what a player typed safe to print. A `Refusal` only ever holds typed text in this form.

/// `text` with everything that a terminal would obey, rather than show, spelled out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' | '\r' | '\n' => safe.push(' '),
            // Besides the controls: marks that are invisible, or that reorder a line.
            '\0'..='\x1f'
            | '\x7f'..='\u{9f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}' => safe.extend(character.escape_unicode()),
            _ => safe.push(character),
        }
    }
    safe
}

/// No more than `most` characters of `text`, made printable, with dots if there was more.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text),
    }
}

/// The start of `text` in quotation marks, safe to put in a message.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    format!("\"{}\"", shortened(text, SHOWN))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_shortens_and_disarms() {
        assert_eq!(quoted("\x1b[2J\u{202e}é"), "\"\\u{1b}[2J\\u{202e}é\"");
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}...\"", "é".repeat(24)));
    }
}
