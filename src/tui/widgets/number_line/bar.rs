//! A number line as a bar, for more numbers than there is room to name.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::marks::NumberLine;
use super::scale::{Scale, Stretch};
use crate::text::words::grouped;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::theme::{QUIET, STRONG, Tone};

const TALLEST: u16 = 6;
/// Any lower, and pins show only by their colour.
const HEIGHT_FOR_PINS: u16 = 3;
/// The least space between the round numbers under the bar.
const TICK_GAP: i64 = 4;

pub fn draw(line: &NumberLine, canvas: &mut Canvas, area: Rect) {
    let whole = area.middle(Size::new(area.width, TALLEST));
    let mut body = whole;
    let pins = body.cut_top(u16::from(body.height >= HEIGHT_FOR_PINS));
    let labels = body.cut_bottom(1);
    if body.is_empty() {
        return;
    }
    let scale = Scale { view: line.view, area: body };
    draw_body(line, canvas, scale);
    draw_pins(line, canvas, scale, Labels::along(pins));
    draw_labels(line, canvas, scale, Labels::along(labels));
    if line.takes_clicks {
        for column in whole.columns() {
            let number = picked(line, scale.numbers_at(column.x));
            canvas.clickable(column, Target::Guess(number.into()));
        }
    }
}

fn draw_body(line: &NumberLine, canvas: &mut Canvas, scale: Scale) {
    let theme = canvas.theme;
    let floor = Rect { y: scale.area.bottom() - 1, height: 1, ..scale.area };
    canvas.fill(floor, if theme.ascii { "_" } else { "▁" }, theme.ink(Tone::Calm));
    for lit in &line.lit {
        canvas.fill(scale.columns(lit.stretch), "█", theme.face(lit.tone));
    }
    for pin in line.pins_in_view() {
        let columns = scale.columns(Stretch::only(pin.number));
        canvas.fill(columns, if theme.color { "█" } else { "░" }, theme.face(pin.tone));
    }
}

/// Each pin's symbol over its column, and its number on whichever side has room.
fn draw_pins(line: &NumberLine, canvas: &mut Canvas, scale: Scale, mut row: Labels) {
    let mut shown = Vec::new();
    for pin in line.pins_in_view().rev() {
        let x = scale.column(pin.number).x;
        if row.claim(canvas, x.into(), pin.symbol, canvas.theme.ink(pin.tone).bold()) {
            shown.push((pin, i32::from(x)));
        }
    }
    for (pin, x) in shown {
        let style = canvas.theme.ink(pin.tone).bold();
        let number = grouped(pin.number);
        if !row.claim(canvas, x + 1, &format!(" {number} "), style) {
            row.claim(canvas, x - number.len() as i32 - 2, &format!(" {number} "), style);
        }
    }
}

/// The ends of what stands come first, then the ends of the view, then round numbers.
fn draw_labels(line: &NumberLine, canvas: &mut Canvas, scale: Scale, mut row: Labels) {
    let standing = line.standing();
    let columns = scale.columns(standing);
    let [low, high] = [standing.low, standing.high].map(grouped);
    let middle = columns.x + columns.width / 2;
    if standing.count() == 1 {
        row.centre(canvas, middle, &low, STRONG);
    } else if low.len() + high.len() < columns.width.into() {
        row.centre(canvas, columns.x + low.len() as u16 / 2, &low, STRONG);
        row.centre(canvas, columns.right() - (high.len() as u16).div_ceil(2), &high, STRONG);
    } else {
        row.centre(canvas, middle, &format!("{low} to {high}"), STRONG);
    }
    let is_new = |number: &i64| ![standing.low, standing.high].contains(number);
    for number in [line.view.low, line.view.high].into_iter().chain(ticks(scale)).filter(is_new) {
        row.centre(canvas, scale.column(number).x, &grouped(number), QUIET);
    }
}

/// Round numbers inside the view, as many as there is room to name.
fn ticks(Scale { view, area }: Scale) -> impl Iterator<Item = i64> {
    let label = grouped(view.low).len().max(grouped(view.high).len()) as i64;
    let least = (label + TICK_GAP) * view.count() / i64::from(area.width);
    let steps = (0..15).flat_map(|power| [5, 10, 25].map(|step| step * 10_i64.pow(power)));
    let step = steps.into_iter().find(|&step| step > least).unwrap_or(view.count());
    let multiples = view.low.div_euclid(step) + 1..=(view.high - 1).div_euclid(step);
    multiples.map(move |multiple| multiple * step)
}

/// The one of a column's `numbers` that a click means. A pinned one comes first, so that a
/// second click confirms it, and then the very middle, so that the mouse can play perfectly.
fn picked(line: &NumberLine, numbers: Stretch) -> i64 {
    let standing = line.standing();
    let mut favoured = line.pins.iter().rev().map(|pin| pin.number).chain([standing.middle()]);
    favoured
        .find(|&number| numbers.contains(number))
        .unwrap_or_else(|| numbers.overlap(standing).unwrap_or(numbers).middle())
}

/// A row of labels, in which one that would run into an earlier one is left out.
struct Labels {
    row: Rect,
    taken: Vec<Rect>,
}

impl Labels {
    fn along(row: Rect) -> Self {
        Self { row, taken: Vec::new() }
    }

    /// Writes `text` as near to centred on `x` as the row allows, with a space on each side.
    fn centre(&mut self, canvas: &mut Canvas, x: u16, text: &str, style: Style) {
        let width = text.len() as u16;
        let last_start = self.row.right().saturating_sub(width);
        let start = x.saturating_sub(width / 2).min(last_start).max(self.row.x);
        if self.claim(canvas, start.into(), text, style) {
            self.taken.push(Rect { x: start.saturating_sub(1), width: width + 2, ..self.row });
        }
    }

    /// Writes `text` from `x`, if that is free, and says whether it was.
    fn claim(&mut self, canvas: &mut Canvas, x: i32, text: &str, style: Style) -> bool {
        let Ok(x) = u16::try_from(x) else { return false };
        let place = Rect { x, width: text.chars().count() as u16, ..self.row };
        let is_free = !self.row.is_empty()
            && self.row.intersection(place) == place
            && !self.taken.iter().any(|taken| taken.intersects(place));
        if is_free {
            canvas.put(x, place.y, text, style);
            self.taken.push(place);
        }
        is_free
    }
}
