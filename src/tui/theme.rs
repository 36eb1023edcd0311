//! The palette, and what stands in for it without colour or without Unicode.
//!
//! Text keeps the terminal's own colours, so it reads on dark and light alike. Tiles set both
//! of theirs. Lines, bars and marks use inks: middle shades that show on either background.
//! `tests/contrast.rs` measures every pairing.

use ratatui::style::{Color, Style};

use crate::coach::Grade;
use crate::games::Outcome;
use crate::session::{self, Config, Switch};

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

/// Indices into the 256-colour palette.
struct Shades {
    tile: u8,
    /// Text on the tile.
    text: u8,
    shadow: u8,
    /// A mark on the terminal's own background.
    ink: u8,
    /// A mark on a `Calm` tile.
    pastel: u8,
}

impl Tone {
    fn shades(self) -> Shades {
        match self {
            Self::Focus => Shades { tile: 141, text: 16, shadow: 97, ink: 99, pastel: 189 },
            Self::Calm => Shades { tile: 60, text: 255, shadow: 238, ink: 103, pastel: 255 },
            Self::Cold => Shades { tile: 75, text: 16, shadow: 25, ink: 32, pastel: 117 },
            Self::Warm => Shades { tile: 221, text: 16, shadow: 136, ink: 136, pastel: 227 },
            Self::Hot => Shades { tile: 203, text: 16, shadow: 131, ink: 167, pastel: 217 },
            Self::Success => Shades { tile: 43, text: 16, shadow: 30, ink: 29, pastel: 122 },
        }
    }
}

impl From<Grade> for Tone {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Best | Grade::Remembered => Self::Success,
            Grade::Good => Self::Cold,
            Grade::Inaccuracy => Self::Warm,
            Grade::Mistake | Grade::Blunder => Self::Hot,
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
}

impl Theme {
    pub fn of(config: &Config) -> Self {
        Self { color: config.theme == session::Theme::Color, ascii: config.is_on(Switch::Ascii) }
    }

    /// Text on a solid background.
    pub fn tile(self, tone: Tone) -> Style {
        let Shades { tile, text, .. } = tone.shades();
        if self.color { self.paint(text).bg(Color::Indexed(tile)) } else { PLAIN.reversed() }
    }

    /// Lines, bars and marks on the terminal's own background.
    pub fn ink(self, tone: Tone) -> Style {
        self.paint(tone.shades().ink)
    }

    /// Lines and marks on a `Calm` tile, where an ink would not show.
    pub fn pastel(self, tone: Tone) -> Style {
        self.paint(tone.shades().pastel)
    }

    /// The numbers and letters along a board. `QUIET` is too faint for them in some terminals.
    pub fn axis(self) -> Style {
        self.ink(Tone::Calm)
    }

    /// The half blocks that extend a tile. They are no mark by themselves.
    pub fn tile_edge(self, tone: Tone) -> Style {
        self.paint(tone.shades().tile)
    }

    /// The half blocks below a tile.
    pub fn shadow(self, tone: Tone) -> Style {
        self.paint(tone.shades().shadow)
    }

    fn paint(self, index: u8) -> Style {
        if self.color { PLAIN.fg(Color::Indexed(index)) } else { PLAIN }
    }
}

/// The ASCII stand-in for each character that we draw with, all of which are one cell wide.
/// Every frame passes through here under `--ascii`, so no screen can forget.
pub fn to_ascii(character: char) -> Option<char> {
    Some(match character {
        ' '..='~' => character,
        '─' | '–' | '╌' | '┄' | '┈' | '╴' | '╶' | '▔' | '♡' => '-',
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
        '·' | '…' | '◌' | '▫' | '☆' | '\u{2801}'..='\u{28ff}' => '.',
        '•' | '■' | '▪' | '○' | '◇' => 'o',
        '●' => 'O',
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
            ["←↖↑↗→↘↓↙·•", "●○◌", "▲◆●•·", "★☆", "♥♡", "◆◇", "■□", "▪▫", "─━", "┌┏", "█░"]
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
