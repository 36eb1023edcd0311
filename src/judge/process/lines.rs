//! A program's output, heard a line at a time, in bounded time and memory.

use std::collections::VecDeque;
use std::io;
use std::process::ExitStatus;

use super::child::{Event, Process};
use super::timer::Timer;

/// The longest line, in bytes.
pub const LINE_LIMIT: usize = 4096;

pub struct Lines {
    pub process: Process,
    /// Output that has not yet been heard as a line.
    unread: VecDeque<u8>,
}

pub enum Heard {
    Line(String),
    /// The start of a line that is over the limit.
    Overlong(String),
    Exit(ExitStatus),
    Nothing,
}

impl Lines {
    pub fn new(process: Process) -> Self {
        Self { process, unread: VecDeque::new() }
    }

    /// The next line that is not blank. Lines come before the exit that follows them.
    pub fn hear(&mut self, timer: &mut Timer) -> io::Result<Heard> {
        loop {
            if let Some(heard) = self.next_line() {
                return Ok(heard);
            }
            match self.process.next_event(timer)? {
                Event::Output(bytes) => self.unread.extend(bytes),
                Event::Exited(status) if self.unread.is_empty() => return Ok(Heard::Exit(status)),
                // The exit ends a last line.
                Event::Exited(_) => self.unread.push_back(b'\n'),
                Event::Reading => {}
                Event::Quiet => return Ok(Heard::Nothing),
            }
        }
    }

    /// What has been printed of a line that has not ended.
    pub fn unfinished_line(&mut self) -> String {
        String::from_utf8_lossy(self.unread.make_contiguous()).trim().to_owned()
    }

    fn next_line(&mut self) -> Option<Heard> {
        let blanks = self.unread.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        self.unread.drain(..blanks);
        let end = self.unread.iter().take(LINE_LIMIT + 1).position(|&byte| byte == b'\n');
        match end {
            Some(end) => Some(Heard::Line(self.take(end))),
            None if self.unread.len() > LINE_LIMIT => Some(Heard::Overlong(self.take(LINE_LIMIT))),
            None => None,
        }
    }

    fn take(&mut self, count: usize) -> String {
        let bytes: Vec<u8> = self.unread.drain(..count).collect();
        String::from_utf8_lossy(&bytes).trim_end().to_owned()
    }
}
