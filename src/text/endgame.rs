//! What an endgame asks, how it ended, and what a lost one teaches.

use super::words::{GUESS, Noun, listed};
use super::{HintWord, STEP};
use crate::games::Outcome;
use crate::play::endgame::{Lesson, Level, heat_board};
use crate::play::{Game, Guess, Hint, Round, Run};

pub const LIFE: Noun = Noun("life", "lives");

/// Why an endgame cannot be won by luck.
pub const NO_LUCK: &str = "You always get the worst true answer, so only a sure plan wins.";

/// What a tip costs.
pub const GIVEN_UP: &str = "This endgame is now given up.";

/// What line mode says before the first prompt.
pub fn introduction(round: &Round) -> String {
    let board = match &round.game {
        Game::Grid(_, deal) => format!("a {0}x{0} grid", deal.rules().side()),
        _ => format!("the {0}x{0} board, with no compass", heat_board().size().max()),
    };
    let level = round.settings.level_number().unwrap_or_default();
    let goal = goal(&round.game.rewound(0));
    let rule = if round.is_given_up() { GIVEN_UP } else { NO_LUCK };
    format!("Endgame, level {level}, on {board}. {goal}. {rule}\n{}", hints(&round.game))
}

/// What is asked, for a player who has never seen an endgame.
pub fn goal(game: &Game) -> String {
    let guesses = GUESS.count(game.tries().unwrap_or(0).into());
    match game {
        Game::Grid(_, deal) => format!("Find {} in {guesses}", deal.targets()[0]),
        _ => format!("Find the point in {guesses}"),
    }
}

/// What a miss is told on this board.
pub fn hints(game: &Game) -> &'static str {
    match game {
        Game::Grid(..) => {
            "Guess any hidden cell, possible or not. A miss tells you the steps to the target: rows \
             apart plus columns apart. The lives in the prompt are your guesses."
        }
        _ => "Guess any point. A miss is hot if it is next to it, warm within 5, or else cold.",
    }
}

/// What a level is like, in a few words.
pub fn blurb(level: Level) -> &'static str {
    [
        "5x5 grid, 2 guesses",
        "7x7 grid, 2 guesses",
        "Hot and Cold, 3 guesses",
        "3 guesses, few ways to win",
        "Hot and Cold, 4 guesses",
        "4 guesses, and no easy rule",
    ][usize::from(level.number()) - 1]
}

/// Why `key` keeps the win sure in `game`.
pub fn why_key(game: &Game, key: Guess) -> String {
    let worst = key.noun().count(game.split(key).map_or(0, |split| split.worst()));
    match game.tries().unwrap_or(0) {
        0 | 1 => format!("{key} was the only {} left.", key.noun().0),
        2 => format!("After {key}, every answer leaves just one {}.", key.noun().0),
        3 => format!(
            "After {key}, at most {worst} are left, and some guess gives each a different answer."
        ),
        tries => format!(
            "After {key}, at most {worst} are left, and {} more guesses can tell them apart.",
            tries - 1
        ),
    }
}

/// What a solver has done, given how many `keys` there were.
pub fn credit(keys: usize) -> String {
    match keys {
        1 => "Just one first guess was sure to win, and you found it.".into(),
        _ => format!("{keys} first guesses were sure to win, and you found one."),
    }
}

/// Why `guess` is the tip.
pub fn tip(game: &Game, guess: Guess) -> String {
    if game.winning_guesses().contains(&guess) {
        format!("{guess} keeps the win sure.")
    } else {
        format!("{guess} is as good as any: the sure win has already slipped.")
    }
}

/// How an endgame ended. Programs read its first words.
pub fn verdict(round: &Round) -> String {
    let guesses = GUESS.count(round.game.guess_count() as u64);
    match (round.outcome(), round.game.outcome()) {
        (Outcome::Won, _) => format!("Solved in {guesses}!"),
        (_, Outcome::Won) => "It got away: asking for a winning guess gave it up.".into(),
        _ => "It got away.".into(),
    }
}

/// Where a run stands.
pub fn standing(run: Run) -> String {
    match run.lives {
        0 => format!("The run is over: {} solved.", run.solved),
        lives => format!("Run: {} solved, {} left.", run.solved, LIFE.count(lives.into())),
    }
}

impl Lesson {
    /// The guess that slipped, and the answer that refuted it.
    pub fn slip_sentence(&self, game: &Game) -> String {
        let hint = game.answer(self.slip).hint().map(|hint| match hint {
            Hint::Steps(steps) => STEP.count(steps.into()),
            other => other.word(),
        });
        let guess = game.guess(self.slip);
        format!(
            "It slipped at guess {}: {guess} got \"{}\".",
            self.slip + 1,
            hint.unwrap_or_default()
        )
    }

    /// Why that answer was the end of it.
    pub fn trouble_sentence(&self, game: &Game) -> String {
        let left = game.guess(self.slip).noun().count(self.left.len() as u64);
        match game.rewound(self.slip + 1).tries().unwrap_or(0) {
            0 => format!("Only {} could be right.", listed(&self.left, "or")),
            1 => format!("That left {left}, and only 1 guess."),
            2 => format!("That left {left}, and no guess gives each a different answer."),
            tries => format!("That left {left}, and {tries} guesses cannot tell them all apart."),
        }
    }

    pub fn keys_sentence(&self) -> String {
        format!("You could have won for sure with {}.", listed(&self.keys, "or"))
    }
}
