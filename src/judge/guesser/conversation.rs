//! One game with a program that asks a person for its answers.

use std::io;
use std::ops::RangeInclusive;

use super::hangs::Hangs;
use super::played::{OffRange, Trace, answers, told, told_off_range};
use super::useless;
use crate::games::{Outcome, Refusal};
use crate::judge::fault::{Confusion, Fault, Silence};
use crate::judge::process::Errors;
use crate::judge::program::Exit;
use crate::judge::talk::words::{self, last_line, shape};
use crate::judge::talk::{Cue, End, Reply, Talk, guess_in, other_range};
use crate::judge::trial::Trial;
use crate::play::{Game, Guess};

struct Conversation<'a> {
    trial: &'a Trial,
    hangs: &'a Hangs,
    talk: Talk<'a>,
    game: &'a mut Game,
    /// What it said before each answer, and after the last.
    replies: Vec<String>,
    off_range: Vec<OffRange>,
}

/// Plays `game` up to the first fault. The log is the program's words.
pub fn play(trial: &Trial, talk: Talk, game: &mut Game, hangs: &Hangs) -> io::Result<Trace> {
    let mut conversation =
        Conversation { trial, hangs, talk, game, replies: Vec::new(), off_range: Vec::new() };
    let fault = conversation.first_fault()?;
    let confusion = match conversation.may_be_misread(fault.as_ref()) {
        true => Some(Confusion::WhichNumber),
        false => fault.as_ref().and_then(|fault| conversation.confusion(fault)),
    };
    let mut parts = conversation.replies;
    if trial.secret.is_none() {
        // The last question is kept too, since it may name the answers.
        parts.drain(..parts.len().saturating_sub(2));
    }
    let fault = confusion.map(Fault::Unclear).or(fault);
    Ok(Trace { fault, log: Errors { parts, dropped: 0 }, off_range: conversation.off_range })
}

