//! A running program, heard a line at a time, in bounded time and memory.

use std::collections::VecDeque;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;
use std::{io, mem};

use super::{Event, Process, Seat, Tail};

/// The longest line, in bytes.
pub const LINE_LIMIT: usize = 4096;

/// Dropping it ends the program, and all that it started.
pub struct Program<'seat> {
    process: Process<'seat>,
    /// Output that has not yet been heard as a line.
    unread: VecDeque<u8>,
    errors: Tail,
    status: Option<ExitStatus>,
}

pub enum Heard {
    Line(String),
    /// The start of a line that is over the limit.
    Overlong(String),
    Exit(ExitStatus),
    Nothing,
}

impl<'seat> Program<'seat> {
    /// `errors` takes its standard error.
    pub fn start(seat: &'seat Seat, command: &mut Command, errors: Tail) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let process = Process::start(seat, command)?;
        Ok(Self { process, unread: VecDeque::new(), errors, status: None })
    }

    pub fn tell(&mut self, line: &str) {
        self.process.send(format!("{line}\n").as_bytes());
    }

    /// The next line that is not blank. Lines come before the exit that follows them.
    pub fn hear(&mut self, deadline: Instant) -> io::Result<Heard> {
        let mut in_time = true;
        loop {
            if let Some(heard) = self.line() {
                return Ok(heard);
            }
            if let Some(status) = self.status {
                return Ok(Heard::Exit(status));
            }
            if !in_time {
                return Ok(Heard::Nothing);
            }
            in_time = self.listen(deadline)?;
        }
    }

    /// Waits for the exit, and throws away any more output.
    pub fn exit(&mut self, deadline: Instant) -> io::Result<Option<ExitStatus>> {
        let mut in_time = true;
        while self.status.is_none() && in_time {
            self.unread.clear();
            in_time = self.listen(deadline)?;
        }
        Ok(self.status)
    }

    /// What has been printed of a line that has not ended.
    pub fn unfinished_line(&mut self) -> String {
        String::from_utf8_lossy(self.unread.make_contiguous()).trim().to_owned()
    }

    pub fn has_closed_output(&self) -> bool {
        self.process.has_closed_output()
    }

    /// Closes the input of a silent program. One that forgot to flush will then end or fill
    /// its buffer, and either way out comes the line that it was holding.
    pub fn held_line(&mut self, deadline: Instant) -> io::Result<Option<String>> {
        // Its complaints about the closed input would only mislead.
        let errors = mem::replace(&mut self.errors, Tail::new(0));
        self.process.close_input();
        let heard = self.hear(deadline)?;
        self.errors = errors;
        Ok(if let Heard::Line(line) = heard { Some(line) } else { None })
    }

    pub fn errors(&self) -> &Tail {
        &self.errors
    }

    pub fn into_errors(self) -> Tail {
        self.errors
    }

    /// Takes in what happens next, and says whether there is time for more. It looks once even
    /// after the deadline, so that a judge that was suspended blames no one.
    fn listen(&mut self, deadline: Instant) -> io::Result<bool> {
        let mut in_time = Instant::now() < deadline;
        let mut events = Vec::new();
        self.process.listen(deadline, &mut events)?;
        for event in events {
            match event {
                Event::Output(bytes) => self.unread.extend(bytes),
                Event::Errors(bytes) => self.errors.push(&bytes),
                Event::Exited(status) => {
                    // The exit ends a last line.
                    self.unread.push_back(b'\n');
                    self.status = Some(status);
                }
                Event::Quiet => in_time = false,
            }
        }
        Ok(in_time)
    }

    fn line(&mut self) -> Option<Heard> {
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
