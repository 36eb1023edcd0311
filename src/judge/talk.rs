//! Taking turns with a program that talks to a person.
//!
//! Nothing tells the judge when a program has finished speaking. So it waits for a pause, and
//! remembers the line that came before it. When that line ends a reply again, it answers at once.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::process::{Event, Process, Timer};
use super::schedule::Try;
use super::trial::{Role, Trial, Waits};
use super::words::{self, Question, last_line, shape};
use super::{crash, starting};

/// The pause that ends a reply after a prompt or a whole line, and the pause anywhere else.
const SHORT_PAUSE: Duration = Duration::from_millis(150);
const LONG_PAUSE: Duration = Duration::from_millis(600);

/// A patient judge outwaits a program that sleeps for a second between its lines.
const PATIENT_PAUSE: Duration = Duration::from_millis(1300);

/// A reply is endless once it is over this many bytes, or has taken this many time-outs.
const REPLY_LIMIT: usize = 64 << 10;
const REPLY_TIME_OUTS: u32 = 3;

/// The bytes that are kept of the end of a reply.
const REPLY_KEPT: usize = 2 << 10;

/// The most questions before a game that the judge answers unaided.
const MOST_QUESTIONS: usize = 5;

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
    /// Its own echo of the keys typed.
    Echo,
    /// An exit that comes long after its last words, and so is not waited for again.
    Lingering,
}

/// The end of a reply after which a program waited for input.
#[derive(PartialEq, Eq, Hash)]
pub struct Prompt {
    cue: Cue,
    shape: String,
    /// A program that takes a newline for an answer asks twice before it waits.
    times_asked: usize,
}

impl Prompt {
    fn ending(text: &str, cue: Cue) -> Self {
        let line = last_line(text);
        Self { cue, shape: shape(line), times_asked: text.matches(line.trim()).count() }
    }
}

pub struct Reply {
    /// Without colours or other escape codes.
    pub text: String,
    pub end: End,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// It has said what was wanted, and waits.
    Waiting,
    /// The time-out came first.
    Silence,
    Endless,
    Exit(ExitStatus),
}

/// What can go wrong once the games are over.
pub enum BadExit {
    Crashed(ExitStatus),
    StillRunning,
}

impl BadExit {
    fn of(status: ExitStatus, said: &str) -> Option<Self> {
        crash::has_broken(status, said).then_some(Self::Crashed(status))
    }
}

pub struct Talk<'a> {
    this_try: &'a Try<'a>,
    trial: &'a Trial,
    process: Process<'a>,
    unread: Vec<u8>,
    pub waits: Waits,
    /// Whether the judge answered a question before the game by its own reading of it.
    pub has_improvised: bool,
}

impl<'a> Talk<'a> {
    pub fn start(this_try: &'a Try) -> io::Result<Self> {
        let trial = this_try.trial;
        let mut command = trial.command();
        // On a pipe on Windows, Python would die of the first emoji that it printed.
        command.env("PYTHONIOENCODING", "utf-8");
        let process = Process::on_terminal(this_try.worker, command)?;
        let waits = trial.waits();
        Ok(Self { this_try, trial, process, unread: Vec::new(), waits, has_improvised: false })
    }

    /// Types the lines of `--first` or, without any, answers the usual questions. The reply has
    /// all that was said until the game `has_begun`.
    pub fn open(&mut self, has_begun: impl Fn(&str) -> bool) -> io::Result<Reply> {
        let trial = self.trial;
        let mut said = String::new();
        let mut typed = 0;
        loop {
            let next_line = |text: &str| line_before_game(trial, typed, text);
            let is_whole = |text: &str| next_line(text).is_some() || has_begun(text);
            let Reply { text, end } = self.listen(Cue::Opening(typed), is_whole)?;
            if matches!(end, End::Exit(status) if !status.success()) {
                starting::check_last_words(&trial.program, &text)?;
            }
            said += &text;
            let (End::Waiting, Some(line)) = (end, next_line(&text)) else {
                return Ok(Reply { text: words::last_bytes(&said, REPLY_KEPT).into(), end });
            };
            self.has_improvised = trial.first.is_empty();
            self.say(&line)?;
            said += "\n";
            typed += 1;
        }
    }

