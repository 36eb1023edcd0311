//! A bar chart with a caption.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::text::Label;

const SHORTEST: u16 = 4;
const TALLEST: u16 = 14;

/// Shows as many of the last bars as fit, each wide enough for its label and its value.
pub struct Histogram<'a> {
    pub theme: Theme,
    pub caption: &'a str,
    /// The label and the value of each bar.
    pub bars: Vec<(String, u64)>,
}

impl Widget for &Histogram<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height < SHORTEST {
            return;
        }
        let [caption, chart] = Layout::vertical([Length(1), Max(TALLEST - 1)]).areas(area);
        Label::styled(self.caption, QUIET).render(caption, buf);

        let texts =
            self.bars.iter().map(|(label, value)| label.len().max(value.to_string().len() + 1));
        let narrowest = texts.fold(2, usize::max) as u16;
        let fitting = usize::from((area.width + 1) / (narrowest + 1));
        let bars = &self.bars[self.bars.len().saturating_sub(fitting)..];
        let share = ((area.width + 1) / bars.len().max(1) as u16).saturating_sub(1);
        // The scale goes one above the highest value, so that a lone bar does not fill the chart.
        let top = bars.iter().map(|(_, value)| value + 1).max().unwrap_or(1);
        let bars = bars.iter().map(|(label, value)| Bar::with_label(label.as_str(), *value));
        BarChart::vertical(bars.collect::<Vec<_>>())
            .bar_width(share.clamp(narrowest, narrowest.max(5)))
            .bar_style(self.theme.ink(Tone::Cold))
            .value_style(self.theme.tile(Tone::Cold).bold())
            .max(top)
            .render(chart, buf);
    }
}
