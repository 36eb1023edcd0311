//! A pseudo-terminal, on which a program behaves as it does for a person.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::process::{Child, Command};

use pty_process::blocking::{self, Pts};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

/// Ctrl-D ends the input for one read only, so it is typed many times.
const END_OF_INPUT: [u8; 64] = [4; 64];

/// A terminal that does not echo.
pub struct Terminal {
    near_end: File,
    /// The program's end, opened a second time, for asking whether the program is reading.
    far_end: Option<OwnedFd>,
}

impl Terminal {
    /// The terminal, and the end of it that a program is given.
    pub fn open() -> io::Result<(Self, Pts)> {
        let (ours, theirs) = blocking::open().map_err(into_io)?;
        ours.resize(pty_process::Size::new(24, 200)).map_err(into_io)?;
        let mut modes = tcgetattr(&theirs)?;
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&theirs, OptionalActions::Now, &modes)?;
        rustix::io::ioctl_fionbio(&ours, true)?;
        let name = rustix::pty::ptsname(&ours, Vec::new())?;
        let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
        let far_end = Some(rustix::fs::open(name, flags, Mode::empty())?);
        Ok((Self { near_end: OwnedFd::from(ours).into(), far_end }, theirs))
    }

    pub fn screen(&self) -> io::Result<File> {
        self.near_end.try_clone()
    }

    /// Never waits. Keys are lost once a program has left thousands of them unread.
    pub fn type_keys(&self, keys: &[u8]) {
        let _ = (&self.near_end).write_all(keys);
    }

    pub fn end_input(&self) {
        self.type_keys(&END_OF_INPUT);
    }

    /// Lets the screen close, once the program has gone.
    pub fn close_far_end(&mut self) {
        self.far_end = None;
    }

    pub fn is_raw(&self) -> bool {
        let modes = tcgetattr(&self.near_end);
        modes.is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ICANON))
    }

    /// Whether a program has taken all that was typed, and is blocked reading more.
    ///
    /// Linux lets one reader in at a time, and gives `EAGAIN` to a second that will not wait. No
    /// other system can be asked, and a program that polls is never seen to read.
    pub fn is_being_read(&self) -> bool {
        let Some(far_end) = self.far_end.as_ref().filter(|_| cfg!(target_os = "linux")) else {
            return false;
        };
        let unread = poll(&mut [PollFd::new(far_end, PollFlags::IN)], Some(&Timespec::default()));
        unread == Ok(0) && rustix::io::read(far_end, &mut [0_u8; 0]) == Err(Errno::AGAIN)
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

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::thread::sleep;
    use std::time::Duration;

    use super::*;

    #[track_caller]
    fn wait_until(is_so: impl Fn() -> bool) {
        let mut naps = std::iter::repeat_n(Duration::from_millis(10), 3000);
        while !is_so() {
            sleep(naps.next().expect("it never happened"));
        }
    }

    /// The kernel does not promise this, and the judge's turns depend on it.
    #[test]
    fn a_program_is_seen_reading_only_while_it_is_blocked_in_a_read() {
        let folder = tempfile::tempdir().unwrap();
        let (terminal, theirs) = Terminal::open().unwrap();
        let mut command = Command::new("sh");
        let script = "read a; : >busy; until [ -e go ]; do sleep 0.01; done; read b";
        command.args(["-c", script]).current_dir(&folder);
        assert!(!terminal.is_being_read());
        let mut shell = spawn(command, theirs).unwrap();
        wait_until(|| terminal.is_being_read());

        terminal.type_keys(b"a\n");
        wait_until(|| folder.path().join("busy").exists());
        assert!(!terminal.is_being_read());

        File::create(folder.path().join("go")).unwrap();
        wait_until(|| terminal.is_being_read());
        terminal.type_keys(b"b\n");
        assert!(shell.wait().unwrap().success());
    }
}
