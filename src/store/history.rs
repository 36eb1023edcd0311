//! `history.jsonl`: a line for each finished game, only ever appended to.

use std::fs::{File, Metadata};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::Date;

use super::{Store, Trouble, files, lock, record};
use crate::play::{HistoryEntry, Lifetime, Round};

/// A game that cannot be added in this time waits in `saved/` for a later try.
const WRITER_PATIENCE: Duration = Duration::from_secs(1);
const READER_PATIENCE: Duration = Duration::from_millis(100);

impl Store {
    /// Adds a game, unless it is there already. Gives its place in the file, if saving is on.
    pub fn append(&self, finished: &HistoryEntry) -> Result<Option<u64>, Trouble> {
        self.write(self.history_path(), |path| append(path, finished))
    }

    /// The length of the history in bytes, from which a later search for a game can start. It is 0
    /// if the history cannot be read, so that the search then covers all of it.
    pub fn history_length(&self) -> u64 {
        let file = self.history_path().and_then(|path| files::open(&path).ok()?);
        let facts = file.and_then(|file| file.metadata().ok());
        facts.filter(Metadata::is_file).map_or(0, |facts| facts.len())
    }

    /// How `round` ended, if the history has it. Only what was added since it began is read.
    pub(super) fn recorded(&self, round: &Round) -> Option<Round> {
        let (history, length) = open(&self.history_path()?).ok()??;
        let place = place_of(round, history, length).ok()??;
        self.past_game(place).ok().map(|finished| finished.round)
    }

    /// The daily puzzles of `date` that the history holds from byte `start` on.
    pub fn recorded_dailies(&self, date: Date, start: u64) -> Vec<Round> {
        let mut rounds = self.rounds_with(&format!("\"{date}\""), start);
        rounds.retain(|round| round.daily() == Some(date));
        rounds
    }

    /// The ladder's endgames that the history holds from byte `start` on.
    pub fn recorded_on_ladder(&self, start: u64) -> Vec<Round> {
        self.rounds_with(record::LADDER_FIELD, start)
    }

    /// The games from byte `start` on whose lines contain `text`. No other line is parsed, so it
    /// is far quicker than `lifetime`, which also gives the warning if the file cannot be read.
    fn rounds_with(&self, text: &str, start: u64) -> Vec<Round> {
        let mut rounds = Vec::new();
        if let Some((history, length)) = self.history_path().and_then(|path| open(&path).ok()?) {
            let _ = for_each_line(history, search_from(start, length), |_, line| {
                if str::from_utf8(line).is_ok_and(|line| line.contains(text)) {
                    rounds.extend(record::read_entry(line).map(|entry| entry.round));
                }
            });
        }
        rounds
    }

    /// Every game that can be read, and what could not be.
    pub fn lifetime(&self) -> (Lifetime, Option<Trouble>) {
        let mut lifetime = Lifetime::default();
        let trouble = self.extend(&mut lifetime);
        (lifetime, trouble)
    }

    /// Adds the games that were recorded since `lifetime` was last brought up to date.
    pub fn extend(&self, lifetime: &mut Lifetime) -> Option<Trouble> {
        let path = self.history_path()?;
        read_into(lifetime, &path)
            .unwrap_or_else(|cause| Some(Trouble::Read { path: path.into(), cause }))
    }

    /// The game at a place that `append` or `lifetime` gave.
    pub fn past_game(&self, place: u64) -> Result<HistoryEntry, Trouble> {
        let path = self.history_path().ok_or(Trouble::NoHome)?;
        let read = || {
            let mut file = files::open(&path)?.ok_or(ErrorKind::NotFound)?;
            let mut line = Vec::new();
            file.seek(SeekFrom::Start(place))?;
            BufReader::new(file.take(record::LIMIT)).read_until(b'\n', &mut line)?;
            record::read_entry(&line).map_err(io::Error::other)
        };
        read().map_err(|cause| Trouble::Read { path: path.into(), cause })
    }
}

/// Writers take turns by locking this file.
fn lock_path(history: &Path) -> PathBuf {
    history.with_extension("lock")
}

/// The history and its length, which is taken between writes so that it ends with a whole line.
fn open(path: &Path) -> io::Result<Option<(File, u64)>> {
    let Some(file) = files::open(path)? else { return Ok(None) };
    let lock_file = files::open(&lock_path(path)).ok().flatten();
    if let Some(lock_file) = &lock_file {
        // A writer that never lets go does not stop a read.
        let _ = lock::share(lock_file, READER_PATIENCE);
    }
    let length = file.metadata()?.len();
    Ok(Some((file, length)))
}

