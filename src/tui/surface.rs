//! What screens draw on: a frame's buffer, with a theme and a note of what can be clicked.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::keys::Key;
use super::motion::Progress;
use super::theme;
use crate::games::grid::Level;
use crate::play::Guess;
use crate::tui::areas::Cut;
use crate::tui::theme::{Ground, Theme};
use crate::tui::widgets::text::Flow;

/// What a click means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A click that presses this key.
    Key(Key),
    Row(usize),
    /// A small control in a row, by the row's number and its own.
    Control(usize, usize),
    Guess(Guess),
    Day(Date),
    Level(Level),
}

/// The places in a frame that matter to input. This is the state of every `StatefulWidget` of
/// ours, which fills it as it draws, so what is clickable cannot drift from what is drawn.
#[derive(Default)]
pub struct Hotspots {
    targets: Vec<(Rect, Target)>,
    /// The selection or the field. The terminal's cursor rests there, for screen readers.
    pub cursor: Option<Position>,
}

impl Hotspots {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// The topmost target at `position`.
    pub fn target_at(&self, position: Position) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

pub struct Surface<'a> {
    buf: &'a mut Buffer,
    pub theme: Theme,
    pub hotspots: Hotspots,
    /// The time into the present motion, if there is one.
    pub moving_for: Option<Duration>,
}

impl<'a> Surface<'a> {
    pub fn new(buf: &'a mut Buffer, theme: Theme, moving_for: Option<Duration>) -> Self {
        Self { buf, theme, hotspots: Hotspots::default(), moving_for }
    }

    /// How far the present motion has come, if it takes `length`.
    pub fn progress(&self, length: Duration) -> Progress {
        Progress::at(self.moving_for, length)
    }

    /// Lays a dark background under `area`, and runs `draw` with the bright colours that suit it.
    pub fn on_ground(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let theme = self.theme;
        self.theme = theme.on_ground();
        draw(self);
        self.theme = theme;
        self.render(Ground(theme), area);
    }

    pub fn area(&self) -> Rect {
        self.buf.area
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buf.area);
        if !area.is_empty() {
            widget.render(area, self.buf);
        }
    }

    pub fn render_stateful(&mut self, widget: impl StatefulWidget<State = Hotspots>, area: Rect) {
        let area = area.intersection(self.buf.area);
        if !area.is_empty() {
            widget.render(area, self.buf, &mut self.hotspots);
        }
    }

    /// Renders `widget` at the top of `area`, and takes its rows from `area`.
    pub fn flow(&mut self, widget: impl Flow, area: &mut Rect) {
        let rows = area.cut_top(widget.height(area.width));
        self.render(widget, rows);
    }

    /// Ends the frame, and gives its hotspots. Under `--ascii` it first swaps each character for
    /// its ASCII stand-in.
    pub fn finish(self) -> Hotspots {
        if self.theme.ascii {
            for cell in self.buf.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let stand_in = cell.symbol().chars().next().and_then(theme::to_ascii);
                cell.set_char(stand_in.unwrap_or('?'));
            }
        }
        self.hotspots
    }
}
