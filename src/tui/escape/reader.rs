//! Waiting on the terminal for bytes to decode.

use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;

use crossterm::event::Event;
// Its `poll` is `select` on macOS, where the real one does not work on every terminal.
use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;

use super::Decoder;

/// The next events, which may be none. Fails with `UnexpectedEof` once the terminal has gone.
pub fn read(decoder: &mut Decoder) -> io::Result<Vec<Event>> {
    let input = io::stdin();
    let mut watched = [pollfd { fd: input.as_raw_fd(), events: POLLIN, revents: 0 }];
    match poll(&mut watched, decoder.patience()) {
        Ok(0) => return Ok(decoder.silence()),
        Ok(_) => {}
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
            if error.kind() == ErrorKind::Interrupted =>
        {
            return Ok(Vec::new());
        }
        Err(error) => return Err(io::Error::other(error)),
    }
    let mut bytes = [0; 1024];
    match rustix::io::read(&input, &mut bytes) {
        Ok(0) | Err(Errno::IO) => Err(ErrorKind::UnexpectedEof.into()),
        Ok(count) => Ok(decoder.feed(&bytes[..count])),
        Err(Errno::INTR | Errno::AGAIN) => Ok(Vec::new()),
        Err(error) => Err(error.into()),
    }
}
