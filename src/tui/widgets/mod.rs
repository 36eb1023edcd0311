//! Pieces that several screens use.

pub mod bars;
pub mod choices;
pub mod chrome;
pub mod entry;
pub mod pixels;
pub mod table;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Cut};
use super::theme::{PLAIN, QUIET, STRONG, Theme, Tone};
use crate::coach::Grade;

pub const THINKING: &str = "Thinking…";
pub const NOTICE_INDENT: u16 = 2;

/// Wrapped text behind a bar in its tone. It takes its rows from the top of `area`.
pub fn notice(canvas: &mut Canvas, area: &mut Rect, tone: Tone, text: &str) {
    let mut rest = *area;
    let mut bar = rest.cut_left(NOTICE_INDENT);
    canvas.paragraph(&mut rest, text, PLAIN);
    let rows = area.cut_top(area.height - rest.height).height;
    canvas.fill(bar.cut_top(rows).cut_left(1), "┃", canvas.theme.ink(tone));
}

/// A few words on a solid ground.
pub fn chip(theme: Theme, tone: Tone, text: impl std::fmt::Display) -> Span<'static> {
    Span::styled(format!(" {text} "), theme.tile(tone))
}

/// A name at the left and its value at the right.
pub fn figure(canvas: &mut Canvas, mut row: Rect, name: &str, value: &str) {
    let value = Line::styled(value, STRONG);
    canvas.line(row.cut_right(value.width() as u16), value);
    row.cut_right(1);
    canvas.line(row, Line::styled(name, PLAIN));
}

/// A grade in one character, so that colour is not the only signal.
pub fn grade_mark(theme: Theme, grade: Grade) -> Span<'static> {
    let mark = match grade {
        Grade::Best | Grade::Remembered => "★",
        Grade::Good => "✓",
        Grade::Inaccuracy => "?",
        Grade::Mistake => "!",
        Grade::Blunder => "✗",
    };
    Span::styled(mark, theme.ink(grade.into()).bold())
}

/// The skill figure beside a meter that fills the rest of the row.
pub fn skill(canvas: &mut Canvas, mut row: Rect, skill: u8) {
    canvas.line(row.cut_left(10), vec!["Skill ".into(), Span::styled(skill.to_string(), STRONG)]);
    let tone = match skill {
        90.. => Tone::Success,
        70.. => Tone::Cold,
        _ => Tone::Warm,
    };
    let filled = row.cut_left((u32::from(row.width) * u32::from(skill) / 100) as u16);
    canvas.fill(filled, "━", canvas.theme.ink(tone).bold());
    canvas.fill(row, "─", QUIET);
}
