//! The chart of Higher or Lower: for each guess, a bar of what was possible when it was made.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::Marks;
use crate::games::hilo::{Hint, Settings};
use crate::games::{Answer, Outcome, Transcript};
use crate::text::words::grouped;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};
use crate::tui::widgets::number_line::{self, Scale, Stretch};

/// The heading, the axis and two bars.
const LEAST_HEIGHT: u16 = 4;
/// Bars grow thicker only while this many of them still fit.
const USUAL_BARS: u16 = 8;
const THICKEST: u16 = 3;
/// Two digits and a space.
const NUMBER_WIDTH: u16 = 3;

struct Bar {
    possible: Stretch,
    /// The bar of the next guess has none yet.
    turn: Option<(i64, Answer<Hint>)>,
}

/// Where the parts of one bar go.
struct Row {
    number: Rect,
    track: Rect,
    count: Rect,
}

impl Row {
    fn within(mut area: Rect, count_width: u16) -> Self {
        let number = area.cut_left(NUMBER_WIDTH);
        let count = area.cut_right(count_width + 1);
        Self { number, track: area, count }
    }
}

pub fn draw(game: &Transcript<Settings>, canvas: &mut Canvas, mut area: Rect, marks: Marks) {
    if area.height < LEAST_HEIGHT {
        return;
    }
    let heading = area.cut_top(1);
    let attempts = game.start().attempts as u16;
    let room = area.height - 1;
    let pitch = (room / attempts.min(USUAL_BARS)).clamp(1, THICKEST);
    let rows = usize::from((room / pitch).min(attempts));

    // The earliest bars scroll away, and the rest spread out to the width of the first.
    let bars = bars(game);
    let first = bars.len().saturating_sub(rows);
    let view = bars[first].possible;
    let count_width = grouped(view.count()).len() as u16;

    draw_heading(canvas, heading, marks);
    for index in first..first + rows {
        let row = Row::within(area.cut_top(pitch), count_width);
        let is_latest = index + 1 == bars.len();
        let style = if index < bars.len() { PLAIN } else { QUIET };
        let style = if is_latest { STRONG } else { style };
        canvas.line(row.number, Line::styled(format!("{:>2}", index + 1), style));
        canvas.fill(Rect { height: 1, ..row.track }, "·", canvas.theme.ink(Tone::Calm).dim());
        let Some(bar) = bars.get(index) else { continue };
        let scale = Scale { view, area: row.track };
        if marks.shading {
            draw_bar(canvas, scale, bar);
            let count = Line::styled(grouped(bar.possible.count()), style);
            canvas.line(row.count, count.right_aligned());
        }
        draw_guess(canvas, scale, bar, marks);
    }
    draw_axis(canvas, area.cut_top(1), view, count_width);
}

fn bars(game: &Transcript<Settings>) -> Vec<Bar> {
    let bar = |(index, possible): (usize, _)| {
        let turn = game.turns().get(index);
        Bar { possible, turn: turn.map(|turn| (turn.guess, turn.answer)) }
    };
    let mut bars: Vec<Bar> = number_line::stages(game).into_iter().enumerate().map(bar).collect();
    if game.outcome() == Outcome::Lost {
        bars.pop();
    }
    bars
}

fn draw_heading(canvas: &mut Canvas, row: Rect, marks: Marks) {
    canvas.line(row, Line::styled("Guess", QUIET));
    if marks.shading {
        canvas.line(row, Line::styled("Possible", QUIET).right_aligned());
    }
}

/// The side that the answer kept is bright, and the side that it ruled out is dull.
fn draw_bar(canvas: &mut Canvas, scale: Scale, bar: &Bar) {
    let theme = canvas.theme;
    let kept = match bar.turn {
        None => bar.possible,
        Some((guess, Answer::Found)) => Stretch::only(guess),
        Some((guess, Answer::Miss(Hint::Lower))) => bar.possible.below(guess),
        Some((guess, Answer::Miss(Hint::Higher))) => bar.possible.above(guess),
    };
    let mut whole = scale.columns(bar.possible);
    if theme.color && !theme.ascii {
        fill_solid(canvas, whole, theme.face(Tone::Calm));
    } else {
        canvas.fill(whole.cut_top((whole.height - 1).max(1)), "░", theme.ink(Tone::Calm));
    }
    fill_solid(canvas, scale.columns(kept), theme.face(Tone::Warm));
}

/// A bar leaves its edge free, to part it from the next.
fn fill_solid(canvas: &mut Canvas, mut area: Rect, style: Style) {
    if area.height == 1 {
        canvas.fill(area, "▆", style);
    } else {
        canvas.fill(area.cut_bottom(1), "▀", style);
        canvas.fill(area, "█", style);
    }
}

/// A cut through the bar, with an arrow to the side that was kept.
fn draw_guess(canvas: &mut Canvas, scale: Scale, bar: &Bar, marks: Marks) {
    let theme = canvas.theme;
    let (guess, symbol, style) = match (bar.turn, marks.cursor()) {
        (Some((guess, Answer::Found)), _) => (guess, "◆", theme.ink(Tone::Success)),
        (Some((guess, Answer::Miss(Hint::Lower))), _) => (guess, "◀", STRONG),
        (Some((guess, Answer::Miss(Hint::Higher))), _) => (guess, "▶", STRONG),
        (None, Some(guess)) => (guess, "▼", theme.ink(Tone::Focus)),
        (None, None) => return,
    };
    let mut cut = scale.column(guess);
    canvas.fill(cut.cut_top(1), symbol, style);
    canvas.fill(cut, " ", PLAIN);
}

fn draw_axis(canvas: &mut Canvas, row: Rect, view: Stretch, count_width: u16) {
    let [low, high] = [view.low, view.high].map(grouped);
    let track = Row::within(row, count_width).track;
    let row = if low.len() + high.len() < track.width.into() { track } else { row };
    canvas.line(row, Line::styled(low, QUIET));
    canvas.line(row, Line::styled(high, QUIET).right_aligned());
}
