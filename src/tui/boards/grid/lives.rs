//! The stack of lives, as a well that they sit in.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Paragraph, Widget};

use crate::games::Transcript;
use crate::games::grid::{GridRules, Lives};
use crate::text::STEP;
use crate::text::words::POINT;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};

const WELL_WIDTH: u16 = 9;

/// The top life is marked with its worth, and each empty slot names the miss that emptied it.
pub struct LivesStack<'a> {
    pub theme: Theme,
    pub game: &'a Transcript<GridRules>,
}

impl LivesStack<'_> {
    /// A row for each slot, and the floor of the well.
    pub fn height() -> u16 {
        Lives::FULL.held().len() as u16 + 1
    }

    fn life(&self, worth: u8) -> Line<'static> {
        let heart = Span::styled("  ♥ ", self.theme.ink(Tone::Hot));
        Line::from(vec![heart, Span::styled(worth.to_string(), STRONG)])
    }
}

impl Widget for &LivesStack<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [well, notes] = Layout::horizontal([Length(WELL_WIDTH), Min(0)]).spacing(1).areas(area);
        let lives = self.game.position().lives;
        let lost = Lives::FULL.held().len() - lives.held().len();

        let mut slots = vec![Line::default(); lost];
        slots.extend(lives.held().iter().rev().map(|&worth| self.life(worth)));
        // When room is short, the floor goes before any life does.
        let floor =
            if area.height >= LivesStack::height() { Borders::BOTTOM } else { Borders::NONE };
        let walls = Block::new()
            .borders(Borders::LEFT | Borders::RIGHT | floor)
            .border_type(BorderType::Rounded)
            .border_style(self.theme.ink(Tone::Calm));
        Paragraph::new(slots).block(walls).render(well, buf);

        let misses = self.game.misses().map(|miss| {
            let steps = STEP.count(miss.answer.hint().unwrap_or(0).into());
            Line::styled(format!("✗ {}: {steps}", miss.guess), QUIET)
        });
        let mut lines: Vec<Line> = misses.collect();
        lines.resize(lost, Line::default());
        lines.extend(
            lives.top().map(|worth| format!("◂ a find: {}", POINT.count(worth.into())).into()),
        );
        Paragraph::new(lines).render(notes, buf);
    }
}
