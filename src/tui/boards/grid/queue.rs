//! The widget for the queue of numbers. The target is a large tile at the top, and the numbers
//! that wait their turn are smaller tiles under it. After a find, they all slide up one place.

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

/// The widget keeps no state between frames. It works out each frame of the slide from the queue
/// before the last guess, the queue after it, and the `progress` from one to the other.
pub struct NumberQueue<'a> {
    pub theme: Theme,
    /// The queue as it stands.
    pub queue: &'a Queue,
    /// The queue before the last guess. It differs from `queue` only just after a find.
    pub before: &'a Queue,
    /// How far the slide from `before` to `queue` has come.
    pub progress: Progress,
    /// The size of the target's tile.
    pub target: Size,
    /// The size of each tile under the target.
    pub waiting: Size,
}

impl Widget for &NumberQueue<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        // The old queue stays in view until the slide begins.
        let queue = if self.progress.has_begun() { self.queue } else { self.before };
        let slide = if queue == self.before { Progress::DONE } else { self.progress.slowing() };
        self.render_target(queue, slide, area.cut_top(self.target.height), buf);
        self.render_waiting(queue, slide, area, buf);
    }
}

impl NumberQueue<'_> {
    /// The number that was found slides out at the top of `place`, and the next slides in below.
    fn render_target(&self, queue: &Queue, slide: Progress, place: Rect, buf: &mut Buffer) {
        let rows = i64::from(place.height);
        let leaving = self.before.front().map(|number| (number, slide.along(0, -rows)));
        let arriving = queue.front().map(|number| (number, slide.along(rows, 0)));
        for (number, down) in leaving.into_iter().chain(arriving) {
            Shifted { widget: &self.tile(number, Tone::Focus), place, down }.render(place, buf);
        }
    }

    /// The numbers behind the target. If some do not fit, a last row counts them: `+4 more`.
    fn render_waiting(&self, queue: &Queue, slide: Progress, mut area: Rect, buf: &mut Buffer) {
        let Size { width, height } = self.waiting;
        let count = queue.iter().skip(1).len();
        let all_fit = count <= (area.height / height).into();
        let places = area.height.saturating_sub(u16::from(!all_fit)) / height;
        let column = area.cut_top(places * height);

        // Each tile starts one place lower, where it stood before the find.
        let down = slide.along(height.into(), 0);
        let mut rest = column;
        for number in queue.iter().skip(1).take(places.into()) {
            let band = rest.cut_top(height);
            let place = band.middle(Size::new(width, height));
            Shifted { widget: &self.tile(number, Tone::Calm), place, down }.render(column, buf);
            // A screen reader cannot read large digits, so the number is also written beside them.
            if height >= Plaque::LETTERED_HEIGHT && slide.is_done() {
                let row = band.middle(Size::new(band.width, 1));
                Label::styled(number.to_string(), QUIET).render(row, buf);
            }
        }
        if !all_fit {
            let more = format!("+{} more", count - usize::from(places));
            Label::styled(more, QUIET).centered().render(area.cut_top(1), buf);
        }
    }

    fn tile(&self, number: u8, tone: Tone) -> Plaque {
        Plaque { theme: self.theme, tone, text: number.to_string() }
    }
}
