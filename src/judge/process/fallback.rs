//! Where there are no process groups and no `poll`: a thread for each pipe.
//!
//! The program is killed, but not its children. Ctrl-C reaches them all through the console.

use std::io::{self, Read, Write};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::{CHUNK, Event};

/// How long to wait on open pipes before looking for an exit, since a child may hold them.
const GLANCE: Duration = Duration::from_millis(50);

/// The same, once the pipes have closed and an exit is likely.
const SHORT_GLANCE: Duration = Duration::from_millis(1);

pub struct Supervisor {
    seats: Vec<Seat>,
}

/// A place for one program at a time.
#[derive(Default)]
pub struct Seat {
    closed: AtomicBool,
}

impl Supervisor {
    pub fn new(count: usize) -> io::Result<Self> {
        Ok(Self { seats: (0..count).map(|_| Seat::default()).collect() })
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Makes every game fail at its next glance.
    pub fn close(&self) {
        self.seats.iter().for_each(|seat| seat.closed.store(true, Ordering::Relaxed));
    }
}

pub struct Process<'seat> {
    seat: &'seat Seat,
    child: Child,
    input: Option<Sender<Vec<u8>>>,
    heard: Receiver<Event>,
    pipes_closed: bool,
}

impl<'seat> Process<'seat> {
    pub fn start(seat: &'seat Seat, command: &mut Command) -> io::Result<Self> {
        let mut child = command.spawn()?;
        let (hear, heard) = mpsc::sync_channel(1);
        relay(child.stdout.take(), Event::Output, hear.clone());
        relay(child.stderr.take(), Event::Errors, hear);
        let (input, unsent) = mpsc::channel::<Vec<u8>>();
        if let Some(mut pipe) = child.stdin.take() {
            thread::spawn(move || unsent.iter().try_for_each(|bytes| pipe.write_all(&bytes)));
        }
        Ok(Self { seat, child, input: Some(input), heard, pipes_closed: false })
    }

    /// Never waits, since the process may never read.
    pub fn send(&mut self, bytes: &[u8]) {
        if let Some(input) = &self.input {
            let _ = input.send(bytes.to_vec());
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn has_closed_output(&self) -> bool {
        self.pipes_closed
    }

    /// Adds to `events` whatever happens next, or `Quiet` at the `deadline`.
    pub fn listen(&mut self, deadline: Instant, events: &mut Vec<Event>) -> io::Result<()> {
        while events.is_empty() {
            if self.seat.closed.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            // Asked first, so that the wait below collects its last words.
            let status = self.child.try_wait()?;
            match self.heard.recv_timeout(GLANCE) {
                Ok(event) => events.push(event),
                Err(_) if status.is_some() => events.extend(status.map(Event::Exited)),
                Err(_) if Instant::now() >= deadline => events.push(Event::Quiet),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    self.pipes_closed = true;
                    thread::sleep(SHORT_GLANCE);
                }
            }
        }
        Ok(())
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

fn relay(
    pipe: Option<impl Read + Send + 'static>,
    event: fn(Vec<u8>) -> Event,
    hear: SyncSender<Event>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut bytes = [0; CHUNK];
        while let Ok(count @ 1..) = pipe.read(&mut bytes) {
            if hear.send(event(bytes[..count].to_vec())).is_err() {
                return;
            }
        }
    });
}
