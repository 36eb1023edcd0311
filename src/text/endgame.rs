//! What an endgame asks, how it ended, and what a lost one teaches.

use super::{HintWord, STEP};
use crate::games::Outcome;
use crate::games::words::{GUESS, Noun};
use crate::play::endgame::Lesson;
use crate::play::{Game, Guess, Round, Run};

pub const LIFE: Noun = Noun("life", "lives");

/// What is asked, for a player who has never seen an endgame.
pub fn task(game: &Game) -> String {
    let start = game.rewound(0);
    let guesses = GUESS.count(start.tries().unwrap_or(0).into());
    let noun = start.secrets().first().map_or("secret", |secret| secret.noun().0);
    format!(
        "Find the {noun} in {guesses}. Luck cannot help: you always get the worst true answer, \
         so only a guess that is sure will do."
    )
}

/// Why `guess` is the tip.
pub fn tip(game: &Game, guess: Guess) -> String {
    if game.keys().contains(&guess) {
        format!("{guess} is a key: after it, a win is still sure.")
    } else {
        format!("{guess} is as good as any: the sure win has already slipped.")
    }
}

/// How an endgame ended. Programs read its first words.
pub fn verdict(round: &Round) -> String {
    let guesses = GUESS.count(round.game.guess_count() as u64);
    match (round.outcome(), round.game.outcome()) {
        (Outcome::Won, _) => format!("Solved in {guesses}!"),
        (_, Outcome::Won) => "It got away: a tip gives an endgame up.".into(),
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

/// `A1, A2 and A3`, with this `last` word before the last.
pub fn listed(guesses: &[Guess], last: &str) -> String {
    let words: Vec<String> = guesses.iter().map(Guess::to_string).collect();
    match words.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => words.concat(),
    }
}

impl Lesson {
    /// The guess that slipped, and the answer that refuted it.
    pub fn slip_sentence(&self, game: &Game) -> String {
        let hint = match game {
            Game::Grid(hunt, _) => {
                hunt.transcript().turns()[self.slip].answer.hint().map(|n| STEP.count(n.into()))
            }
            Game::Heat(hunt) => {
                hunt.transcript().turns()[self.slip].answer.hint().map(HintWord::word)
            }
            Game::Compass(_) | Game::HiLo(_) => None,
        };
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
            0 => "That was your last guess, and it missed.".into(),
            1 => format!("That left {left}, and only 1 guess."),
            tries => format!("That left {left}, and {tries} guesses cannot tell them all apart."),
        }
    }

    pub fn keys_sentence(&self) -> String {
        format!("{} would have been sure to win.", listed(&self.keys, "or"))
    }
}
