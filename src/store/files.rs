//! Opening, reading and replacing files. A player's links, modes and read-only files are respected.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(unix)]
use rustix::io::Errno;

/// A file is saved by writing a draft and renaming it, which takes a moment. So a draft that is
/// this old was left by a copy of the program that was killed.
const STALE: Duration = Duration::from_secs(60 * 60);

/// More links in a row than this are taken for a circle.
const MOST_LINKS: usize = 40;

/// Opens `path`, unless nothing has been saved there.
pub fn open(path: &Path) -> io::Result<Option<File>> {
    if existing(path)?.is_none() {
        return Ok(None);
    }
    unless_absent(File::open(path))
}

/// Opens `path` to read and to add to, and makes it and its folder if need be. Lock it and seek
/// to its end before writing.
pub fn open_to_append(path: &Path) -> io::Result<File> {
    if writable(path)?.is_none() {
        make_folder_for(&followed(path)?)?;
    }
    // Windows refuses to shorten a file that was opened to append, as undoing a write must.
    File::options().read(true).write(true).append(!cfg!(windows)).create(true).open(path)
}

/// The bytes at `path`, unless nothing has been saved there. More than `limit` are refused.
pub fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = open(path)? else { return Ok(None) };
    let mut bytes = Vec::new();
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(too_large(limit));
    }
    Ok(Some(bytes))
}

/// Replaces the file in one step: whoever reads it, or kills us, finds the old or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_after(path, bytes, |_| Ok(()))
}

/// Like `replace`, but it waits for the disk, so that even a power cut leaves the old file or the
/// new.
pub fn replace_and_sync(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_after(path, bytes, sync_file)?;
    sync_folder_of(path);
    Ok(())
}

/// Waits until the file, and its name in its folder, would survive a power cut.
pub fn sync(path: &Path) -> io::Result<()> {
    // Windows flushes only a file that is open for writing.
    sync_file(&File::options().write(true).open(path)?)?;
    sync_folder_of(path);
    Ok(())
}

fn sync_file(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if means_no_syncing(&error) { Ok(()) } else { Err(error) })
}

/// Whether a sync failed only because the file cannot be synced at all, as /dev/null cannot, nor
/// a file on some network drives. What was written to such a file still counts as saved.
fn means_no_syncing(error: &io::Error) -> bool {
    // A Mac gives these for a network drive. Rust has no `ErrorKind` for either there.
    #[cfg(unix)]
    if matches!(Errno::from_io_error(error), Some(Errno::NOTSUP | Errno::NOTTY)) {
        return true;
    }
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
}

/// Does nothing where a folder cannot be opened as a file, as on Windows.
fn sync_folder_of(path: &Path) {
    if let Some(folder) = followed(path).ok().as_deref().and_then(Path::parent) {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
}

/// Writes a draft, gives it to `finish`, and then puts it in the file's place.
fn replace_after(path: &Path, bytes: &[u8], finish: fn(&File) -> io::Result<()>) -> io::Result<()> {
    let old = writable(path)?;
    // A link to /dev/null asks for nothing to be kept, not for the device to be replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    // Through any link, so that a file kept among a player's dotfiles stays there.
    let target = followed(path)?;
    make_folder_for(&target)?;
    clear_stale_drafts(&target, target == path);
    let draft = target.with_extension(format!("{}.tmp", std::process::id()));
    let written = write_draft(&draft, bytes, old).and_then(|file| finish(&file));
    let replaced = written.and_then(|()| fs::rename(&draft, &target));
    if replaced.is_err() {
        let _ = fs::remove_file(&draft);
    }
    replaced
}

/// Removes the file but no link to it, so that the next save goes to the same place.
pub fn remove(path: &Path) -> io::Result<()> {
    if writable(path)?.is_some_and(|found| found.is_file()) {
        unless_absent(fs::remove_file(followed(path)?))?;
    }
    Ok(())
}

/// Gives whatever is at `path` another name, unless it is read-only.
pub fn rename(path: &Path, new_path: &Path) -> io::Result<()> {
    if let Ok(found) = fs::metadata(path) {
        refuse_read_only(path, &found)?;
    }
    fs::rename(path, new_path)
}

/// Copies a file that is about to be replaced. A read-only file is refused, since it will not be
/// replaced.
pub fn back_up(path: &Path, backup: &Path) -> io::Result<()> {
    writable(path)?;
    fs::copy(path, backup).map(drop)
}

/// `path` with its extension changed to `LABEL-1`, or to the next number that no file has.
pub fn unused_name(path: &Path, label: &str) -> PathBuf {
    let mut number = 1;
    loop {
        let name = path.with_extension(format!("{label}-{number}"));
        if fs::symlink_metadata(&name).is_err() {
            return name;
        }
        number += 1;
    }
}

/// Makes the folders above `path`, also where one is a link to a folder yet to be made.
fn make_folder_for(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) else { return Ok(()) };
    // This fails on a circle of links, which would otherwise recurse for ever.
    unless_absent(fs::metadata(folder))?;
    let folder = followed(folder)?;
    make_folder_for(&folder)?;
    let mut builder = fs::DirBuilder::new();
    // The XDG specification asks that new folders be private.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub fn too_large(limit: u64) -> io::Error {
    io::Error::new(ErrorKind::FileTooLarge, format!("it is over the limit of {} KiB", limit >> 10))
}

