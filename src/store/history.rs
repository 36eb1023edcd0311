//! `history.jsonl`: a line for each finished game, only ever appended to.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::{Store, Trouble, files, record};
use crate::play::{Finished, Lifetime};

impl Store {
    /// Adds a game, and gives its place in the file if saving is on.
    pub fn append(&self, finished: &Finished) -> Result<Option<u64>, Trouble> {
        self.write(self.history_path(), |path| append(path, record::write_finished(finished)?))
    }

    /// Every game that can be read, and what could not be.
    pub fn lifetime(&self) -> (Lifetime, Option<Trouble>) {
        let mut lifetime = Lifetime::default();
        let trouble = self.history_path().and_then(|path| match read_into(&mut lifetime, &path) {
            Ok(skipped) => skipped,
            Err(cause) => Some(Trouble::Read { path: path.into(), cause }),
        });
        (lifetime, trouble)
    }

    /// The game at a place that `append` or `lifetime` gave.
    pub fn past_game(&self, place: u64) -> Result<Finished, Trouble> {
        let path = self.history_path().ok_or(Trouble::NoHome)?;
        let read = || {
            let (mut file, mut line) = (File::open(&path)?, Vec::new());
            file.seek(SeekFrom::Start(place))?;
            BufReader::new(file.take(record::LIMIT)).read_until(b'\n', &mut line)?;
            record::read_finished(&line).map_err(io::Error::other)
        };
        read().map_err(|cause| Trouble::Read { path: path.into(), cause })
    }
}

fn append(path: &Path, mut line: Vec<u8>) -> io::Result<u64> {
    files::make_folder_for(path)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    lock(file.lock())?;
    let end = file.metadata()?.len();
    let mut last = [b'\n'];
    if end > 0 {
        file.seek(SeekFrom::Start(end - 1))?;
        file.read_exact(&mut last)?;
    }
    // A line that someone left torn must not swallow this one.
    let torn = last != [b'\n'];
    if torn {
        line.insert(0, b'\n');
    }
    file.write_all(&line).inspect_err(|_| {
        let _ = file.set_len(end);
    })?;
    Ok(end + u64::from(torn))
}

fn read_into(lifetime: &mut Lifetime, path: &Path) -> io::Result<Option<Trouble>> {
    let Some(file) = files::open(path)? else { return Ok(None) };
    // The length is taken between appends. What lies before it never changes, so the lock
    // need not keep other copies waiting while we read.
    lock(file.lock_shared())?;
    let length = file.metadata()?.len();
    lock(file.unlock())?;

    let mut reader = BufReader::with_capacity(1 << 16, file.take(length));
    let (mut line, mut place, mut skipped) = (Vec::new(), 0, None);
    for number in 1.. {
        line.clear();
        let mut size = (&mut reader).take(record::LIMIT).read_until(b'\n', &mut line)? as u64;
        if size == 0 {
            break;
        }
        if !line.ends_with(b"\n") {
            size += reader.skip_until(b'\n')? as u64;
        }
        match (record::read_finished(&line), &mut skipped) {
            (Ok(finished), _) => lifetime.add(&finished, place),
            _ if line.trim_ascii().is_empty() => {}
            (Err(_), Some(Trouble::Skipped { count, .. })) => *count += 1,
            (Err(reason), _) => {
                let (path, reason) = (path.to_owned().into(), reason.to_string());
                skipped = Some(Trouble::Skipped { path, count: 1, line: number, reason });
            }
        }
        place += size;
    }
    Ok(skipped)
}

/// Some file systems have no locks. One write for each record is then the only guard.
fn lock(attempt: io::Result<()>) -> io::Result<()> {
    attempt.or_else(
        |error| if error.kind() == io::ErrorKind::Unsupported { Ok(()) } else { Err(error) },
    )
}