impl Conversation<'_> {
    fn first_fault(&mut self) -> io::Result<Option<Fault>> {
        let trial = self.trial;
        self.talk.waits = self.hangs.waits(trial, self.game);
        let mut reply = self.talk.open(|text| guess_in(trial, text).is_some())?;
        loop {
            self.replies.push(reply.text.clone());
            let Some(guess) = self.guess_in(&reply) else { return self.no_guess(&reply).map(Some) };
            if trial.attempts() == Some(self.game.guess_count() + self.off_range.len()) {
                return Ok(Some(Fault::OutOfGuesses));
            }
            // It may name the last number that is left, and ask nothing.
            let has_finished = reply.end != End::Waiting || words::offers_game(&reply.text);
            if let Some(number) = self.newly_off_range(&guess).filter(|_| !has_finished) {
                self.off_range.push(OffRange { after: self.game.guess_count(), number });
                reply = self.answer(&guess, told_off_range(trial, number), Cue::Move)?;
                continue;
            }
            if let Err(refusal) = self.game.play_text(&guess) {
                return Ok(Some(Fault::Illegal { line: guess, refusal }));
            }
            match self.game.outcome() {
                Outcome::Won if has_finished => return self.leave(&reply),
                Outcome::Won => return self.see_out(&guess),
                Outcome::Lost => return Ok(Some(Fault::OutOfGuesses)),
                _ if has_finished => return Ok(Some(early_end(&reply))),
                _ => {}
            }
            reply = self.answer(&guess, &self.last_answer(), Cue::Move)?;
        }
    }

    fn guess_in(&self, reply: &Reply) -> Option<String> {
        match reply.end {
            // A traceback has numbers too.
            End::Exit(status) if Exit::new(status, &reply.text).has_broken() => None,
            End::Silence | End::Endless => None,
            End::Waiting | End::Exit(_) => guess_in(self.trial, &reply.text),
        }
    }

    /// The number in `guess`, if it is just outside the range and has not been asked about before.
    fn newly_off_range(&self, guess: &str) -> Option<i64> {
        let (low, high) = self.trial.range().into_inner();
        let number = guess.parse().ok().filter(|number| [low - 1, high + 1].contains(number))?;
        self.off_range.iter().all(|earlier| earlier.number != number).then_some(number)
    }

    fn last_answer(&self) -> String {
        told(self.trial, self.game, self.game.guess_count() - 1)
    }

    /// Types the `answer` to `guess`, and hears what comes next.
    fn answer(&mut self, guess: &str, answer: &str, cue: Cue) -> io::Result<Reply> {
        let trial = self.trial;
        let has_moved_on = |text: &str| guess_in(trial, text).is_some_and(|next| next != guess);
        let is_whole = |text: &str| {
            cue == Cue::Win
                || guess_in(trial, text).is_some()
                || words::complains(text)
                || words::offers_game(text)
        };
        self.talk.waits = self.hangs.waits(trial, self.game);
        self.talk.pass_a_second();
        self.talk.ask(answer, cue, has_moved_on, is_whole)
    }

    /// The fault in a `reply` in which no guess could be read.
    fn no_guess(&mut self, reply: &Reply) -> io::Result<Fault> {
        // Its last words may name the secret in a way that the judge does not know.
        let may_name_it = self.game.possible() == 1
            && reply.text.contains(&self.game.nth_possible(0).to_string());
        let has_only_spoken = self.game.guess_count() == 0 && !reply.text.trim().is_empty();
        Ok(match reply.end {
            End::Exit(_) if has_only_spoken && self.talk.improvised_at.is_some() => {
                Fault::Unclear(Confusion::NoGuess)
            }
            End::Exit(status) if !status.success() => {
                Fault::Crashed(Exit::new(status, &reply.text))
            }
            End::Exit(_) | End::Waiting if may_name_it || has_only_spoken => {
                Fault::Unclear(Confusion::NoGuess)
            }
            End::Exit(_) | End::Waiting => Fault::GaveUp,
            End::Silence if self.talk.wants_input(reply)? => Fault::Unclear(Confusion::NoGuess),
            End::Silence => Fault::Silent(Silence::Unexplained),
            End::Endless => Fault::Silent(Silence::Endless),
        })
    }

    /// Says that `guess` is correct, after which the program must not go on with the search.
    fn see_out(&mut self, guess: &str) -> io::Result<Option<Fault>> {
        let reply = self.answer(guess, &self.last_answer(), Cue::Win)?;
        let question = self.replies.last().map(|text| shape(last_line(text)));
        self.replies.push(reply.text.clone());
        let asks_again =
            reply.end == End::Waiting && question == Some(shape(last_line(&reply.text)));
        if asks_again && !self.starts_over(&reply.text) {
            return Ok(Some(Fault::DidNotExit(Some(last_line(&reply.text).trim().into()))));
        }
        self.leave(&reply)
    }

    /// Whether `text`, which follows the win, begins a new game unasked.
    fn starts_over(&self, text: &str) -> bool {
        let has_first_guess = guess_in(self.trial, text) == Some(self.game.guess(0).to_string());
        let has_more_words = text.trim().lines().count() > 1 && !words::complains(text);
        has_more_words && (has_first_guess || words::stated_range(text) == Some(self.trial.range()))
    }

    fn leave(&mut self, last: &Reply) -> io::Result<Option<Fault>> {
        let (farewell, fault) = self.talk.leave(last)?;
        self.replies.last_mut().into_iter().for_each(|said| *said += &farewell);
        Ok(fault)
    }

    /// Whether the search looks wrong, and each question had a second number that could be meant.
    fn may_be_misread(&self, fault: Option<&Fault>) -> bool {
        let guesses = self.game.guesses();
        let is_counter =
            guesses.len() > 2 && (1..).zip(&guesses).all(|(n, it)| *it == Guess::Number(n));
        let looks_wrong = is_counter || fault.is_some_and(Fault::is_of_strategy);
        if !looks_wrong || self.trial.template.is_some() {
            return false;
        }
        let questions = self.replies.iter().take(guesses.len().max(1));
        let rivals: Vec<Vec<i64>> = questions.map(|text| self.rivals_in(text)).collect();
        // Numbers that are the same in every question after the first are a menu's.
        let is_menu = rivals.len() > 2 && rivals[1..].windows(2).all(|pair| pair[0] == pair[1]);
        !is_menu && rivals.iter().all(|numbers| !numbers.is_empty())
    }

    /// The numbers in a `question` that could be its guess, other than the one that was taken.
    fn rivals_in(&self, question: &str) -> Vec<i64> {
        let mut numbers = words::possible_guesses(question);
        let taken = guess_in(self.trial, question).and_then(|guess| guess.parse().ok());
        if numbers.iter().all(|&number| Some(number) == taken) {
            numbers.clear();
        }
        if let Some(at) = numbers.iter().position(|&number| Some(number) == taken) {
            numbers.remove(at);
        }
        numbers
    }

    /// What else could explain the `fault`, if the program is right.
    fn confusion(&self, fault: &Fault) -> Option<Confusion> {
        let greeting = self.replies.first()?;
        if let Some(range) = other_range(self.trial, greeting)
            && self.is_explained_by(fault, &range)
        {
            return Some(Confusion::Range(range));
        }
        let last = self.replies.last()?;
        let named = words::named_answers(greeting).or_else(|| words::named_answers(last));
        let useless = useless::first(self.game);
        let is_deaf_to_win = matches!(fault, Fault::DidNotExit(Some(_)));
        let is_at_first_answer = match fault {
            Fault::Silent(Silence::Unexplained) | Fault::DidNotExit(None) => false,
            _ => useless == Some(1) || (self.game.guess_count() == 1 && self.replies.len() > 1),
        };
        let repeats = useless == Some(1) && self.game.guess(0) == self.game.guess(1);
        let says_goodbye =
            matches!(fault, Fault::GaveUp) && is_at_first_answer && !last.trim().is_empty();
        let is_misheard = match &named {
            _ if words::complains(last) && (is_at_first_answer || is_deaf_to_win) => true,
            Some(named) => *named != answers(self.trial) && (is_at_first_answer || is_deaf_to_win),
            None => !self.trial.has_answers() && (repeats || says_goodbye || is_deaf_to_win),
        };
        if is_misheard {
            let index = if is_deaf_to_win { self.game.guess_count() - 1 } else { 0 };
            return Some(Confusion::Answers { told: told(self.trial, self.game, index), named });
        }
        let has_ended = matches!(fault, Fault::GaveUp | Fault::Crashed(_));
        let is_doubtful = named.is_none() && words::is_guess_doubtful(greeting);
        (has_ended && is_at_first_answer && is_doubtful && self.trial.template.is_none())
            .then(|| Confusion::Question(greeting.clone()))
    }

    /// Whether a right program on the `range` that it announces could have this `fault`.
    fn is_explained_by(&self, fault: &Fault, range: &RangeInclusive<i64>) -> bool {
        if let Fault::Illegal { refusal: Refusal::OutOfRange { value, .. }, .. } = fault
            && range.contains(value)
        {
            return true;
        }
        let is_outside =
            |n| matches!(self.game.nth_possible(n), Guess::Number(it) if !range.contains(&it));
        let is_unfound = self.game.outcome() != Outcome::Won && self.game.guess_count() > 1;
        is_unfound && is_outside(0) && is_outside(self.game.possible() - 1)
    }
}

fn early_end(reply: &Reply) -> Fault {
    match reply.end {
        End::Exit(status) => Fault::early_exit(Exit::new(status, &reply.text)),
        _ => Fault::GaveUp,
    }
}