/// What is at `path`, if anything. A pipe is refused, since opening one waits for its other end.
fn existing(path: &Path) -> io::Result<Option<Metadata>> {
    let found = unless_absent(fs::metadata(path))?;
    #[cfg(unix)]
    if found
        .as_ref()
        .is_some_and(|found| std::os::unix::fs::FileTypeExt::is_fifo(&found.file_type()))
    {
        return Err(io::Error::other("it is a pipe, not a file"));
    }
    Ok(found)
}

/// What is at `path`, if anything, unless it is a pipe or read-only. A rename would replace a
/// read-only file without complaint, since it asks only the folder.
fn writable(path: &Path) -> io::Result<Option<Metadata>> {
    let found = existing(path)?;
    if let Some(found) = &found {
        refuse_read_only(path, found)?;
    }
    Ok(found)
}

/// Refuses a file whose mode is read-only, even for root, who could write it. It also refuses one
/// that we are denied, such as another user's.
fn refuse_read_only(path: &Path, found: &Metadata) -> io::Result<()> {
    let is_denied = || {
        let attempt = File::options().append(true).open(path);
        attempt.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
    };
    if found.permissions().readonly() || (found.is_file() && is_denied()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    Ok(())
}

/// Where `path` leads if it is a link, whether or not anything is there yet.
fn followed(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn write_draft(draft: &Path, bytes: &[u8], old: Option<Metadata>) -> io::Result<File> {
    let mut file = File::create(draft)?;
    // Some file systems have no owners or modes, which is no reason to lose a game.
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()));
        }
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    Ok(file)
}

