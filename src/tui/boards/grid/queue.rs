//! The queue of numbers: the target, large, with those that wait behind it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Span, Text};
use ratatui::widgets::{Block, Padding, Paragraph, Widget};

use crate::games::grid::Queue;
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::phrase::Phrase;
use crate::tui::widgets::pixels;
use crate::tui::widgets::text::Headline;

const TARGET_WIDTH: u16 = 9;
/// An arrow between spaces, and two digits.
const WAITING_WIDTH: u16 = 5;
const WAITING_ROWS: usize = 2;

pub struct NumberQueue<'a> {
    pub theme: Theme,
    pub queue: &'a Queue,
}

impl NumberQueue<'_> {
    pub const HEIGHT: u16 = pixels::LETTER_HEIGHT;

    fn render_target(&self, target: u8, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let text = &target.to_string();
        if theme.ascii {
            Headline { theme, tone: Tone::Focus, text }.render(area, buf);
        } else {
            Phrase::large(theme, theme.ink(Tone::Focus), text).render(area, buf);
        }
    }

    /// The numbers behind the target. If they do not all fit, the last gives way to a count.
    fn waiting(&self, width: u16) -> Paragraph<'static> {
        let mut numbers = self.queue.iter().skip(1);
        let per_row = usize::from(width / WAITING_WIDTH).max(1);
        let places = WAITING_ROWS * per_row;
        let shown = if numbers.len() > places { places - 1 } else { numbers.len() };
        let mut entries: Vec<[Span; 2]> = numbers
            .by_ref()
            .take(shown)
            .map(|number| [Span::styled(" ◂ ", QUIET), number.to_string().into()])
            .collect();
        if numbers.len() > 0 {
            entries.push([" ".into(), Span::styled(format!("+{}", numbers.len()), QUIET)]);
        }
        Paragraph::new(Text::from_iter(entries.chunks(per_row).map(<[_]>::concat)))
            .block(Block::new().padding(Padding::top(1)))
    }
}

impl Widget for &NumberQueue<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(target) = self.queue.front() else { return };
        let [front, behind] =
            Layout::horizontal([Length(TARGET_WIDTH), Min(0)]).spacing(1).areas(area);
        self.render_target(target, front, buf);
        self.waiting(behind.width).render(behind, buf);
    }
}
