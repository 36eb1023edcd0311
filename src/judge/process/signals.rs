//! Passes on Ctrl-C, Ctrl-Z and their like, which do not reach a program in a group of its own.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io, thread};

use process_wrap::std::ChildWrapper;
use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};
use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

const PASSED_ON: [i32; 9] =
    [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGTSTP];

/// The programs that are running, each the leader of a process group.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<Pid>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts the thread that handles signals. Call it once, before any program is started.
pub fn handle() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    super::strays::adopt();
    // A parent may have left SIGCHLD ignored, which throws away every exit status.
    signal_hook::flag::register(SIGCHLD, Default::default())?;
    let mut signals = Signals::new(PASSED_ON.into_iter().filter(|&signal| !is_ignored(signal)))?;
    thread::spawn(move || signals.forever().for_each(pass_on));
    Ok(())
}

/// Starts a program under the lock, so that no signal comes before it is on the list.
pub fn watch(
    spawn: impl FnOnce() -> io::Result<Box<dyn ChildWrapper>>,
) -> io::Result<Box<dyn ChildWrapper>> {
    let mut running = running();
    let child = spawn()?;
    running.extend(Pid::from_raw(child.id().cast_signed()));
    Ok(child)
}

pub fn forget(id: u32) {
    running().retain(|leader| leader.as_raw_pid() != id.cast_signed());
}

/// Stops or kills the programs, and then the judge. The lock is held throughout, so that no
/// program starts and none is reported as a crash.
fn pass_on(signal: i32) {
    let running = running();
    let send = |signal| {
        for &leader in running.iter() {
            let _ = kill_process_group(leader, signal);
            let _ = kill_process(leader, signal);
        }
    };
    if signal == SIGTSTP {
        send(Signal::STOP);
    } else {
        send(Signal::KILL);
        running.iter().for_each(|&leader| _ = waitpid(Some(leader), WaitOptions::empty()));
        #[cfg(target_os = "linux")]
        super::strays::kill_all();
        super::scratch::remove_all();
    }
    // This returns only after Ctrl-Z, when the judge is continued.
    let _ = emulate_default_handler(signal);
    send(Signal::CONT);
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
