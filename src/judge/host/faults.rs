//! What is wrong with one game, apart from hints that `clash`.

use std::io;
use std::process::ExitStatus;

use super::clash;
use super::failure::{Failure, Line};
use super::game::HostedGame;
use crate::judge::crash;
use crate::judge::report::{last_words, seconds};
use crate::judge::talk::{BadExit, End, Talk};
use crate::judge::verdict::Verdict;
use crate::judge::words::{self, Count, Ending, Scope, last_line};
use crate::text::words::GUESS;

/// A host that ends its games sooner than this has no limit on attempts: it has no loop.
const FEWEST_ATTEMPTS: usize = 3;

const ENDLESS: &str = "Look for a loop that never ends, or that reads no new guess.";
const SLOW: &str = "If it pauses on purpose, raise --timeout.";
const RESET: &str = "That was a second game. Reset the count when a game starts.";
const FIRST: &str =
    "If it asks for something before the game, give each line to type: `--first LINE`.";
const FLUSH: &str = "On Windows it must flush after each prompt: `fflush(stdout)` in C.";
const HINT_WORDS: &str = "Give its words for a higher secret, a lower one and a win: \
    `--answers \"HIGHER,LOWER,CORRECT\"`.";
const WIN_WORDS: &str = "If those words are a win, give them: `--answers \",,CORRECT\"`.";
const POINT_FORM: &str = "Say how it wants a point typed: `--guess \"{},{}\"`, or \
    `--guess \"{}/{}\"` for two lines.";

