//! A bar chart with a caption.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{self, BarChart};

use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{QUIET, Tone};

const SHORTEST: u16 = 4;
const TALLEST: u16 = 14;

pub struct Bar {
    pub label: String,
    pub value: u64,
    pub tone: Tone,
}

/// Draws as many of the last `bars` as fit, each wide enough for its label and its value.
pub fn draw(canvas: &mut Canvas, mut area: Rect, caption: &str, bars: &[Bar]) {
    if area.height < SHORTEST {
        return;
    }
    area.height = area.height.min(TALLEST);
    canvas.line(area.cut_top(1), Line::styled(caption, QUIET));
    let texts =
        bars.iter().flat_map(|bar| [bar.label.chars().count(), bar.value.to_string().len() + 1]);
    let least = texts.fold(2, usize::max) as u16;
    let bars = &bars[bars.len().saturating_sub(((area.width + 1) / (least + 1)).into())..];
    let width =
        ((area.width + 1) / bars.len().max(1) as u16).saturating_sub(1).clamp(least, least.max(5));

    // Some headroom, so that a lone bar is not a wall.
    let top = bars.iter().map(|bar| bar.value + 1).max().unwrap_or(1);
    let theme = canvas.theme;
    let bars = bars.iter().map(|bar| {
        let drawn = widgets::Bar::with_label(bar.label.as_str(), bar.value);
        drawn.style(theme.face(bar.tone)).value_style(theme.tile(bar.tone).bold())
    });
    canvas.render(BarChart::vertical(bars.collect::<Vec<_>>()).bar_width(width).max(top), area);
}
