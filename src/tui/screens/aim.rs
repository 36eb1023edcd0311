//! The guess that the player is choosing: a cursor, and whatever has been typed.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::play::{Game, Guess, Mode, Round};
use crate::text::words::quoted;
use crate::tui::areas::Cut;
use crate::tui::boards;
use crate::tui::keys::{Binding, Key, Step, Words};
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::text::Label;
use crate::tui::widgets::text_field::TextField;

/// The least width of the input in a strip.
const STRIP_INPUT: u16 = 12;

pub struct Aim {
    pub cursor: Option<Guess>,
    entry: TextField,
    /// Why a key could not be typed. Enter then refuses the guess, rather than play a part of it.
    pub fault: Option<String>,
    /// The key that has just moved the cursor, if it is also the letter of a row.
    row_letter: Option<char>,
    /// Whether a click put the cursor where it is. A second click there then makes the guess.
    is_placed_by_click: bool,
}

/// A change to the aim.
#[derive(Clone, Copy)]
pub enum Aiming {
    Move(Step),
    Click(Guess),
    Type(char),
    /// Two letters to type. The first was taken for a command, but the second shows that it began a
    /// word, as with the `t` and `w` of "twenty".
    TypeAfter(char, char),
    /// `a` or `d` on the grid. It moves the cursor, but if a digit follows, it named a row, as in
    /// `a3`.
    MoveOrRow(char),
    Backspace,
}

impl Aim {
    /// Puts the cursor on the latest guess, or where the board starts. An endgame starts on a
    /// guess that loses, so that Enter alone never solves one.
    pub fn new(round: &Round) -> Self {
        let game = &round.game;
        let board = boards::of(game);
        let latest = if board.typing().keeps_cursor { game.guesses().pop() } else { None };
        let losing = || if round.mode().is_puzzle() { game.central_failure() } else { None };
        Self::at(latest.or_else(losing).or_else(|| board.home()))
    }

    pub fn at(cursor: Option<Guess>) -> Self {
        Self {
            cursor,
            entry: TextField::default(),
            fault: None,
            row_letter: None,
            is_placed_by_click: false,
        }
    }

    /// Clears the typing, and puts the cursor back on a `guess` that was pencilled, if one was.
    pub fn return_to(&mut self, guess: Option<Guess>) {
        *self = Self::at(guess.or(self.cursor));
    }

    /// The keys that change the aim. They come first in a table, since typing takes most letters.
    pub fn keys(&self, game: &Game, mode: Mode) -> Vec<Binding<Aiming>> {
        let moves = |key: Key| key.step().filter(|step| !step.leap).map(Aiming::Move);
        let leaps = |key: Key| key.step().filter(|step| step.leap).map(Aiming::Move);
        let rub_out = Words::new("Backspace", "", "rub out a character");
        vec![
            self.typing(game, mode),
            Binding::family(moves, Words::new("←↓↑→", "move", "move; also hjkl, wasd")),
            Binding::family(leaps, Words::new("Shift-←→", "", "move a long way")),
            Binding::new(&[Key::Backspace], Aiming::Backspace, rub_out),
        ]
    }

    pub fn change(&mut self, game: &Game, aiming: Aiming) {
        match (aiming, self.row_letter.take()) {
            (Aiming::Move(step), _) => self.step(game, step),
            (Aiming::Click(guess), _) => {
                *self = Self { is_placed_by_click: true, ..Self::at(Some(guess)) }
            }
            (Aiming::Type(letter), _)
                if letter.is_ascii_alphabetic() && matches!(game, Game::Grid(..)) =>
            {
                self.type_row(game, letter.to_ascii_uppercase());
            }
            // A digit after `a` or `d` shows that the letter was meant as a row.
            (Aiming::Type(digit), Some(row)) => {
                self.type_in(game, &format!("{}{digit}", row.to_ascii_uppercase()));
            }
            (Aiming::Type(character), None) => self.type_in(game, &character.to_string()),
            (Aiming::TypeAfter(first, next), _) => self.type_in(game, &format!("{first}{next}")),
            (Aiming::MoveOrRow(letter), _) => {
                if let Some(step) = Key::Char(letter).step() {
                    self.step(game, step);
                }
                self.row_letter = Some(letter);
            }
            (Aiming::Backspace, _) => self.backspace(game),
        }
    }

    /// Says that `character` has no place in a guess.
    pub fn refuse(&mut self, game: &Game, character: char) {
        let advice = if character.is_ascii_alphabetic() {
            // Type the letter anyway. It may start a word, whose other letters must not act as
            // commands.
            self.type_in(game, &character.to_string());
            "Backspace rubs it out.".into()
        } else {
            format!("Use the arrows, or {}.", boards::of(game).typing().help)
        };
        let key = quoted(&character.to_string());
        self.fault = Some(format!("{key} is not part of a guess. {advice}"));
    }

    /// Whether a click on `guess` is the second one, which makes it.
    pub fn is_clicked(&self, guess: Guess) -> bool {
        self.cursor == Some(guess) && self.is_placed_by_click
    }

    pub fn is_typing(&self) -> bool {
        !self.entry.text().is_empty()
    }

    pub fn type_in(&mut self, game: &Game, text: &str) {
        self.is_placed_by_click = false;
        // The first character starts a new guess, to which no earlier fault belongs.
        if !self.is_typing() {
            self.fault = None;
        }
        if let Err(fault) = self.entry.push(text) {
            self.fault = Some(fault);
        }
        self.follow_entry(game);
    }

