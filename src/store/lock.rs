//! File locks between running copies of the program. They are advisory, and never waited for long.

use std::fs::{File, TryLockError};
use std::thread;
use std::time::{Duration, Instant};

/// The pause between two tries at a lock. Another copy usually lets go sooner than this.
const RETRY: Duration = Duration::from_micros(500);

/// Another process has held the lock for all the time that we would wait.
#[derive(Debug)]
pub struct Busy;

/// Locks `file` until it is closed. It also succeeds on a file system that has no locks.
pub fn acquire(file: &File, patience: Duration) -> Result<(), Busy> {
    wait_for(|| file.try_lock(), patience)
}

/// Takes a shared lock, for reading. It keeps out writers, who use `acquire`, but not other
/// readers.
pub fn share(file: &File, patience: Duration) -> Result<(), Busy> {
    wait_for(|| file.try_lock_shared(), patience)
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

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn only_another_holder_stands_in_the_way() {
        // NFS without a lock daemon, and two file systems without locks.
        for error in [Errno::NOLCK, Errno::NOSYS, Errno::OPNOTSUPP] {
            assert!(wait_for(|| Err(TryLockError::Error(error.into())), Duration::ZERO).is_ok());
        }
        assert!(wait_for(|| Err(TryLockError::WouldBlock), Duration::ZERO).is_err());
    }
}
