//! The guess in the making: a cursor, and whatever is being typed.

use crate::play::{Game, Guess, each};
use crate::tui::boards::{self, Board};
use crate::tui::widgets::entry::Entry;

pub struct Aim {
    pub cursor: Option<Guess>,
    pub entry: Entry,
    /// Why a key could not be typed. It spoils the whole guess, or `1x2` would play 12.
    pub spoiled: Option<String>,
}

impl Aim {
    /// On the latest guess, or where the board starts.
    pub fn new(game: &Game) -> Self {
        Self::at(game.guesses().pop().or_else(|| each!(game, game => game.home().map(Guess::from))))
    }

    pub fn at(cursor: Option<Guess>) -> Self {
        Self { cursor, entry: Entry::default(), spoiled: None }
    }

    pub fn is_typing(&self) -> bool {
        !self.entry.text().is_empty()
    }

    pub fn type_in(&mut self, game: &Game, text: &str) {
        // With nothing typed before it, this starts a new guess.
        let earlier = self.spoiled.take().filter(|_| self.is_typing());
        self.spoiled = self.entry.push(text).err().or(earlier);
        self.follow_entry(game);
    }

    pub fn backspace(&mut self, game: &Game) {
        self.spoiled = None;
        self.entry.backspace();
        self.follow_entry(game);
    }

    /// The guess to make now, or why there is none. Either way the typing is cleared.
    pub fn take(&mut self, game: &Game) -> Result<Guess, String> {
        let typed = self.entry.take();
        let guess = match (self.spoiled.take(), self.cursor) {
            (Some(reason), _) => Err(reason),
            _ if !typed.is_empty() => game.read(&typed).map_err(|refusal| refusal.to_string()),
            (_, cursor) => cursor.ok_or("Type a number first, or pick one with the arrows.".into()),
        };
        if guess.is_err() {
            self.follow_entry(game);
        }
        match guess? {
            guess if game.repeats(guess) => {
                Err(format!("You have already tried {guess}. Pick another."))
            }
            guess => Ok(guess),
        }
    }

    /// The cursor goes to what is typed. If that names no place it stays, except in a guess
    /// field, where an old value would show through.
    fn follow_entry(&mut self, game: &Game) {
        let staying = self.cursor.filter(|_| !boards::typing(game).has_own_field());
        self.cursor = game.read(self.entry.text()).ok().or(staying);
    }
}
