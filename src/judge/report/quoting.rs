//! A program's own words, made safe and short enough to show.

use crate::judge::talk::words::last_bytes;
use crate::text::words::shortened;

/// A line of a program's, safe to print and not too long.
pub fn shown(line: &str) -> String {
    const LINE_SHOWN: usize = 200;
    shortened(line, LINE_SHOWN)
}

/// The end of what a program said, on one line and between quotation marks.
pub fn last_words(text: &str) -> String {
    const SHOWN: usize = 100;
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let end = last_bytes(&line, SHOWN);
    let end = if end.len() < line.len() { format!("...{end}") } else { line };
    format!("\"{}\"", shown(&end))
}
