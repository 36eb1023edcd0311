//! The folder that `zeroin mark --out` fills: a report for each submission, and the sheet.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::errors::BadArgument;
use crate::judge::{NotJudged, Report, Sheet};
use crate::text::words::printable;

const SHEET: &str = "marks.csv";

/// Without it, Excel does not read the sheet as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A longer name is split into folders, since a disk allows only 255 bytes.
const LONGEST_NAME: usize = 240;

pub struct Reports<'a> {
    folder: &'a Path,
    sheet: Sheet<File>,
}

impl<'a> Reports<'a> {
    pub fn create(folder: &'a Path) -> Result<Self, BadArgument> {
        let sheet = || -> io::Result<Sheet<File>> {
            fs::create_dir_all(folder)?;
            let mut file = File::create(folder.join(SHEET))?;
            file.write_all(BYTE_ORDER_MARK.as_bytes())?;
            Ok(Sheet::new(file))
        };
        let refusal = |cause| format!("Cannot write {}: {cause}.", shown(&folder.join(SHEET)));
        Ok(Self { folder, sheet: sheet().map_err(refusal).map_err(BadArgument)? })
    }

    pub fn add(&mut self, submission: &Path, judged: &Result<Report, NotJudged>) -> Result<()> {
        let sheet = self.folder.join(SHEET);
        self.sheet
            .add(submission, judged)
            .with_context(|| format!("Cannot write {}", shown(&sheet)))?;
        let text = judged.as_ref().map_or_else(NotJudged::text, |report| report.text(usize::MAX));
        let heading = format!("{}\n\n", shown(&plain(submission).collect::<PathBuf>()));
        let path = self.folder.join(report_name(submission));
        write_report(&path, &heading, &text)
            .with_context(|| format!("Cannot write {}", shown(&path)))
    }
}

/// It replaces only an earlier report, and so never a pupil's own `game.py.txt`.
fn write_report(path: &Path, heading: &str, text: &str) -> Result<()> {
    let is_free = fs::read(path).ok().is_none_or(|old| old.starts_with(heading.as_bytes()));
    ensure!(is_free, "a file of that name is there, and is not this report. Give another folder");
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(fs::write(path, format!("{heading}{text}"))?)
}

/// `class/ann/game.py.txt` for `class/ann/game.py`. No two paths get one name, and none leads out
/// of the folder.
fn report_name(submission: &Path) -> PathBuf {
    let mut names: Vec<String> = Vec::new();
    for component in plain(submission) {
        let is_ordinary = matches!(component, Component::Normal(_));
        names.push(String::new());
        for piece in escaped(component.as_os_str().as_encoded_bytes(), is_ordinary) {
            match names.last_mut() {
                Some(name) if name.len() < LONGEST_NAME => *name += &piece,
                _ => names.push(format!("%+{piece}")),
            }
        }
    }
    let last = names.pop().unwrap_or("%2E".into());
    names.into_iter().chain([format!("{last}.txt")]).collect()
}

/// Each character of a `name`, or its bytes as in `%2E` if it could do harm. In a name that is not
/// `ordinary`, such as `..`, any could.
fn escaped(name: &[u8], is_ordinary: bool) -> Vec<String> {
    let spelled =
        |bytes: &[u8]| bytes.iter().map(|byte| format!("%{byte:02X}")).collect::<String>();
    let mut pieces = Vec::new();
    for chunk in name.utf8_chunks() {
        for character in chunk.valid().chars().map(String::from) {
            let is_safe = is_ordinary && character != "%" && printable(&character) == character;
            pieces.push(if is_safe { character } else { spelled(character.as_bytes()) });
        }
        pieces.extend((!chunk.invalid().is_empty()).then(|| spelled(chunk.invalid())));
    }
    pieces
}

/// The parts of `path`, without a leading `./`.
fn plain(path: &Path) -> impl Iterator<Item = Component<'_>> {
    path.components().filter(|component| *component != Component::CurDir)
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_report_is_named_after_the_whole_path_and_stays_in_its_folder() {
        let long = "a".repeat(250);
        for (submission, name) in [
            ("./class/Zoë Day/", "class/Zoë Day.txt"),
            ("../game.py", "%2E%2E/game.py.txt"),
            ("%2E%2E/game.py", "%252E%252E/game.py.txt"),
            ("/srv/a\nb.c", "%2F/srv/a%0Ab.c.txt"),
            (".", "%2E.txt"),
            (&long, &format!("{}/%+{}.txt", &long[..240], &long[240..])),
        ] {
            assert_eq!(report_name(Path::new(submission)), Path::new(name));
        }
    }
}
