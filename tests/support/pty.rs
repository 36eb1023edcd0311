//! A program on a pseudo-terminal. Nothing is read behind the caller's back, so a test can
//! let output back up, and a benchmark can time each read.

use std::fs::File;
use std::io::{Read, Write};
use std::time::Duration;

use filedescriptor::{FileDescriptor, POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};

use super::home::Home;

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    /// Our end, until the terminal is closed.
    pub master: Option<(Box<dyn MasterPty + Send>, File)>,
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

pub fn open(size: PtySize) -> PtyPair {
    native_pty_system().openpty(size).unwrap()
}

/// `words` are the program and its arguments.
pub fn command<'a>(home: &Home, words: impl IntoIterator<Item = &'a str>) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.into_iter().map(Into::into).collect());
    command.env_clear();
    home.environment().into_iter().for_each(|(name, value)| command.env(name, value));
    command.cwd(home.path());
    command
}

impl Pty {
    pub fn spawn(PtyPair { master, slave }: PtyPair, command: CommandBuilder) -> Self {
        let file = FileDescriptor::dup(&master.as_raw_fd().unwrap()).unwrap().as_file().unwrap();
        Self { child: slave.spawn_command(command).unwrap(), master: Some((master, file)) }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.master.as_mut().unwrap().1.write_all(bytes.as_ref()).unwrap();
    }

    /// Whatever output comes within `patience`, as soon as there is some.
    pub fn read(&mut self, patience: Duration) -> Option<Vec<u8>> {
        let (master, file) = self.master.as_mut()?;
        let mut watched = [pollfd { fd: master.as_raw_fd()?, events: POLLIN, revents: 0 }];
        poll(&mut watched, Some(patience)).ok().filter(|&ready| ready > 0)?;
        let mut bytes = [0; 1 << 14];
        file.read(&mut bytes).ok().filter(|&count| count > 0).map(|count| bytes[..count].to_vec())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let pid = rustix::process::Pid::from_raw(self.pid() as i32).unwrap();
            let _ = rustix::process::kill_process(pid, rustix::process::Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
