//! The queue of numbers: the target at the top, and under it the tiles that wait their turn.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use crate::games::grid::Queue;
use crate::tui::areas::Cut;
use crate::tui::motion::Progress;
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::shifted::Shifted;
use crate::tui::widgets::slab::Plaque;
use crate::tui::widgets::text::Label;

pub struct NumberQueue<'a> {
    pub theme: Theme,
    pub queue: &'a Queue,
    /// The queue before the last guess, and how far it has moved up since.
    pub before: &'a Queue,
    pub progress: Progress,
    /// The sizes of the tiles.
    pub target: Size,
    pub waiting: Size,
}

impl Widget for &NumberQueue<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let front = area.cut_top(self.target.height);
        let queue = if self.progress.has_begun() { self.queue } else { self.before };
        let moved = if queue == self.before { Progress::DONE } else { self.progress.slowing() };

        let rows = i64::from(front.height);
        let leaving = self.before.front().map(|number| (number, moved.along(0, -rows)));
        let arriving = queue.front().map(|number| (number, moved.along(rows, 0)));
        for (number, down) in leaving.into_iter().chain(arriving) {
            Shifted { widget: &self.tile(number, Tone::Focus), place: front, down }
                .render(front, buf);
        }
        self.render_waiting(queue, moved.along(self.waiting.height.into(), 0), area, buf);
    }
}

impl NumberQueue<'_> {
    fn tile(&self, number: u8, tone: Tone) -> Plaque {
        Plaque { theme: self.theme, tone, text: number.to_string() }
    }

    /// The numbers behind the target, so many rows `down`. Those that do not fit are counted.
    fn render_waiting(&self, queue: &Queue, down: i64, mut area: Rect, buf: &mut Buffer) {
        let count = queue.iter().skip(1).len();
        let all_fit = count <= (area.height / self.waiting.height).into();
        let places = area.height.saturating_sub(u16::from(!all_fit)) / self.waiting.height;
        let line = area.cut_top(places * self.waiting.height);
        let mut rest = line.middle(Size::new(self.waiting.width, line.height));
        for number in queue.iter().skip(1).take(places.into()) {
            let place = rest.cut_top(self.waiting.height);
            Shifted { widget: &self.tile(number, Tone::Calm), place, down }.render(line, buf);
        }
        if !all_fit {
            let more = format!("+{} more", count - usize::from(places));
            Label::styled(more, QUIET).centered().render(area.cut_top(1), buf);
        }
    }
}
