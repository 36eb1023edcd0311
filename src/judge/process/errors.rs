//! The end of a program's standard error, divided where the judge marked it.

use std::collections::VecDeque;
use std::io::{self, PipeWriter, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::output::CHUNK;

/// The judge writes this byte into the program's own pipe, to mark how much it had printed by then.
const DIVIDER: u8 = 0x1e;

/// How long to wait for the pipe to close, in case a process that could not be killed holds it.
const CLOSING: Duration = Duration::from_secs(2);

/// Collects the standard error of a running program.
pub struct ErrorLog {
    pipe: PipeWriter,
    dividers: usize,
    /// The last bytes, and how many came before them.
    tail: Receiver<(Vec<u8>, u64)>,
}

#[derive(Clone, Default)]
pub struct Errors {
    /// What came before the first divider, and after each.
    pub parts: Vec<String>,
    /// The bytes that were let go from the start.
    pub dropped: u64,
}

impl ErrorLog {
    /// Takes the standard error of `command`, and keeps its last `limit` bytes.
    pub fn attach(command: &mut Command, limit: usize) -> io::Result<Self> {
        let (mut reader, pipe) = io::pipe()?;
        command.stderr(pipe.try_clone()?);
        let (sender, tail) = mpsc::channel();
        thread::spawn(move || {
            let (mut kept, mut dropped) = (VecDeque::new(), 0);
            let mut bytes = [0; CHUNK];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                kept.extend(&bytes[..count]);
                dropped += kept.drain(..kept.len().saturating_sub(limit)).len() as u64;
            }
            sender.send((kept.into(), dropped))
        });
        Ok(Self { pipe, dividers: 0, tail })
    }

    /// Ends one part, and starts the next.
    pub fn divide(&mut self) -> io::Result<()> {
        self.dividers += 1;
        self.pipe.write_all(&[DIVIDER])
    }

    /// Call it once the program has been dropped.
    pub fn finish(self) -> Errors {
        drop(self.pipe);
        let (kept, dropped) = self.tail.recv_timeout(CLOSING).unwrap_or_default();
        // The first dividers may have been dropped, so the parts are counted from the end.
        let parts = kept.rsplitn(self.dividers + 1, |&byte| byte == DIVIDER);
        let mut parts: Vec<String> = parts.map(|it| String::from_utf8_lossy(it).into()).collect();
        parts.resize(self.dividers + 1, String::new());
        parts.reverse();
        Errors { parts, dropped }
    }
}

impl Errors {
    pub fn is_empty(&self) -> bool {
        self.parts.iter().all(String::is_empty)
    }

    pub fn text(&self) -> String {
        self.parts.concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_bytes_are_kept_in_their_parts() {
        let mut log = ErrorLog::attach(&mut Command::new("never-run"), 7).unwrap();
        for part in ["abc", "def", ""] {
            log.pipe.write_all(part.as_bytes()).unwrap();
            log.divide().unwrap();
        }
        log.pipe.write_all(b"gh\xff").unwrap();
        let errors = log.finish();
        assert_eq!(errors.parts, ["", "ef", "", "gh\u{fffd}"]);
        assert_eq!(errors.dropped, 5);
    }
}
