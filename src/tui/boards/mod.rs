//! How each game is drawn and steered, for play and review alike.

mod grid;
mod hilo;
mod hilo_chart;
mod hotcold;
mod stage;
mod tile;
mod viewport;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

pub use stage::Stage;

use super::canvas::Canvas;
use super::keys::Step;
use super::theme::{Theme, Tone};
use super::widgets::entry::Entry;
use crate::coach::Grade;
use crate::games::Rules;
use crate::play::{Game, Guess, each};

/// What is drawn on a board besides the game.
#[derive(Clone, Copy)]
pub struct Marks<'a, Guess> {
    /// The cursor or, in a review, the guess that was made.
    pub cursor: Option<Guess>,
    /// A best guess.
    pub best: Option<Guess>,
    /// What is being typed, while the game takes guesses.
    pub entry: Option<&'a Entry>,
    pub shading: bool,
    /// Whether to show how the cursor would split what is possible.
    pub preview: bool,
    /// Whether the game's settings can be changed from here.
    pub editable: bool,
}

/// What a board's side panel needs besides the game.
#[derive(Clone, Copy)]
pub struct Extras<'a> {
    /// The grades so far, when the coach is on.
    pub grades: &'a [Grade],
    /// The score, with that of a campaign's earlier levels.
    pub score: u64,
}

/// How guesses are typed in one game.
pub struct Typing {
    /// The characters that a guess may hold.
    pub accepts: fn(char) -> bool,
    /// For the help.
    pub keys: &'static str,
    pub help: &'static str,
    /// Shown beside the cursor's place. A board without one has a field of its own.
    pub placeholder: Option<&'static str>,
}

impl Typing {
    pub fn has_own_field(&self) -> bool {
        self.placeholder.is_none()
    }
}

/// A board may draw the secret only once the game is over.
pub trait Board: Rules<Guess: Into<Guess> + TryFrom<Guess>> {
    const TYPING: Typing;
    /// In large letters, over the result.
    const CHEER: &str = "GOT IT!";

    /// Where the cursor starts. Without one, Enter waits until there is something to guess.
    fn home(&self) -> Option<Self::Guess>;

    fn step(&self, from: Option<Self::Guess>, step: Step) -> Self::Guess;

    fn least_size(&self) -> Size;

    /// How much of `room` the board would fill.
    fn size(&self, room: Size) -> Size;

    fn draw(&self, canvas: &mut Canvas, stage: &Stage, marks: Marks<Self::Guess>);

    /// The counters and the history, beside the board.
    fn panel(&self, canvas: &mut Canvas, area: Rect, extras: Extras);

    /// The panel in one line, for a terminal with no room beside the board.
    fn summary(&self, theme: Theme, extras: Extras) -> Line<'static>;

    /// What has just happened, or what to do first.
    fn status(&self) -> (Tone, String);
}

/// Draws whichever board `game` has.
pub fn draw(game: &Game, canvas: &mut Canvas, stage: &Stage, marks: Marks<Guess>) {
    let Marks { cursor, best, entry, shading, preview, editable } = marks;
    each!(game, game => game.draw(canvas, stage, Marks { cursor: own(cursor), best: own(best), entry, shading, preview, editable }));
}

pub fn step(game: &Game, from: Option<Guess>, step: Step) -> Guess {
    each!(game, game => game.step(own(from), step).into())
}

pub fn typing(game: &Game) -> Typing {
    fn of<B: Board>(_: &B) -> Typing {
        B::TYPING
    }
    each!(game, game => of(game))
}

pub fn cheer(game: &Game) -> &'static str {
    fn of<B: Board>(_: &B) -> &'static str {
        B::CHEER
    }
    each!(game, game => of(game))
}

fn own<G: TryFrom<Guess>>(guess: Option<Guess>) -> Option<G> {
    guess?.try_into().ok()
}

/// The last column of a history table.
fn grade_cell(theme: Theme, extras: Extras, index: usize) -> Line<'static> {
    extras
        .grades
        .get(index)
        .map(|&grade| super::widgets::grade_mark(theme, grade).into())
        .unwrap_or_default()
}
