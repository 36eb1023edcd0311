//! Processes that a program leaves behind, even outside its group.
//!
//! Linux hands orphans to the judge's main thread. Programs are started by other threads,
//! so that thread's children are the strays.

use std::sync::{Mutex, PoisonError};
use std::{fs, process};

use rustix::process::{Pid, Signal, WaitOptions};
use rustix::process::{getpgid, getpid, kill_process, set_child_subreaper, waitpid};

use super::worker::WORKER_VARIABLE;

/// Whether every orphan is a program's. Its lock keeps two threads from reaping the same one.
static ALL_ARE_OURS: Mutex<bool> = Mutex::new(false);

/// Makes the judge the parent of whatever its programs abandon.
pub fn adopt() {
    // A shell can leave us children of its own, as in `zeroin judge ... > >(tee log)`.
    *ALL_ARE_OURS.lock().unwrap_or_else(PoisonError::into_inner) = orphans().is_empty();
    let _ = set_child_subreaper(Some(getpid()));
}

/// Kills the strays of one program: those in its `group`, or that name its `worker`.
pub fn kill_those_of(group: u32, worker: &str) {
    let _alone = ALL_ARE_OURS.lock();
    let group = Pid::from_raw(group.cast_signed());
    kill(|orphan| getpgid(Some(orphan)).ok() == group || worker_of(orphan) == worker);
}

pub fn kill_all() {
    let all_are_ours = ALL_ARE_OURS.lock().unwrap_or_else(PoisonError::into_inner);
    let judge = format!("{}.", process::id());
    kill(|orphan| *all_are_ours || worker_of(orphan).starts_with(&judge));
}

fn kill(is_doomed: impl Fn(Pid) -> bool) {
    // Each death may hand over more orphans.
    let mut any_died = true;
    while any_died {
        any_died = false;
        for orphan in orphans() {
            let killed = is_doomed(orphan) && kill_process(orphan, Signal::KILL).is_ok();
            let patience = if killed { WaitOptions::empty() } else { WaitOptions::NOHANG };
            any_died |= matches!(waitpid(Some(orphan), patience), Ok(Some(_)));
        }
    }
}

fn orphans() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()));
    let list = list.unwrap_or_default();
    list.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
}

/// The name of the worker in an orphan's environment, or nothing.
fn worker_of(orphan: Pid) -> String {
    let environment = fs::read(format!("/proc/{}/environ", orphan.as_raw_nonzero()));
    let environment = String::from_utf8_lossy(&environment.unwrap_or_default()).into_owned();
    let mut variables = environment.split('\0').filter_map(|pair| pair.split_once('='));
    variables.find(|&(name, _)| name == WORKER_VARIABLE).unwrap_or_default().1.into()
}
