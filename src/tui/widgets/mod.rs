//! Pieces that several screens use.

pub mod banner;
pub mod bars;
pub mod choices;
pub mod chrome;
pub mod entry;
pub mod number_line;
pub mod phrase;
pub mod pixels;
pub mod table;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Cut};
use super::theme::{PLAIN, QUIET, STRONG, Theme, Tone};
use crate::coach::Graded;
use crate::play::Guess;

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

pub fn grade_mark(theme: Theme, turn: &Graded<Guess>) -> Span<'static> {
    Span::styled(turn.mark().to_string(), theme.ink(grade_tone(turn)).bold())
}

pub fn grade_tone(turn: &Graded<Guess>) -> Tone {
    if turn.is_from_tip() { Tone::Calm } else { turn.grade.into() }
}

/// A few words across a whole row: the loudest thing in a panel.
pub fn headline(canvas: &mut Canvas, row: Rect, tone: Tone, text: &str) {
    let style = canvas.theme.tile(tone).bold();
    canvas.fill(row, " ", style);
    canvas.line(row, Line::styled(text, style).centered());
}

/// Fills `part` in `whole` of the row. Any part at all gets a cell.
pub fn meter(canvas: &mut Canvas, mut row: Rect, tone: Tone, part: u64, whole: u64) {
    let cells = (u64::from(row.width) * part / whole.max(1)).max(part.min(1));
    canvas.fill(row.cut_left(cells as u16), "━", canvas.theme.ink(tone).bold());
    canvas.fill(row, "─", QUIET);
}

pub fn skill_tone(skill: u8) -> Tone {
    match skill {
        90.. => Tone::Success,
        70.. => Tone::Cold,
        _ => Tone::Warm,
    }
}

/// The skill figure beside a meter that fills the rest of the row.
pub fn skill(canvas: &mut Canvas, mut row: Rect, skill: u8) {
    let figure = vec!["Skill ".into(), Span::styled(skill.to_string(), STRONG)];
    canvas.line(row.cut_left("Skill 100 ".len() as u16), figure);
    meter(canvas, row, skill_tone(skill), skill.into(), 100);
}
