//! Whose turn it is: the one place that decides that a program is waiting for the judge.
//!
//! Linux says when a program is blocked reading its terminal. A program that polls, or that runs
//! on another system, is taken to be waiting after a pause. The line before that pause is then
//! remembered, and is answered at once when it ends a reply again.

use std::collections::HashSet;
use std::io;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use super::words::{self, last_line, shape};
use crate::judge::process::{Event, Process, Timer};
use crate::judge::program::Exit;
use crate::judge::schedule::Conditions;
use crate::judge::trial::Waits;

/// The pause that ends a reply after a prompt or a whole line, and the pause anywhere else.
const SHORT_PAUSE: Duration = Duration::from_millis(150);
const LONG_PAUSE: Duration = Duration::from_millis(600);

/// In a patient run, a pause must be this long, since a program may sleep a second between lines.
const PATIENT_PAUSE: Duration = Duration::from_millis(1300);

/// A patient run waits for this many more time-outs, since a program may sleep for effect.
const EXTRA_TIME_OUTS: u32 = 2;

/// A reply of more bytes than this is endless.
const REPLY_LIMIT: usize = 64 << 10;

/// A reply is also endless after this many time-outs, or after fewer if it keeps repeating a line.
const REPLY_TIME_OUTS: u32 = 30;
const REPEATING_TIME_OUTS: u32 = 3;
const REPEATED_LINES: usize = 20;

/// The bytes that are kept of the end of a reply.
pub const REPLY_KEPT: usize = 2 << 10;

/// What the judge is listening for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cue {
    /// The program's first words, or those after so many lines typed before the game.
    Opening(usize),
    /// A guess, or a hint.
    Move,
    /// The question between the two lines of one answer.
    SecondQuestion,
    /// What it says to `correct`.
    Win,
    /// What it says when its offer of another game is taken up.
    NextGame,
}

/// What has been learnt of one program, over all its runs.
#[derive(Default)]
pub struct Habits {
    /// The system has reported it waiting for input, so a mere pause need not be taken for a wait.
    is_seen_reading: AtomicBool,
    /// It takes keys one at a time, and does not print them.
    has_no_echo: AtomicBool,
    /// It exits long after its last words, so its exit is not waited for again.
    pub(super) lingers: AtomicBool,
    /// It takes "y" for a no, and so is told "yes".
    pub(super) wants_long_yes: AtomicBool,
    prompts: RwLock<HashSet<Prompt>>,
}

/// The end of a reply after which a program paused.
#[derive(PartialEq, Eq, Hash)]
struct Prompt {
    cue: Cue,
    shape: String,
    /// A program that takes a leftover newline for an answer prints its prompt twice.
    times_asked: usize,
    /// A prompt that was learnt from a short pause is not trusted in a patient run.
    is_patient: bool,
    is_seen_reading: bool,
}

#[derive(Clone)]
pub struct Reply {
    /// Without colours or other escape codes.
    pub text: String,
    pub end: End,
}

impl Reply {
    /// The crash that ended it, unless the program only failed to read what the judge typed.
    pub fn own_crash(&self) -> Option<Exit> {
        let End::Exit(status) = self.end else { return None };
        Some(Exit::new(status, &self.text))
            .filter(|it| it.has_broken() && !words::complains(&it.said))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// It has said what was wanted, and waits.
    Waiting,
    /// It stopped without saying what was wanted.
    Silence,
    Endless,
    Exit(ExitStatus),
}

/// A running program, with which the judge takes turns.
pub struct Turns<'a> {
    pub process: Process,
    conditions: &'a Conditions<'a>,
    habits: &'a Habits,
    unread: Vec<u8>,
}

impl<'a> Turns<'a> {
    pub fn new(process: Process, conditions: &'a Conditions, habits: &'a Habits) -> Self {
        Self { process, conditions, habits, unread: Vec::new() }
    }

    pub fn say(&mut self, line: &str) -> io::Result<()> {
        if self.process.reads_keys() {
            // Such a program may miss an Enter that comes with the other keys.
            self.process.send(line);
            self.skip_echo(line)?;
            self.process.send("\r");
        } else {
            self.process.send(&format!("{line}\n"));
        }
        Ok(())
    }

    /// Reads the program's next reply. The reply is over once it `is_whole` and the program waits.
    pub fn listen(
        &mut self,
        cue: Cue,
        waits: Waits,
        is_whole: impl Fn(&str) -> bool,
    ) -> io::Result<Reply> {
        let mut time_taken = Duration::ZERO;
        let mut is_reading = false;
        let (mut text, mut has_said_all) = self.heard(&is_whole);
        let end = loop {
            // Until it has printed something, it may still be reading the last line typed.
            if is_reading && has_said_all && !text.trim().is_empty() {
                self.habits.is_seen_reading.store(true, Ordering::Relaxed);
                break End::Waiting;
            }
            if has_said_all && self.knows(&self.prompt(&text, cue)) {
                break End::Waiting;
            }
            if self.is_endless(&text, time_taken) {
                break End::Endless;
            }
            let wait = match (has_said_all, is_reading) {
                (true, false) if self.trusts_the_system() => self.time_out(cue, waits),
                (true, _) => self.pause_after(&text, cue),
                (false, true) => waits.line.min(PATIENT_PAUSE),
                (false, false) if words::is_prompt(&text) => self.time_out(Cue::Move, waits),
                (false, false) => self.time_out(cue, waits),
            };
            let timer = &mut Timer::new(wait);
            match self.process.next_event(timer)? {
                Event::Output(bytes) => {
                    self.unread.extend(bytes);
                    (text, has_said_all) = self.heard(&is_whole);
                    is_reading = false;
                }
                Event::Reading => is_reading = true,
                Event::Exited(status) => break End::Exit(status),
                Event::Quiet if is_reading && !self.process.is_reading() => is_reading = false,
                Event::Quiet if has_said_all => {
                    if is_reading || !self.trusts_the_system() || words::is_prompt(&text) {
                        self.learn(self.prompt(&text, cue));
                    }
                    break End::Waiting;
                }
                Event::Quiet => break End::Silence,
            }
            time_taken += wait - timer.left();
        };
        let text = self.take_text();
        if let End::Exit(status) = end {
            self.conditions.check_exit(status, &text)?;
        }
        Ok(Reply { text, end })
    }