fn append(path: &Path, finished: &HistoryEntry) -> io::Result<u64> {
    let mut line = record::write_entry(finished)?;
    let mut file = files::open_to_append(path)?;
    let lock_file = files::open_to_append(&lock_path(path)).ok();
    if let Some(lock_file) = &lock_file {
        lock::acquire(lock_file, WRITER_PATIENCE)
            .map_err(|_| io::Error::new(ErrorKind::WouldBlock, "another program has locked it"))?;
    }
    let end = file.metadata()?.len();
    if let Some(place) = place_of(&finished.round, &file, end)? {
        return Ok(place);
    }
    let mut last = [b'\n'];
    if end > 0 {
        file.seek(SeekFrom::Start(end - 1))?;
        file.read_exact(&mut last)?;
    }
    // If the last line has no line end, as after a crash, the new record must still start a line.
    let torn = last != [b'\n'];
    if torn {
        line.insert(0, b'\n');
    }
    file.seek(SeekFrom::End(0))?;
    file.write_all(&line).inspect_err(|_| {
        let _ = file.set_len(end);
    })?;
    Ok(end + u64::from(torn))
}

/// Where the record of `round` starts, if it lies within the first `length` bytes of `history`.
fn place_of(round: &Round, history: impl Read + Seek, length: u64) -> io::Result<Option<u64>> {
    let Some(start) = round.history_offset else { return Ok(None) };
    let ending = record::ending_of(round.id);
    let mut found = None;
    for_each_line(history, search_from(start, length), |bytes, line| {
        if line.trim_ascii_end().ends_with(ending.as_bytes()) {
            found.get_or_insert(bytes.start);
        }
    })?;
    Ok(found)
}

/// The bytes to search for a game that was recorded after the history was `start` bytes long.
fn search_from(start: u64, length: u64) -> Range<u64> {
    // A history that has shrunk was edited, and the record may now be anywhere.
    if start <= length { start..length } else { 0..length }
}

fn read_into(lifetime: &mut Lifetime, path: &Path) -> io::Result<Option<Trouble>> {
    let Some((history, length)) = open(path)? else {
        *lifetime = Lifetime::default();
        return Ok(None);
    };
    if length < lifetime.bytes_read {
        *lifetime = Lifetime::default();
    }
    let mut skipped = None;
    for_each_line(history, lifetime.bytes_read..length, |bytes, line| {
        // A line at a time, so that a read which fails is taken up again where it stopped.
        lifetime.bytes_read = bytes.end;
        lifetime.lines_read += 1;
        match (record::read_entry(line), &mut skipped) {
            (Ok(finished), _) => {
                // A repeated id counts once. Format 1 has no ids, so two of its lines that match
                // are two games.
                let is_repeat = names_an_id(line) && !lifetime.ids.insert(finished.round.id);
                if !is_repeat {
                    lifetime.add(&finished, bytes.start);
                }
            }
            _ if line.trim_ascii().is_empty() => {}
            (Err(_), Some(Trouble::Skipped { count, .. })) => *count += 1,
            (Err(reason), _) => {
                skipped = Some(Trouble::Skipped {
                    path: path.to_owned().into(),
                    count: 1,
                    line: lifetime.lines_read,
                    reason: reason.to_string(),
                });
            }
        }
    })?;
    Ok(skipped)
}

fn names_an_id(record: &[u8]) -> bool {
    const FIELD: &[u8] = b"\"id\":";
    // From the end, which is where it is written.
    record.windows(FIELD.len()).rev().any(|window| window == FIELD)
}

/// Gives each line in `bytes`, and where it lies. One that is over the limit is cut off there.
fn for_each_line(
    mut file: impl Read + Seek,
    bytes: Range<u64>,
    mut visit: impl FnMut(Range<u64>, &[u8]),
) -> io::Result<()> {
    if bytes.is_empty() {
        return Ok(());
    }
    file.seek(SeekFrom::Start(bytes.start))?;
    let mut reader = BufReader::with_capacity(1 << 16, file.take(bytes.end - bytes.start));
    let mut line = Vec::new();
    let mut place = bytes.start;
    loop {
        line.clear();
        let mut size = (&mut reader).take(record::LIMIT).read_until(b'\n', &mut line)? as u64;
        if size == 0 {
            return Ok(());
        }
        if !line.ends_with(b"\n") {
            size += reader.skip_until(b'\n')? as u64;
        }
        visit(place..place + size, &line);
        place += size;
    }
}