impl HostedGame<'_> {
    /// The first thing wrong with the game.
    pub fn failure(&self, talk: &mut Talk) -> io::Result<Option<Failure>> {
        if let [turn] = &self.turns[..]
            && turn.lacks_direction()
        {
            let failure =
                self.fail(Verdict::Unclear, "It gave a temperature, but no direction.".into());
            return Ok(Some(
                failure.advising("If the assignment has no compass, add `--no-compass`."),
            ));
        }
        if let Some(failure) = clash::failure(self.trial, &self.turns, &self.greeting) {
            return Ok(Some(failure));
        }
        let is_misled = self.may_want_other_input(talk);
        let has_unknown_words = self.heard.hint.is_none() && !self.last.text.trim().is_empty();
        Ok(match (self.heard.ending, self.last.end) {
            (Some(Ending::Won), _) => self.wrong_count(&self.last.text, false),
            (Some(Ending::Lost), _) if self.may_not_be_over() => Some(self.unclear()),
            (Some(Ending::Lost), _) => self.early_stop(),
            (None, End::Exit(_) | End::Endless) if is_misled => Some(self.unclear()),
            (None, End::Exit(status)) if !status.success() => Some(self.crashed(status, "")),
            (None, End::Endless) => {
                let account = format!("It printed without end {}.", self.when());
                Some(self.fail(Verdict::TimedOut, account).advising(ENDLESS))
            }
            (None, End::Silence) if talk.wants_input(&self.last)? => Some(self.unclear()),
            (None, End::Silence) => {
                let account =
                    format!("No hint came in {} {}.", seconds(self.trial.timeout), self.when());
                Some(self.fail(Verdict::TimedOut, account).advising(ENDLESS).advising(SLOW))
            }
            (None, _) if self.made > 0 && has_unknown_words => Some(self.unclear()),
            (None, _) => self.early_stop(),
        })
    }

    /// Ends the run, and gives anything wrong with the way that it ends.
    pub fn failure_in_leaving(&self, talk: &mut Talk) -> io::Result<Option<Failure>> {
        let (farewell, fault) = talk.leave(&self.last)?;
        Ok(match fault {
            Some(BadExit::Crashed(status)) => Some(self.crashed(status, &farewell)),
            Some(BadExit::StillRunning) => {
                let account =
                    format!("It was still running {} after the game.", seconds(self.trial.timeout));
                Some(
                    self.fail(Verdict::TimedOut, account)
                        .advising("Exit once the game is over.")
                        .advising(SLOW),
                )
            }
            None if self.heard.ending == Some(Ending::Won) => self.wrong_count(&farewell, true),
            None => None,
        })
    }

    /// A last guess that got no reply may have been typed after the end.
    pub fn guesses_answered(&self) -> usize {
        self.made - usize::from(self.made > 0 && self.last.text.trim().is_empty())
    }

    fn fail(&self, verdict: Verdict, account: String) -> Failure {
        Failure::new(verdict, account, vec![self.line()])
    }

    fn when(&self) -> String {
        match self.made {
            0 => "before the first guess".into(),
            _ if self.heard.ending.is_some() => "after the game".into(),
            made => format!("at guess {made}"),
        }
    }

    /// Whether the judge may have answered a question that the host did not ask.
    fn may_want_other_input(&self, talk: &Talk) -> bool {
        if self.made == 0 {
            return talk.has_improvised;
        }
        let prompt = self.greeting.lines().rfind(|line| line.contains(char::is_alphabetic));
        let asks_for_guess = |prompt| match self.trial.is_hilo() {
            true => words::asks_for_guess(prompt),
            false => self.trial.template.is_some() || prompt.contains("x and y"),
        };
        self.turns.is_empty() && !prompt.is_none_or(asks_for_guess)
    }

    /// Whether it asks for a next guess, with nothing but its words to show that it has lost.
    fn may_not_be_over(&self) -> bool {
        let asks = self.has_usual_prompt(&self.last.text) && words::asks_for_more(&self.last.text);
        let is_used_up = self.allowed().is_some_and(|allowed| self.made >= allowed);
        self.last.end == End::Waiting && asks && self.secret().is_none() && !is_used_up
    }

    /// The limit on guesses, if `--attempts` or the greeting gives one.
    fn allowed(&self) -> Option<usize> {
        match self.trial.has_attempts {
            true => self.trial.blank_game().tries().map(|tries| tries as usize),
            false => usize::try_from(words::tries(&self.greeting)?).ok(),
        }
    }

    fn unclear(&self) -> Failure {
        if self.made == 0 {
            let account = "It ended after the judge's answer to its question.".into();
            return self.fail(Verdict::Unclear, account).advising(FIRST);
        }
        let account = match self.last.text.trim() {
            "" => format!("It gave no answer to {}, and wanted more input.", self.last_typed),
            text if self.heard.ending.is_some() => {
                format!("The judge could not tell whether {} ends the game.", last_words(text))
            }
            text => format!("The judge found no hint in {}.", last_words(text)),
        };
        let mut failure = self.fail(Verdict::Unclear, account);
        let answers = if self.trial.is_hilo() { HINT_WORDS } else { WIN_WORDS };
        if !self.turns.is_empty() {
            return failure.advising(answers);
        }
        failure.lines.insert(0, Line::new("", &self.greeting));
        let prompt = last_line(&self.greeting);
        let only_asks =
            words::asks_for_guess(self.last.text.trim().lines().next().unwrap_or_default());
        let guesses = !words::asks_for_guess(prompt) && words::guess(prompt, None).is_some();
        let fixes = if cfg!(windows) && self.greeting.is_empty() && self.last.text.is_empty() {
            [FLUSH, FIRST]
        } else if guesses && self.trial.is_hilo() {
            ["It seems to guess, and not to host. Give `--role guesser`.", FIRST]
        } else if !self.trial.is_hilo() && self.trial.template.is_none() {
            [POINT_FORM, FIRST]
        } else if only_asks || words::asks_for_choice(&self.greeting) {
            [FIRST, answers]
        } else {
            [answers, FIRST]
        };
        fixes.into_iter().fold(failure, Failure::advising)
    }

    /// A game that ended with no win is a fault, unless the attempts were used up.
    fn early_stop(&self) -> Option<Failure> {
        let attempts = self.trial.blank_game().tries().map(|tries| tries as usize);
        let allowed = self.allowed();
        let has_last_words = self.heard.ending.is_some() || self.line().said.len() > 1;
        let is_used_up = match allowed {
            Some(allowed) => self.made >= allowed.max(1),
            None if has_last_words => self.made >= FEWEST_ATTEMPTS,
            None => attempts.is_some_and(|attempts| self.made >= attempts),
        };
        if is_used_up {
            return None;
        }
        let answered = self.guesses_answered();
        let account = format!(
            "It stopped after {}, with the secret not found.",
            GUESS.count(answered as u64)
        );
        let fix = match allowed {
            _ if answered <= 1 && self.made_earlier == 0 => {
                "Read guesses in a loop, and give a hint for each, until one is right.".into()
            }
            _ if self.made_earlier > 0 => RESET.into(),
            Some(allowed) => format!(
                "It should allow {}. Check where the count starts, and `<` against `<=`.",
                GUESS.count(allowed as u64)
            ),
            None if self.trial.is_hilo() => {
                format!("If the assignment allows that, give `--attempts {answered}`.")
            }
            None => "Go on until the point is found.".into(),
        };
        Some(self.fail(Verdict::GaveUp, account).advising(fix))
    }

    /// Holds the counts in `text` against the guesses made: all of them, or `only_totals`.
    fn wrong_count(&self, text: &str, only_totals: bool) -> Option<Failure> {
        let (made, total) = (self.made as i64, (self.made + self.made_earlier) as i64);
        // "Guesses: 3" may be how many are left, or how many a next game allows.
        let limit = words::tries(&self.greeting).filter(|&limit| limit >= made);
        let is_allowance = |said| {
            let allowances = limit.map(|limit| [limit, limit - made, limit - made + 1]);
            said != made && allowances.is_some_and(|it| it.contains(&said))
        };
        let mut counts = words::counts(text);
        counts.retain(|count| (count.is_total() || !only_totals) && !is_allowance(count.guesses));
        let is_true = |count: &Count| match count.scope {
            Scope::Game => count.guesses == made,
            Scope::Either => count.guesses == made || count.guesses == total,
            Scope::AllGames => count.guesses == total,
        };
        if counts.iter().any(is_true) {
            return None;
        }
        let count = counts.first()?;
        let (said, made) = (count.guesses, if count.is_total() { total } else { made });
        let fix = match said.saturating_sub(made) {
            _ if count.is_total() && self.made_earlier > 0 => {
                "Add each game's guesses to the total once."
            }
            1.. if self.made_earlier > 0 => RESET,
            -1 => "Count the winning guess too: add 1 as soon as a guess is read.",
            1 => "Start the count at 0, and add 1 once for each guess that is read.",
            _ => "Add 1 to the count once for each guess that is read, whatever its hint.",
        };
        let account =
            format!("It counted {said}, but the judge made {}.", GUESS.count(made.unsigned_abs()));
        let line = if only_totals { Line::new("", text) } else { self.line() };
        Some(Failure::new(Verdict::WrongCount, account, vec![line]).advising(fix))
    }

    fn crashed(&self, status: ExitStatus, farewell: &str) -> Failure {
        let said = format!("{}{farewell}", self.last.text);
        let account = format!("It {} {}.", crash::ending(status), self.when());
        let mut failure =
            Failure::new(Verdict::Crashed, account, vec![Line::new(&self.last_typed, &said)]);
        failure.advice.extend(crash::advice(status, &said, self.heard.ending.is_some()));
        failure
    }
}
