//! Locks between copies of the program. They are a courtesy, and never waited for long.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom};
use std::thread;
use std::time::{Duration, Instant};

/// Another copy holds a lock for well under this.
const RETRY: Duration = Duration::from_micros(500);

/// Another process has held the lock for all the time that we would wait.
#[derive(Debug)]
pub struct Busy;

/// Locks `file` until it is closed. Where the file system has no locks, that passes too.
pub fn acquire(file: &File, patience: Duration) -> Result<(), Busy> {
    wait_for(|| file.try_lock(), patience)
}

/// Reads a file only while no one is writing to it, since on Windows a read of a locked file
/// fails. Each read takes the locks afresh, so a long file keeps no writer waiting.
pub struct Reader {
    file: File,
    /// The file beside it that writers lock first, if any writer has made it yet.
    lock_file: Option<File>,
    patience: Duration,
}

impl Reader {
    pub fn new(file: File, lock_file: Option<File>, patience: Duration) -> Self {
        Self { file, lock_file, patience }
    }

    /// The file's length, which never falls in the middle of a write.
    pub fn length(&mut self) -> io::Result<u64> {
        self.between_writes(|file| Ok(file.metadata()?.len()))
    }

    /// A writer that never lets go is waited for once. After that, `look` goes ahead anyway.
    fn between_writes<T>(&mut self, look: impl FnOnce(&File) -> T) -> T {
        let locked = [self.lock_file.as_ref(), Some(&self.file)];
        for file in locked.iter().flatten() {
            if wait_for(|| file.try_lock_shared(), self.patience).is_err() {
                self.patience = Duration::ZERO;
            }
        }
        let seen = look(&self.file);
        for file in locked.iter().flatten() {
            let _ = file.unlock();
        }
        seen
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.between_writes(|mut file| file.read(buffer))
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

fn wait_for(
    attempt: impl Fn() -> Result<(), TryLockError>,
    patience: Duration,
) -> Result<(), Busy> {
    let start = Instant::now();
    while let Err(TryLockError::WouldBlock) = attempt() {
        if start.elapsed() >= patience {
            return Err(Busy);
        }
        thread::sleep(RETRY);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_read_waits_for_a_writer_that_holds_either_lock() {
        for held in ["history", "lock"] {
            let folder = tempfile::TempDir::new().unwrap();
            let open = |name| {
                let path = folder.path().join(name);
                File::options().read(true).append(true).create(true).open(path).unwrap()
            };
            let (mut history, lock) = (open("history"), open("lock"));
            let mut reader = Reader::new(open("history"), Some(open("lock")), Duration::MAX);
            // On Windows only the handle that holds a lock may write.
            (if held == "lock" { &lock } else { &history }).lock().unwrap();
            history.write_all(b"half").unwrap();
            let read = thread::spawn(move || io::read_to_string(&mut reader).unwrap());
            thread::sleep(RETRY * 40);
            history.write_all(b" a line").unwrap();
            drop((history, lock));
            assert_eq!(read.join().unwrap(), "half a line");
        }
    }

    #[cfg(unix)]
    #[test]
    fn only_another_holder_stands_in_the_way() {
        use rustix::io::Errno;

        // NFS without a lock daemon, and two file systems without locks.
        for error in [Errno::NOLCK, Errno::NOSYS, Errno::OPNOTSUPP] {
            assert!(wait_for(|| Err(TryLockError::Error(error.into())), Duration::ZERO).is_ok());
        }
        assert!(wait_for(|| Err(TryLockError::WouldBlock), Duration::ZERO).is_err());
    }
}
