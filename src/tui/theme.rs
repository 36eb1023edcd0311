//! The palette, and what stands in for it without colour or without Unicode.
//!
//! Text keeps the terminal's own colours, so it reads on dark and light alike. Tiles set both
//! of theirs. Lines and marks use middle shades that show on either ground.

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
    face: u8,
    on_face: u8,
    shadow: u8,
    ink: u8,
}

impl Tone {
    fn shades(self) -> Shades {
        match self {
            Self::Focus => Shades { face: 141, on_face: 16, shadow: 97, ink: 99 },
            Self::Calm => Shades { face: 60, on_face: 189, shadow: 238, ink: 103 },
            Self::Cold => Shades { face: 75, on_face: 16, shadow: 25, ink: 32 },
            Self::Warm => Shades { face: 221, on_face: 16, shadow: 136, ink: 172 },
            Self::Hot => Shades { face: 203, on_face: 16, shadow: 131, ink: 167 },
            Self::Success => Shades { face: 43, on_face: 16, shadow: 30, ink: 36 },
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

    /// Text on a solid ground.
    pub fn tile(self, tone: Tone) -> Style {
        let Shades { face, on_face, .. } = tone.shades();
        if self.color { self.paint(on_face).bg(Color::Indexed(face)) } else { PLAIN.reversed() }
    }

    /// Lines and marks on the terminal's own ground.
    pub fn ink(self, tone: Tone) -> Style {
        self.paint(tone.shades().ink)
    }

    /// Block characters that continue a tile.
    pub fn face(self, tone: Tone) -> Style {
        self.paint(tone.shades().face)
    }

    /// The edge below a tile.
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
        for symbols in ["←↖↑↗→↘↓↙·•", "●○◌", "★☆", "♥♡", "◆◇", "■□", "▪▫", "─━", "┌┏", "█░"]
        {
            let stand_ins: HashSet<char> = symbols.chars().filter_map(to_ascii).collect();
            assert_eq!(stand_ins.len(), symbols.chars().count(), "{symbols}");
        }
    }

    /// `Canvas::put` relies on it.
    #[test]
    fn whatever_has_a_stand_in_is_one_cell_wide() {
        for symbol in ('\0'..='\u{ffff}').filter(|&symbol| to_ascii(symbol).is_some()) {
            assert_eq!(Span::raw(symbol.to_string()).width(), 1, "{symbol}");
        }
    }
}
