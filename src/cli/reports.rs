//! The folder that `zeroin mark --out` fills: a report for each submission, and the sheet.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::errors::BadArgument;
use crate::judge::{NotJudged, Report, SavedSheet};
use crate::text::words::printable;

const SHEET: &str = "marks.csv";

/// Far more than any class needs.
const SHEET_MEGABYTES: u64 = 4;

/// A longer name is split into folders, since a disk allows only 255 bytes.
const LONGEST_NAME: usize = 240;

pub struct Reports<'a> {
    folder: &'a Path,
}

impl<'a> Reports<'a> {
    /// Fails, before anything is marked, if the folder has a sheet that the judge cannot add to.
    pub fn create(folder: &'a Path) -> Result<Self, BadArgument> {
        let sheet = folder.join(SHEET);
        let opened = fs::create_dir_all(folder).map_err(Into::into).and_then(|()| open(&sheet));
        match opened {
            Ok(_) => Ok(Self { folder }),
            Err(cause) => Err(BadArgument(format!(
                "Cannot add to {}: {cause}. Or give --out another folder.",
                shown(&sheet)
            ))),
        }
    }

    pub fn add(&self, submission: &Path, judged: &Result<Report, NotJudged>) -> Result<()> {
        self.add_row(submission, judged)
            .with_context(|| format!("Cannot add to {}", shown(&self.folder.join(SHEET))))?;
        let text = judged.as_ref().map_or_else(NotJudged::text, |report| report.text(usize::MAX));
        let heading = format!("{}\n\n", shown(&plain(submission).collect::<PathBuf>()));
        let path = self.folder.join(report_name(submission));
        write_report(&path, &heading, &text)
            .with_context(|| format!("Cannot write {}", shown(&path)))
    }

    /// The sheet is read afresh for each row, since the teacher may save it during a long run.
    fn add_row(&self, submission: &Path, judged: &Result<Report, NotJudged>) -> Result<()> {
        // Two runs that share the folder take turns, on systems that can lock a folder.
        let _turn = File::open(self.folder).inspect(|folder| _ = folder.lock());
        let path = self.folder.join(SHEET);
        let mut sheet = open(&path)?;
        sheet.put(submission, judged);
        replace(&path, &sheet)
    }
}

/// The sheet at `path`, which must be writable. An empty file is made if there is none.
fn open(path: &Path) -> Result<SavedSheet> {
    if let Ok(found) = fs::metadata(path) {
        ensure!(found.is_file(), "it is not a file");
        ensure!(!found.permissions().readonly(), "it is read-only");
        ensure!(found.len() <= SHEET_MEGABYTES << 20, "it is over {SHEET_MEGABYTES} MB");
    }
    let mut bytes = Vec::new();
    File::options().read(true).append(true).create(true).open(path)?.read_to_end(&mut bytes)?;
    Ok(SavedSheet::read(&bytes)?)
}

/// Renames a finished draft over the file, so that a kill or a full disk leaves the old sheet.
fn replace(path: &Path, sheet: &SavedSheet) -> Result<()> {
    let path = fs::canonicalize(path)?;
    let draft = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    sheet.write(&draft)?;
    // Some file systems have no modes, which is no reason to lose a mark.
    let _ = draft.as_file().set_permissions(fs::metadata(&path)?.permissions());
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Replaces an earlier report on the same submission, but no other file, such as a
/// pupil's own `game.py.txt`.
fn write_report(path: &Path, heading: &str, text: &str) -> Result<()> {
    let is_free = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => true,
        old => old?.starts_with(heading.as_bytes()),
    };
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
