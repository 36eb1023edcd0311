//! Knows every program that is running, so that none outlives its game or the judge.

use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io, thread};

use rustix::io::Errno;
use rustix::process::{Pid, Signal, WaitOptions};
use rustix::process::{kill_process, kill_process_group, waitpid};
use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{MARK, strays};

const FATAL: [i32; 8] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];

pub struct Supervisor {
    seats: Arc<[Seat]>,
}

/// A place for one program at a time.
pub struct Seat {
    mark: String,
    state: Mutex<State>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Free,
    Taken(Pid),
    Closed,
}

impl Supervisor {
    pub fn new(count: usize) -> io::Result<Self> {
        strays::adopt();
        let seats: Arc<[Seat]> = (0..count).map(Seat::new).collect();
        let mut signals = Signals::new(FATAL.into_iter().filter(|&signal| !is_ignored(signal)))?;
        let watched = Arc::clone(&seats);
        thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                die(&watched, signal);
            }
        })?;
        Ok(Self { seats })
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Kills the programs that are running, and lets no more start.
    pub fn close(&self) {
        for seat in self.seats() {
            let mut state = seat.state();
            if let State::Taken(leader) = *state {
                kill(leader);
            }
            *state = State::Closed;
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        strays::end_all();
    }
}

impl Seat {
    fn new(number: usize) -> Self {
        Self { mark: format!("{}.{number}", process::id()), state: Mutex::new(State::Free) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts a program as the leader of a new process group.
    pub(super) fn take(&self, command: &mut Command) -> io::Result<Child> {
        // Locked throughout, so that a signal cannot come between starting and noting it.
        let mut state = self.state();
        if *state == State::Closed {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let child = command.process_group(0).env(MARK, &self.mark).spawn()?;
        *state = State::Taken(Pid::from_child(&child));
        Ok(child)
    }

    /// Ends a program and all that it started.
    pub(super) fn vacate(&self, child: &mut Child) {
        let mut state = self.state();
        let leader = Pid::from_child(child);
        // The leader is reaped only now, so its number cannot have gone to another process.
        if kill(leader) {
            let _ = child.wait();
        }
        strays::end_marked(leader, &format!("{MARK}={}", self.mark));
        if *state != State::Closed {
            *state = State::Free;
        }
    }
}

/// Kills a group and its leader, who may have left it. Says whether the leader will die.
fn kill(leader: Pid) -> bool {
    let _ = kill_process_group(leader, Signal::KILL);
    kill_process(leader, Signal::KILL) != Err(Errno::PERM)
}

/// Ends every program, then dies by the signal itself, so that the parent can tell.
fn die(seats: &[Seat], signal: i32) -> ! {
    // The locks are never released: no game starts, and none is reported as a crash.
    let states: Vec<MutexGuard<State>> = seats.iter().map(Seat::state).collect();
    for state in &states {
        if let State::Taken(leader) = **state
            && kill(leader)
        {
            let _ = waitpid(Some(leader), WaitOptions::empty());
        }
    }
    strays::end_all();
    let _ = emulate_default_handler(signal);
    process::exit(1)
}

/// Whether the judge was told to ignore `signal`, as by `nohup`. Only Linux says.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let Some(mask) = status.lines().find_map(|line| line.strip_prefix("SigIgn:")) else {
        return false;
    };
    // A script's background jobs all ignore these two, yet Ctrl-C should stop a judge there.
    let from_keyboard = signal == SIGINT || signal == SIGQUIT;
    !from_keyboard
        && u64::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask >> (signal - 1) & 1 == 1)
}
