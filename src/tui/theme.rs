//! The palette, and what stands in for it without colour or without Unicode.
//!
//! Text keeps the terminal's own colours, so it reads on dark and light alike. Tiles set both
//! of theirs. Lines, bars and marks use inks: middle shades that show on either background, or
//! bright ones on the dark ground that a board has. `tests/contrast.rs` measures every pairing.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::Widget;

use crate::coach::Grade;
use crate::games::Outcome;
use crate::games::hotcold::Heat;
use crate::play::{Hue, Kind};
use crate::session::{self, Config, Switch};
use crate::text::Marks;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dim();

/// What a colour is for. The hues differ in lightness too, for colour-blind players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The cursor, the selection and the keys.
    Focus,
    /// Frames, and tiles that are face down.
    Calm,
    Cold,
    /// Also hints and cautions.
    Warm,
    /// Also misses and errors.
    Hot,
    Success,
}

/// How bright a solid colour is. What fades goes through these in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brightness {
    Bright,
    Deep,
    Dark,
}

/// Greys of the 256-colour palette: the ground, and what is written on it.
const GROUND: u8 = 233;
const TEXT_ON_GROUND: u8 = 253;
const QUIET_ON_GROUND: u8 = 246;
const FAINT_ON_GROUND: u8 = 242;
const WHITE: u8 = 231;
const ORANGE: u8 = 208;

/// Indices into the 256-colour palette.
struct Shades {
    tile: u8,
    /// Text on the tile.
    text: u8,
    shadow: u8,
    /// A mark on the terminal's own background.
    ink: u8,
    deep: u8,
    dark: u8,
}

impl Tone {
    fn shades(self) -> Shades {
        match self {
            Self::Focus => Shades { tile: 141, text: 16, shadow: 97, ink: 99, deep: 55, dark: 53 },
            Self::Calm => {
                Shades { tile: 60, text: 255, shadow: 238, ink: 103, deep: 238, dark: 235 }
            }
            Self::Cold => Shades { tile: 75, text: 16, shadow: 25, ink: 32, deep: 25, dark: 17 },
            Self::Warm => Shades { tile: 221, text: 16, shadow: 136, ink: 136, deep: 94, dark: 58 },
            Self::Hot => Shades { tile: 203, text: 16, shadow: 131, ink: 167, deep: 124, dark: 52 },
            Self::Success => Shades { tile: 43, text: 16, shadow: 30, ink: 29, deep: 23, dark: 22 },
        }
    }
}

impl From<Heat> for Tone {
    fn from(heat: Heat) -> Self {
        match heat {
            Heat::Hot => Self::Hot,
            Heat::Warm => Self::Warm,
            Heat::Cold => Self::Cold,
        }
    }
}

impl From<Grade> for Tone {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Best => Self::Success,
            Grade::Good => Self::Cold,
            Grade::Inaccuracy => Self::Warm,
            Grade::Mistake | Grade::Blunder => Self::Hot,
        }
    }
}

/// Each game's own colour.
impl From<Kind> for Tone {
    fn from(kind: Kind) -> Self {
        match kind.main() {
            Kind::Grid => Self::Warm,
            Kind::HotCold => Self::Hot,
            Kind::HiLo => Self::Cold,
            _ => Self::Success,
        }
    }
}

impl From<Outcome> for Tone {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Unfinished => Self::Calm,
            Outcome::Won => Self::Success,
            Outcome::Lost => Self::Hot,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub color: bool,
    pub ascii: bool,
    /// Whether the background is the dark ground, and not the terminal's own.
    pub has_ground: bool,
}

impl Theme {
    pub fn of(config: &Config) -> Self {
        let color = config.theme == session::Theme::Color;
        Self { color, ascii: config.is_on(Switch::Ascii), has_ground: false }
    }

    /// This theme, for what will have a `Ground` laid under it.
    pub fn on_ground(self) -> Self {
        Self { has_ground: true, ..self }
    }

    /// What stands for a game's squares. On the screen, a coloured `■` takes the place of an emoji.
    pub fn marks(self) -> Marks {
        if self.color && !self.ascii { Marks::Emoji } else { Marks::Letters }
    }

    /// Whether a picture can be drawn at this `scale`. The odd ones need half blocks.
    pub fn has_scale(self, scale: u16) -> bool {
        !self.ascii || scale.is_multiple_of(2)
    }

    /// The ink of one of a game's squares, on the ground.
    pub fn hue(self, hue: Hue) -> Style {
        self.paint(match hue {
            Hue::Green => Tone::Success.shades().tile,
            Hue::Yellow => Tone::Warm.shades().tile,
            Hue::Orange => ORANGE,
            Hue::Red => Tone::Hot.shades().tile,
            Hue::Blue => Tone::Cold.shades().tile,
        })
    }

    /// Text on a solid background.
    pub fn tile(self, tone: Tone) -> Style {
        let Shades { tile, text, .. } = tone.shades();
        if self.color { self.paint(text).bg(Color::Indexed(tile)) } else { PLAIN.reversed() }
    }

    /// Text on a solid background that may be darker than a tile.
    pub fn solid(self, tone: Tone, brightness: Brightness) -> Style {
        let Shades { deep, dark, .. } = tone.shades();
        match brightness {
            Brightness::Bright => self.tile(tone),
            Brightness::Deep => self.pair(WHITE, deep),
            Brightness::Dark => self.pair(TEXT_ON_GROUND, dark),
        }
    }

