//! Fixes for the way that a program prints its guesses and reads its answers.

use super::case::Case;
use super::search::strategy;
use crate::games::Refusal;
use crate::judge::fault::Silence;
use crate::judge::guesser::told;
use crate::judge::program::Idiom;
use crate::judge::program::Language::{C, Cpp, Java, JavaScript, Python, Rust, Shell};
use crate::judge::report::command_line::command_lines;
use crate::judge::talk::words;
use crate::judge::trial::{Role, Trial};
use crate::play::Game;

pub const NEWLINE: &str = "End each guess with a newline, then flush.";
const SPEAK_FIRST: &str = "The program speaks first: print a guess before reading anything.";
const READ_ONCE: &str = "Read just one line after each guess, and keep it in a variable.";

const FLUSH: Idiom = &[
    (Python, "print(guess, flush=True)"),
    (C, "fflush(stdout)"),
    (Cpp, "cout << endl"),
    (Java, "out.flush()"),
    (Rust, "stdout().flush()"),
];
const TO_STANDARD_ERROR: Idiom = &[
    (Python, "print(..., file=sys.stderr)"),
    (C, "fprintf(stderr, ...)"),
    (Java, "System.err"),
    (Cpp, "cerr"),
    (JavaScript, "console.error"),
    (Rust, "eprintln!"),
    (Shell, "echo ... >&2"),
];
const WHOLE_DIVISION: Idiom = &[
    (Python, "(low + high) // 2"),
    (JavaScript, "Math.floor((low + high) / 2)"),
    (C, "int guess"),
    (Cpp, "int guess"),
    (Java, "int guess"),
];
const READ_LINE: Idiom = &[
    (C, "fgets(answer, sizeof answer, stdin)"),
    (Cpp, "getline(cin, answer)"),
    (Java, "scanner.nextLine()"),
    (Python, "input()"),
];

impl Case<'_> {
    pub(super) fn flush(&self) -> String {
        self.coded("Flush after each guess", FLUSH)
    }

    pub(super) fn for_unreadable(&self, line: &str, refusal: &Refusal) -> Vec<String> {
        match refusal {
            Refusal::Showing { cell, .. } => {
                vec![format!("{cell} has already missed. {}", strategy(self.game))]
            }
            _ if has_fraction(line) => {
                vec![self.coded("Use whole-number division", WHOLE_DIVISION)]
            }
            _ if line.contains('\x1b') => {
                let codes =
                    "It prints escape codes, for colour or to clear the screen. Leave them out.";
                [codes.into()]
                    .into_iter()
                    .chain(self.other_role(&console::strip_ansi_codes(line)))
                    .collect()
            }
            _ => self.for_words(line),
        }
    }

    /// None where nothing was learnt of the silence.
    pub(super) fn for_silence(&self, silence: &Silence) -> Option<Vec<String>> {
        let has_guessed = self.game.guess_count() > 0;
        Some(match silence {
            Silence::Unfinished(text) | Silence::Unflushed(text)
                if self.game.read(text).is_err() =>
            {
                self.for_words(text)
            }
            Silence::Unfinished(_) => vec![NEWLINE.into()],
            // A guess that arrived shows that the program flushes.
            Silence::Unflushed(_) | Silence::Reading if has_guessed => vec![READ_ONCE.into()],
            Silence::Unflushed(_) => vec![self.flush(), SPEAK_FIRST.into()],
            Silence::Reading => vec![SPEAK_FIRST.into()],
            Silence::ClosedOutput => vec!["Keep standard output open until the game ends.".into()],
            Silence::Endless | Silence::Unexplained => return None,
        })
    }

    /// The fix for a program that makes several guesses on one answer.
    pub(super) fn for_running_ahead(&self) -> Option<String> {
        if self.trial.role.is_some() || self.useless.is_none() {
            return None;
        }
        let answer = told(self.trial, self.game, 0);
        let guesses =
            self.overheard.iter().skip(1).filter(|line| self.game.read(line).is_ok()).count();
        let letters = answer.replace(' ', "").len();
        let cause = match guesses {
            0 | 1 => return None,
            _ if guesses == answer.split(' ').count() => "It reads an answer a word at a time",
            _ if (letters..=answer.len() + 1).contains(&guesses) => {
                "It reads an answer a letter at a time"
            }
            _ => "It guesses again without waiting for an answer",
        };
        Some(self.coded(&format!("{cause}. Read one whole line after each guess"), READ_LINE))
    }

    /// The fixes for `text` that came in place of a guess.
    fn for_words(&self, text: &str) -> Vec<String> {
        let example = match self.game {
            Game::HiLo(_) => "one whole number, like 50",
            Game::Grid(..) => "a row letter and a column number, like B3",
            Game::Compass(_) | Game::Heat(_) => "x and then y on one line, like `5 7`",
        };
        let fix = format!("Print only the guess: {example}. Send the rest to standard error");
        let is_python = self.trial.language == Some(Python);
        // Words that come only after a bare guess are a prompt for the answer.
        let fix = match is_python && self.game.guess_count() > 0 {
            true => format!("{fix}. `input(\"...\")` prints its prompt too, so write `input()`."),
            false => self.coded(&fix, TO_STANDARD_ERROR),
        };
        self.other_role(text).into_iter().chain([fix]).collect()
    }

    /// The command for a program whose `text` is meant for a person.
    fn other_role(&self, text: &str) -> Option<String> {
        let kind = self.trial.settings.kind();
        let has_words = text.matches(char::is_alphabetic).count() > 1;
        if self.trial.role.is_some() || !has_words || !Role::Host.can_play(kind) {
            return None;
        }
        let role_in = |line: &String| match words::guess(line, None) {
            Some(_) => Some(Role::Guesser),
            None => words::asks_for_guess(line).then_some(Role::Host),
        };
        let (role, advice) = match self.overheard.iter().find_map(role_in) {
            Some(Role::Host) => (Role::Host, "It asks for a guess, so it is the host. Run"),
            Some(Role::Guesser) => (Role::Guesser, "If it is meant to talk to a person, run"),
            None => (Role::Host, "If it talks to a person, give its --role, guesser or host"),
        };
        let trial = Trial { role: Some(role), secret: None, ..self.trial.clone() };
        role.can_play(kind).then(|| format!("{advice}: `{}`", command_lines(&trial)[0]))
    }
}

/// Whether the line is a guess but for a decimal point, as in `50.5`, `(5.0, 7.0)` or `B2.5`.
fn has_fraction(line: &str) -> bool {
    let numbers = line.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(line);
    let mut words = numbers.split([' ', ',', '(', ')']).filter(|word| !word.is_empty());
    line.contains('.') && words.all(|word| word.parse::<f64>().is_ok())
}