    /// How the program ended, unless the `time` ran out or it printed without end.
    pub fn exit_within(&mut self, time: Duration) -> io::Result<Option<ExitStatus>> {
        let timer = &mut Timer::new(time);
        while self.unread.len() < REPLY_LIMIT {
            match self.process.next_event(timer)? {
                Event::Output(bytes) => self.unread.extend(bytes),
                Event::Reading => {}
                Event::Exited(status) => return Ok(Some(status)),
                Event::Quiet => break,
            }
        }
        Ok(None)
    }

    /// The end of what the program has said since this was last called.
    pub fn take_text(&mut self) -> String {
        let Conditions { program, worker, .. } = self.conditions;
        let text = program.with_own_paths(worker, words::last_bytes(&self.text(), REPLY_KEPT));
        self.unread.clear();
        text
    }

    /// Waits for a program that reads keys to print the `line` that was typed, if it does so.
    fn skip_echo(&mut self, line: &str) -> io::Result<()> {
        let timer = &mut Timer::new(PATIENT_PAUSE);
        // A busy machine can delay an echo, so a repeated run looks for it afresh.
        let looks = self.conditions.is_repeat || !self.habits.has_no_echo.load(Ordering::Relaxed);
        while looks && self.unread.len() < REPLY_LIMIT {
            if self.text().ends_with(line) {
                // An empty line has no echo, and so proves nothing.
                if !line.is_empty() {
                    self.habits.has_no_echo.store(false, Ordering::Relaxed);
                }
                self.unread.clear();
                break;
            }
            match self.process.next_event(timer)? {
                Event::Output(bytes) => self.unread.extend(bytes),
                Event::Reading => {}
                Event::Exited(_) => break,
                Event::Quiet => {
                    self.habits.has_no_echo.store(true, Ordering::Relaxed);
                    break;
                }
            }
        }
        Ok(())
    }

    /// Whether the system would show it if the program were waiting. One that takes keys may poll.
    fn trusts_the_system(&self) -> bool {
        self.habits.is_seen_reading.load(Ordering::Relaxed) && !self.process.reads_keys()
    }

    fn time_out(&self, cue: Cue, waits: Waits) -> Duration {
        let time_out = if cue.is_opening() { waits.first_line } else { waits.line };
        if self.conditions.is_patient { time_out + waits.line * EXTRA_TIME_OUTS } else { time_out }
    }

    fn pause_after(&self, text: &str, cue: Cue) -> Duration {
        match (words::is_prompt(text), self.conditions.is_patient) {
            _ if cue.is_opening() && may_be_counting_down(text) => PATIENT_PAUSE,
            (true, false) => SHORT_PAUSE,
            (true, true) => LONG_PAUSE,
            (false, false) if text.ends_with('\n') && !text.trim().is_empty() => SHORT_PAUSE,
            (false, false) => LONG_PAUSE,
            (false, true) => PATIENT_PAUSE,
        }
    }

    fn is_endless(&self, text: &str, time_taken: Duration) -> bool {
        let time_out = self.conditions.trial.timeout;
        let repeats = || {
            let mut lines = text.lines().rev().map(shape).filter(|line| !line.is_empty());
            // The very last line may be unfinished.
            let line = lines.nth(1);
            lines.filter(|other| Some(other) == line.as_ref()).count() >= REPEATED_LINES
        };
        self.unread.len() > REPLY_LIMIT
            || time_taken > self.conditions.trial.waits().first_line + time_out * REPLY_TIME_OUTS
            || (time_taken > time_out * REPEATING_TIME_OUTS && repeats())
    }

    fn prompt(&self, text: &str, cue: Cue) -> Prompt {
        let line = last_line(text);
        Prompt {
            cue,
            shape: shape(line),
            times_asked: text.matches(line.trim()).count(),
            is_patient: self.conditions.is_patient,
            is_seen_reading: self.habits.is_seen_reading.load(Ordering::Relaxed),
        }
    }

    fn knows(&self, prompt: &Prompt) -> bool {
        self.habits.prompts.read().unwrap_or_else(PoisonError::into_inner).contains(prompt)
    }

    fn learn(&self, prompt: Prompt) {
        self.habits.prompts.write().unwrap_or_else(PoisonError::into_inner).insert(prompt);
    }

    /// The text so far, and whether it `is_whole`.
    fn heard(&self, is_whole: impl Fn(&str) -> bool) -> (String, bool) {
        let text = self.text();
        let is_whole = is_whole(&text);
        (text, is_whole)
    }

    fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.unread);
        // `clear` may reset the terminal, which the library does not take for a code.
        console::strip_ansi_codes(&text).replace("\x1bc", "").replace('\r', "")
    }
}

impl Cue {
    fn is_opening(self) -> bool {
        matches!(self, Self::Opening(_) | Self::NextGame)
    }
}

/// Whether `text` ends with a lone digit, which may be the "3" of "3, 2, 1" and no guess.
fn may_be_counting_down(text: &str) -> bool {
    let last = last_line(text).trim_matches(|c: char| !c.is_alphanumeric() && c != '?');
    last.parse::<u8>().is_ok_and(|digit| digit < 10) && text.contains(char::is_alphabetic)
}
