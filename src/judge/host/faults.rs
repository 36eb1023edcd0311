//! What is wrong with one game, apart from hints that `clash`.

use std::io;
use std::ops::RangeInclusive;

use super::clash;
use super::game::HostedGame;
use super::search::coordinates;
use super::turn::Line;
use crate::judge::failures::Failed;
use crate::judge::fault::{Confusion, Fault, Pattern, Silence};
use crate::judge::program::Exit;
use crate::judge::talk::words::{self, Count, Ending, Scope};
use crate::judge::talk::{End, Reply, Talk, other_range};
use crate::play::Guess;

/// A host that states no limit may end a game after this many guesses. Fewer is taken for a bug.
const FEWEST_ATTEMPTS: usize = 3;

/// What is kept of a game with a fault.
#[derive(Clone)]
pub struct FailedGame {
    pub fault: Fault,
    /// The lines that prove it.
    pub lines: Vec<Line>,
    /// How many guesses had been typed, and whether the game was over.
    pub made: usize,
    pub is_over: bool,
    /// Its last reply.
    pub said: String,
}

impl FailedGame {
    /// For a fault that belongs to no one game.
    pub fn proved_by(fault: Fault, lines: Vec<Line>) -> Self {
        Self { fault, lines, made: 0, is_over: true, said: String::new() }
    }
}

impl Failed for FailedGame {
    type Sign = Pattern;

    fn fault(&self) -> &Fault {
        &self.fault
    }

    fn sign(&self) -> Option<Pattern> {
        let Fault::WrongHint(_, pattern) = self.fault else { return None };
        pattern
    }

    /// A run's first game counts as shorter than a later one, since it is easier to follow.
    fn length(&self) -> impl Ord {
        matches!(
            self.fault,
            Fault::StoppedEarly { is_later_game: true, .. }
                | Fault::WrongCount { is_later_game: true, .. }
        )
    }
}

