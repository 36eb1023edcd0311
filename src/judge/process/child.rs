//! One running program.

use std::io::{self, PipeWriter, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::output::{Chunk, Output};
#[cfg(unix)]
use super::terminal::{self, Terminal};
use super::timer::Timer;
use super::worker::{WORKER_VARIABLE, Worker};

/// The wait before a quiet program is checked for an exit or a read. It doubles up to the longest.
const SHORTEST_NAP: Duration = Duration::from_micros(20);
const LONGEST_NAP: Duration = Duration::from_millis(10);

/// The cause, inside an `io::Error`, when a program could not be started.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct SpawnError(pub io::Error);

/// Dropping it ends the program, and all that it started.
pub struct Process {
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux finds strays"))]
    worker: String,
    child: Box<dyn ChildWrapper>,
    input: Input,
    output: Output,
    has_closed_output: bool,
    /// Whether `Event::Reading` has already been returned for the read that it is blocked in.
    is_read_reported: bool,
    status: Option<ExitStatus>,
    is_killed: bool,
}

enum Input {
    /// A thread writes to the pipe, since the program may never read.
    Pipe(Sender<Vec<u8>>),
    ClosedPipe,
    #[cfg(unix)]
    Terminal(Terminal),
}

/// What a process did next.
pub enum Event {
    Output(Vec<u8>),
    /// It began to wait for input. This comes after all that it printed first.
    Reading,
    /// This comes after all the output.
    Exited(ExitStatus),
    /// The timer ran out.
    Quiet,
}

impl Process {
    /// Runs `command` with a pipe for its input and another for its output.
    pub fn on_pipes(worker: &Worker, mut command: Command) -> io::Result<Self> {
        let (stdin, input) = io::pipe()?;
        let (output, stdout) = io::pipe()?;
        command.stdin(stdin).stdout(stdout).env(WORKER_VARIABLE, &worker.name);
        Self::start(worker, command, Command::spawn, Input::pipe(input), Output::new(output))
    }

    /// Runs `command` on a pseudo-terminal, where it need not flush.
    #[cfg(unix)]
    pub fn on_terminal(worker: &Worker, mut command: Command) -> io::Result<Self> {
        let (terminal, far_end) = Terminal::open()?;
        command.env(WORKER_VARIABLE, &worker.name);
        // A new session is a new process group too, and cannot start inside one. So the wrapper,
        // which would make that group first, is given a stand-in to prepare.
        let stand_in = Command::new(command.get_program());
        let spawn = |_: &mut Command| terminal::spawn(command, far_end);
        let output = Output::new(terminal.screen()?);
        Self::start(worker, stand_in, spawn, Input::Terminal(terminal), output)
    }

    /// Runs `command` on pipes, with its errors among its output as on a terminal.
    #[cfg(not(unix))]
    pub fn on_terminal(worker: &Worker, mut command: Command) -> io::Result<Self> {
        let (stdin, input) = io::pipe()?;
        let (output, stdout) = io::pipe()?;
        command.stdin(stdin).stderr(stdout.try_clone()?).stdout(stdout);
        Self::start(worker, command, Command::spawn, Input::pipe(input), Output::new(output))
    }

    fn start(
        worker: &Worker,
        command: Command,
        spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
        input: Input,
        output: Output,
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
            worker: worker.name.clone(),
            child,
            input,
            output,
            has_closed_output: false,
            is_read_reported: false,
            status: None,
            is_killed: false,
        })
    }

    /// Never waits, since the program may never read.
    pub fn send(&mut self, text: &str) {
        self.is_read_reported = false;
        match &self.input {
            Input::Pipe(pipe) => _ = pipe.send(text.into()),
            Input::ClosedPipe => {}
            #[cfg(unix)]
            Input::Terminal(terminal) => terminal.type_keys(text.as_bytes()),
        }
    }

    /// The input closes after all that has been sent.
    pub fn close_input(&mut self) {
        match &self.input {
            Input::Pipe(_) | Input::ClosedPipe => self.input = Input::ClosedPipe,
            #[cfg(unix)]
            Input::Terminal(terminal) => terminal.end_input(),
        }
    }

    /// Whether the program takes each key as it comes, as Node's readline does.
    pub fn reads_keys(&self) -> bool {
        match &self.input {
            Input::Pipe(_) | Input::ClosedPipe => false,
            #[cfg(unix)]
            Input::Terminal(terminal) => terminal.is_raw(),
        }
    }

    /// Whether the system says that the program waits for input. It often cannot say.
    pub fn is_reading(&self) -> bool {
        match &self.input {
            Input::Pipe(_) | Input::ClosedPipe => false,
            #[cfg(unix)]
            Input::Terminal(terminal) => terminal.is_being_read(),
        }
    }

    pub fn has_closed_output(&self) -> bool {
        self.has_closed_output
    }

    pub fn next_event(&mut self, timer: &mut Timer) -> io::Result<Event> {
        let mut nap = SHORTEST_NAP;
        loop {
            if timer.left().is_zero() {
                return Ok(self.status.map_or(Event::Quiet, Event::Exited));
            }
            // This is asked first, so that all that was printed before the read is there to take.
            let is_reading = self.is_reading();
            let is_new_read = is_reading && !self.is_read_reported;
            self.is_read_reported = is_reading;
            match self.output.next(if is_new_read { Duration::ZERO } else { nap }) {
                Chunk::Bytes(bytes) => {
                    self.is_read_reported = false;
                    return Ok(Event::Output(bytes));
                }
                Chunk::Nothing if is_new_read => return Ok(Event::Reading),
                Chunk::Nothing => _ = self.exit_status()?,
                Chunk::Closed => {
                    self.has_closed_output = true;
                    if let Some(status) = self.exit_status()? {
                        return Ok(Event::Exited(status));
                    }
                    thread::sleep(nap);
                }
            }
            nap = LONGEST_NAP.min(nap * 2);
        }
    }

    /// Waits for the exit, and throws away any more output.
    pub fn wait_for_exit(&mut self, timer: &mut Timer) -> io::Result<Option<ExitStatus>> {
        loop {
            match self.next_event(timer)? {
                Event::Output(_) | Event::Reading => {}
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
        #[cfg(unix)]
        if let Input::Terminal(terminal) = &mut self.input {
            terminal.close_far_end();
        }
        let _ = self.child.start_kill();
        // The program may have left its own group.
        if self.status.is_none() && self.child.inner_mut().start_kill().is_ok() {
            let _ = self.child.wait();
        }
        #[cfg(unix)]
        super::signals::forget(self.child.id());
        #[cfg(target_os = "linux")]
        super::strays::kill_those_of(self.child.id(), &self.worker);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Input {
    fn pipe(mut pipe: PipeWriter) -> Self {
        let (sender, unsent) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || unsent.iter().try_for_each(|bytes| pipe.write_all(&bytes)));
        Self::Pipe(sender)
    }
}
