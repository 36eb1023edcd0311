//! Processes that a program leaves behind, even outside its group.
//!
//! Linux hands orphans to the judge's main thread. Programs are started by other threads,
//! so that thread's children are the strays.

use std::sync::{Mutex, PoisonError};
use std::{fs, process};

use rustix::process::{Pid, Signal, WaitOptions};
use rustix::process::{getpgid, getpid, kill_process, set_child_subreaper, waitpid};

/// Whether every orphan is a program's. Its lock keeps two threads from reaping the same one.
static ALL_ARE_OURS: Mutex<bool> = Mutex::new(false);

/// Makes the judge the parent of whatever its programs abandon.
pub fn adopt() {
    // A shell can leave us children of its own, as in `zeroin judge ... > >(tee log)`.
    *ALL_ARE_OURS.lock().unwrap_or_else(PoisonError::into_inner) = orphans().is_empty();
    let _ = set_child_subreaper(Some(getpid()));
}

/// Ends the strays of one game: those in its `group`, or with its `mark` in their environment.
pub fn end_marked(group: Pid, mark: &str) {
    let _alone = ALL_ARE_OURS.lock();
    end(|orphan| getpgid(Some(orphan)) == Ok(group) || has_variable(orphan, |it| it == mark));
}

/// Ends the strays of every game.
pub fn end_all() {
    let all_are_ours = ALL_ARE_OURS.lock().unwrap_or_else(PoisonError::into_inner);
    let mark = format!("{}={}.", super::MARK, process::id());
    end(|orphan| *all_are_ours || has_variable(orphan, |it| it.starts_with(&mark)));
}

fn end(is_doomed: impl Fn(Pid) -> bool) {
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

fn has_variable(orphan: Pid, is_wanted: impl Fn(&str) -> bool) -> bool {
    let environment = fs::read(format!("/proc/{}/environ", orphan.as_raw_nonzero()));
    String::from_utf8_lossy(&environment.unwrap_or_default()).split('\0').any(is_wanted)
}
