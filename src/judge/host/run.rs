//! One run of a host: a game, any more that it offers, and its exit.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::io;
use std::time::Instant;

use super::faults::FailedGame;
use super::game::HostedGame;
use super::search::{Axis, Search, Spans};
use crate::judge::fault::{Confusion, Fault};
use crate::judge::schedule::{Conditions, Judged};
use crate::judge::talk::words::{self, last_line};
use crate::judge::talk::{End, Habits, Reply, Talk};
use crate::judge::verdict::{Check, Verdict};
use crate::play::{Answer, Guess};

/// A fault counts only in the first this many games of a run. A right program need not survive
/// hundreds of games in a row.
pub const SHORT_RUN: usize = 2;

/// What one run is to do.
pub struct Plan {
    pub number: usize,
    /// The most games to play in it.
    pub games: usize,
    /// Where to look first: the secret of the earlier runs, while that may be fixed.
    pub lead: Option<Spans>,
    /// No game is begun after this, other than the first.
    pub deadline: Option<Instant>,
    /// The number of guesses after which the host is known to end a game.
    pub limit: Option<usize>,
    /// Whether to draw some games out, to find that limit or to win with the last guess.
    pub stalls: bool,
}

/// What one game showed of its secret.
pub struct Sighting {
    pub secret: Option<Guess>,
    pub spans: Spans,
    pub was_won_at_once: bool,
    pub is_won: bool,
    /// Whether the host offered another game after this one.
    pub ends_with_offer: bool,
    /// The last guess, if it did not win. It may have got no hint.
    pub last_miss: Option<Guess>,
    /// Whether it was lost before the judge, who was not planning for a limit, had tried an end.
    pub was_cut_short: bool,
}

#[derive(Default)]
pub struct Run {
    /// The games that were asked for.
    pub planned: usize,
    pub greeting: String,
    pub has_chosen_level: bool,
    /// One for each game, with any that failed.
    pub games: Vec<Sighting>,
    /// Each way that a hint pointed.
    pub ways: BTreeSet<Ordering>,
    /// The number of guesses after which it ended its first game, if that was not won.
    pub limit: Option<usize>,
    /// The most guesses in any of its games.
    pub longest_game: usize,
    /// The checks that one of its games passed.
    pub checked: BTreeSet<Check>,
    /// Whether the judge lost track of a game that it had drawn out, as when a host offers help
    /// after ten misses. Such a run does not count.
    pub was_stalled_too_far: bool,
    pub failed: Option<FailedGame>,
    /// If it failed by a silence, the turns that came before.
    pub silence_after: Option<Vec<(Guess, Answer)>>,
}

impl Judged for Run {
    fn went_badly(&self) -> bool {
        self.failed.is_some() && !self.was_pushed_too_far() && !self.was_stalled_too_far
    }

    fn was_late(&self) -> bool {
        self.silence_after.is_some()
    }
}

impl Run {
    pub fn play(conditions: &Conditions, habits: &Habits, plan: &Plan) -> io::Result<Self> {
        let trial = conditions.trial;
        let talk = &mut Talk::start(conditions, habits, plan.number)?;
        let greeting = talk.open(|_| true)?;
        let mut run = Self {
            planned: plan.games,
            greeting: greeting.text.clone(),
            has_chosen_level: talk.has_chosen_level,
            ..Self::default()
        };
        let search = Search::new(plan.number, plan.lead.clone(), plan.limit, plan.stalls);
        let mut game = HostedGame::play(trial, talk, &search, greeting, 0)?;
        run.add(&game, &search, game.failed(talk)?);
        while run.failed.is_none()
            && run.games.len() < plan.games
            && plan.deadline.is_none_or(|deadline| Instant::now() < deadline)
            && let Some((typed, greeting)) = next_greeting(&game, talk)?
        {
            if !asks_for_first_guess(&game, &greeting) {
                // Unless it crashed, it only wants something else before another game.
                run.note_fault(&game, game.failed_in_replaying(typed, &greeting));
                return Ok(run);
            }
            let was_offered = !typed.is_empty();
            run.games.last_mut().into_iter().for_each(|last| last.ends_with_offer = was_offered);
            // A host that goes on unasked may never have left its game, so its old secret is tried.
            let lead = (game.is_won() && !was_offered).then(|| game.spans());
            let limit = plan.limit.max(run.limit);
            let search = Search::new(plan.number + run.games.len(), lead, limit, plan.stalls);
            game = HostedGame::play(trial, talk, &search, greeting, game.made_earlier + game.made)?;
            if game.turns.is_empty() && game.last.own_crash().is_none() {
                return Ok(run);
            }
            if search.lead.is_some() && game.was_won_at_once() {
                run.add(&game, &search, None);
                return Ok(run);
            }
            run.add(&game, &search, game.failed(talk)?);
        }
        if run.failed.is_none() && (game.is_won() || game.last.end == End::Waiting) {
            run.note_fault(&game, game.failed_in_leaving(talk)?);
        }
        Ok(run)
    }

