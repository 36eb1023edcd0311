//! What the screens need of a board.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::coach::Graded;
use crate::play::Guess;
use crate::tui::keys::Step;
use crate::tui::motion::Progress;
use crate::tui::surface::Surface;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::grade_mark;

/// Where a board is drawn.
#[derive(Clone, Copy)]
pub struct Pane {
    pub area: Rect,
    /// Whether the panel is beside the board. If so, the window's frame runs just below the board.
    pub has_panel: bool,
}

/// A guess that is being animated: the state before it, and how far the motion has come.
#[derive(Clone, Copy)]
pub struct Change<State> {
    pub before: State,
    pub progress: Progress,
}

/// What is drawn on a board besides the game.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// The cursor or, in a review, the guess that was made.
    pub cursor: Option<Guess>,
    /// A best guess, or a winning one.
    pub best: &'a [Guess],
    /// The dots that the guesses left in an endgame cannot tell apart.
    pub flagged: &'a [Guess],
    /// The places among which a hint puts a winning guess.
    pub area: &'a [Guess],
    /// The guesses that the player has ruled out.
    pub crossed: &'a [Guess],
    /// Whether to mark what is still possible.
    pub shading: bool,
    /// A guess to preview: each possible secret is marked with the answer that it would give to it.
    pub previewed: Option<Guess>,
}

impl Marks<'_> {
    /// The cursor, as one board's own kind of guess.
    pub fn cursor<G: TryFrom<Guess>>(&self) -> Option<G> {
        on_board(self.cursor)
    }

    /// The small mark beside `guess`, if it has one.
    pub fn note(&self, guess: Guess) -> Option<&'static str> {
        let cross = self.crossed.contains(&guess).then_some("×");
        cross.or(self.area.contains(&guess).then_some("?"))
    }
}

/// `guess` as one board's own kind of guess: a cell, a point or a number.
pub fn on_board<G: TryFrom<Guess>>(guess: Option<Guess>) -> Option<G> {
    guess?.try_into().ok()
}

/// The grades and the score, which a board's history shows but its transcript does not hold.
#[derive(Clone, Copy)]
pub struct Scoring<'a> {
    /// The grades so far, when the coach is on.
    pub grades: &'a [Graded<Guess>],
    /// The score, with that of a campaign's earlier levels. An endgame has none.
    pub score: Option<u64>,
    /// The score that would earn the next star in this game.
    pub star_score: Option<u64>,
    /// Whether the player wants to be told what is possible.
    pub shading: bool,
}

impl Scoring<'_> {
    /// The last column of a history table.
    pub fn grade_cell(&self, theme: Theme, index: usize) -> Line<'static> {
        self.grades.get(index).map(|turn| grade_mark(theme, turn).into()).unwrap_or_default()
    }
}

/// How guesses are typed in one game.
#[derive(Clone, Copy)]
pub struct Typing {
    /// The characters that a guess may hold.
    pub accepts: fn(char) -> bool,
    /// The keys and their meaning, as the help lists them.
    pub keys: &'static str,
    pub help: &'static str,
    /// Shown in the input while nothing is typed.
    pub placeholder: &'static str,
    /// Whether the cursor stays after a guess. If not, the input starts empty each time.
    pub keeps_cursor: bool,
}

/// The latest answer, or what to do first.
pub struct Status {
    pub tone: Tone,
    /// A few words, which are the loudest thing in the panel.
    pub headline: String,
    /// Up to two lines under the headline.
    pub detail: String,
}

/// A view of a transcript. It is given the secret only once the game is over.
pub trait Board {
    fn typing(&self) -> Typing;

    /// Where the cursor starts. With `None` there is no cursor until the player types or moves.
    fn home(&self) -> Option<Guess>;

    /// Where the cursor goes `from` its place.
    fn step(&self, from: Option<Guess>, step: Step) -> Guess;

    fn least_size(&self) -> Size;

    /// How much of `room` the board would fill.
    fn size(&self, room: Size) -> Size;

    /// Renders the board's widget.
    fn draw(&self, surface: &mut Surface, pane: Pane, marks: Marks);

    fn status(&self, shading: bool) -> Status;

    /// Draws the counters and the history, which go below the input.
    fn draw_history(&self, surface: &mut Surface, area: Rect, scoring: Scoring);

    /// The rows that the history needs. The legend is drawn only if there is room after those.
    fn history_height(&self) -> u16 {
        0
    }

    /// What the marks mean, for the foot of the panel.
    fn legend(&self, _theme: Theme, _marks: Marks) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// The counters in one line, for a terminal with no room beside the board.
    fn summary(&self, theme: Theme, scoring: Scoring) -> Line<'static>;
}
