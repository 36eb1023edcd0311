//! How guesses would split what is left of Higher or Lower: a row each, to compare.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::number_line::{Pin, Stretch};
use crate::tui::widgets::text::Label;

pub struct Splits<'a> {
    pub theme: Theme,
    /// The numbers that are still possible.
    pub left: Stretch,
    /// The last of them gets the top row.
    pub guesses: &'a [Pin],
}

impl Widget for &Splits<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let digits = self.guesses.iter().map(|pin| grouped(pin.number).len()).max().unwrap_or(0);
        let has_room_for_guess =
            digits + 2 * grouped(self.left.count()).len() + 8 <= area.width.into();
        for (pin, mut row) in self.guesses.iter().rev().zip(area.rows()) {
            let label = if has_room_for_guess {
                format!("{} {:>digits$} ", pin.symbol, grouped(pin.number))
            } else {
                format!("{} ", pin.symbol)
            };
            let label = Span::styled(label, self.theme.ink(pin.tone).bold());
            let place = row.cut_left(label.width() as u16);
            label.render(place, buf);
            self.render_sides(pin.number, row, buf);
        }
    }
}

impl Splits<'_> {
    /// Draws the numbers below and above `guess` as two bars, with widths in proportion to their
    /// counts. A short bar is widened until its count fits.
    fn render_sides(&self, guess: i64, mut row: Rect, buf: &mut Buffer) {
        let lower = self.left.below(guess).count();
        let higher = self.left.above(guess).count();
        let least = |count: i64| if count == 0 { 0 } else { grouped(count).len() as u16 };
        let gap = u16::from(lower > 0 && higher > 0);
        let width = row.width.saturating_sub(gap);
        let share = (f64::from(width) * lower as f64 / (lower + higher) as f64).round() as u16;
        let share = share.min(width.saturating_sub(least(higher))).max(least(lower));
        self.render_side(lower, "lower", Tone::Cold, row.cut_left(share), buf);
        row.cut_left(gap);
        self.render_side(higher, "higher", Tone::Warm, row, buf);
    }

    fn render_side(&self, count: i64, word: &str, tone: Tone, area: Rect, buf: &mut Buffer) {
        let worded = format!("{} {word}", grouped(count));
        let text = if worded.len() <= area.width.into() { worded } else { grouped(count) };
        Label::new(Line::styled(text, self.theme.tile(tone))).centered().render(area, buf);
    }
}
