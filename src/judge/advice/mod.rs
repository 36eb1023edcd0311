//! What to do about a fault, in words for a beginner.
//!
//! Code in a fix goes between backquotes, which keep it on one line.

mod bounds;

use std::process::ExitStatus;

use crate::games::hilo::Bounds;
use crate::games::{Outcome, Refusal};
use crate::judge::exchange::still_possible;
use crate::judge::grading::Slip;
use crate::judge::process::Errors;
use crate::judge::referee::{Fault, Silence};
use crate::play::{Game, Guess};
use bounds::{for_out_of_range, for_useless_number, narrower_range, unreached_end};

const FLUSH: &str = "Flush after each guess: `print(guess, flush=True)` in Python, fflush(stdout) \
    in C, endl in C++, System.out.flush() in Java.";
const ONLY_GUESSES: &str = "Send prompts and debugging lines to standard error: \
    `print(..., file=sys.stderr)` in Python, `fprintf(stderr, ...)` in C.";
const BARE_INPUT: &str = "In Python, input(\"...\") prints its prompt too. Write input() alone.";
const NEWLINE: &str = "End each guess with a newline, then flush.";
const ENDLESS: &str = "Look for a loop that never ends. If it is only slow, raise --timeout.";
const EXIT: &str = "Exit as soon as the answer is \"correct\": break out of the loop, or return.";
const DIVISION: &str = "Use whole-number division: `(low + high) // 2` in Python, Math.floor in \
    JavaScript, and int or long in place of double in C and Java.";
const EXACT_WORD: &str = "Check how the answer is compared. It is in small letters. Strip the \
    newline that readline() and fgets keep. Use strcmp in C and equals in Java, not ==.";
const BOUND: &str = "A bound is not moving past the guess.";
const BOARD: &str = "Both x and y start at 1, and go up to the board's side, which is in the \
    environment as ZEROIN_MAX.";
const WIDE_NUMBERS: &str = "With numbers this big, `low + high` does not fit in a 32-bit int. Use \
    `long long` in C, or long in Java.";

/// A failed game, with all that bears on why it failed.
pub struct Case<'a> {
    pub fault: &'a Fault,
    /// As it stood at the fault.
    pub game: &'a Game,
    pub errors: &'a Errors,
    /// The first guess that only a bug would make.
    pub useless: Option<&'a Slip>,
    /// Whether any guess was less than best.
    pub has_slip: bool,
    /// Whether other secrets were tried, and all of them found.
    pub is_only_failure: bool,
}

