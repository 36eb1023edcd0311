//! A named value between two arrows, which step through its choices.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::tui::areas::Cut;
use crate::tui::surface::{Hotspots, Target};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::text::Label;

const ARROW_WIDTH: u16 = 3;

pub struct Spinner<'a> {
    pub theme: Theme,
    pub name: Span<'a>,
    pub name_width: u16,
    pub value: Line<'a>,
    /// What a click means on the left arrow, and on the right one.
    pub arrows: [Target; 2],
    /// Whether the terminal's cursor goes at the end of the value.
    pub has_cursor: bool,
}

impl StatefulWidget for &Spinner<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let arrow = Length(ARROW_WIDTH);
        let [name, left, value, right] =
            Layout::horizontal([Length(self.name_width), arrow, Min(0), arrow]).areas(area);
        Label::new(self.name.clone()).render(name, buf);
        Label::new(self.value.clone()).centered().render(value, buf);
        for ((area, symbol), target) in [(left, " ◂ "), (right, " ▸ ")].into_iter().zip(self.arrows)
        {
            Span::styled(symbol, self.theme.ink(Tone::Focus)).render(area, buf);
            hotspots.add(area, target);
        }
        if self.has_cursor {
            let text = value.middle(Size::new(self.value.width() as u16, 1));
            hotspots.cursor = text.positions().last();
        }
    }
}
