//! What kind of file a pupil handed in, and the text of a source file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::language::Language;

/// How a script or a program starts, if this system can run it.
const MAGIC: &[&[u8]] = if cfg!(windows) {
    &[b"MZ"]
} else {
    &[b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"]
};

/// The bytes at the start of a file that are looked at.
const HEAD: u64 = 1024;

/// Whether the system can run this file. The execute bit is not enough, since the system would run
/// any text file that has it as a shell script.
pub fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    if rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_err() {
        return false;
    }
    let line = first_line(path);
    MAGIC.iter().any(|magic| line.starts_with(magic))
}

/// The first line of a file, which is empty if the file cannot be read.
pub fn first_line(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head));
    }
    head.split(|&byte| byte == b'\n').next().unwrap_or_default().to_vec()
}

/// The text of a source file that was saved as UTF-8, as UTF-16, or in the code page of Windows.
pub fn read(path: &Path, language: Language) -> io::Result<String> {
    let bytes = fs::read(path)?;
    let text = match str::from_utf8(&bytes) {
        Ok(text) if Encoding::for_bom(&bytes).is_none() => text.into(),
        // A byte-order mark overrides this encoding.
        _ => WINDOWS_1252.decode(&bytes).0,
    };
    // A shell takes the CR of a CRLF for part of a word.
    Ok(if language == Language::Shell { text.replace('\r', "") } else { text.into() })
}

/// The names and the marks of punctuation in C, C++, Java or Rust, outside comments and quotes.
pub fn tokens(code: &str) -> Vec<&str> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let past = |start: usize, end: &str| {
            rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len())
        };
        let (length, is_token) = match first {
            '/' if rest.starts_with("//") => (past(2, "\n"), false),
            '/' if rest.starts_with("/*") => (past(2, "*/"), false),
            '"' if rest.starts_with("\"\"\"") => (past(3, "\"\"\""), false),
            '"' | '\'' => (quoted_length(rest, first), false),
            _ if is_in_name(first) => (rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()), true),
            _ => (first.len_utf8(), true),
        };
        tokens.extend(is_token.then_some(&rest[..length]));
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The length of the quotation that starts `code`. One that is left open ends with its line.
fn quoted_length(code: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, character) in code.char_indices().skip(1) {
        if !is_escaped && (character == quote || character == '\n') {
            return at + 1;
        }
        is_escaped = !is_escaped && character == '\\';
    }
    code.len()
}
