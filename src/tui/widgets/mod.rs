//! The widgets that several screens use. Those of one game are in `boards`.

pub mod banner;
pub mod bars;
pub mod big_figure;
pub mod choices;
pub mod chrome;
pub mod confetti;
pub mod logo;
pub mod meter;
pub mod mosaic;
pub mod number_line;
pub mod phrase;
pub mod pixels;
pub mod remarks;
pub mod shifted;
pub mod slab;
pub mod spinner;
pub mod squares;
pub mod stars;
pub mod table;
pub mod text;
pub mod text_field;
pub mod track;

use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Fill;

use crate::coach::Graded;
use crate::play::Guess;
use crate::tui::theme::{Theme, Tone};

pub const THINKING: &str = "Thinking…";

/// A `Fill` that keeps nothing of the style underneath it.
pub fn fill(symbol: &'static str, style: Style) -> Fill<'static> {
    Fill::new(symbol).style(Style::reset().patch(style))
}

/// A few words on a solid background.
pub fn chip(theme: Theme, tone: Tone, text: impl std::fmt::Display) -> Span<'static> {
    Span::styled(format!(" {text} "), theme.tile(tone))
}

pub fn grade_mark(theme: Theme, turn: &Graded<Guess>) -> Span<'static> {
    Span::styled(turn.mark(), theme.ink(grade_tone(turn)).bold())
}

pub fn grade_tone(turn: &Graded<Guess>) -> Tone {
    if turn.is_from_tip() {
        Tone::Calm
    } else if turn.is_lucky() || turn.is_lapse() {
        Tone::Warm
    } else {
        turn.grade.into()
    }
}

pub fn skill_tone(skill: u8) -> Tone {
    match skill {
        90.. => Tone::Success,
        70.. => Tone::Cold,
        _ => Tone::Warm,
    }
}
