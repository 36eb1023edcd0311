//! A pseudo-terminal, on which a program behaves as it does for a person.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::process::{Child, Command};

use pty_process::blocking::{self, Pts};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

/// Ctrl-D ends the input for one read only, so it is typed many times.
const END_OF_INPUT: [u8; 64] = [4; 64];

/// The judge's end of a terminal that does not echo.
pub struct Terminal(File);

/// A terminal's input. Dropping it ends the input.
pub struct Keyboard(File);

/// A terminal's output.
pub struct Screen(File);

impl Terminal {
    /// The terminal, and the end of it that a program is given.
    pub fn open() -> io::Result<(Self, Pts)> {
        let (ours, theirs) = blocking::open().map_err(into_io)?;
        ours.resize(pty_process::Size::new(24, 200)).map_err(into_io)?;
        let mut modes = tcgetattr(&theirs)?;
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&theirs, OptionalActions::Now, &modes)?;
        Ok((Self(OwnedFd::from(ours).into()), theirs))
    }

    pub fn keyboard(&self) -> io::Result<Keyboard> {
        self.0.try_clone().map(Keyboard)
    }

    pub fn screen(&self) -> io::Result<Screen> {
        self.0.try_clone().map(Screen)
    }

    pub fn is_raw(&self) -> bool {
        tcgetattr(&self.0).is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ICANON))
    }
}

impl Read for Screen {
    /// Linux can report that the program has gone just before its last words arrive.
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.read(bytes).or_else(|_| self.0.read(bytes))
    }
}

impl Write for Keyboard {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = self.0.write_all(&END_OF_INPUT);
    }
}

/// Starts `command` as the leader of a session, so that `/dev/tty` is this terminal too.
pub fn spawn(command: Command, terminal: Pts) -> io::Result<Child> {
    blocking::Command::from(command).env("TERM", "xterm").spawn(terminal).map_err(into_io)
}

fn into_io(error: pty_process::Error) -> io::Error {
    match error {
        pty_process::Error::Io(error) => error,
        other => io::Error::other(other),
    }
}
