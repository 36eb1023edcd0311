//! One running program, with a thread for its input and another for its output.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

#[cfg(unix)]
use super::terminal::{self, Terminal};
use super::{CHUNK, Timer, WORKER_VARIABLE, Worker};

/// How often a quiet program is checked for an exit, since its children may keep its output open.
const POLL: Duration = Duration::from_millis(20);

/// The first wait for an exit once the output has closed. Each later wait is twice as long.
const FIRST_POLL: Duration = Duration::from_micros(20);

/// The cause, inside an `io::Error`, when a program could not be started.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct SpawnError(pub io::Error);

/// Dropping it ends the program, and all that it started.
pub struct Process<'a> {
    worker: &'a Worker<'a>,
    child: Box<dyn ChildWrapper>,
    #[cfg(unix)]
    terminal: Option<Terminal>,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    has_closed_output: bool,
    status: Option<ExitStatus>,
    is_killed: bool,
}

/// What a process did next.
pub enum Event {
    Output(Vec<u8>),
    /// It comes after all the output.
    Exited(ExitStatus),
    /// The timer ran out.
    Quiet,
}

impl<'a> Process<'a> {
    /// Runs `command` with a pipe for its input and another for its output.
    pub fn on_pipes(worker: &'a Worker, mut command: Command) -> io::Result<Self> {
        let (stdin, input) = io::pipe()?;
        let (output, stdout) = io::pipe()?;
        command.stdin(stdin).stdout(stdout).env(WORKER_VARIABLE, &worker.name);
        Self::start(worker, command, Command::spawn, input, output)
    }

    /// Runs `command` on a pseudo-terminal, where it need not flush.
    #[cfg(unix)]
    pub fn on_terminal(worker: &'a Worker, mut command: Command) -> io::Result<Self> {
        let (terminal, far_end) = Terminal::open()?;
        command.env(WORKER_VARIABLE, &worker.name);
        // A new session is a new process group too, and cannot start inside one. So the wrapper,
        // which would make that group first, is given a stand-in to prepare.
        let stand_in = Command::new(command.get_program());
        let spawn = |_: &mut Command| terminal::spawn(command, far_end);
        let (keyboard, screen) = (terminal.keyboard()?, terminal.screen()?);
        let mut process = Self::start(worker, stand_in, spawn, keyboard, screen)?;
        process.terminal = Some(terminal);
        Ok(process)
    }

    /// Runs `command` on pipes, with its errors among its output as on a terminal.
    #[cfg(not(unix))]
    pub fn on_terminal(worker: &'a Worker, mut command: Command) -> io::Result<Self> {
        let (stdin, input) = io::pipe()?;
        let (output, stdout) = io::pipe()?;
        command.stdin(stdin).stderr(stdout.try_clone()?).stdout(stdout);
        Self::start(worker, command, Command::spawn, input, output)
    }

    fn start(
        worker: &'a Worker,
        command: Command,
        spawn: impl FnOnce(&mut Command) -> io::Result<std::process::Child>,
        input: impl Write + Send + 'static,
        output: impl Read + Send + 'static,
    ) -> io::Result<Self> {
        let spawn = |it: &mut Command| spawn(it).map_err(|why| io::Error::other(SpawnError(why)));
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        let child = super::signals::watch(|| {
            command.wrap(process_wrap::std::ProcessGroup::leader()).spawn_with(spawn)
        })?;
        // With `KillOnDrop`, Windows ends the job however the judge itself ends.
        #[cfg(windows)]
        let child = command
            .wrap(process_wrap::std::KillOnDrop)
            .wrap(process_wrap::std::JobObject)
            .spawn_with(spawn)?;
        Ok(Self {
            worker,
            child,
            #[cfg(unix)]
            terminal: None,
            input: Some(writer(input)),
            output: reader(output),
            has_closed_output: false,
            status: None,
            is_killed: false,
        })
    }

    /// Never waits, since the program may never read.
    pub fn send(&self, text: &str) {
        if let Some(input) = &self.input {
            let _ = input.send(text.into());
        }
    }

    /// The input closes after all that has been sent.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Whether the program takes each key as it comes, as Node's readline does.
    pub fn reads_keys(&self) -> bool {
        #[cfg(unix)]
        return self.terminal.as_ref().is_some_and(Terminal::is_raw);
        #[cfg(not(unix))]
        false
    }

    pub fn has_closed_output(&self) -> bool {
        self.has_closed_output
    }

    pub fn next_event(&mut self, timer: &mut Timer) -> io::Result<Event> {
        let mut nap = FIRST_POLL;
        loop {
            if self.worker.is_cancelled() {
                return Err(ErrorKind::Interrupted.into());
            }
            let wait = timer.left().min(POLL);
            if wait.is_zero() {
                return Ok(self.status.map_or(Event::Quiet, Event::Exited));
            }
            match self.output.recv_timeout(wait) {
                Ok(bytes) => return Ok(Event::Output(bytes)),
                Err(RecvTimeoutError::Timeout) => _ = self.exit_status()?,
                Err(RecvTimeoutError::Disconnected) => {
                    self.has_closed_output = true;
                    if let Some(status) = self.exit_status()? {
                        return Ok(Event::Exited(status));
                    }
                    thread::sleep(nap);
                    nap = wait.min(nap * 2);
                }
            }
        }
    }

    /// Waits for the exit, and throws away any more output.
    pub fn wait_for_exit(&mut self, timer: &mut Timer) -> io::Result<Option<ExitStatus>> {
        loop {
            match self.next_event(timer)? {
                Event::Output(_) => {}
                Event::Exited(status) => return Ok(Some(status)),
                Event::Quiet => return Ok(None),
            }
        }
    }

    /// How the program ended, if it has. Its children are then killed, which closes its output.
    fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        if self.status.is_none() {
            // The wrapper would wait for the children too, so the program itself is asked.
            self.status = self.child.inner_mut().try_wait()?;
        }
        if self.status.is_some() {
            self.kill();
        }
        Ok(self.status)
    }

    fn kill(&mut self) {
        if std::mem::replace(&mut self.is_killed, true) {
            return;
        }
        let _ = self.child.start_kill();
        // The program may have left its own group.
        if self.status.is_none() && self.child.inner_mut().start_kill().is_ok() {
            let _ = self.child.wait();
        }
        #[cfg(unix)]
        super::signals::forget(self.child.id());
        #[cfg(target_os = "linux")]
        super::strays::kill_those_of(self.child.id(), &self.worker.name);
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.kill();
    }
}

fn writer(mut input: impl Write + Send + 'static) -> Sender<Vec<u8>> {
    let (sender, unsent) = mpsc::channel::<Vec<u8>>();
    thread::spawn(move || unsent.iter().try_for_each(|bytes| input.write_all(&bytes)));
    sender
}

/// One chunk waits at a time, so a program that floods its output is held back.
fn reader(mut output: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut bytes = [0; CHUNK];
        while let Ok(count @ 1..) = output.read(&mut bytes) {
            if sender.send(bytes[..count].to_vec()).is_err() {
                return;
            }
        }
    });
    chunks
}
