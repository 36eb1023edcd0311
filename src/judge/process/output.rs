//! A program's output, read a chunk at a time and never waited for too long.

/// The most bytes taken from a pipe at once.
pub const CHUNK: usize = 8 * 1024;

pub enum Chunk {
    Bytes(Vec<u8>),
    Closed,
    /// The wait ran out.
    Nothing,
}

pub use system::Output;

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io::{ErrorKind, Read};
    use std::os::fd::OwnedFd;
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    use super::{CHUNK, Chunk};

    pub struct Output(File);

    impl Output {
        pub fn new(source: impl Into<OwnedFd>) -> Self {
            Self(source.into().into())
        }

        pub fn next(&mut self, wait: Duration) -> Chunk {
            let wait = Timespec::try_from(wait).unwrap_or_default();
            if poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&wait)) != Ok(1) {
                return Chunk::Nothing;
            }
            let mut bytes = [0; CHUNK];
            // Linux can report that a terminal has closed just before its last words arrive.
            match self.0.read(&mut bytes).or_else(|_| self.0.read(&mut bytes)) {
                Ok(count @ 1..) => Chunk::Bytes(bytes[..count].to_vec()),
                Err(error) if error.kind() == ErrorKind::WouldBlock => Chunk::Nothing,
                _ => Chunk::Closed,
            }
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::io::{PipeReader, Read};
    use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
    use std::thread;
    use std::time::Duration;

    use super::{CHUNK, Chunk};

    pub struct Output(Receiver<Vec<u8>>);

    impl Output {
        /// One chunk waits at a time, so a program that floods its output is held back.
        pub fn new(mut source: PipeReader) -> Self {
            let (sender, chunks) = mpsc::sync_channel(1);
            thread::spawn(move || {
                let mut bytes = [0; CHUNK];
                while let Ok(count @ 1..) = source.read(&mut bytes) {
                    if sender.send(bytes[..count].to_vec()).is_err() {
                        return;
                    }
                }
            });
            Self(chunks)
        }

        pub fn next(&mut self, wait: Duration) -> Chunk {
            match self.0.recv_timeout(wait) {
                Ok(bytes) => Chunk::Bytes(bytes),
                Err(RecvTimeoutError::Timeout) => Chunk::Nothing,
                Err(RecvTimeoutError::Disconnected) => Chunk::Closed,
            }
        }
    }
}
