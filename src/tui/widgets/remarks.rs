//! Several notices in the room that a panel has for them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::text::{Flow, Notice};
use crate::tui::areas::Cut;
use crate::tui::theme::{Theme, Tone};

pub type Remark = (Tone, String);

/// Notices, one under another. After the first, one that cannot be shown whole is left out.
pub struct Remarks<'a> {
    pub theme: Theme,
    pub remarks: &'a [Remark],
}

impl Remarks<'_> {
    fn notices(&self) -> impl Iterator<Item = Notice<'_>> {
        self.remarks.iter().map(|(tone, text)| Notice { theme: self.theme, tone: *tone, text })
    }

    pub fn height(&self, width: u16) -> u16 {
        self.notices().map(|notice| notice.height(width)).sum()
    }
}

impl Widget for &Remarks<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        // Leave a blank row after each remark, if at least two rows are spare.
        let gap = u16::from(area.height > self.height(area.width) + 1);
        for (index, notice) in self.notices().enumerate() {
            let height = notice.height(area.width);
            if index == 0 || height <= area.height {
                notice.render(area.cut_top(height + gap), buf);
            }
        }
    }
}
