//! One run of a host: a game, perhaps a second, and its exit.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::io;
use std::ops::RangeInclusive;

use super::failure::Failure;
use super::game::HostedGame;
use super::search::Axis;
use crate::judge::schedule::{Judged, Try};
use crate::judge::talk::{Cue, End, Reply, Talk};
use crate::judge::verdict::Verdict;
use crate::judge::words::{self, Ending, last_line};
use crate::play::{Answer, Guess};

const RAN_ON: &str =
    "It asked for more guesses after the win. Leave the loop once the secret is found.";

#[derive(Default)]
pub struct Run {
    pub greeting: String,
    /// The secret of the first game, if it came out.
    pub secret: Option<Guess>,
    /// Whether the first guess of the first game was called right.
    pub was_won_at_once: bool,
    /// What the first game's hints left of the number, or of x and of y.
    pub spans: Vec<RangeInclusive<i64>>,
    /// Each way that the first game's hints pointed.
    pub ways: BTreeSet<Ordering>,
    pub second_secret: Option<Guess>,
    /// The guesses after which it ended a game that was not won.
    pub limit: Option<usize>,
    pub failure: Option<Failure>,
    /// If it failed by a silence, the turns that came before.
    pub silence_after: Option<Vec<(Guess, Answer)>>,
}

impl Judged for Run {
    fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    fn was_late(&self) -> bool {
        self.silence_after.is_some()
    }
}

impl Run {
    /// Plays game number `number`. If it `may_replay`, it takes up an offer of another.
    pub fn play(this_try: &Try, number: usize, may_replay: bool) -> io::Result<Self> {
        let trial = this_try.trial;
        let talk = &mut Talk::start(this_try)?;
        let greeting = talk.open(|_| true)?;
        let mut game = HostedGame::play(trial, talk, number, greeting)?;
        let axes = Axis::all(trial, &game.turns);
        let ways = axes.iter().flat_map(|axis| &axis.hints).map(|&(_, way)| way);
        let mut run = Self {
            greeting: game.greeting.clone(),
            secret: game.secret(),
            was_won_at_once: game.made == 1 && game.heard.ending == Some(Ending::Won),
            spans: axes.iter().map(Axis::span).collect(),
            ways: ways.filter(|way| way.is_ne()).collect(),
            ..Self::default()
        };
        run.note(&game, game.failure(talk)?);
        if !run.has_failed()
            && may_replay
            && let Some(greeting) = next_greeting(&game, talk)?
        {
            // It may want something else before a second game, which is no fault.
            if !asks_for_first_guess(&game, &greeting) {
                return Ok(run);
            }
            let made_earlier = game.made;
            let was_offered = words::offer(&game.last.text, true).is_some();
            game =
                HostedGame { made_earlier, ..HostedGame::play(trial, talk, number + 1, greeting)? };
            if game.turns.is_empty() {
                return Ok(run);
            }
            run.second_secret = game.secret();
            run.note(&game, game.failure(talk)?);
            if let Some(failure) = &mut run.failure
                && !was_offered
                && run.secret == run.second_secret
            {
                failure.advice = vec![RAN_ON.into()];
            }
        }
        if !run.has_failed()
            && (game.heard.ending == Some(Ending::Won) || game.last.end == End::Waiting)
        {
            run.note(&game, game.failure_in_leaving(talk)?);
        }
        Ok(run)
    }

    fn note(&mut self, game: &HostedGame, failure: Option<Failure>) {
        match &failure {
            Some(failure)
                if failure.verdict == Verdict::TimedOut || game.last.end == End::Silence =>
            {
                self.silence_after =
                    Some(game.turns.iter().map(|it| (it.guess, it.answer)).collect());
            }
            None if game.heard.ending != Some(Ending::Won) => {
                self.limit = Some(game.guesses_answered())
            }
            _ => {}
        }
        self.failure = failure;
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
