//! The guess in the making: a cursor, and whatever is being typed.

use crate::play::{Game, Guess};
use crate::tui::boards;
use crate::tui::widgets::text_field::TextField;

pub struct Aim {
    pub cursor: Option<Guess>,
    pub entry: TextField,
    /// Why a key could not be typed. Enter then refuses the guess, rather than play a part of it.
    pub fault: Option<String>,
}

impl Aim {
    /// Puts the cursor on the latest guess, or where the board starts.
    pub fn new(game: &Game) -> Self {
        let board = boards::of(game);
        let latest = if board.typing().keeps_cursor { game.guesses().pop() } else { None };
        Self::at(latest.or_else(|| board.home()))
    }

    pub fn at(cursor: Option<Guess>) -> Self {
        Self { cursor, entry: TextField::default(), fault: None }
    }

    pub fn is_typing(&self) -> bool {
        !self.entry.text().is_empty()
    }

    pub fn type_in(&mut self, game: &Game, text: &str) {
        // The first character starts a new guess, to which no earlier fault belongs.
        if !self.is_typing() {
            self.fault = None;
        }
        if let Err(fault) = self.entry.push(text) {
            self.fault = Some(fault);
        }
        self.follow_entry(game);
    }

    /// A cell has one row, so a second letter takes the place of the first.
    pub fn type_row(&mut self, game: &Game, letter: char) {
        let typed = self.entry.take();
        let is_cell = typed.len() == 2 && game.read(&typed).is_ok();
        let kept: String = typed.chars().filter(|c| !is_cell || c.is_ascii_digit()).collect();
        self.type_in(game, &format!("{kept}{letter}"));
    }

    pub fn backspace(&mut self, game: &Game) {
        self.fault = None;
        self.entry.backspace();
        self.follow_entry(game);
    }

    /// The guess to make now, or why there is none. Either way the typing is cleared.
    pub fn take(&mut self, game: &Game) -> Result<Guess, String> {
        let typed = self.entry.take();
        let guess = match (self.fault.take(), self.cursor) {
            (Some(reason), _) => Err(reason),
            _ if !typed.is_empty() => game.read(&typed).map_err(|refusal| refusal.to_string()),
            (_, cursor) => cursor.ok_or("Type a number first, or pick one with the arrows.".into()),
        };
        if !boards::of(game).typing().keeps_cursor {
            self.cursor = None;
        }
        match guess? {
            guess if game.repeats(guess) => {
                Err(format!("You have already tried {guess}. Pick another."))
            }
            guess => Ok(guess),
        }
    }

    /// The cursor goes to what is typed. If that names no place, a board's cursor stays.
    fn follow_entry(&mut self, game: &Game) {
        match game.read(self.entry.text()) {
            Ok(guess) => self.cursor = Some(guess),
            Err(_) if boards::of(game).typing().keeps_cursor => {}
            Err(_) => self.cursor = None,
        }
    }
}