    /// Text on a grey that is so many `steps` lighter than the ground.
    pub fn grey(self, steps: u8) -> Style {
        self.pair(TEXT_ON_GROUND, GROUND + steps)
    }

    /// The brightest of tiles, for the cursor's ring and for dots that have no heat.
    pub fn white(self) -> Style {
        if self.color { self.pair(16, WHITE) } else { PLAIN.reversed() }
    }

    /// Lines, bars and marks on the background.
    pub fn ink(self, tone: Tone) -> Style {
        let Shades { tile, ink, .. } = tone.shades();
        self.paint(if self.has_ground && tone != Tone::Calm { tile } else { ink })
    }

    /// A mark on the ground, in a stronger hue than an ink. Spread thin, it makes a dark tint.
    pub fn ember(self, heat: Heat) -> Style {
        self.paint(match heat {
            Heat::Hot => 203,
            Heat::Warm => 214,
            Heat::Cold => 33,
        })
    }

    /// Dots that only show where a place is.
    pub fn faint(self) -> Style {
        if self.color && self.has_ground { self.paint(FAINT_ON_GROUND) } else { QUIET }
    }

    /// The numbers and letters along a board. `QUIET` is too faint for them in some terminals.
    pub fn axis(self) -> Style {
        self.ink(Tone::Calm)
    }

    /// The colour of the shadow under a tile.
    pub fn shadow(self, tone: Tone) -> Style {
        self.paint(tone.shades().shadow)
    }

    fn paint(self, index: u8) -> Style {
        if self.color { PLAIN.fg(Color::Indexed(index)) } else { PLAIN }
    }

    fn pair(self, text: u8, background: u8) -> Style {
        if self.color { self.paint(text).bg(Color::Indexed(background)) } else { PLAIN }
    }
}

/// The ink for half blocks that extend a `solid` background. They are no mark by themselves.
pub fn edge_of(solid: Style) -> Style {
    Style { fg: solid.bg, ..PLAIN }
}

/// Lays the dark ground under what has been drawn, wherever that left the terminal's own colours.
pub struct Ground(pub Theme);

impl Widget for Ground {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if !self.0.color {
            return;
        }
        for position in area.positions() {
            let cell = &mut buf[position];
            if cell.bg == Color::Reset {
                cell.bg = Color::Indexed(GROUND);
            }
            if cell.fg == Color::Reset {
                let is_quiet = cell.modifier.contains(Modifier::DIM);
                cell.fg = Color::Indexed(if is_quiet { QUIET_ON_GROUND } else { TEXT_ON_GROUND });
                cell.modifier.remove(Modifier::DIM);
            }
        }
    }
}

/// The ASCII stand-in for each character that we draw with, all of which are one cell wide.
/// Every frame passes through here under `--ascii`, so no screen can forget.
pub fn to_ascii(character: char) -> Option<char> {
    Some(match character {
        ' '..='~' => character,
        '─' | '–' | '╌' | '┄' | '┈' | '╴' | '╶' | '▔' | '♡' | '☆' => '-',
        '━' | '═' | '╍' | '┅' | '┉' | '╸' | '╺' => '=',
        '│' | '┃' | '║' | '╎' | '╏' | '┆' | '┇' | '┊' | '┋' | '╵' | '╷' | '╹' | '╻' => {
            '|'
        }
        '▏' | '▎' | '▍' | '▕' => '|',
        '┏' | '┓' | '┗' | '┛' | '┣' | '┫' | '┳' | '┻' | '╋' | '╔' | '╗' | '╚' | '╝' => {
            '#'
        }
        '▅'..='▌' | '▐' | '▒' | '▓' => '#',
        '\u{2500}'..='\u{257f}' | '✓' => '+',
        '▀' | '▁'..='▄' | '\u{a0}' | '\u{2800}' => ' ',
        '░' => ':',
        '·' | '…' | '◌' | '▫' | '\u{2801}'..='\u{28ff}' => '.',
        '•' | '■' | '▪' | '○' | '◇' => 'o',
        '●' => 'O',
        '◎' => '@',
        '□' => '_',
        '★' | '♥' | '◆' => '*',
        '✗' | '×' => 'x',
        '≈' => '~',
        '⌈' | '⌊' => '[',
        '⌉' | '⌋' => ']',
        '←' | '◂' | '◀' | '‹' | '«' | '↵' => '<',
        '→' | '▸' | '▶' | '›' | '»' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' => 'v',
        // A slash leads on to the right, up or down. A tick leans back to the left, high or low.
        '↗' => '/',
        '↘' => '\\',
        '↖' => '`',
        '↙' => ',',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ratatui::text::Span;

    use super::*;

    #[test]
    fn symbols_that_are_told_apart_differ_in_ascii_too() {
        for symbols in
            ["←↖↑↗→↘↓↙·•", "●○◌◎", "▲◆●•·", "★☆", "♥♡", "◆◇", "■□", "▪▫", "─━", "┌┏", "█░"]
        {
            let stand_ins: HashSet<char> = symbols.chars().filter_map(to_ascii).collect();
            assert_eq!(stand_ins.len(), symbols.chars().count(), "{symbols}");
        }
    }

    /// Otherwise the ASCII pass would shift the rest of a row.
    #[test]
    fn whatever_has_a_stand_in_is_one_cell_wide() {
        for symbol in ('\0'..='\u{ffff}').filter(|&symbol| to_ascii(symbol).is_some()) {
            assert_eq!(Span::raw(symbol.to_string()).width(), 1, "{symbol}");
        }
    }
}