    /// Types the letter of a row. After a whole cell it replaces the row: `B3` and then `C` gives
    /// `3C`.
    fn type_row(&mut self, game: &Game, letter: char) {
        let typed = self.entry.take();
        let is_cell = typed.len() == 2 && game.read(&typed).is_ok();
        let kept: String = typed.chars().filter(|c| !is_cell || c.is_ascii_digit()).collect();
        self.type_in(game, &format!("{kept}{letter}"));
    }

    fn backspace(&mut self, game: &Game) {
        self.fault = None;
        self.entry.backspace();
        self.follow_entry(game);
    }

    /// The guess that Enter would make, or why there is none.
    pub fn guess(&self, game: &Game) -> Result<Guess, String> {
        let typed = self.entry.text();
        let guess = match (&self.fault, self.cursor) {
            (Some(reason), _) => Err(reason.clone()),
            _ if !typed.is_empty() => game.read(typed).map_err(|refusal| refusal.to_string()),
            (_, cursor) => cursor.ok_or("Type a number first, or pick one with the arrows.".into()),
        };
        match guess? {
            guess if game.repeats(guess) => {
                Err(format!("You have already tried {guess}. Pick another."))
            }
            guess => Ok(guess),
        }
    }

    /// Gives the guess that Enter would make, or why there is none. Either way it clears the
    /// typing.
    pub fn take(&mut self, game: &Game) -> Result<Guess, String> {
        let guess = self.guess(game);
        *self = Self::at(self.cursor.filter(|_| boards::of(game).typing().keeps_cursor));
        guess
    }

    /// What Enter would take: the text being typed, or else the cursor's place.
    pub fn spans(&self, theme: Theme) -> Vec<Span<'_>> {
        match self.cursor {
            Some(cursor) if !self.is_typing() => {
                vec![Span::styled(cursor.to_string(), theme.ink(Tone::Focus).patch(STRONG))]
            }
            _ => self.entry.spans(theme).to_vec(),
        }
    }

    /// Draws the input of a panel. The `prompt` says what Enter will do with it.
    pub fn draw(&self, game: &Game, prompt: &str, surface: &mut Surface, row: Rect) {
        let mut line = Line::from(format!("{prompt} "));
        line.extend(self.spans(surface.theme));
        let placeholder = Span::styled(boards::of(game).typing().placeholder, QUIET);
        if !self.is_typing() && line.width() + placeholder.width() < row.width.into() {
            surface.render(Label::new(placeholder).right_aligned(), row);
        }
        surface.hotspots.cursor = row.positions().take(line.width()).last();
        surface.render(Label::new(line), row);
    }

    /// Draws the input at the right of a strip's first `row`, and gives what is left of that.
    pub fn draw_in_strip(&self, surface: &mut Surface, mut row: Rect) -> Rect {
        let mut input = Line::from("▸ ");
        input.extend(self.spans(surface.theme));
        let field = row.cut_right(STRIP_INPUT.max(input.width() as u16));
        surface.render(Label::new(input).right_aligned(), field);
        surface.hotspots.cursor = field.positions().last();
        row
    }

    /// The keys that type. Once typing has begun, every letter is typed, so that a stray one is
    /// refused and does not act as a command. In an endgame, commands work again after a whole
    /// guess, since a guess is often typed there only to move the cursor.
    fn typing(&self, game: &Game, mode: Mode) -> Binding<Aiming> {
        let typing = boards::of(game).typing();
        let is_begun = self.is_typing();
        // Space guesses, unless it stands between the two halves of a point.
        let is_point = matches!(game, Game::Compass(_) | Game::Heat(_));
        let is_whole = game.read(self.entry.text()).is_ok();
        let is_half_typed = is_point && is_begun && !is_whole;
        let takes_all = is_begun && !(is_whole && mode.is_puzzle());
        let is_blank = self.cursor.is_none();
        let action = move |key| match key {
            // With no cursor, `a` is typed and does not move. Otherwise typing "a hundred" would
            // pick a number with the `a`, and guess it with the space.
            Key::Char('a') if is_blank => Some(Aiming::Type('a')),
            Key::Char(letter @ ('a' | 'd')) if !is_begun && (typing.accepts)(letter) => {
                Some(Aiming::MoveOrRow(letter))
            }
            Key::Char(character) if (typing.accepts)(character) => Some(Aiming::Type(character)),
            Key::Char(' ') => is_half_typed.then_some(Aiming::Type(' ')),
            Key::Char(character) if takes_all && character != '?' => Some(Aiming::Type(character)),
            _ => None,
        };
        Binding::family(action, Words::new(typing.keys, "", typing.help))
    }

    fn step(&mut self, game: &Game, step: Step) {
        *self = Self::at(Some(boards::of(game).step(self.cursor, step)));
    }

    /// Moves the cursor to the guess that is typed. If the text is not a guess, the cursor stays on
    /// a grid or a map, and disappears in Higher or Lower.
    fn follow_entry(&mut self, game: &Game) {
        match game.read(self.entry.text()) {
            Ok(guess) => self.cursor = Some(guess),
            Err(_) if boards::of(game).typing().keeps_cursor => {}
            Err(_) => self.cursor = None,
        }
    }
}
