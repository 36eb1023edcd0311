//! How a program crashed, and what to look for.

use std::process::ExitStatus;

use super::report::last_words;
use super::words::mentions_closed_input;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cause {
    BadMemory,
    Division,
    Recursion,
    Other,
}

/// Windows has no signals. It ends a program that crashes with one of these codes.
const WINDOWS_CODES: [(u32, &str, Cause); 8] = [
    (0xC000_0005, "an access violation", Cause::BadMemory),
    (0xC000_001D, "an illegal instruction", Cause::Other),
    (0xC000_0094, "a division by zero", Cause::Division),
    (0xC000_00FD, "a stack overflow", Cause::Recursion),
    (0xC000_0135, "a missing DLL", Cause::Other),
    (0xC000_013A, "Ctrl-C", Cause::Other),
    (0xC000_0374, "a corrupt heap", Cause::BadMemory),
    (0xC000_0409, "an abort or a buffer overrun", Cause::Other),
];

fn windows_code(code: i32) -> Option<(u32, &'static str, Cause)> {
    WINDOWS_CODES.into_iter().find(|(known, ..)| *known == code.cast_unsigned())
}

/// Whether a program broke, and did not merely end with an odd code, as `void main()` does.
pub fn has_broken(status: ExitStatus, said: &str) -> bool {
    let was_stopped = status.code().is_none_or(|code| windows_code(code).is_some());
    was_stopped || (!status.success() && error_line(said).is_some())
}

/// Finishes the sentence "It ...".
pub fn ending(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => ending_by_code(code),
        None => format!("was killed by {}", status.to_string().replace(':', "")),
    }
}

fn ending_by_code(code: i32) -> String {
    match windows_code(code) {
        Some((code, name, _)) => format!("was stopped by {name} ({code:#X})"),
        None => format!("exited with code {code}"),
    }
}

/// What to try, for a program that ended with this `status` after it had `said` this.
pub fn advice(status: ExitStatus, said: &str, is_game_over: bool) -> Option<String> {
    let fix = match (cause(status), error_line(said)) {
        (Cause::BadMemory, _) => {
            "It used memory that is not its own. Look for an index out of range, a null pointer, \
             endless recursion, or a missing & in scanf."
        }
        (Cause::Division, _) => "Look for a division by zero.",
        (Cause::Recursion, _) => "Look for endless recursion.",
        (Cause::Other, Some(_)) if is_game_over && mentions_closed_input(said) => {
            "It read on after the game, when its input is closed. Exit once the game is over."
        }
        (Cause::Other, Some(error)) => {
            return Some(format!("Start from its own message: {}.", last_words(error)));
        }
        (Cause::Other, None) if is_game_over => "After the game, exit with code 0.",
        (Cause::Other, None) => return None,
    };
    Some(fix.into())
}

fn cause(status: ExitStatus) -> Cause {
    let signal = status.to_string();
    match status.code() {
        Some(code) => windows_code(code).map_or(Cause::Other, |(.., cause)| cause),
        None if signal.contains("SIGSEGV") || signal.contains("SIGBUS") => Cause::BadMemory,
        None if signal.contains("SIGFPE") => Cause::Division,
        None => Cause::Other,
    }
}

/// The line in which a program's last words say what broke.
pub fn error_line(text: &str) -> Option<&str> {
    let names_error =
        |line: &&str| ["Error", "Exception", "panicked"].iter().any(|it| line.contains(it));
    text.lines().rfind(names_error).map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_on_windows_is_named() {
        assert_eq!(
            ending_by_code(-1_073_741_819),
            "was stopped by an access violation (0xC0000005)"
        );
        assert_eq!(windows_code(-1_073_741_676).unwrap().2, Cause::Division);
        assert_eq!(ending_by_code(3), "exited with code 3");
    }
}
