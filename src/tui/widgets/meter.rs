//! A share of a whole, as a line that is partly filled.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};

use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::skill_tone;

pub struct Meter<'a> {
    pub theme: Theme,
    pub tone: Tone,
    /// Stands before the line.
    pub label: Line<'a>,
    pub part: u64,
    pub whole: u64,
}

impl Meter<'_> {
    pub fn of_skill(theme: Theme, skill: u8) -> Self {
        let label = Line::from(vec!["Skill ".into(), Span::styled(format!("{skill:<3}"), STRONG)]);
        Self { theme, tone: skill_tone(skill), label, part: skill.into(), whole: 100 }
    }
}

impl Widget for &Meter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        // The gauge rounds down, so raise any part above 0 until it fills at least one cell.
        let track = area.width.saturating_sub(self.label.width() as u16 + 1);
        let least = if self.part > 0 { 1.5 / f64::from(track) } else { 0.0 };
        let ratio = self.part as f64 / self.whole.max(1) as f64;
        LineGauge::default()
            .label(self.label.clone())
            .ratio(ratio.max(least).min(1.0))
            .filled_symbol("━")
            .filled_style(self.theme.ink(self.tone).bold())
            .unfilled_symbol("─")
            .unfilled_style(QUIET)
            .render(area, buf);
    }
}
