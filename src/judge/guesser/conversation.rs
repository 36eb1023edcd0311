//! One game with a program that asks a person for its answers.

use std::io;
use std::ops::RangeInclusive;

use super::hangs::Hangs;
use super::played::{Confusion, Fault, Silence, answers, told};
use super::useless;
use crate::games::{Outcome, Refusal};
use crate::judge::crash;
use crate::judge::process::Errors;
use crate::judge::schedule::Try;
use crate::judge::talk::{BadExit, Cue, End, Reply, Talk};
use crate::judge::trial::Trial;
use crate::judge::words::{self, last_line, shape};
use crate::play::{Game, Guess};

struct Conversation<'a> {
    trial: &'a Trial,
    hangs: &'a Hangs,
    talk: Talk<'a>,
    game: &'a mut Game,
    /// What it said before each answer, and after the last.
    replies: Vec<String>,
}

/// Plays `game` up to the first fault, and gives that with the program's words.
pub fn play(this_try: &Try, game: &mut Game, hangs: &Hangs) -> io::Result<(Option<Fault>, Errors)> {
    let (trial, talk) = (this_try.trial, Talk::start(this_try)?);
    let mut conversation = Conversation { trial, hangs, talk, game, replies: Vec::new() };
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
    Ok((confusion.map(Fault::Unclear).or(fault), Errors { parts, dropped: 0 }))
}

impl Conversation<'_> {
    fn first_fault(&mut self) -> io::Result<Option<Fault>> {
        let trial = self.trial;
        self.talk.waits = self.hangs.waits(trial, self.game);
        let mut reply = self.talk.open(|text| trial.guess_in(text).is_some())?;
        loop {
            self.replies.push(reply.text.clone());
            let Some(guess) = self.guess_in(&reply) else { return self.no_guess(&reply).map(Some) };
            if let Err(refusal) = self.game.play_text(&guess) {
                return Ok(Some(Fault::Illegal { line: guess, refusal }));
            }
            // It may name the last number that is left, and ask nothing.
            let has_finished = reply.end != End::Waiting || words::offers_game(&reply.text);
            match self.game.outcome() {
                Outcome::Won if has_finished => return self.leave(&reply),
                Outcome::Won => return self.see_out(&guess),
                Outcome::Lost => return Ok(Some(Fault::OutOfGuesses)),
                _ if has_finished => return Ok(Some(early_end(reply.end))),
                _ => {}
            }
            let is_whole = |text: &str| {
                trial.guess_in(text).is_some() || words::complains(text) || words::offers_game(text)
            };
            reply = self.answer(&guess, Cue::Move, is_whole)?;
        }
    }

    fn guess_in(&self, reply: &Reply) -> Option<String> {
        match reply.end {
            // A traceback has numbers too.
            End::Exit(status) if crash::has_broken(status, &reply.text) => None,
            End::Silence | End::Endless => None,
            End::Waiting | End::Exit(_) => self.trial.guess_in(&reply.text),
        }
    }

    fn answer(
        &mut self,
        guess: &str,
        cue: Cue,
        is_whole: impl Fn(&str) -> bool,
    ) -> io::Result<Reply> {
        let trial = self.trial;
        let answer = told(trial, self.game, self.game.guess_count() - 1);
        let has_moved_on = |text: &str| trial.guess_in(text).is_some_and(|next| next != guess);
        self.talk.waits = self.hangs.waits(trial, self.game);
        self.talk.ask(&answer, cue, has_moved_on, is_whole)
    }

    /// The fault in a `reply` in which no guess could be read.
    fn no_guess(&mut self, reply: &Reply) -> io::Result<Fault> {
        // Its last words may name the secret in a way that the judge does not know.
        let may_name_it = self.game.possible() == 1
            && reply.text.contains(&self.game.nth_possible(0).to_string());
        let has_only_spoken = self.game.guess_count() == 0 && !reply.text.trim().is_empty();
        Ok(match reply.end {
            End::Exit(_) if has_only_spoken && self.talk.has_improvised => {
                Fault::Unclear(Confusion::NoGuess)
            }
            End::Exit(status) if !status.success() => Fault::Crashed(status),
            End::Exit(_) | End::Waiting if may_name_it || has_only_spoken => {
                Fault::Unclear(Confusion::NoGuess)
            }
            End::Exit(_) | End::Waiting => Fault::GaveUp,
            End::Silence if self.talk.wants_input(reply)? => Fault::Unclear(Confusion::NoGuess),
            End::Silence => Fault::NoGuess(Silence::Unexplained),
            End::Endless => Fault::NoGuess(Silence::Endless),
        })
    }

    /// Says that `guess` is correct, after which the program must not go on with the search.
    fn see_out(&mut self, guess: &str) -> io::Result<Option<Fault>> {
        let reply = self.answer(guess, Cue::Win, |_| true)?;
        let question = self.replies.last().map(|text| shape(last_line(text)));
        self.replies.push(reply.text.clone());
        let asks_again =
            reply.end == End::Waiting && question == Some(shape(last_line(&reply.text)));
        if asks_again && !self.starts_over(&reply.text) {
            return Ok(Some(Fault::NoExit(Some(last_line(&reply.text).trim().into()))));
        }
        self.leave(&reply)
    }

    /// Whether `text`, which follows the win, begins a new game unasked.
    fn starts_over(&self, text: &str) -> bool {
        let has_first_guess = self.trial.guess_in(text) == Some(self.game.guess(0).to_string());
        let has_more_words = text.trim().lines().count() > 1 && !words::complains(text);
        has_more_words && (has_first_guess || words::stated_range(text) == Some(self.trial.range()))
    }

    fn leave(&mut self, last: &Reply) -> io::Result<Option<Fault>> {
        let (farewell, fault) = self.talk.leave(last)?;
        self.replies.last_mut().into_iter().for_each(|said| *said += &farewell);
        Ok(fault.map(|fault| match fault {
            BadExit::Crashed(status) => Fault::Crashed(status),
            BadExit::StillRunning => Fault::NoExit(None),
        }))
    }

    /// Whether the search looks wrong, and each question had a second number that could be meant.
    fn may_be_misread(&self, fault: Option<&Fault>) -> bool {
        let guesses = self.game.guesses();
        let is_counter =
            guesses.len() > 2 && (1..).zip(&guesses).all(|(n, it)| *it == Guess::Number(n));
        let mut questions = self.replies.iter().take(guesses.len().max(1));
        let looks_wrong = is_counter || fault.is_some_and(Fault::is_in_search);
        looks_wrong
            && self.trial.template.is_none()
            && questions.all(|text| words::has_rival_guesses(text))
    }

    /// What else could explain the `fault`, if the program is right.
    fn confusion(&self, fault: &Fault) -> Option<Confusion> {
        let greeting = self.replies.first()?;
        if let Some(range) = self.trial.other_range(greeting)
            && self.is_explained_by(fault, &range)
        {
            return Some(Confusion::Range(range));
        }
        let last = self.replies.last()?;
        let named = words::named_answers(greeting).or_else(|| words::named_answers(last));
        let useless = useless::first(self.game);
        let is_deaf_to_win = matches!(fault, Fault::NoExit(Some(_)));
        let is_at_first_answer = match fault {
            Fault::NoGuess(Silence::Unexplained) | Fault::NoExit(None) => false,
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
        is_misheard.then_some(Confusion::Answers(named))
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

fn early_end(end: End) -> Fault {
    match end {
        End::Exit(status) => Fault::early_exit(status),
        _ => Fault::GaveUp,
    }
}
