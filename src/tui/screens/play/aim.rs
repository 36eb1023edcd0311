//! The guess in the making: a cursor, and whatever is being typed.

use crate::play::{Game, Guess};
use crate::tui::boards;
use crate::tui::widgets::entry::Entry;

pub struct Aim {
    pub cursor: Option<Guess>,
    pub entry: Entry,
    /// Why a key could not be typed. Enter then refuses the guess, rather than play a part of it.
    pub fault: Option<String>,
}

impl Aim {
    /// On the latest guess, or where the board starts.
    pub fn new(game: &Game) -> Self {
        let board = boards::of(game);
        let latest = game.guesses().pop().filter(|_| board.typing().keeps_cursor);
        Self::at(latest.or_else(|| board.home()))
    }

    pub fn at(cursor: Option<Guess>) -> Self {
        Self { cursor, entry: Entry::default(), fault: None }
    }

    pub fn is_typing(&self) -> bool {
        !self.entry.text().is_empty()
    }

    pub fn type_in(&mut self, game: &Game, text: &str) {
        // With nothing typed before it, this starts a new guess.
        let earlier = self.fault.take().filter(|_| self.is_typing());
        self.fault = self.entry.push(text).err().or(earlier);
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
        self.cursor = self.cursor.filter(|_| boards::of(game).typing().keeps_cursor);
        match guess? {
            guess if game.repeats(guess) => {
                Err(format!("You have already tried {guess}. Pick another."))
            }
            guess => Ok(guess),
        }
    }

    /// The cursor goes to what is typed. If that names no place, a board's cursor stays.
    fn follow_entry(&mut self, game: &Game) {
        let staying = self.cursor.filter(|_| boards::of(game).typing().keeps_cursor);
        self.cursor = game.read(self.entry.text()).ok().or(staying);
    }
}
