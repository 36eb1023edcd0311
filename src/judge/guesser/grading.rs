//! What the coach makes of a program's games.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::played::Played;
use super::secrets::replayed;
use super::tally::{OPENING, Opening};
use crate::coach::{Coach, Grade, Graded};
use crate::play::{Game, Guess, Settings};
use crate::text::ClueWord;

pub struct Par {
    pub secrets: u64,
    pub average: f64,
    /// Whether the average is proved, rather than that of a good strategy.
    pub exact: bool,
}

/// A guess that could have been better.
pub struct Slip {
    pub secret: Guess,
    /// The game, up to and with that guess.
    pub game: Game,
    pub graded: Graded<Guess>,
}

impl Slip {
    fn of(secret: Guess, before: &Game, guess: Guess, coach: &mut Coach) -> Self {
        let mut game = before.clone();
        game.play(guess).expect("a guess that was legal once still is");
        let mut review = before.open_review(coach);
        let answer = game.answer(before.guess_count());
        before.grade_by_screen(coach, &mut review, guess, answer).expect("the guess was played");
        let graded = review.turns[0];
        Self { secret, game, graded }
    }

    /// Which guess it is, counted from 0.
    pub fn index(&self) -> usize {
        self.game.guess_count() - 1
    }

    /// The guesses that it adds, summed over the secrets that were possible.
    fn cost(&self) -> u64 {
        (self.graded.waste * self.graded.possible as f64).round() as u64
    }

    fn is_weak(&self) -> bool {
        self.graded.grade > Grade::Good
    }

    fn rank(&self) -> (bool, u64) {
        (self.is_weak(), self.cost())
    }
}

/// `game` has no guess made.
pub fn par(game: &Game, coach: &mut Coach) -> Par {
    let review = game.open_review(coach);
    Par { secrets: game.possible(), average: review.par, exact: review.exact }
}

/// The guess that wastes most at the first turn where any guess is weak. If no guess is weak, it is
/// the one that wastes most at any turn.
pub fn first_waste(settings: Settings, games: &[Opening], coach: &mut Coach) -> Option<Slip> {
    // A long game is the better example, since a short one may have been lucky despite the slip.
    let mut games: Vec<&Opening> = games.iter().collect();
    games.sort_by_key(|game| (Reverse(game.guesses.len()), game.place));
    let mut costliest: Option<Slip> = None;
    for index in 0..OPENING {
        games.retain(|game| index < game.guesses.len());
        // Games share their openings, and each is graded once.
        let mut graded = HashSet::new();
        for game in &games {
            let before = replayed(settings, game.secret, &game.guesses[..index]);
            let guess = game.guesses[index];
            if !graded.insert(format!("{}{guess}", history(&before))) {
                continue;
            }
            let slip = Slip::of(game.secret, &before, guess, coach);
            let is_costliest = costliest.as_ref().is_none_or(|other| slip.rank() > other.rank());
            if slip.graded.grade != Grade::Best && is_costliest {
                costliest = Some(slip);
            }
        }
        if costliest.as_ref().is_some_and(Slip::is_weak) {
            break;
        }
    }
    costliest
}

/// The misses of a game as text, for telling whether two games have had the same ones.
fn history(game: &Game) -> String {
    let miss =
        |index| Some(format!("{} {};", game.guess(index), game.answer(index).clue()?.word()));
    (0..game.guess_count()).filter_map(miss).collect()
}

pub fn first_useless(settings: Settings, played: &Played, coach: &mut Coach) -> Option<Slip> {
    let index = played.first_useless?;
    let before = replayed(settings, played.secret, &played.guesses[..index]);
    Some(Slip::of(played.secret, &before, played.guesses[index], coach))
}

/// The first weak guess or, failing that, the first that was not best.
pub fn first_weak(settings: Settings, played: &Played, coach: &mut Coach) -> Option<Slip> {
    let mut game = replayed(settings, played.secret, &[]);
    let mut slight = None;
    for &guess in played.guesses.iter().take(OPENING) {
        let slip = Slip::of(played.secret, &game, guess, coach);
        game = slip.game.clone();
        match slip.graded.grade {
            Grade::Best => {}
            Grade::Good => slight = slight.or(Some(slip)),
            _ => return Some(slip),
        }
    }
    slight
}
