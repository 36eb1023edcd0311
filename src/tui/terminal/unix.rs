//! Signals, hang-ups and job control.

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, TrySendError};
use std::time::Duration;
use std::{process, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{
    SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGUSR1, SIGUSR2, SIGWINCH,
    SIGXCPU,
};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::{GRACE, leave_raw_mode, restore};
use crate::tui::event::Event;

const FATAL: [i32; 8] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];

/// How long to run in the background before stopping again, so that `kill %1` can land.
const BACKGROUND_PAUSE: Duration = Duration::from_millis(100);

/// What `poll` must be asked for to report a hang-up. macOS watches a terminal only if asked for
/// input, and then wakes for each key as well.
const WATCHED_EVENTS: PollFlags =
    if cfg!(target_os = "macos") { PollFlags::IN } else { PollFlags::empty() };

/// How long the watch for a hang-up leaves a key for the input thread to read.
const READING_PAUSE: Duration = Duration::from_millis(20);

pub struct Watch {
    signals: Option<Signals>,
    /// While set, the terminal is not ours and fatal signals act at once.
    hands_off: Arc<AtomicBool>,
    /// Set by the first fatal signal.
    doomed: Arc<AtomicBool>,
    /// Set by SIGCONT, until the terminal has been taken over again.
    continued: Arc<AtomicBool>,
}

impl Watch {
    /// Starts catching signals. They wait in line until `start`.
    pub fn new() -> io::Result<Self> {
        let [hands_off, doomed, continued]: [Arc<AtomicBool>; 3] = Default::default();
        flag::register(SIGCONT, Arc::clone(&continued))?;
        for signal in FATAL {
            flag::register_conditional_default(signal, Arc::clone(&hands_off))?;
            flag::register(signal, Arc::clone(&doomed))?;
        }
        // Reading from the background would stop the process, perhaps on its way to dying.
        // With SIGTTIN caught the read just retries, until `wait_for_foreground` stops us.
        flag::register(SIGTTIN, Arc::default())?;
        // Crossterm watches SIGWINCH too, but not before its first read or during a paste.
        let signals = Signals::new(FATAL.into_iter().chain([SIGCONT, SIGWINCH]))?;
        Ok(Self { signals: Some(signals), hands_off, doomed, continued })
    }

    pub fn start(&mut self, events: &SyncSender<Event>) {
        let Some(mut signals) = self.signals.take() else { return };
        let (on_signal, on_hang_up) = (events.clone(), events.clone());
        thread::spawn(move || {
            for signal in signals.forever() {
                match signal {
                    SIGCONT => pass_on(&on_signal, Event::Resume),
                    SIGWINCH => pass_on(&on_signal, Event::Repaint),
                    _ => end(&on_signal, signal),
                }
            }
        });
        // A terminal that closes sends SIGHUP only to a process that it controls. In any other,
        // crossterm would read the end of input for ever.
        thread::spawn(move || {
            if wait_for_hang_up(io::stdin(), WATCHED_EVENTS) {
                end(&on_hang_up, SIGHUP);
            }
        });
    }

    /// Gives the terminal back and stops the process, as Ctrl-Z would outside raw mode. It returns
    /// once the shell continues the job.
    pub fn suspend(&self) {
        restore();
        self.stop();
    }

    /// Whether the job has been continued since it last had the terminal. Taking it over
    /// twice would open a moment in which keys are echoed.
    pub fn was_continued(&self) -> bool {
        self.continued.load(Ordering::SeqCst)
    }

    /// Stays stopped for as long as the job is in the background. Says whether play goes on.
    pub fn wait_for_foreground(&self) -> bool {
        while !is_in_foreground() && !self.doomed.load(Ordering::SeqCst) {
            restore();
            self.hands_off.store(true, Ordering::SeqCst);
            thread::sleep(BACKGROUND_PAUSE);
            if !is_in_foreground() && !self.doomed.load(Ordering::SeqCst) {
                self.stop();
            }
        }
        self.hands_off.store(false, Ordering::SeqCst);
        self.continued.store(false, Ordering::SeqCst);
        !self.doomed.load(Ordering::SeqCst)
    }

    fn stop(&self) {
        self.hands_off.store(true, Ordering::SeqCst);
        let _ = kill_current_process_group(Signal::TSTP);
    }
}

/// Sends `event` without blocking. If the signal thread waited on a full channel, it could not act
/// on a fatal signal.
fn pass_on(events: &SyncSender<Event>, event: Event) {
    if let Err(TrySendError::Full(event)) = events.try_send(event) {
        let events = events.clone();
        thread::spawn(move || events.send(event).is_ok());
    }
}

/// Asks the event loop to end, and does it by force if that takes too long.
fn end(events: &SyncSender<Event>, signal: i32) -> ! {
    pass_on(events, Event::Fatal(signal));
    thread::sleep(GRACE);
    leave_raw_mode();
    die(signal)
}

/// Dies by the signal itself, so that the parent can tell what happened.
pub fn die(signal: i32) -> ! {
    let _ = low_level::emulate_default_handler(signal);
    process::exit(1)
}

/// Sleeps until the `terminal` has gone, and says whether that could be watched for.
fn wait_for_hang_up(terminal: impl AsFd, events: PollFlags) -> bool {
    loop {
        let mut watched = [PollFd::new(&terminal, events)];
        let polled = retry_on_intr(|| poll(&mut watched, None));
        let seen = watched[0].revents();
        if polled.is_err() || seen != PollFlags::IN {
            return seen.intersects(PollFlags::HUP | PollFlags::ERR);
        }
        thread::sleep(READING_PAUSE);
    }
}

pub(super) fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp())
}

/// Clicks and the wheel only. Crossterm's capture would wake us for every movement.
pub(super) fn capture_mouse(output: &mut impl Write, on: bool) -> io::Result<()> {
    output.write_all(if on { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" })
}

/// Has the terminal mark where a paste starts and ends, so that its text is never commands.
pub(super) fn mark_pastes(output: &mut impl Write, on: bool) -> io::Result<()> {
    output.write_all(if on { b"\x1b[?2004h" } else { b"\x1b[?2004l" })
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_hang_up_is_seen_after_keys_have_come() {
        let (mut terminal, mut keyboard) = io::pipe().unwrap();
        let watched = terminal.try_clone().unwrap();
        keyboard.write_all(b"keys").unwrap();
        let watch = thread::spawn(move || wait_for_hang_up(watched, PollFlags::IN));
        terminal.read_exact(&mut [0; 2]).unwrap();
        drop(keyboard);
        assert!(watch.join().unwrap());
    }
}
