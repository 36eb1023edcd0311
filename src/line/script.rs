//! What line mode says as a game goes on. Programs read these words, so they never change.

use crate::games::Outcome;
use crate::play::{AnyHunt, Game, Round};
use crate::text;

/// What is said before the first prompt.
pub fn opening(round: &Round, is_first: bool) -> Vec<String> {
    round.introduction(is_first).into_iter().chain(round.settings.warning()).collect()
}

/// Whether a game opens with something already on its board.
pub fn needs_recap(round: &Round) -> bool {
    round.game.guess_count() > 0 || round.mode().is_puzzle() || !round.counts()
}

/// What is said after the latest guess. With `shading`, the grid lists what is possible.
pub fn reply(round: &Round, shading: bool, is_piped: bool) -> Vec<String> {
    let game = &round.game;
    let last = game.guess_count() - 1;
    let mut answer = game.answer_sentence(last);
    if let Game::Grid(hunt, _) = game
        && shading
        && hunt.answer(last).clue().is_some()
    {
        answer += &format!(" {}", game.possible_sentence());
    }
    let ending = match round.is_over() {
        false => None,
        true if round.mode().is_puzzle() => Some(endgame_ending(round, is_piped)),
        true => round.score_line(),
    };
    [answer].into_iter().chain(ending).collect()
}

/// What a person at an endgame is told after each guess, besides the game's own words.
pub fn endgame_guidance(round: &Round) -> Option<String> {
    match (round.outcome(), &round.game) {
        (Outcome::Lost, _) if round.has_sequel() && round.lesson().is_some() => {
            Some("Here it is again. Type why to see what went wrong.".into())
        }
        (Outcome::Lost, _) => Some(
            "Type retry for another try at it, which does not count, or why to see what went wrong."
                .into(),
        ),
        (Outcome::Unfinished, Game::Heat(_)) => round.game.standing(true),
        _ => None,
    }
}

/// A person is offered another try before any winning guess is named. A pipe has no retry.
fn endgame_ending(round: &Round, is_piped: bool) -> String {
    let game = &round.game;
    let mut sentences = vec![text::endgame::verdict(round)];
    if let Some(slip) = game.slip() {
        sentences.extend(text::endgame::slip_sentences(game, slip));
        if is_piped && round.lesson().is_none() && slip + 1 < game.guess_count() {
            sentences.push(text::endgame::missed_wins(game, slip));
        }
    }
    sentences.extend(text::endgame::series_progress(round));
    sentences.join(" ")
}