    /// Types `text`, in which a `/` starts another line, and hears the reply. The later lines are
    /// left out if the program `has_moved_on` without them.
    pub fn ask(
        &mut self,
        text: &str,
        cue: Cue,
        has_moved_on: impl Fn(&str) -> bool,
        is_whole: impl Fn(&str) -> bool,
    ) -> io::Result<Reply> {
        for (index, line) in text.split('/').enumerate() {
            if index > 0 {
                let reply = self.listen(Cue::SecondQuestion, |_| true)?;
                if reply.end != End::Waiting || has_moved_on(&reply.text) {
                    return Ok(reply);
                }
            }
            self.say(line)?;
        }
        self.listen(cue, is_whole)
    }

    /// Whether a program that has fallen silent wants input, and is not stuck. It ends the talk.
    pub fn wants_input(&mut self, last: &Reply) -> io::Result<bool> {
        // Only a second try counts, so a first need not find out.
        if !self.this_try.is_second {
            return Ok(false);
        }
        if words::is_prompt(&last.text) {
            return Ok(true);
        }
        self.process.close_input();
        let event = self.process.next_event(&mut Timer::new(self.waits.last_call))?;
        Ok(!matches!(event, Event::Quiet))
    }

    /// Declines any offer in the `last` reply, closes the input, and waits for the exit.
    /// It gives what the program went on to say, and any fault.
    pub fn leave(&mut self, last: &Reply) -> io::Result<(String, Option<BadExit>)> {
        match (last.end, words::offer(&last.text, true)) {
            (End::Exit(status), _) => return Ok((String::new(), BadExit::of(status, &last.text))),
            (End::Endless, _) => return Ok((String::new(), Some(BadExit::StillRunning))),
            (_, Some(offer)) => self.say(offer.no)?,
            // A program that asks for something else cannot be blamed for how it takes no input.
            (_, None) if words::asks_for_more(&last.text) => return Ok((String::new(), None)),
            (_, None) => {}
        }
        self.process.close_input();
        let lingers = || Prompt::ending("", Cue::Lingering);
        if self.this_try.knows(&lingers()) {
            return Ok((String::new(), None));
        }
        let mut status = self.exit_within(self.waits.line)?;
        // A program may sleep before it ends, to leave its last words on the screen.
        if status.is_none() && self.this_try.is_second {
            status = self.exit_within(self.waits.first_line - self.waits.line)?;
            status.inspect(|_| self.this_try.learn(lingers()));
        }
        let farewell = words::last_bytes(&self.text(), REPLY_KEPT).to_owned();
        let fault = status.map_or(Some(BadExit::StillRunning), |it| BadExit::of(it, &farewell));
        let wanted_input = || {
            words::mentions_closed_input(&farewell) || farewell.lines().any(words::asks_for_more)
        };
        let fault = if fault.is_some() && wanted_input() { None } else { fault };
        Ok((farewell, fault))
    }