impl HostedGame<'_> {
    /// The game, if anything was wrong with it.
    pub fn failed(&self, talk: &mut Talk) -> io::Result<Option<FailedGame>> {
        if let [turn] = &self.turns[..]
            && turn.lacks_direction()
        {
            return Ok(Some(self.with(Fault::Unclear(Confusion::NoCompass), vec![self.line()])));
        }
        if let Some((fault, lines)) = clash::find(self, talk.has_chosen_level) {
            return Ok(Some(self.with(fault, lines)));
        }
        let Some(fault) = self.fault(talk)? else { return Ok(None) };
        let mut lines = vec![self.line()];
        if self.turns.is_empty() && self.made > 0 && matches!(fault, Fault::Unclear(_)) {
            lines.insert(0, Line::new("", &self.greeting));
        }
        if let Fault::LostOnTheOnlyOne(guess) = fault {
            lines.splice(..0, self.hints_next_to(guess));
        }
        Ok(Some(self.with(fault, lines)))
    }

    /// The game, if the host crashed in its `reply` when the judge asked to play again.
    pub fn failed_in_replaying(&self, typed: &str, reply: &Reply) -> Option<FailedGame> {
        let lines = vec![self.line(), Line::new(typed, &reply.text)];
        Some(self.with(Fault::Crashed(reply.own_crash()?), lines))
    }

    /// Ends the run, and gives the game if anything was wrong with the way that it ends.
    pub fn failed_in_leaving(&self, talk: &mut Talk) -> io::Result<Option<FailedGame>> {
        let (farewell, fault) = talk.leave(&self.last)?;
        if let Some(fault) = fault {
            let said = format!("{}{farewell}", self.last.text);
            return Ok(Some(self.with(fault, vec![Line::new(&self.last_typed, &said)])));
        }
        let wrong_total = self.wrong_count(&farewell, true).filter(|_| self.is_won());
        Ok(wrong_total.map(|fault| self.with(fault, vec![Line::new("", &farewell)])))
    }

    fn with(&self, fault: Fault, lines: Vec<Line>) -> FailedGame {
        let (made, is_over) = (self.made, self.heard.ending.is_some());
        FailedGame { fault, lines, made, is_over, said: self.last.text.clone() }
    }

    fn fault(&self, talk: &mut Talk) -> io::Result<Option<Fault>> {
        let unclear = |confusion| Some(Fault::Unclear(confusion));
        let has_unknown_words = self.heard.hint.is_none() && !self.last.text.trim().is_empty();
        if let Some(range) = self.range_of_refusal() {
            return Ok(unclear(Confusion::Range(range)));
        }
        let has_stopped = self.heard.ending.is_some() || self.last.end != End::Silence;
        if let Some(question) = self.unknown_question(talk).filter(|_| has_stopped) {
            return Ok(unclear(Confusion::Question(question.into())));
        }
        Ok(match (self.heard.ending, self.last.end) {
            (Some(Ending::Won), _) if self.is_at_limit() && words::adds_loss(&self.last.text) => {
                self.last_guess.map(Fault::LostOnTheSecret)
            }
            (Some(Ending::Won), _) => self.wrong_count(&self.last.text, false),
            (Some(Ending::Lost), _) if self.may_not_be_over() => unclear(Confusion::NoEnding),
            (Some(Ending::Lost), _) => self.lost_on_the_secret().or_else(|| self.early_stop()),
            (None, End::Exit(status)) if !status.success() => {
                Some(Fault::Crashed(Exit::new(status, &self.last.text)))
            }
            (None, End::Endless) => Some(Fault::Silent(Silence::Endless)),
            (None, End::Silence) if talk.wants_input(&self.last)? => unclear(self.no_hint()),
            (None, End::Silence) => Some(Fault::Silent(Silence::Unexplained)),
            (None, End::Exit(_)) if has_unknown_words && self.has_no_loop() => Some(Fault::NoLoop),
            (None, _) if self.made > 0 && has_unknown_words => unclear(self.no_hint()),
            (None, _) => self.early_stop().or_else(|| self.lost_on_the_secret()),
        })
    }

    /// The range in the greeting, if the last guess was outside it and got no hint.
    fn range_of_refusal(&self) -> Option<RangeInclusive<i64>> {
        let guess = self.last_guess.filter(|_| self.heard.hint.is_none() && !self.is_won())?;
        let stated = other_range(self.trial, &self.greeting)?;
        coordinates(guess).iter().any(|value| !stated.contains(value)).then_some(stated)
    }

    /// The question at which the judge last typed, if it got no hint and may have misread it.
    fn unknown_question<'b>(&'b self, talk: &'b Talk) -> Option<&'b str> {
        if self.heard.hint.is_some() || self.is_won() {
            return None;
        }
        if self.made == 0 {
            return talk.improvised_at.as_deref();
        }
        if !self.turns.is_empty() || self.heard.ending.is_some() {
            return self.odd_question.as_deref();
        }
        let asks_for_guess = |prompt: &&str| match self.trial.is_hilo() {
            true => words::asks_for_guess(prompt),
            false => self.trial.template.is_some() || prompt.contains("x and y"),
        };
        let prompt = self.greeting.lines().rfind(|line| line.contains(char::is_alphabetic));
        prompt.filter(|prompt| self.last.end != End::Waiting && !asks_for_guess(prompt))
    }

    fn no_hint(&self) -> Confusion {
        let greeting = self.turns.is_empty().then(|| self.greeting.clone());
        Confusion::NoHint { typed: self.last_typed.clone(), greeting }
    }

    /// Whether it is at its very first guess, and should allow more.
    fn has_no_loop(&self) -> bool {
        let is_understood = self.trial.is_hilo()
            && !words::complains(&self.last.text)
            && !words::asks_for_choice(&self.greeting);
        is_understood && self.made + self.made_earlier == 1 && self.allowed() != Some(1)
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
            true => self.trial.attempts(),
            false => usize::try_from(words::tries(&self.greeting)?).ok(),
        }
    }

    /// Whether the host asked for one guess more than it says that it allows.
    fn is_one_too_many(&self) -> bool {
        self.allowed().is_some_and(|allowed| self.made == allowed + 1)
    }

    /// The limit on guesses that this game shows, if it ended without a win.
    pub fn limit_met(&self) -> usize {
        self.made - usize::from(self.is_one_too_many())
    }

    /// The fault of a game that was lost although its last guess was right.
    fn lost_on_the_secret(&self) -> Option<Fault> {
        let guess = self.last_guess.filter(|_| !self.is_one_too_many())?;
        if let Some(secret) = self.secret() {
            let is_lost = secret == guess && words::names_loss(&self.last.text);
            return is_lost.then_some(Fault::LostOnTheSecret(secret));
        }
        let mut known = self.trial.with_most_attempts().blank_game();
        self.turns
            .iter()
            .try_for_each(|turn| known.record(turn.guess, turn.answer).map(drop))
            .ok()?;
        if known.possible() > 1 || known.nth_possible(0) != guess {
            return None;
        }
        // The secret may lie beyond an end of the judge's range, in a range that the host states.
        let (low, high) = self.trial.range().into_inner();
        let is_at_end = coordinates(guess).iter().any(|value| [low, high].contains(value));
        Some(match other_range(self.trial, &self.greeting).filter(|_| is_at_end) {
            Some(stated) => Fault::Unclear(Confusion::Range(stated)),
            None => Fault::LostOnTheOnlyOne(guess),
        })
    }

    /// The lines with the hints that closed in on `guess`.
    fn hints_next_to(&self, guess: Guess) -> impl Iterator<Item = Line> {
        let is_next = move |other: Guess| {
            coordinates(other).into_iter().zip(coordinates(guess)).any(|(a, b)| a.abs_diff(b) <= 1)
        };
        self.turns.iter().filter(move |turn| is_next(turn.guess)).map(|turn| turn.line.clone())
    }

    /// A game that ended with no win is a fault, unless the attempts were used up.
    fn early_stop(&self) -> Option<Fault> {
        // A count that is not reset ends a later game once the whole run has reached the limit.
        let is_spent_by_run =
            |&limit: &usize| self.made_earlier > 0 && self.made + self.made_earlier == limit;
        let allowed = self.allowed().or(self.limit.filter(is_spent_by_run));
        let lines = self.line().said.lines().filter(|line| !line.trim().is_empty()).count();
        let has_last_words = self.heard.ending.is_some() || lines > 1;
        let is_used_up = match allowed {
            Some(allowed) => self.made >= allowed.max(1),
            None if has_last_words => self.made >= FEWEST_ATTEMPTS,
            None => self.trial.attempts().is_some_and(|attempts| self.made >= attempts),
        };
        let (answered, is_later_game) = (self.guesses_answered(), self.made_earlier > 0);
        (!is_used_up).then_some(Fault::StoppedEarly { answered, allowed, is_later_game })
    }

    /// Whether the host said, on a win, how many guesses were made.
    pub fn has_count(&self) -> bool {
        self.is_won() && !self.counts_in(&self.last.text).is_empty()
    }

    /// Each number of guesses that `text` says were made.
    fn counts_in(&self, text: &str) -> Vec<Count> {
        let mut counts = words::counts(text);
        if counts.is_empty() {
            return counts;
        }
        let made = self.made as i64;
        // "Guesses: 3" may be how many are left, or how many a next game allows.
        let limit = words::tries(&self.greeting).filter(|&limit| limit >= made);
        let is_allowance = |said| {
            let allowances = limit.map(|limit| [limit, limit - made, limit - made + 1]);
            said != made && allowances.is_some_and(|it| it.contains(&said))
        };
        counts.retain(|count| !is_allowance(count.guesses));
        counts
    }

    /// Compares the counts in `text` with the guesses made: all the counts, or `only_totals`.
    fn wrong_count(&self, text: &str, only_totals: bool) -> Option<Fault> {
        let (made, total) = (self.made as i64, (self.made + self.made_earlier) as i64);
        let mut counts = self.counts_in(text);
        counts.retain(|count| count.is_total() || !only_totals);
        let is_true = |count: &Count| match count.scope {
            Scope::Game => count.guesses == made,
            Scope::Either => count.guesses == made || count.guesses == total,
            Scope::AllGames => count.guesses == total,
        };
        let count = counts.first().filter(|_| !counts.iter().any(is_true))?;
        Some(Fault::WrongCount {
            said: count.guesses,
            made: if count.is_total() { total } else { made },
            is_total: count.is_total(),
            is_later_game: self.made_earlier > 0,
        })
    }
}
