//! The command that asks for a trial, quoted for the shells of this system.

use std::ffi::{OsStr, OsString};

use crate::games::{Move, grid};
use crate::judge::trial::Trial;
use crate::play::Setup;
use crate::text::words::printable;

#[derive(Clone, Copy)]
enum Quoting {
    Posix,
    Cmd,
    PowerShell,
}

/// One line or, where cmd.exe and PowerShell quote it differently, a line for each.
pub fn command_lines(trial: &Trial) -> Vec<String> {
    lines(&command_words(trial), cfg!(windows))
}

fn command_words(trial: &Trial) -> Vec<OsString> {
    let kind = trial.settings.kind();
    let mut words: Vec<OsString> = ["zeroin", "judge", kind.main().name()].map(Into::into).into();
    words.extend(kind.flag().map(|flag| format!("--{flag}").into()));
    let mut flag =
        |name: &str, value: String| words.extend([format!("--{name}").into(), value.into()]);
    for (setting, value) in Setup::from(trial.settings).choices().iter() {
        if value != setting.standard && setting.name != grid::TARGETS.name {
            flag(setting.name, value.to_string());
        }
    }
    trial.role.iter().for_each(|role| flag("role", role.name().into()));
    if trial.has_answers() {
        flag("answers", trial.answers.join(","));
    }
    trial.first.iter().for_each(|line| flag("first", line.clone()));
    trial.template.iter().for_each(|template| flag("guess", template.clone()));
    if trial.timeout != Trial::STANDARD_TIMEOUT {
        flag("timeout", trial.timeout.as_secs_f64().to_string());
    }
    if trial.seed != Trial::STANDARD_SEED {
        flag("seed", trial.seed.0.to_string());
    }
    trial.secret.iter().for_each(|secret| flag("secret", secret.typed()));
    words.extend((!trial.is_confined).then(|| "--unconfined".into()));
    words.push("--".into());
    words.extend(trial.program_words.iter().cloned());
    words
}

fn lines(words: &[OsString], is_windows: bool) -> Vec<String> {
    let line = |shell| words.iter().map(|word| quoted(word, shell)).collect::<Vec<_>>().join(" ");
    let mut lines = if is_windows {
        vec![line(Quoting::PowerShell), line(Quoting::Cmd)]
    } else {
        vec![line(Quoting::Posix)]
    };
    lines.dedup();
    lines
}

/// A word that `shell` reads back unchanged, with nothing in it that a terminal would obey.
fn quoted(word: &OsStr, shell: Quoting) -> String {
    let text = printable(&word.to_string_lossy());
    let plain = if matches!(shell, Quoting::Posix) { "%+,-./:=@_" } else { "+-./:_\\" };
    let is_whole = word.to_str() == Some(&text);
    if is_whole
        && !text.is_empty()
        && text.chars().all(|c| c.is_alphanumeric() || plain.contains(c))
    {
        return text;
    }
    match shell {
        Quoting::Posix if is_whole => format!("'{}'", text.replace('\'', r"'\''")),
        Quoting::Posix => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
        Quoting::PowerShell if text.contains(['$', '`', '"']) => {
            format!("'{}'", text.replace('\'', "''"))
        }
        // A backslash before the closing quote would escape it.
        Quoting::Cmd if text.ends_with('\\') => format!("\"{}\\\"", text.replace('"', "\"\"")),
        Quoting::Cmd | Quoting::PowerShell => format!("\"{}\"", text.replace('"', "\"\"")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_windows(words: &[&str]) -> Vec<String> {
        lines(&words.iter().map(Into::into).collect::<Vec<_>>(), true)
    }

    #[test]
    fn one_line_serves_both_of_the_shells_of_windows_where_it_can() {
        let words = [r".\guess.exe", r"C:\Year 9\it's.py", "5,7", ""];
        assert_eq!(on_windows(&words), [r#".\guess.exe "C:\Year 9\it's.py" "5,7" """#]);
        assert_eq!(on_windows(&[r#"it's "$x""#]), [r#"'it''s "$x"'"#, r#""it's ""$x""""#]);
        assert_eq!(on_windows(&[r"a b\"]), [r#""a b\""#, r#""a b\\""#]);
    }
}
