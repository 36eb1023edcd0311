//! Fixes for the search itself.

use super::case::{BY_ONE, Case, already, halving};
use crate::games::Refusal;
use crate::games::hilo::{Bounds, MOST_ATTEMPTS};
use crate::judge::fault::Fault;
use crate::judge::guesser::Slip;
use crate::judge::program::Idiom;
use crate::judge::program::Language::{C, Cpp, Java, JavaScript, Python, Rust};
use crate::judge::report::flags;
use crate::judge::report::guesser::exchange::still_possible;
use crate::judge::trial::Trial;
use crate::play::{Game, Guess};

const BOARD: &str = "Both x and y start at 1, and go up to the board's side, which is in the \
    environment as ZEROIN_MAX.";
const GRID: &str = "Rows start at A, and columns at 1. The grid's side is in the environment, as \
    ZEROIN_SIZE.";
const WRONG_WAY: &str = "It went the wrong way. The answer says where the secret is: north is a \
    greater y, and east a greater x. A guess is x first, then y.";

const WIDE_NUMBER: Idiom = &[(C, "long long"), (Java, "long"), (Cpp, "long long"), (Rust, "i64")];

impl Case<'_> {
    pub(super) fn for_search(&self) -> Vec<String> {
        let mut fixes = match (self.fault, self.useless) {
            (_, Some(useless)) => self.for_useless(useless),
            (Fault::Illegal { refusal, .. }, None) => self.for_off_board(refusal),
            (Fault::GaveUp, None) => self.for_giving_up(),
            _ if self.has_slip => self.for_slow_search(),
            _ => {
                let more = flags::these_attempts(self.trial, "auto");
                vec![format!("Every guess was a best one: the attempts are too few. Give {more}.")]
            }
        };
        if let Game::HiLo(hunt) = self.game {
            fixes.splice(..0, Self::narrower_range(hunt.transcript()));
        }
        if self.may_have_overflowed() {
            let fix = "Here `low + high` does not fit in a 32-bit int. Use a wider type";
            fixes.insert(0, self.coded(fix, WIDE_NUMBER));
        }
        fixes
    }

    fn for_slow_search(&self) -> Vec<String> {
        if !self.trial.is_hilo() {
            return vec![strategy(self.game).into()];
        }
        let mut fixes = vec![halving(self.trial)];
        // Only as many attempts as there are secrets are sure to be enough.
        let enough = self.trial.blank_game().possible();
        if enough <= MOST_ATTEMPTS.cast_unsigned() {
            let enough = flags::these_attempts(self.trial, enough);
            fixes.push(format!("If a slower search is allowed, give {enough}."));
        }
        fixes
    }

    fn for_useless(&self, slip: &Slip) -> Vec<String> {
        let guess = slip.graded.guess;
        match (&before(slip), guess) {
            (Game::HiLo(hunt), Guess::Number(guess)) => {
                self.for_useless_number(hunt.transcript(), guess)
            }
            (Game::Compass(_), _) if is_repeat(slip) => {
                let stuck = format!(
                    "It guessed {guess} again. A bound is not moving past the guess. After \
                     \"east\", set `low_x = x + 1`; after \"west\", `high_x = x - 1`; and \
                     likewise for y."
                );
                let whole_line = "Read the whole line: an answer can be three words.";
                vec![stuck, already(if slip.index() == 1 { whole_line } else { BOARD })]
            }
            (Game::Compass(_), _) => vec![WRONG_WAY.into()],
            _ if is_repeat(slip) => {
                vec![format!("It guessed {guess} again. {}", strategy(&slip.game))]
            }
            _ => vec![strategy(&slip.game).into()],
        }
    }

    fn for_off_board(&self, refusal: &Refusal) -> Vec<String> {
        match (self.game, refusal) {
            (Game::HiLo(hunt), &Refusal::OutOfRange { value, .. }) => {
                self.for_out_of_range(hunt.transcript(), value)
            }
            (Game::Grid(..), _) => vec![GRID.into()],
            _ => vec![BOARD.into()],
        }
    }

    fn for_giving_up(&self) -> Vec<String> {
        if self.game.guess_count() == 0 {
            return vec!["The program speaks first: print a guess on standard output.".into()];
        }
        let left = still_possible(self.game);
        let keep_going = format!("Keep guessing until a guess is correct. Still possible: {left}.");
        match self.game {
            Game::HiLo(hunt) if self.game.possible() == 1 => {
                self.for_last_number(hunt.transcript())
            }
            Game::HiLo(_) if self.game.guess_count() == 1 => {
                vec![keep_going, already(&self.exact_word())]
            }
            Game::HiLo(_) if self.game.possible() == 2 => vec![keep_going, BY_ONE.into()],
            _ => vec![keep_going],
        }
    }

    /// Whether its guesses went wrong at a point where `low + high` overflows 32 bits.
    fn may_have_overflowed(&self) -> bool {
        if matches!(self.trial.language, Some(Python | JavaScript)) {
            return false;
        }
        let before = match (self.useless, self.fault) {
            (Some(slip), _) if !is_repeat(slip) => &before(slip),
            (None, fault) if fault.is_off_board() => self.game,
            (None, Fault::GaveUp) if self.game.guess_count() == 0 => self.game,
            _ => return false,
        };
        let Game::HiLo(hunt) = before else { return false };
        let Bounds { low, high, .. } = *hunt.transcript().position();
        [low, high, low + high].into_iter().any(|number| i32::try_from(number).is_err())
    }
}

/// The fix for a program that finds every secret, though it made this `slip`.
pub fn for_waste(trial: &Trial, slip: &Slip) -> String {
    let Game::HiLo(hunt) = before(slip) else { return strategy(&slip.game).into() };
    let middle = hunt.transcript().position().midpoint();
    match slip.graded.guess {
        // It halves already, between bounds that are a little too wide.
        Guess::Number(guess) if guess.abs_diff(middle) <= 1 && slip.index() > 0 => {
            format!("{BY_ONE} Start the bounds at the ends of the range.")
        }
        _ => halving(trial),
    }
}

/// How to choose a guess in this game.
pub fn strategy(game: &Game) -> &'static str {
    match game {
        Game::HiLo(_) => "Guess the middle of what is still possible.",
        Game::Compass(_) => {
            "Keep a list of the points that fit every answer, by temperature as well as by \
             direction, and guess where the answers would split it most evenly."
        }
        Game::Heat(_) => {
            "Keep a list of the points that fit every answer, and guess where hot, warm and cold \
             would split it most evenly, even if that point is not on the list."
        }
        Game::Grid(..) => {
            "Keep a list of the cells that fit every answer, and guess where the answers would \
             split it into the smallest groups. A corner is a safe start. Steps are rows plus \
             columns, with no diagonals."
        }
    }
}

fn before(slip: &Slip) -> Game {
    slip.game.rewound(slip.index())
}

fn is_repeat(slip: &Slip) -> bool {
    before(slip).repeats(slip.graded.guess)
}
