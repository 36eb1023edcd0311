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
pub fn reply(round: &Round, shading: bool) -> Vec<String> {
    let game = &round.game;
    let last = game.guess_count() - 1;
    let mut answer = game.answer_sentence(last);
    if let Game::Grid(hunt, _) = game
        && shading
        && hunt.answer(last).hint().is_some()
    {
        answer += &format!(" {}", game.possible_sentence());
    }
    let ending = match round.is_over() {
        false => None,
        true if round.mode().is_puzzle() => Some(endgame_ending(round)),
        true => round.score_line(),
    };
    [answer].into_iter().chain(ending).collect()
}

/// What a person at an endgame is told after each guess, besides the game's own words.
pub fn endgame_guidance(round: &Round) -> Option<String> {
    match (round.outcome(), &round.game) {
        (Outcome::Lost, _) => {
            Some("Type retry for another try at it, which does not count.".into())
        }
        (Outcome::Unfinished, Game::Heat(_)) => round.game.standing(true),
        _ => None,
    }
}

fn endgame_ending(round: &Round) -> String {
    let game = &round.game;
    let mut sentences = vec![text::endgame::verdict(round)];
    if let Some(lesson) = game.lesson() {
        sentences.push(lesson.slip_sentence(game));
        sentences.push(lesson.trouble_sentence(game));
        if lesson.slip + 1 < game.guess_count() {
            sentences.push(format!("They were {}.", text::words::listed(&lesson.left, "and")));
            sentences.push(lesson.keys_sentence());
        }
    }
    sentences.extend(round.run().map(text::endgame::standing));
    sentences.join(" ")
}
