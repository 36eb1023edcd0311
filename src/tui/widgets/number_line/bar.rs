//! A number line as a bar, for more numbers than there is room to name.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::marks::{Falling, NumberLine};
use super::scale::{Scale, Stretch};
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::surface::{Hotspots, Target};
use crate::tui::theme::{STRONG, Tone};
use crate::tui::widgets::fill;

const TALLEST: u16 = 6;
/// With fewer rows than this, pins have no row for their symbols and show only by their colour.
const HEIGHT_FOR_PINS: u16 = 3;
/// The least space between the round numbers under the bar.
const TICK_GAP: i64 = 4;

pub struct Bar<'a> {
    pub line: &'a NumberLine,
}

impl StatefulWidget for &Bar<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let area = area.middle(Size::new(area.width, TALLEST));
        let pins = Length(u16::from(area.height >= HEIGHT_FOR_PINS));
        let [pins, body, labels] = Layout::vertical([pins, Min(0), Length(1)]).areas(area);
        if body.is_empty() {
            return;
        }
        let scale = Scale { view: self.line.view, area: body };
        self.render_body(scale, buf);
        self.pin_labels(scale, pins).render(buf);
        self.axis_labels(scale, labels).render(buf);
        if self.line.takes_clicks {
            for column in area.columns() {
                let number = picked(self.line, scale.numbers_at(column.x));
                hotspots.add(column, Target::Guess(number.into()));
            }
        }
    }
}

impl Bar<'_> {
    fn render_body(&self, scale: Scale, buf: &mut Buffer) {
        let theme = self.line.theme;
        let floor = Rect { y: scale.area.bottom() - 1, height: 1, ..scale.area };
        fill(if theme.ascii { "_" } else { "▁" }, theme.ink(Tone::Calm)).render(floor, buf);
        if let Some(falling) = self.line.falling {
            self.render_falling(falling, scale, buf);
        }
        for lit in &self.line.lit {
            fill("█", theme.ink(lit.tone)).render(scale.columns(lit.stretch), buf);
        }
        for pin in self.line.pins_in_view() {
            let columns = scale.columns(Stretch::only(pin.number));
            fill(if theme.color { "█" } else { "░" }, theme.ink(pin.tone)).render(columns, buf);
        }
    }

    /// Each column sinks into the floor, an eighth of a row at a time.
    fn render_falling(&self, falling: Falling, scale: Scale, buf: &mut Buffer) {
        const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let ink = self.line.theme.ink(Tone::Warm);
        for column in scale.columns(falling.stretch).columns() {
            let fall = falling.fall_of(scale.numbers_at(column.x).middle()).quickening();
            let height = fall.along(8 * i64::from(column.height), 0);
            for (below, cell) in (0..height).step_by(8).zip(column.rows().rev()) {
                fill(EIGHTHS[(height - below).min(8) as usize - 1], ink).render(cell, buf);
            }
        }
    }

    /// Each pin's symbol over its column, and its number on whichever side has room.
    fn pin_labels(&self, scale: Scale, row: Rect) -> Labels {
        let mut labels = Labels::along(row);
        let mut shown = Vec::new();
        for pin in self.line.pins_in_view().rev() {
            let x = i32::from(scale.column(pin.number).x);
            let style = self.line.theme.ink(pin.tone).bold();
            if labels.place(x, pin.symbol, style) {
                shown.push((x, format!(" {} ", grouped(pin.number)), style));
            }
        }
        for (x, number, style) in shown {
            if !labels.place(x + 1, &number, style) {
                labels.place(x - number.len() as i32, &number, style);
            }
        }
        labels
    }

    /// The ends of what is possible come first, then the ends of the view, then round numbers.
    fn axis_labels(&self, scale: Scale, row: Rect) -> Labels {
        let mut labels = Labels::along(row);
        let standing = self.line.standing();
        let columns = scale.columns(standing);
        let [low, high] = [standing.low, standing.high].map(grouped);
        let middle = columns.x + columns.width / 2;
        if standing.count() == 1 {
            labels.centre(middle, &low, STRONG);
        } else if low.len() + high.len() < columns.width.into() {
            labels.centre(columns.x + low.len() as u16 / 2, &low, STRONG);
            labels.centre(columns.right() - (high.len() as u16).div_ceil(2), &high, STRONG);
        } else {
            labels.centre(middle, &format!("{low} to {high}"), STRONG);
        }
        let is_new = |number: &i64| ![standing.low, standing.high].contains(number);
        for number in
            [scale.view.low, scale.view.high].into_iter().chain(ticks(scale)).filter(is_new)
        {
            labels.centre(scale.column(number).x, &grouped(number), self.line.theme.axis());
        }
        labels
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

/// Which of a column's `numbers` a click means. A pinned number comes first, so that a second
/// click confirms it. Next comes the middle of what is possible, so the mouse can play perfectly.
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
    placed: Vec<(Rect, Span<'static>)>,
    /// The labels, and the spaces that some keep around them.
    taken: Vec<Rect>,
}

impl Labels {
    fn along(row: Rect) -> Self {
        Self { row, placed: Vec::new(), taken: Vec::new() }
    }

    /// Places `text` as near to centred on `x` as the row allows, with a space on each side.
    fn centre(&mut self, x: u16, text: &str, style: Style) {
        let width = text.len() as u16;
        let last_start = self.row.right().saturating_sub(width);
        let start = x.saturating_sub(width / 2).min(last_start).max(self.row.x);
        if self.place(start.into(), text, style) {
            self.taken.push(Rect { x: start.saturating_sub(1), width: width + 2, ..self.row });
        }
    }

    /// Places `text` from `x`, if there is room there, and says whether there was.
    fn place(&mut self, x: i32, text: &str, style: Style) -> bool {
        let Ok(x) = u16::try_from(x) else { return false };
        let label = Span::styled(text.to_owned(), style);
        let area = Rect { x, width: label.width() as u16, ..self.row };
        let is_free = !self.row.is_empty()
            && self.row.intersection(area) == area
            && !self.taken.iter().any(|taken| taken.intersects(area));
        if is_free {
            self.placed.push((area, label));
            self.taken.push(area);
        }
        is_free
    }

    fn render(&self, buf: &mut Buffer) {
        for (area, label) in &self.placed {
            label.render(*area, buf);
        }
    }
}
