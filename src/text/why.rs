//! Why a position is won or lost, in the words that the lessons use.

use super::endgame::dot;
use super::words::{GUESS, Noun, listed};
use super::{ClueWord, STEP};
use crate::play::endgame::{Group, Obstacle, ObstacleKind};
use crate::play::{Clue, Game, Guess};

pub const WINNABLE: &str = "The right guess leaves only groups that can be finished.";

impl Clue {
    /// The clue as a sentence has it: `warm`, `2 steps`.
    pub fn phrase(self) -> String {
        match self {
            Self::Steps(steps) => STEP.count(steps.into()),
            other => other.word(),
        }
    }
}

impl ObstacleKind {
    /// The reason in a word or two, to stand beside a group.
    pub fn label(self) -> &'static str {
        match self {
            Self::FiveOrMore | Self::LastGuess => "too many",
            Self::Huddle => "a huddle",
            Self::BadThree => "a bad three",
            Self::BadFour => "a bad four",
            Self::NoGuess => "no guess left",
            Self::EveryGuessFails => "no way to win",
        }
    }

    /// Names the dots that cannot be finished, to follow the word "leaves": `5 or more dots`.
    fn dots(self) -> &'static str {
        match self {
            Self::FiveOrMore => "5 or more dots",
            Self::LastGuess => "too many for one guess",
            other => other.label(),
        }
    }
}

/// `8 dots, 3 guesses`.
pub fn task(game: &Game) -> String {
    let guesses = GUESS.count(game.guesses_left().into());
    let noun = if matches!(game, Game::Grid(..)) { Noun("cell", "cells") } else { dot(game) };
    format!("{}, {guesses}", noun.count(game.possible()))
}

/// Why the `obstacle` of `game` cannot be got past.
pub fn explanation(game: &Game, obstacle: &Obstacle) -> String {
    let dots = dot(game).count(game.possible());
    match obstacle.kind {
        ObstacleKind::FiveOrMore => {
            format!(
                "Two guesses cannot finish {dots}: a guess can only be right, hot, warm or cold."
            )
        }
        ObstacleKind::Huddle => {
            "Two guesses cannot finish three dots in a huddle: whatever you guess, two of them \
             answer alike."
                .into()
        }
        ObstacleKind::BadThree => {
            "Two guesses cannot finish a bad three: no guess has one hot, one warm and one cold."
                .into()
        }
        ObstacleKind::BadFour => {
            "Two guesses cannot finish this four: no dot has the others hot, warm and cold.".into()
        }
        ObstacleKind::LastGuess => format!("One guess cannot cover {dots}."),
        ObstacleKind::NoGuess => "No guess is left.".into(),
        ObstacleKind::EveryGuessFails => census(game),
    }
}

/// How many guesses fail for each reason.
fn census(game: &Game) -> String {
    let failures = game.failures();
    let total: usize = failures.values().map(Vec::len).sum();
    let part = |(reason, guesses): (&ObstacleKind, &Vec<Guess>)| match guesses.len() {
        count if count == total => format!("each can leave {}", reason.dots()),
        1 => format!("1 leaves {}", reason.dots()),
        count => format!("{count} leave {}", reason.dots()),
    };
    format!("All {total} guesses fail: {}.", listed(failures.iter().map(part), "and"))
}

/// Why `guess` wins in `game`, with the lesson that it is a case of.
pub fn win(game: &Game, guess: Guess) -> String {
    let most_left = |guess: Guess| game.split(guess).map(|split| split.worst());
    let evenest = game.legal_guesses().into_iter().filter_map(most_left).min();
    let surprise = match game.guesses_left() {
        0..=2 => "",
        _ if most_left(guess) > evenest => " It is not the evenest split: shape counts, not size.",
        _ if !game.allows(guess) => " A winning guess need not be on a dot.",
        _ => "",
    };
    match game.guesses_left() {
        0 | 1 => format!("{guess} is the only {} left.", dot(game).0),
        2 => format!("{guess} wins: no answer leaves more than one {}.", dot(game).0),
        _ => format!("{guess} wins: every group can be finished.{surprise}"),
    }
}

/// The guess that threw the win away in `game`, and what its answer left.
pub fn slip(game: &Game, index: usize) -> String {
    let after = game.rewound(index + 1);
    let clue = game.answer(index).clue().map(Clue::phrase).unwrap_or_default();
    let dots = dot(game).count(after.possible());
    let trouble = match after.guesses_left() {
        0 => "no guess to find it".into(),
        guesses => format!("{} cannot finish them", GUESS.count(guesses.into())),
    };
    format!(
        "Guess {}, {}, was {clue}. That left {dots}, and {trouble}.",
        index + 1,
        game.guess(index)
    )
}

/// Why `guess` fails in `game`, if it does.
pub fn failure(game: &Game, guess: Guess) -> Option<String> {
    let Group { clue, game: left } = game.refutation(guess)?;
    let dots = dot(game).count(left.possible());
    let trouble = match left.obstacle()?.kind {
        ObstacleKind::NoGuess => "and no guess".into(),
        ObstacleKind::LastGuess => "for one guess".into(),
        ObstacleKind::FiveOrMore => "too many for two guesses".into(),
        ObstacleKind::EveryGuessFails if left.is_packed() && left.guesses_left() == 3 => {
            "too packed for three guesses".into()
        }
        ObstacleKind::EveryGuessFails => {
            format!("which {} cannot finish", GUESS.count(left.guesses_left().into()))
        }
        ObstacleKind::Huddle if left.possible() > 3 => "three in a huddle".into(),
        ObstacleKind::Huddle => "in a huddle".into(),
        ObstacleKind::BadThree if left.possible() > 3 => "with a bad three".into(),
        ObstacleKind::BadThree => "a bad three".into(),
        ObstacleKind::BadFour => "a bad four".into(),
    };
    Some(format!("{guess} fails: {} leaves {dots}, {trouble}.", clue.phrase()))
}
