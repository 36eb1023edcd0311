//! The events that a test's script is made of, named for what a player means by them.

use crate::tui::keys::{Direction, Key};

#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// Text, a character at a time.
    Type(&'static str),
    Enter,
    Space,
    Esc,
    Tab,
    Backspace,
    Left,
    Down,
    Up,
    Right,

    Help,
    Quit,
    Yes,
    No,

    /// `t`. A rig then presses `y`, if the screen asks for it before a first tip or hint.
    Tip,
    ToggleCoach,
    ToggleShading,
    Restart,
    Options,

    Pencil,
    Cross,
    Hint,

    PlayAgain,
    Statistics,
    Review,
    Share,
    Retry,
    NextMistake,
    NextWinningGuess,
    NextTry,
    Figures,

    Undo,
    RunToEnd,
}

impl Event {
    pub fn keys(self) -> Vec<Key> {
        let key = match self {
            Self::Type(text) => return text.chars().map(Key::Char).collect(),
            Self::Enter => Key::Enter,
            Self::Space => Key::Char(' '),
            Self::Esc => Key::Esc,
            Self::Tab => Key::Tab,
            Self::Backspace => Key::Backspace,
            Self::Left => Key::arrow(Direction::Left),
            Self::Down => Key::arrow(Direction::Down),
            Self::Up => Key::arrow(Direction::Up),
            Self::Right => Key::arrow(Direction::Right),
            Self::Help => Key::Char('?'),
            Self::Quit => Key::Char('q'),
            Self::Yes | Self::PlayAgain => Key::Char('y'),
            Self::No | Self::Statistics => Key::Char('n'),
            Self::ToggleCoach => Key::Char('c'),
            Self::Tip | Self::Hint | Self::NextTry => Key::Char('t'),
            Self::Cross => Key::Char('x'),
            Self::ToggleShading | Self::Pencil => Key::Char('p'),
            Self::Restart | Self::Retry => Key::Char('r'),
            Self::Options => Key::Char('o'),
            Self::Review | Self::NextWinningGuess => Key::Char('v'),
            Self::Share => Key::Char('s'),
            Self::NextMistake => Key::Char('m'),
            Self::Figures => Key::Char('f'),
            Self::Undo => Key::Char('u'),
            Self::RunToEnd => Key::Char('e'),
        };
        vec![key]
    }
}

/// The keys that `script` presses, in order.
pub fn keys(script: &[Event]) -> Vec<Key> {
    script.iter().flat_map(|event| event.keys()).collect()
}
