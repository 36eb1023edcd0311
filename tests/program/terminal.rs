//! A terminal for tests: a pseudo-terminal with an emulator that shows what a player would see.

use std::num::NonZero;
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, ExitStatus, PtySize};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{BINARY, Home};
use crate::pty::{self, Pty};

/// Only a failing test waits this long.
const DEADLINE: Duration = Duration::from_secs(20);
const GLANCE: Duration = Duration::from_millis(5);
const CTRL_L: &str = "\x0c";

pub struct Terminal {
    pub pty: Pty,
    pub emulator: vt100::Parser,
    /// Everything that the program has written.
    pub output: Vec<u8>,
    first_modes: String,
}

impl Terminal {
    /// `zeroin` with `arguments`, at 80x24.
    pub fn run(home: &Home, arguments: &str) -> Self {
        Self::spawn(Self::command(home, arguments), pty::size(80, 24))
    }

    pub fn command(home: &Home, arguments: &str) -> CommandBuilder {
        pty::command(home, [BINARY].into_iter().chain(arguments.split_whitespace()))
    }

    pub fn spawn(command: CommandBuilder, size: PtySize) -> Self {
        let pair = pty::open(size);
        let first_modes = format!("{:?}", pair.master.get_termios());
        // Taller than the program is told, so that what it prints on exit stays in view.
        let emulator = vt100::Parser::new(NonZero::new(50).unwrap(), NonZero::new(80).unwrap(), 0);
        Self { pty: Pty::spawn(pair, command), emulator, output: Vec::new(), first_modes }
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.pty.send(bytes);
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pty.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.pty.master.as_ref().unwrap().0.resize(pty::size(columns, rows)).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn wrote(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.output).contains(text)
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < DEADLINE, "waited in vain for {what}:\n{}", self.text());
            if !self.take_output() {
                thread::sleep(Duration::from_millis(1));
            }
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.text().contains(text))
    }

    /// Picks the row of a numbered list that has this `name`.
    #[track_caller]
    pub fn choose(&mut self, name: &str) -> &mut Self {
        let row = format!("  {name}");
        let text = self.sees(&row).text();
        let digit = text[..text.find(&row).unwrap()].chars().last().unwrap();
        self.send(digit.to_string())
    }

    /// Blanks the emulator, as if something had scribbled over the screen.
    pub fn wipe(&mut self) -> &mut Self {
        while self.take_output() {}
        self.emulator.process(b"\x1b[2J\x1b[H");
        self
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.until("the exit", |terminal| terminal.pty.child.try_wait().unwrap().is_some());
        while self.take_output() {}
        self.pty.child.wait().unwrap()
    }

    /// Fills the terminal with NULs and frames, reading none, until it refuses any more output.
    pub fn block_output(&mut self) -> &mut Self {
        let name = self.pty.master.as_ref().unwrap().0.tty_name().unwrap();
        let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::NONBLOCK;
        let program_side = rustix::fs::open(name, flags, Mode::empty()).unwrap();
        let start = Instant::now();
        // Room can come back for a moment, while the system moves output between its buffers.
        let mut times_full = 0;
        while times_full < 20 {
            assert!(start.elapsed() < DEADLINE, "the output never filled up");
            let is_full = rustix::io::write(&program_side, &[0; 1024]) == Err(Errno::AGAIN);
            times_full = if is_full { times_full + 1 } else { 0 };
            self.send(CTRL_L);
            thread::sleep(GLANCE);
        }
        self
    }

    /// Waits for the exit without reading, so that output stays backed up.
    pub fn exit_unread(&mut self) -> ExitStatus {
        let start = Instant::now();
        while self.pty.child.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < DEADLINE, "the program never ended");
            thread::sleep(GLANCE);
        }
        self.pty.child.wait().unwrap()
    }

    pub fn has_first_modes(&self) -> bool {
        format!("{:?}", self.pty.master.as_ref().unwrap().0.get_termios()) == self.first_modes
    }

    pub fn has_ordinary_screen(&self) -> bool {
        let screen = self.emulator.screen();
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !screen.alternate_screen() && !screen.hide_cursor() && !mouse
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        assert!(self.has_first_modes(), "still in raw mode");
        assert!(
            self.has_ordinary_screen() && !self.emulator.screen().bracketed_paste(),
            "modes left on"
        );
    }

    fn take_output(&mut self) -> bool {
        let bytes = self.pty.read(GLANCE).unwrap_or_default();
        self.emulator.process(&bytes);
        self.output.extend(&bytes);
        !bytes.is_empty()
    }
}
