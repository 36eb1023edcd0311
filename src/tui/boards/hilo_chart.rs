//! The guesses of Higher or Lower, between the bounds that close in on the number.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::games::Rules;
use crate::games::hilo::{Bounds, HiLo, Hint};
use crate::games::words::grouped;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{QUIET, STRONG, Tone};

/// The x axis starts with room for this many guesses, and grows as needed.
const FIRST_GUESSES: usize = 5;

pub fn draw(game: &HiLo, canvas: &mut Canvas, mut area: Rect) {
    let (theme, start) = (canvas.theme, game.settings().start());
    // Measured from the bottom of the range, so that a narrow one far from zero keeps its shape.
    let height = |value: i64| (value - start.low) as f64;
    let last = (game.turns().len() + 1).max(FIRST_GUESSES) as f64;

    let (mut lows, mut highs, mut guesses, mut bounds) =
        (Vec::new(), Vec::new(), Vec::new(), start);
    let mut plot = |x: f64, Bounds { low, high, .. }: Bounds| {
        lows.push((x, height(low)));
        highs.push((x, height(high)));
    };
    plot(0.0, bounds);
    for (number, turn) in (1..).zip(game.turns()) {
        bounds = bounds.after(turn.guess, turn.hint);
        plot(number.into(), bounds);
        guesses.push((f64::from(number), height(turn.guess)));
    }
    plot(last, bounds);
    let secret = game.outcome().is_over().then(|| [0.0, last].map(|x| (x, height(game.secret()))));

    let line = |points, tone| {
        Dataset::default()
            .data(points)
            .marker(Marker::Braille)
            .graph_type(GraphType::Line)
            .style(theme.ink(tone))
    };
    let mut datasets = vec![
        line(&highs, super::hilo::tone(Hint::Lower)),
        line(&lows, super::hilo::tone(Hint::Higher)),
    ];
    datasets.extend(secret.iter().map(|ends| line(ends, Tone::Success)));

    // The labels get rows of their own, since a chart would cut a long one short.
    let (top, bottom) = (area.cut_top(1), area.cut_bottom(1));
    canvas.line(top, Line::styled(grouped(start.high), QUIET));
    canvas.line(
        top,
        Line::from(vec![Span::styled("● ", STRONG), Span::styled("your guesses", QUIET)])
            .right_aligned(),
    );
    canvas.line(bottom, Line::styled(grouped(start.low), QUIET));
    if secret.is_some() {
        canvas.line(
            bottom,
            Line::from(vec![
                Span::styled("─ ", theme.ink(Tone::Success)),
                Span::styled("the number", QUIET),
            ])
            .right_aligned(),
        );
    }
    canvas.fill(area.cut_left(1), "│", theme.ink(Tone::Calm));
    let axis = |end| Axis::default().bounds([0.0, end]);
    canvas.render(Chart::new(datasets).x_axis(axis(last)).y_axis(axis(height(start.high))), area);

    // Placed by the dots of the braille grid, since a coarser marker would round off its line.
    let cell = |share: f64, cells: u16, dots: u16| {
        (share * f64::from(cells * dots - 1)).round() as u16 / dots
    };
    for (x, y) in guesses {
        let (column, row) =
            (cell(x / last, area.width, 2), cell(1.0 - y / height(start.high), area.height, 4));
        canvas.put(area.x + column, area.y + row, "●", STRONG.fg(Color::Reset));
    }
}
