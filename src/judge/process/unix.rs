//! One process, with its pipes and its exit all watched by one `poll`.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

use super::supervisor::Seat;
use super::{CHUNK, Event};

pub struct Process<'seat> {
    seat: &'seat Seat,
    /// Each of its pipes is dropped once the other end has closed.
    child: Child,
    /// Becomes readable when the process ends.
    exit: Option<OwnedFd>,
    /// What the process has been told, but has had no room for.
    unsent: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Output,
    Errors,
    Input,
    Exit,
}

impl<'seat> Process<'seat> {
    pub fn start(seat: &'seat Seat, command: &mut Command) -> io::Result<Self> {
        // Built first, so that a failure below still ends the child.
        let mut process = Self { seat, child: seat.take(command)?, exit: None, unsent: Vec::new() };
        process.exit = Some(exit_notice(Pid::from_child(&process.child))?);
        if let Some(input) = &process.child.stdin {
            ioctl_fionbio(input, true)?;
        }
        Ok(process)
    }

    /// Never waits, since the process may never read.
    pub fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend(bytes);
        let Some(input) = &mut self.child.stdin else { return self.unsent.clear() };
        match input.write(&self.unsent) {
            Ok(count) => drop(self.unsent.drain(..count)),
            Err(error) if is_passing(&error) => {}
            Err(_) => self.close_input(),
        }
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
        self.unsent.clear();
    }

    pub fn has_closed_output(&self) -> bool {
        self.child.stdout.is_none()
    }

    /// Adds to `events` whatever happens next, or `Quiet` at the `deadline`.
    pub fn listen(&mut self, deadline: Instant, events: &mut Vec<Event>) -> io::Result<()> {
        let ready = self.ready(deadline)?;
        if ready.is_empty() {
            events.push(Event::Quiet);
        }
        for &source in &ready {
            match source {
                Source::Errors => events.extend(read(&mut self.child.stderr).map(Event::Errors)),
                Source::Output => events.extend(read(&mut self.child.stdout).map(Event::Output)),
                Source::Input => self.send(&[]),
                Source::Exit => self.finish(events)?,
            }
        }
        Ok(())
    }

    fn ready(&self, deadline: Instant) -> io::Result<Vec<Source>> {
        let input = self.child.stdin.as_ref().filter(|_| !self.unsent.is_empty());
        // Output is looked at first, so that errors written before it are never seen after it.
        let all = [
            (Source::Output, self.child.stdout.as_ref().map(AsFd::as_fd), PollFlags::IN),
            (Source::Errors, self.child.stderr.as_ref().map(AsFd::as_fd), PollFlags::IN),
            (Source::Input, input.map(AsFd::as_fd), PollFlags::OUT),
            (Source::Exit, self.exit.as_ref().map(AsFd::as_fd), PollFlags::IN),
        ];
        let (sources, mut watched): (Vec<Source>, Vec<PollFd>) = all
            .into_iter()
            .filter_map(|(source, fd, flags)| Some((source, PollFd::from_borrowed_fd(fd?, flags))))
            .unzip();
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            match poll(&mut watched, Timespec::try_from(left).ok().as_ref()) {
                Ok(_) => break,
                Err(Errno::INTR) => {}
                Err(error) => return Err(error.into()),
            }
        }
        let stirred = sources.into_iter().zip(watched).filter(|(_, fd)| !fd.revents().is_empty());
        Ok(stirred.map(|(source, _)| source).collect())
    }

    /// Takes what the process left in its pipes, without waiting: its children may hold them.
    fn finish(&mut self, events: &mut Vec<Event>) -> io::Result<()> {
        events.extend(remainder(self.child.stderr.take()).map(Event::Errors));
        events.extend(remainder(self.child.stdout.take()).map(Event::Output));
        events.push(Event::Exited(self.status()?));
        Ok(())
    }

    /// Reads how the process ended, and leaves the reaping to its seat.
    fn status(&self) -> io::Result<ExitStatus> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        let ended = waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?;
        let ended = ended.ok_or(ErrorKind::NotFound)?;
        let raw = match ended.terminating_signal() {
            Some(signal) => signal,
            None => ended.exit_status().unwrap_or_default() << 8,
        };
        Ok(ExitStatus::from_raw(raw))
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.seat.vacate(&mut self.child);
    }
}

/// Reads a pipe that is ready, and drops it at its end.
fn read(pipe: &mut Option<impl Read>) -> Option<Vec<u8>> {
    let mut bytes = [0; CHUNK];
    match pipe.as_mut()?.read(&mut bytes) {
        Ok(count @ 1..) => return Some(bytes[..count].to_vec()),
        Err(error) if is_passing(&error) => {}
        _ => *pipe = None,
    }
    None
}

/// What is in a pipe now, and no more.
fn remainder(pipe: Option<impl Read + AsFd>) -> Option<Vec<u8>> {
    let pipe = pipe?;
    let waiting = rustix::io::ioctl_fionread(&pipe).ok()?;
    let mut bytes = Vec::new();
    pipe.take(waiting).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

fn exit_notice(child: Pid) -> io::Result<OwnedFd> {
    #[cfg(target_os = "linux")]
    if let Ok(notice) = rustix::process::pidfd_open(child, rustix::process::PidfdFlags::empty()) {
        return Ok(notice);
    }
    exit_notice_by_thread(child)
}

/// A pipe that a thread closes when the child ends.
fn exit_notice_by_thread(child: Pid) -> io::Result<OwnedFd> {
    let (notice, held) = io::pipe()?;
    thread::Builder::new().spawn(move || {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        while matches!(waitid(WaitId::Pid(child), options), Err(Errno::INTR)) {}
        drop(held);
    })?;
    Ok(notice.into())
}

#[cfg(test)]
mod tests {
    use std::process::Stdio;

    use super::*;

    #[test]
    fn a_thread_gives_notice_of_an_exit_and_leaves_the_status() {
        let mut child = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let notice = exit_notice_by_thread(Pid::from_child(&child)).unwrap();
        let mut watched = [PollFd::new(&notice, PollFlags::IN)];
        assert_eq!(poll(&mut watched, Some(&Timespec::default())), Ok(0));
        child.stdin = None;
        assert_eq!(poll(&mut watched, None), Ok(1));
        assert!(child.wait().unwrap().success());
    }
}
