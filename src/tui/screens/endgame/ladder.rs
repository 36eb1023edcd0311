//! The ladder, drawn: upright where a panel has the room, and on its side where it has not.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::play::endgame::{Ladder, Stretch};
use crate::text;
use crate::tui::areas::Cut;
use crate::tui::theme::{Ground, PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::text::Label;
use crate::tui::widgets::track::Track;

pub struct LadderView {
    pub theme: Theme,
    /// The rung that the player is on.
    pub rung: u8,
}

impl LadderView {
    /// One rung of the upright ladder: its number, its rails, and what starts there.
    fn row(&self, rung: u8) -> Line<'static> {
        let (rails, number) = match rung.cmp(&self.rung) {
            Ordering::Less => ("╠═════╣", QUIET),
            Ordering::Equal => ("╠══●══╣", STRONG),
            Ordering::Greater => ("├─────┤", QUIET),
        };
        let stretch = Stretch::of(rung);
        let starts = if stretch.first_rung == rung { text::endgame::stretch(stretch) } else { "" };
        let words = if stretch == Stretch::of(self.rung) { PLAIN } else { QUIET };
        Line::from(vec![
            Span::styled(format!("{rung:>2} "), number),
            Span::styled(rails, self.ink(rung)),
            Span::styled(format!(" {starts}"), words),
        ])
    }

    fn ink(&self, rung: u8) -> Style {
        match rung.cmp(&self.rung) {
            Ordering::Less => self.theme.ink(Tone::Success),
            Ordering::Equal => self.theme.ink(Tone::Focus).bold(),
            Ordering::Greater => self.theme.ink(Tone::Calm),
        }
    }
}

impl Widget for &LadderView {
    /// In one row it lies on its side. Upright, it shows as many rungs as fit, with the player's in the middle.
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height <= 1 {
            let track = Track::ladder(self.theme.on_ground(), self.rung);
            track.render(area.middle(Size::new(track.width(area.width), 1)), buf);
            return Ground(self.theme).render(area, buf);
        }
        let shown = area.height.min(Ladder::TOP.into()) as u8;
        let highest = (self.rung + shown / 2).clamp(shown, Ladder::TOP);
        for (rung, row) in (1..=highest).rev().zip(area.rows()) {
            Label::new(self.row(rung)).render(row, buf);
        }
    }
}
