//! One run of a host: a game, any more that it offers, and its exit.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::io;
use std::time::Instant;

use super::faults::FailedGame;
use super::game::HostedGame;
use super::search::{Axis, Search, Spans};
use crate::judge::fault::Fault;
use crate::judge::schedule::{Conditions, Judged};
use crate::judge::talk::words::{self, last_line};
use crate::judge::talk::{Cue, End, Habits, Reply, Talk};
use crate::judge::verdict::Verdict;
use crate::play::{Answer, Guess};

/// A person may well play this many games at a sitting. A fault in a longer run does not count,
/// since a right program may not be built for hundreds.
pub const SHORT_RUN: usize = 2;

/// What one run is to do.
pub struct Plan {
    pub number: usize,
    /// The most games to play in it.
    pub games: usize,
    /// Where the secret would be if it were that of the earlier runs.
    pub lead: Option<Spans>,
    /// No game is begun after this, other than the first.
    pub deadline: Option<Instant>,
}

/// What one game showed of its secret.
pub struct Sighting {
    pub secret: Option<Guess>,
    pub spans: Spans,
    pub was_won_at_once: bool,
}

#[derive(Default)]
pub struct Run {
    /// The games that were asked for.
    pub planned: usize,
    pub greeting: String,
    pub has_chosen_level: bool,
    /// One for each game, with any that failed.
    pub games: Vec<Sighting>,
    /// Whether it asked before it began another game.
    pub offers_games: bool,
    /// Each way that a hint pointed.
    pub ways: BTreeSet<Ordering>,
    /// The guesses after which it ended a game that was not won.
    pub limit: Option<usize>,
    pub failed: Option<FailedGame>,
    /// If it failed by a silence, the turns that came before.
    pub silence_after: Option<Vec<(Guess, Answer)>>,
}

impl Judged for Run {
    fn went_badly(&self) -> bool {
        self.failed.is_some() && !self.was_pushed_too_far()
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
        let search = Search { variant: plan.number, lead: plan.lead.clone() };
        let mut game = HostedGame::play(trial, talk, &search, greeting, 0)?;
        run.add(&game, game.failed(talk)?);
        while run.failed.is_none()
            && run.games.len() < plan.games
            && plan.deadline.is_none_or(|deadline| Instant::now() < deadline)
            && let Some(greeting) = next_greeting(&game, talk)?
        {
            // It may want something else before another game, which is no fault.
            if !asks_for_first_guess(&game, &greeting) {
                return Ok(run);
            }
            run.offers_games = words::offer(&game.last.text, true).is_some();
            // One that goes on unasked may never have left its game, so its secret is tried first.
            let lead = (game.is_won() && !run.offers_games).then(|| game.spans());
            let search = Search { variant: plan.number + run.games.len(), lead };
            game = HostedGame::play(trial, talk, &search, greeting, game.made_earlier + game.made)?;
            if game.turns.is_empty() {
                return Ok(run);
            }
            if search.lead.is_some() && game.was_won_at_once() {
                run.add(&game, None);
                return Ok(run);
            }
            run.add(&game, game.failed(talk)?);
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

    fn add(&mut self, game: &HostedGame, failed: Option<FailedGame>) {
        let (secret, was_won_at_once) = (game.secret(), game.was_won_at_once());
        self.games.push(Sighting { secret, spans: game.spans(), was_won_at_once });
        let hints = Axis::all(game.trial, &game.turns).into_iter().flat_map(|axis| axis.hints);
        self.ways.extend(hints.map(|(_, way)| way).filter(|way| way.is_ne()));
        if failed.is_none() && !game.is_won() {
            self.limit = Some(game.guesses_answered());
        }
        self.note_fault(game, failed);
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

/// Takes up any offer of another game, and gives what the host says before that game.
fn next_greeting(game: &HostedGame, talk: &mut Talk) -> io::Result<Option<Reply>> {
    let Reply { text, end: End::Waiting } = &game.last else { return Ok(None) };
    if let Some(offer) = words::offer(text, true) {
        return talk.ask(offer.yes, Cue::NextGame, |_| false, |_| true).map(Some);
    }
    // Some go straight on to ask for a guess.
    let goes_on = game.has_usual_prompt(text)
        && words::is_prompt(text)
        && words::asks_for_guess(last_line(text));
    Ok(goes_on.then(|| Reply { text: last_line(text).into(), end: End::Waiting }))
}

fn asks_for_first_guess(earlier: &HostedGame, Reply { text, end }: &Reply) -> bool {
    let asks =
        text.trim().is_empty() || earlier.has_usual_prompt(text) || words::asks_for_guess(text);
    *end == End::Waiting && asks && !words::offers_game(text) && words::question(text).is_none()
}