/// Removes the old drafts in the folder of `target`. If a link has led outside our own folders, it
/// removes only the drafts of `target` itself.
fn clear_stale_drafts(target: &Path, is_our_folder: bool) {
    let Some(Ok(entries)) = target.parent().map(fs::read_dir) else { return };
    for entry in entries.flatten() {
        let name = entry.file_name();
        let Some(stem) = name.to_str().and_then(stem_of_draft) else { continue };
        let is_ours = is_our_folder || target.file_stem() == Some(stem.as_ref());
        let written = entry.metadata().and_then(|draft| draft.modified());
        if is_ours && written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > STALE)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The stem of a draft's name: `hilo` for `hilo.123.tmp`. It is `None` for any other file.
fn stem_of_draft(name: &str) -> Option<&str> {
    let (stem, process) = name.strip_suffix(".tmp")?.rsplit_once('.')?;
    process.parse::<u32>().is_ok().then_some(stem)
}

fn unless_absent<T>(attempt: io::Result<T>) -> io::Result<Option<T>> {
    match attempt {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::net::UnixListener;
    use std::process::Command;
    use std::time::SystemTime;

    use tempfile::TempDir;

    use super::*;

    fn file_with_mode(mode: u32) -> (TempDir, PathBuf) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("config.toml");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        (folder, path)
    }

    #[test]
    fn a_file_keeps_its_mode() {
        for mode in [0o600, 0o664] {
            let (_folder, path) = file_with_mode(mode);
            replace(&path, b"new").unwrap();
            assert_eq!(fs::read(&path).unwrap(), b"new");
            assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
        }
    }

    #[test]
    fn new_folders_are_private_and_old_ones_are_left_alone() {
        let folder = TempDir::new().unwrap();
        let at = |name| folder.path().join(name);
        fs::set_permissions(at(""), fs::Permissions::from_mode(0o755)).unwrap();
        replace(&at("share/zeroin/file"), b"new").unwrap();
        let mode = |name| fs::metadata(at(name)).unwrap().permissions().mode() & 0o777;
        assert_eq!(["", "share", "share/zeroin"].map(mode), [0o755, 0o700, 0o700]);
    }

    #[test]
    fn a_read_only_file_is_left_alone() {
        let (_folder, path) = file_with_mode(0o444);
        for attempt in [
            replace(&path, b"new"),
            remove(&path),
            back_up(&path, &path.with_extension("old")),
            rename(&path, &path.with_extension("old")),
            open_to_append(&path).map(drop),
        ] {
            assert_eq!(attempt.unwrap_err().to_string(), "it is read-only");
        }
        assert_eq!(read(&path, 9).unwrap().unwrap(), b"old");
    }

    #[test]
    fn links_to_what_is_yet_to_be_made_are_written_through() {
        let append = |path: &Path, bytes: &[u8]| open_to_append(path)?.write_all(bytes);
        for write in [replace, replace_and_sync, append] {
            let folder = TempDir::new().unwrap();
            let at = |name| folder.path().join(name);
            symlink("second", at("first")).unwrap();
            symlink("linked/zeroin/file", at("second")).unwrap();
            symlink("dotfiles/all", at("linked")).unwrap();
            write(&at("first"), b"new").unwrap();
            assert_eq!(fs::read(at("dotfiles/all/zeroin/file")).unwrap(), b"new");
            remove(&at("first")).unwrap();
            assert!(!at("dotfiles/all/zeroin/file").exists());
            assert!(at("first").is_symlink() && at("second").is_symlink());
        }
    }

    #[test]
    fn a_link_to_dev_null_takes_what_is_synced() {
        let folder = TempDir::new().unwrap();
        let link = folder.path().join("link");
        symlink("/dev/null", &link).unwrap();
        assert!(replace_and_sync(&link, b"new").is_ok() && sync(&link).is_ok());
    }

    #[test]
    fn a_file_system_that_cannot_sync_is_no_failure_but_a_failing_disk_is() {
        for errno in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::NOSYS, Errno::INVAL] {
            assert!(means_no_syncing(&errno.into()), "{errno}");
        }
        for errno in [Errno::IO, Errno::NOSPC, Errno::DQUOT, Errno::STALE] {
            assert!(!means_no_syncing(&errno.into()), "{errno}");
        }
    }

    #[test]
    fn a_circle_of_links_is_an_error() {
        let folder = TempDir::new().unwrap();
        let link = folder.path().join("link");
        symlink("link/inside", &link).unwrap();
        assert!(replace(&link, b"new").is_err());
        assert!(make_folder_for(&link.join("file")).is_err());
    }

    #[test]
    fn what_is_not_a_file_is_never_replaced_or_removed() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("socket");
        let _socket = UnixListener::bind(&path).unwrap();
        assert!(replace(&path, b"new").is_err() && !path.is_file());
        remove(&path).unwrap();
        assert!(path.exists());
    }

    #[test]
    fn a_pipe_is_refused_without_waiting() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        // With both ends held open, a missing guard fails this test and does not hang it.
        let _ends = File::options().read(true).write(true).open(&path).unwrap();
        for attempt in [open(&path).map(drop), open_to_append(&path).map(drop), replace(&path, b"")]
        {
            assert_eq!(attempt.unwrap_err().to_string(), "it is a pipe, not a file");
        }
    }

    #[test]
    fn only_our_own_old_drafts_are_cleared() {
        let folder = TempDir::new().unwrap();
        let at = |name| folder.path().join(name);
        for name in ["hilo.1.tmp", "grid.2.tmp", "hilo.notes.tmp", "hilo.unreadable-1"] {
            File::create(at(name)).unwrap().set_modified(SystemTime::now() - 2 * STALE).unwrap();
        }
        File::create(at("hilo.3.tmp")).unwrap();

        symlink("hilo.json", at("link")).unwrap();
        replace(&at("link"), b"new").unwrap();
        assert!(!at("hilo.1.tmp").exists() && at("grid.2.tmp").exists());

        replace(&at("hilo.json"), b"new").unwrap();
        assert!(!at("grid.2.tmp").exists());
        for name in ["hilo.3.tmp", "hilo.notes.tmp", "hilo.unreadable-1"] {
            assert!(at(name).exists(), "{name}");
        }
    }
}
