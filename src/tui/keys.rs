//! Keys, and the table that each screen binds them in.
//!
//! One table does the dispatch and also fills the footer and the help, so the three agree.

use ratatui::layout::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

impl Direction {
    /// The change in column and in row, with rows counted downwards.
    pub fn offset(self) -> (i16, i16) {
        match self {
            Self::Left => (-1, 0),
            Self::Down => (0, 1),
            Self::Up => (0, -1),
            Self::Right => (1, 0),
        }
    }
}

/// One move of a cursor or a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub direction: Direction,
    /// Whether to go a long way: Shift, or a paging key.
    pub leap: bool,
}

impl Step {
    /// The row that this step leads to in a list of `count`.
    pub fn in_list(self, row: usize, count: usize) -> usize {
        let (across, down) = self.direction.offset();
        let rows = match self.leap {
            false => isize::from(down),
            true if across == 0 => isize::from(down) * 10,
            true => isize::from(across) * isize::MAX,
        };
        row.saturating_add_signed(rows).min(count.saturating_sub(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Step),
    /// A notch of the mouse's wheel. It moves a cursor or a selection, but is never an answer, as
    /// an arrow can be.
    Wheel(Direction),
    Enter,
    Esc,
    Backspace,
    Tab,
    BackTab,
}

impl Key {
    pub const fn arrow(direction: Direction) -> Self {
        Self::Arrow(Step { direction, leap: false })
    }

    /// The move that an arrow, the wheel, `hjkl` or `wasd` stands for.
    pub fn step(self) -> Option<Step> {
        let direction = match self {
            Self::Arrow(step) => return Some(step),
            Self::Wheel(direction) => direction,
            Self::Char('h' | 'a') => Direction::Left,
            Self::Char('j' | 's') => Direction::Down,
            Self::Char('k' | 'w') => Direction::Up,
            Self::Char('l' | 'd') => Direction::Right,
            _ => return None,
        };
        Some(Step { direction, leap: false })
    }

    /// The row, counted from 0, that a digit names.
    pub fn row(self) -> Option<usize> {
        let Self::Char(digit) = self else { return None };
        (digit.to_digit(10)? as usize).checked_sub(1)
    }
}

/// Everything that a player can do to a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Click(Position),
    Paste(String),
}

/// What a key does: something of the screen's own, or one of the three that all share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect<Action> {
    Own(Action),
    Help,
    Back,
    Results,
}

/// How a binding is shown to the player.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    pub keys: &'static str,
    /// A word for the footer. A binding without one appears only in the help.
    pub word: &'static str,
    pub help: &'static str,
    /// The key that a click on the legend presses.
    pub click: Option<Key>,
    /// Whether the footer still shows it when room is short.
    pub essential: bool,
}

pub struct Binding<Action> {
    effect: Box<dyn Fn(Key) -> Option<Effect<Action>>>,
    pub legend: Legend,
    /// Whether a doubled or held key triggers it again, as a held arrow goes on moving.
    pub takes_repeats: bool,
}

/// What a binding is called.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    keys: &'static str,
    /// For the footer.
    word: &'static str,
    /// For the help.
    help: &'static str,
}

impl Words {
    pub const fn new(keys: &'static str, word: &'static str, help: &'static str) -> Self {
        Self { keys, word, help }
    }
}

pub const QUIT: Words = Words::new("q", "quit", "see results, then exit");
pub const CONFIRM: &[Key] = &[Key::Enter, Key::Char(' ')];

impl<Action: Copy + 'static> Binding<Action> {
    pub fn new(keys: &'static [Key], action: Action, words: Words) -> Self {
        Self::of_keys(keys, Effect::Own(action), words)
    }

    /// A family of keys, such as the arrows, whose action depends on which was pressed.
    pub fn family(
        action: impl Fn(Key) -> Option<Action> + 'static,
        Words { keys, word, help }: Words,
    ) -> Self {
        let legend = Legend { keys, word, help, click: None, essential: false };
        let effect = Box::new(move |key| action(key).map(Effect::Own));
        Self { effect, legend, takes_repeats: true }
    }

    pub fn help() -> Self {
        Self::of_keys(&[Key::Char('?')], Effect::Help, Words::new("?", "help", "this help"))
            .essential()
    }

    pub fn back() -> Self {
        Self::of_keys(
            &[Key::Esc],
            Effect::Back,
            Words::new("Esc", "back", "go back, losing nothing"),
        )
        .essential()
    }

    pub fn quit() -> Self {
        Self::of_keys(&[Key::Char('q')], Effect::Results, QUIT).essential()
    }

    /// `own` bindings, followed by the three that most screens end with.
    pub fn and_usual(own: impl IntoIterator<Item = Self>) -> Vec<Self> {
        own.into_iter().chain([Self::help(), Self::back(), Self::quit()]).collect()
    }

    pub fn essential(mut self) -> Self {
        self.legend.essential = true;
        self
    }

    /// This binding, which a doubled or held key does not trigger. It is for any action that
    /// guesses, leaves a result or answers a question about a cost.
    pub fn no_repeat(self) -> Self {
        Self { takes_repeats: false, ..self }
    }

    /// This binding, left out of the footer.
    pub fn unlisted(mut self) -> Self {
        self.legend.word = "";
        self
    }

    /// This binding, left out of the footer and the help. It is for a key that only explains why it
    /// does not work here, such as `r` in a daily puzzle.
    pub fn hidden(mut self) -> Self {
        self.legend.help = "";
        self.unlisted()
    }

    /// This binding, for a screen that wraps its action in one of the screen's own.
    pub fn map<Outer: 'static>(self, wrap: fn(Action) -> Outer) -> Binding<Outer> {
        let effect = move |key| match (self.effect)(key)? {
            Effect::Own(action) => Some(Effect::Own(wrap(action))),
            Effect::Help => Some(Effect::Help),
            Effect::Back => Some(Effect::Back),
            Effect::Results => Some(Effect::Results),
        };
        Binding { effect: Box::new(effect), legend: self.legend, takes_repeats: self.takes_repeats }
    }

    fn of_keys(
        pressed: &'static [Key],
        effect: Effect<Action>,
        Words { keys, word, help }: Words,
    ) -> Self {
        let legend = Legend { keys, word, help, click: pressed.first().copied(), essential: false };
        Self {
            effect: Box::new(move |key| pressed.contains(&key).then_some(effect)),
            legend,
            takes_repeats: true,
        }
    }
}

/// The first binding that takes `key`, with its effect. Caps Lock does not get in the way.
pub fn look_up<Action>(
    table: &[Binding<Action>],
    key: Key,
) -> Option<(&Binding<Action>, Effect<Action>)> {
    let key =
        if let Key::Char(letter) = key { Key::Char(letter.to_ascii_lowercase()) } else { key };
    table.iter().find_map(|binding| Some((binding, (binding.effect)(key)?)))
}
