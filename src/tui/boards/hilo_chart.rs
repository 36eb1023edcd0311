//! The guesses of Higher or Lower, between the bounds that close in on the number.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::games::hilo::{Bounds, Settings};
use crate::games::words::grouped;
use crate::games::{Position, Transcript};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{QUIET, STRONG, Tone};

/// The x axis starts with room for this many guesses, and grows as needed.
const FIRST_GUESSES: usize = 5;

/// The chart leaves out early guesses once they would dwarf what is left by this much.
const MOST_ZOOM: u64 = 128;

pub fn draw(game: &Transcript<Settings>, secret: Option<i64>, canvas: &mut Canvas, mut area: Rect) {
    let theme = canvas.theme;
    let mut stages = vec![*game.start()];
    for turn in game.turns() {
        let before = stages[stages.len() - 1];
        stages.push(turn.answer.hint().map_or(before, |hint| before.narrowed(turn.guess, hint)));
    }
    // The latest guess always stays in view, with the bounds that it was made between.
    let dwarfs = |bounds: &&Bounds| bounds.possible() > MOST_ZOOM * game.position().possible();
    let first = stages.iter().take_while(dwarfs).count().min(game.turns().len().saturating_sub(1));
    let (stages, turns) = (&stages[first..], &game.turns()[first..]);

    // Measured from the bottom of the view, so that a narrow one far from zero keeps its shape.
    let (bottom, top) = (stages[0].low, stages[0].high.max(stages[0].low + 1));
    let height = |value: i64| (value.clamp(bottom, top) - bottom) as f64;
    let last = stages.len().max(FIRST_GUESSES) as f64;
    let bound = |end: fn(&Bounds) -> i64| -> Vec<(f64, f64)> {
        let points = (0..).map(f64::from).zip(stages).chain([(last, game.position())]);
        points.map(|(x, bounds)| (x, height(end(bounds)))).collect()
    };
    let (lows, highs) = (bound(|bounds| bounds.low), bound(|bounds| bounds.high));
    let guesses = (1..).map(f64::from).zip(turns.iter().map(|turn| height(turn.guess)));
    let secret = secret.map(|secret| [0.0, last].map(|x| (x, height(secret))));

    let line = |points, tone| {
        Dataset::default()
            .data(points)
            .marker(Marker::Braille)
            .graph_type(GraphType::Line)
            .style(theme.ink(tone))
    };
    let mut datasets = vec![line(&highs, Tone::Cold), line(&lows, Tone::Warm)];
    datasets.extend(secret.iter().map(|ends| line(ends, Tone::Success)));

    // The labels get rows of their own, since a chart would cut a long one short.
    let (above, below) = (area.cut_top(1), area.cut_bottom(1));
    canvas.line(above, Line::styled(grouped(top), QUIET));
    canvas.line(
        above,
        Line::from(vec![Span::styled("● ", STRONG), Span::styled("your guesses", QUIET)])
            .right_aligned(),
    );
    canvas.line(below, Line::styled(grouped(bottom), QUIET));
    if secret.is_some() {
        canvas.line(
            below,
            Line::from(vec![
                Span::styled("─ ", theme.ink(Tone::Success)),
                Span::styled("the number", QUIET),
            ])
            .right_aligned(),
        );
    }
    canvas.fill(area.cut_left(1), "│", theme.ink(Tone::Calm));
    let axis = |end| Axis::default().bounds([0.0, end]);
    canvas.render(Chart::new(datasets).x_axis(axis(last)).y_axis(axis(height(top))), area);

    // Placed by the dots of the braille grid, since a coarser marker would round off its line.
    let cell = |share: f64, cells: u16, dots: u16| {
        (share * f64::from(cells * dots - 1)).round() as u16 / dots
    };
    for (x, y) in guesses {
        let (column, row) =
            (cell(x / last, area.width, 2), cell(1.0 - y / height(top), area.height, 4));
        canvas.put(area.x + column, area.y + row, "●", STRONG.fg(Color::Reset));
    }
}