impl Case<'_> {
    /// What to try, with the likeliest first.
    pub fn fixes(&self) -> Vec<String> {
        let mut fixes = match (self.fault, self.useless) {
            (Fault::Illegal { line, refusal }, _) if !self.fault.is_off_board() => {
                self.for_unreadable(line, refusal)
            }
            (Fault::Overlong(_), _) => vec![NEWLINE.into(), ONLY_GUESSES.into()],
            (Fault::Crashed(status), _) => vec![self.for_crash(*status)],
            (Fault::NoGuess(silence), _) => self.for_silence(silence),
            (Fault::NoExit(_), _) => vec![EXIT.into(), already(EXACT_WORD)],
            (_, Some(useless)) => for_useless(useless),
            (Fault::Illegal { refusal, .. }, None) => self.for_off_board(refusal),
            (Fault::GaveUp, None) => self.for_giving_up(),
            (Fault::OutOfGuesses, None) if self.has_slip => vec![strategy(self.game).into()],
            (Fault::OutOfGuesses, None) => vec![
                "Every guess was a best one: the attempts are too few. Add `--attempts auto`."
                    .into(),
            ],
        };
        if let Game::HiLo(hunt) = self.game
            && self.fault.is_in_search()
        {
            fixes.splice(..0, narrower_range(hunt.transcript()));
        }
        if self.may_have_overflowed() {
            fixes.insert(0, WIDE_NUMBERS.into());
        }
        fixes
    }

    fn for_unreadable(&self, line: &str, refusal: &Refusal) -> Vec<String> {
        if let Refusal::Showing { cell, .. } = refusal {
            return vec![format!("{cell} has already missed. {}", strategy(self.game))];
        }
        if has_fraction(line) {
            return vec![DIVISION.into()];
        }
        let example = match self.game {
            Game::HiLo(_) => "one whole number, like 50",
            Game::Grid(..) => "a row letter and a column number, like B3",
            Game::Compass(_) | Game::Heat(_) => "x and then y on one line, like `5 7`",
        };
        let mut fixes = vec![format!("Print only the guess: {example}. {ONLY_GUESSES}")];
        // The prompt of an `input` runs into the guess that follows it.
        if self.game.guess_count() > 0 {
            fixes.push(BARE_INPUT.into());
        }
        fixes
    }

    fn for_off_board(&self, refusal: &Refusal) -> Vec<String> {
        match (self.game, refusal) {
            (Game::HiLo(hunt), &Refusal::OutOfRange { value, .. }) => {
                for_out_of_range(hunt.transcript(), value)
            }
            (Game::Grid(..), _) => vec![
                "Rows start at A, and columns at 1. The grid's side is in the environment, as \
                 ZEROIN_SIZE."
                    .into(),
            ],
            _ => vec![BOARD.into()],
        }
    }

    fn for_giving_up(&self) -> Vec<String> {
        if self.game.guess_count() == 0 {
            return vec!["The program speaks first: print a guess on standard output.".into()];
        }
        let keep_going = format!(
            "Keep guessing until the answer is \"correct\". Still possible: {}.",
            still_possible(self.game)
        );
        let Game::HiLo(hunt) = self.game else { return vec![keep_going] };
        let by_one =
            "Move a bound just one past the guess: `low = guess + 1`, or `high = guess - 1`.";
        if self.game.possible() > 1 {
            return vec![keep_going, by_one.into()];
        }
        let last = "When low equals high, one number is still to be guessed. Loop until \
            \"correct\", or while `low <= high`, but not while `low < high`.";
        match unreached_end(hunt.transcript()) {
            Some(end) if self.is_only_failure => vec![end, last.into()],
            end => [last.into(), by_one.into()].into_iter().chain(end).collect(),
        }
    }

    fn for_crash(&self, status: ExitStatus) -> String {
        let cause = status.to_string();
        let has_errors = !self.errors.is_empty();
        let fix = if cause.contains("SIGSEGV") || cause.contains("SIGBUS") {
            "It used memory that is not its own. Look for an index out of range, a null pointer, \
             endless recursion, or a missing & in scanf."
        } else if cause.contains("SIGFPE") {
            "Look for a division by zero."
        } else if self.game.outcome() == Outcome::Won && !has_errors {
            "After \"correct\", exit with code 0: `return 0` from main."
        } else if has_errors {
            "Read its last lines of standard error, above: they should say what broke, and where."
        } else {
            "It wrote nothing to standard error. Print its variables there, and replay the game."
        };
        fix.into()
    }

    fn for_silence(&self, silence: &Silence) -> Vec<String> {
        let order = if self.game.guess_count() == 0 {
            "The program speaks first: print a guess before reading anything."
        } else {
            "Read just one line after each guess."
        };
        match silence {
            Silence::Held(line) if self.game.read(line).is_ok() => vec![FLUSH.into(), order.into()],
            Silence::Held(_) => vec![FLUSH.into(), NEWLINE.into(), ONLY_GUESSES.into()],
            Silence::Unfinished(text) if self.game.read(text).is_ok() => vec![NEWLINE.into()],
            Silence::Unfinished(_) => vec![ONLY_GUESSES.into(), NEWLINE.into()],
            Silence::ClosedOutput => vec!["Keep standard output open until the game ends.".into()],
            Silence::Unexplained if self.errors.dropped > 0 => vec![ENDLESS.into(), FLUSH.into()],
            Silence::Unexplained => vec![FLUSH.into(), order.into(), ENDLESS.into()],
        }
    }

    /// Whether it went wild where the sum of the bounds needs more than 32 bits.
    fn may_have_overflowed(&self) -> bool {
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

/// How to choose a guess in this game.
pub fn strategy(game: &Game) -> &'static str {
    match game {
        Game::HiLo(_) => {
            "Guess the middle of what is still possible (`(low + high) // 2` in Python), so that each miss \
             rules out half. Then leave the guess out: `low = guess + 1`, or `high = guess - 1`."
        }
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

fn for_useless(slip: &Slip) -> Vec<String> {
    let guess = slip.graded.guess;
    match (&before(slip), guess) {
        (Game::HiLo(hunt), Guess::Number(guess)) => for_useless_number(hunt.transcript(), guess),
        (Game::Compass(_), _) if is_repeat(slip) => {
            let stuck = format!(
                "It guessed {guess} again. {BOUND} After \"east\", set `low_x = x + 1`; after \
                 \"west\", `high_x = x - 1`; and likewise for north and south."
            );
            let whole_line = "Read the whole line: an answer can be three words.";
            vec![stuck, already(if slip.index() == 1 { whole_line } else { BOARD })]
        }
        (Game::Compass(_), _) => vec![
            "It went the wrong way. The answer says where the secret is: north is a greater y, \
             and east a greater x. A guess is x first, then y."
                .into(),
        ],
        _ if is_repeat(slip) => vec![format!("It guessed {guess} again. {}", strategy(&slip.game))],
        _ => vec![strategy(&slip.game).into()],
    }
}

/// A second `fix`, for a program that the first does not fit.
fn already(fix: &str) -> String {
    format!("Does it do that already? {fix}")
}

fn before(slip: &Slip) -> Game {
    slip.game.rewound(slip.index())
}

fn is_repeat(slip: &Slip) -> bool {
    before(slip).repeats(slip.graded.guess)
}

/// Whether the line is a guess but for a decimal point, as in `50.5`, `(5.0, 7.0)` or `B2.5`.
fn has_fraction(line: &str) -> bool {
    let numbers = line.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(line);
    let mut words = numbers.split([' ', ',', '(', ')']).filter(|word| !word.is_empty());
    line.contains('.') && words.all(|word| word.parse::<f64>().is_ok())
}
