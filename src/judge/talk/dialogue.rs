//! One run of a program that talks: the questions before its game, each exchange, and its exit.

use std::io;
use std::sync::atomic::Ordering;

use super::opening::line_before_game;
use super::turn::{Cue, End, Habits, REPLY_KEPT, Reply, Turns};
use super::words::{self, last_line, shape};
use crate::judge::fault::Fault;
use crate::judge::process::{Event, Process, Timer};
use crate::judge::program::Exit;
use crate::judge::schedule::Conditions;
use crate::judge::trial::Waits;

pub struct Talk<'a> {
    conditions: &'a Conditions<'a>,
    habits: &'a Habits,
    turns: Turns<'a>,
    pub waits: Waits,
    /// The last question before the game that the judge answered by its own reading of it.
    pub improvised_at: Option<String>,
    /// Whether the judge picked an entry from a menu, which may have set the range.
    pub has_chosen_level: bool,
    /// The shape of each question before the game, and the line that was typed at it.
    answered: Vec<(String, String)>,
}

impl<'a> Talk<'a> {
    /// Starts run number `run` of the program.
    pub fn start(conditions: &'a Conditions, habits: &'a Habits, run: usize) -> io::Result<Self> {
        let mut command = conditions.command(run)?;
        // On a pipe on Windows, Python would die of the first emoji that it printed.
        command.env("PYTHONIOENCODING", "utf-8");
        let process = Process::on_terminal(conditions.worker, command)?;
        Ok(Self {
            conditions,
            habits,
            turns: Turns::new(process, conditions, habits),
            waits: conditions.trial.waits(),
            improvised_at: None,
            has_chosen_level: false,
            answered: Vec::new(),
        })
    }

    /// Types the lines of `--first` or, without any, answers the usual questions. The reply has
    /// all that was said until the game `has_begun`.
    pub fn open(&mut self, has_begun: impl Fn(&str) -> bool) -> io::Result<Reply> {
        let trial = self.conditions.trial;
        let mut said = String::new();
        let mut typed = 0;
        loop {
            let next_line = |text: &str| line_before_game(trial, typed, text);
            let is_whole = |text: &str| has_begun(text) || next_line(text).is_some();
            let Reply { text, end } =
                self.turns.listen(Cue::Opening(typed), self.waits, is_whole)?;
            said += &text;
            let question = shape(last_line(&text));
            let (End::Waiting, Some(line)) = (end, next_line(&text)) else {
                // A prompt such as "> " may ask for a guess too, and so tells nothing later.
                self.answered.retain(|(earlier, _)| *earlier != question);
                return Ok(Reply { text: words::last_bytes(&said, REPLY_KEPT).into(), end });
            };
            if trial.first.is_empty() {
                self.has_chosen_level |= words::offers_levels(&text);
                self.improvised_at = Some(text);
            }
            self.turns.say(&line)?;
            self.answered.push((question, line));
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
                let reply = self.turns.listen(Cue::SecondQuestion, self.waits, |_| true)?;
                if reply.end != End::Waiting || has_moved_on(&reply.text) {
                    return Ok(reply);
                }
            }
            self.turns.say(line)?;
        }
        self.turns.listen(cue, self.waits, is_whole)
    }

    /// Says yes to another game, and answers any question that came before the first game too.
    /// The `short` yes is tried until it ends the program, and the `long` one in the runs after
    /// that. It returns the one that was typed, and all that the program then said.
    pub fn accept(
        &mut self,
        short: &'static str,
        long: &'static str,
    ) -> io::Result<(&'static str, Reply)> {
        let yes = if self.habits.wants_long_yes.load(Ordering::Relaxed) { long } else { short };
        self.turns.say(yes)?;
        let mut reply = self.turns.listen(Cue::NextGame, self.waits, |_| true)?;
        if matches!(reply.end, End::Exit(_)) && reply.own_crash().is_none() {
            self.habits.wants_long_yes.store(true, Ordering::Relaxed);
        }
        for (question, line) in &self.answered {
            if reply.end == End::Waiting && shape(last_line(&reply.text)) == *question {
                self.turns.say(line)?;
                let more = self.turns.listen(Cue::NextGame, self.waits, |_| true)?;
                reply = Reply { text: format!("{}\n{}", reply.text, more.text), end: more.end };
            }
        }
        Ok((yes, reply))
    }

    /// Moves the program's clock on by a second, as a person who stops to think would.
    pub fn pass_a_second(&self) {
        self.conditions.program.pass_a_second(self.conditions.worker);
    }

    /// Whether a program that has fallen silent wants input, and is not stuck. It ends the talk.
    pub fn wants_input(&mut self, last: &Reply) -> io::Result<bool> {
        let process = &mut self.turns.process;
        if process.is_reading() {
            return Ok(true);
        }
        // The run will be repeated before this silence counts, so its cause is sought only then.
        if !self.conditions.is_repeat {
            return Ok(false);
        }
        if words::is_prompt(&last.text) {
            return Ok(true);
        }
        process.close_input();
        let event = process.next_event(&mut Timer::new(self.waits.last_call))?;
        Ok(!matches!(event, Event::Quiet))
    }

    /// Declines any offer in the `last` reply, closes the input, and waits for the exit.
    /// It gives what the program went on to say, and any fault.
    pub fn leave(&mut self, last: &Reply) -> io::Result<(String, Option<Fault>)> {
        match (last.end, words::offer(&last.text, true)) {
            (End::Exit(status), _) => {
                return Ok((String::new(), crash(Exit::new(status, &last.text))));
            }
            (End::Endless, _) => return Ok((String::new(), Some(Fault::DidNotExit(None)))),
            (_, Some(offer)) => self.turns.say(offer.no)?,
            // It is asking for something else, so a crash on closed input would not be its fault.
            (_, None) if words::asks_for_more(&last.text) => return Ok((String::new(), None)),
            (_, None) => {}
        }
        self.turns.process.close_input();
        if self.habits.lingers.load(Ordering::Relaxed) {
            return Ok((String::new(), None));
        }
        let mut status = self.turns.exit_within(self.waits.line)?;
        // A program may sleep before it ends, to leave its last words on the screen.
        if status.is_none() && self.conditions.is_repeat {
            status = self.turns.exit_within(self.waits.first_line - self.waits.line)?;
            self.habits.lingers.store(status.is_some(), Ordering::Relaxed);
        }
        let farewell = self.turns.take_text();
        let fault = match status {
            Some(status) => {
                self.conditions.check_exit(status, &farewell)?;
                crash(Exit::new(status, &farewell))
            }
            None => Some(Fault::DidNotExit(None)),
        };
        let fault = fault.filter(|_| !wanted_other_input(&farewell));
        Ok((farewell, fault))
    }
}

fn crash(exit: Exit) -> Option<Fault> {
    exit.has_broken().then_some(Fault::Crashed(exit))
}

/// Whether a program's `farewell` shows that it could not use the judge's "no", or wanted more.
fn wanted_other_input(farewell: &str) -> bool {
    words::mentions_closed_input(farewell)
        || words::complains(farewell)
        || farewell.lines().any(words::asks_for_more)
}