    pub fn was_pushed_too_far(&self) -> bool {
        self.failed.is_some() && self.games.len() > SHORT_RUN
    }

    pub fn has_crashed(&self) -> bool {
        self.failed.as_ref().is_some_and(|game| matches!(game.fault, Fault::Crashed(_)))
    }

    fn add(&mut self, game: &HostedGame, search: &Search, failed: Option<FailedGame>) {
        let (secret, is_first) = (game.secret(), self.games.is_empty());
        self.games.push(Sighting {
            secret,
            spans: game.spans(),
            was_won_at_once: game.was_won_at_once(),
            is_won: game.is_won(),
            ends_with_offer: false,
            last_miss: game.last_guess.filter(|_| !game.is_won()),
            was_cut_short: secret.is_none() && (search.limit.is_none() || search.lead.is_some()),
        });
        let hints = Axis::all(game.trial, &game.turns).into_iter().flat_map(|axis| axis.hints);
        self.ways.extend(hints.map(|(_, way)| way).filter(|way| way.is_ne()));
        self.longest_game = self.longest_game.max(game.made);
        match failed.as_ref().map(|failed| &failed.fault) {
            None => self.note_checks(game, is_first),
            Some(Fault::Unclear(
                Confusion::NoHint { .. } | Confusion::NoEnding | Confusion::Question(_),
            )) => self.was_stalled_too_far = search.win_at.is_some(),
            Some(_) => {}
        }
        self.note_fault(game, failed);
    }

    /// Takes in what a game without a fault has proved.
    fn note_checks(&mut self, game: &HostedGame, is_first: bool) {
        if is_first && !game.is_won() {
            self.limit = Some(game.limit_met());
        }
        let checks = [
            // A hint is known to be true only once the secret has come out.
            (Check::Hints, game.secret().is_some() && game.turns.len() > 1),
            (Check::Count, game.has_count()),
            (Check::LastGuess, game.is_won() && game.is_at_limit()),
        ];
        self.checked
            .extend(checks.into_iter().filter_map(|(check, is_made)| is_made.then_some(check)));
    }

    fn note_fault(&mut self, game: &HostedGame, failed: Option<FailedGame>) {
        if let Some(failed) = &failed
            && (failed.fault.verdict() == Verdict::TimedOut || game.last.end == End::Silence)
        {
            self.silence_after = Some(game.turns.iter().map(|it| (it.guess, it.answer)).collect());
        }
        self.failed = failed;
    }
}

/// Takes up any offer of another game. It returns the word that was typed, which is empty if the
/// host went on unasked, and what the host says before that game.
fn next_greeting(game: &HostedGame, talk: &mut Talk) -> io::Result<Option<(&'static str, Reply)>> {
    let Reply { text, end: End::Waiting } = &game.last else { return Ok(None) };
    if let Some(offer) = words::offer(text, true) {
        return talk.accept(offer.yes, words::consent(text)).map(Some);
    }
    let goes_on = game.has_usual_prompt(text)
        && words::is_prompt(text)
        && words::asks_for_guess(last_line(text));
    Ok(goes_on.then(|| ("", Reply { text: last_line(text).into(), end: End::Waiting })))
}

fn asks_for_first_guess(earlier: &HostedGame, Reply { text, end }: &Reply) -> bool {
    let asks =
        text.trim().is_empty() || earlier.has_usual_prompt(text) || words::asks_for_guess(text);
    *end == End::Waiting && asks && !words::offers_game(text) && words::question(text).is_none()
}