    /// How the program ended, unless the `time` ran out or it printed without end.
    fn exit_within(&mut self, time: Duration) -> io::Result<Option<ExitStatus>> {
        let timer = &mut Timer::new(time);
        while self.unread.len() < REPLY_LIMIT {
            match self.process.next_event(timer)? {
                Event::Output(bytes) => self.unread.extend(bytes),
                Event::Exited(status) => return Ok(Some(status)),
                Event::Quiet => break,
            }
        }
        Ok(None)
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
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

    /// Waits for a program that reads keys to print the `line` that was typed, if it does so.
    fn skip_echo(&mut self, line: &str) -> io::Result<()> {
        let no_echo = || Prompt::ending("", Cue::Echo);
        let timer = &mut Timer::new(PATIENT_PAUSE);
        while !self.this_try.knows(&no_echo()) && self.unread.len() < REPLY_LIMIT {
            if self.text().ends_with(line) {
                self.unread.clear();
                return Ok(());
            }
            match self.process.next_event(timer)? {
                Event::Output(bytes) => self.unread.extend(bytes),
                Event::Exited(_) => break,
                Event::Quiet => self.this_try.learn(no_echo()),
            }
        }
        self.this_try.may_have_interrupted.set(true);
        Ok(())
    }

    /// Hears the program out. Its reply is over once it `is_whole` and the program waits.
    fn listen(&mut self, cue: Cue, is_whole: impl Fn(&str) -> bool) -> io::Result<Reply> {
        let is_opening = matches!(cue, Cue::Opening(_) | Cue::NextGame);
        let silence = if is_opening { self.waits.first_line } else { self.waits.line };
        let mut time_left = silence.max(self.waits.line * REPLY_TIME_OUTS).max(PATIENT_PAUSE);
        while self.unread.len() <= REPLY_LIMIT && !time_left.is_zero() {
            let text = self.text();
            let prompt = Prompt::ending(&text, cue);
            let is_whole = is_whole(&text);
            if is_whole && self.this_try.knows(&prompt) {
                return Ok(self.reply(End::Waiting));
            }
            let wait = match is_whole {
                true if is_opening && may_be_counting_down(&text) => PATIENT_PAUSE,
                true => self.pause_after(&text),
                false if words::is_prompt(&text) => self.waits.line,
                false => silence,
            };
            let timer = &mut Timer::new(wait);
            match self.process.next_event(timer)? {
                Event::Output(bytes) => self.unread.extend(bytes),
                Event::Exited(status) => return Ok(self.reply(End::Exit(status))),
                Event::Quiet if is_whole => {
                    self.this_try.learn(prompt);
                    return Ok(self.reply(End::Waiting));
                }
                Event::Quiet => return Ok(self.reply(End::Silence)),
            }
            time_left = time_left.saturating_sub(wait - timer.left());
        }
        Ok(self.reply(End::Endless))
    }

    fn pause_after(&self, text: &str) -> Duration {
        match (words::is_prompt(text), self.this_try.is_patient) {
            (true, false) => SHORT_PAUSE,
            (true, true) => LONG_PAUSE,
            (false, false) if text.ends_with('\n') && !text.trim().is_empty() => SHORT_PAUSE,
            (false, false) => LONG_PAUSE,
            (false, true) => PATIENT_PAUSE,
        }
    }

    fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.unread);
        // `clear` may reset the terminal, which the library does not take for a code.
        console::strip_ansi_codes(&text).replace("\x1bc", "").replace('\r', "")
    }

    fn reply(&mut self, end: End) -> Reply {
        let text: String = words::last_bytes(&self.text(), REPLY_KEPT).into();
        self.unread.clear();
        if end == End::Waiting && !words::is_prompt(&text) {
            self.this_try.may_have_interrupted.set(true);
        }
        Reply { text, end }
    }
}

/// Whether `text` ends with a lone digit, which may be the "3" of "3, 2, 1" and no guess.
fn may_be_counting_down(text: &str) -> bool {
    let last = last_line(text).trim_matches(|c: char| !c.is_alphanumeric() && c != '?');
    last.parse::<u8>().is_ok_and(|digit| digit < 10) && text.contains(char::is_alphabetic)
}

/// What to type before the game, after `typed` other lines, to a program that has said `text`.
fn line_before_game(trial: &Trial, typed: usize, text: &str) -> Option<String> {
    if !trial.first.is_empty() {
        return trial.first.get(typed).cloned();
    }
    if typed >= MOST_QUESTIONS || trial.guess_in(text).is_some() {
        return None;
    }
    if let Some(key) = words::start_key(text) {
        return Some(key);
    }
    let is_pausing = trial.role == Some(Role::Guesser) && words::pauses_for_thought(text);
    let question = words::question(text).or(is_pausing.then_some(Question::Enter));
    let Some(question) = question else { return words::plain_choice(text) };
    Some(match question {
        Question::Attempts => trial.attempts_to_ask_for().to_string(),
        Question::Name => "Player".into(),
        Question::Lowest => trial.range().start().to_string(),
        Question::Highest => trial.range().end().to_string(),
        Question::Ready => words::consent(text).into(),
        Question::Enter => String::new(),
    })
}
