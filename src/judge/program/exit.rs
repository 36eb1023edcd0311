//! How a program ended.

use std::process::ExitStatus;

/// An exit, with what the program said last.
#[derive(Clone)]
pub struct Exit {
    pub status: ExitStatus,
    pub said: String,
}

/// The kinds of crash that have advice of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    BadPointer,
    Division,
    Recursion,
    OutOfMemory,
    FileTooBig,
}

/// Windows has no signals. It ends a program that crashes with one of these codes.
const WINDOWS_CODES: [(u32, &str, Option<Crash>); 8] = [
    (0xC000_0005, "an access violation", Some(Crash::BadPointer)),
    (0xC000_001D, "an illegal instruction", None),
    (0xC000_0094, "a division by zero", Some(Crash::Division)),
    (0xC000_00FD, "a stack overflow", Some(Crash::Recursion)),
    (0xC000_0135, "a missing DLL", None),
    (0xC000_013A, "Ctrl-C", None),
    (0xC000_0374, "a corrupt heap", Some(Crash::BadPointer)),
    (0xC000_0409, "an abort or a buffer overrun", None),
];

/// What shows each kind of crash, in the name of a signal or in a program's last words.
const SIGNS: [(Crash, &[&str]); 4] = [
    (
        Crash::OutOfMemory,
        &[
            "memoryerror",
            "bad_alloc",
            "out of memory",
            "cannot allocate",
            "memory exhausted",
            "memory allocation of",
            "allocation failed",
            "insufficient memory",
        ],
    ),
    (Crash::FileTooBig, &["sigxfsz", "file too large", "file size limit"]),
    (Crash::BadPointer, &["sigsegv", "sigbus"]),
    (Crash::Division, &["sigfpe"]),
];

/// A stack frame with one of these is inside Java or Node itself.
const LIBRARY_FRAMES: [&str; 4] = ["at java.", "at jdk.", "at sun.", "node:"];

impl Exit {
    pub fn new(status: ExitStatus, said: &str) -> Self {
        Self { status, said: said.into() }
    }

    /// Whether it broke, and did not merely end with an odd code, as `void main()` does.
    pub fn has_broken(&self) -> bool {
        let was_stopped = self.status.code().is_none_or(|code| windows_code(code).is_some());
        let names_error = self.error_line().is_some() || self.crash().is_some();
        was_stopped || (!self.status.success() && names_error)
    }

    pub fn crash(&self) -> Option<Crash> {
        let signs = format!("{} {}", self.status, self.said).to_lowercase();
        let shown = SIGNS.iter().find(|(_, words)| words.iter().any(|word| signs.contains(word)));
        shown.map(|&(crash, _)| crash).or_else(|| windows_code(self.status.code()?)?.2)
    }

    /// The name that Windows has for its exit code.
    pub fn windows_name(&self) -> Option<&'static str> {
        Some(windows_code(self.status.code()?)?.1)
    }

    /// The frame of a Java or Node stack trace that is nearest to the error in the pupil's code.
    pub fn own_frame(said: &str) -> Option<&str> {
        let is_library = |line: &str| LIBRARY_FRAMES.iter().any(|sign| line.contains(sign));
        said.lines().find(|line| Self::is_frame(line) && !is_library(line))
    }

    /// Whether `line` is a frame of a Java or Node stack trace.
    pub fn is_frame(line: &str) -> bool {
        line.starts_with(char::is_whitespace) && line.trim().starts_with("at ")
    }

    /// The line in which its last words say what broke.
    pub fn error_line(&self) -> Option<&str> {
        let names_error =
            |line: &&str| ["Error", "Exception", "panicked"].iter().any(|it| line.contains(it));
        self.said.lines().rfind(names_error).map(str::trim)
    }
}

fn windows_code(code: i32) -> Option<(u32, &'static str, Option<Crash>)> {
    WINDOWS_CODES.into_iter().find(|(known, ..)| *known == code.cast_unsigned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_on_windows_is_named() {
        assert_eq!(windows_code(-1_073_741_819).unwrap().1, "an access violation");
        assert_eq!(windows_code(-1_073_741_676).unwrap().2, Some(Crash::Division));
        assert_eq!(windows_code(3), None);
    }
}
