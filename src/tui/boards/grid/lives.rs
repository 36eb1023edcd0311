//! The stack of lives, as a well that they sit in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use crate::games::Transcript;
use crate::games::grid::{GridRules, Lives};
use crate::text::STEP;
use crate::tui::areas::Cut;
use crate::tui::motion::Progress;
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::shifted::Shifted;
use crate::tui::widgets::slab::Plaque;
use crate::tui::widgets::text::Label;

/// Each life is marked with its worth, and each empty slot names the miss that emptied it.
pub struct LivesStack<'a> {
    pub theme: Theme,
    pub game: &'a Transcript<GridRules>,
    /// The game before the last guess, and how far the motion from it has come.
    pub before: &'a Transcript<GridRules>,
    pub progress: Progress,
    pub life_rows: u16,
}

impl LivesStack<'_> {
    /// The headroom, the slots and the floor.
    pub fn height(&self) -> u16 {
        self.headroom() + Lives::FULL.count() as u16 * self.life_rows + 1
    }

    /// The rows above the top life, for it to rise through.
    fn headroom(&self) -> u16 {
        u16::from(self.life_rows > 1)
    }

    /// How far the life in `slot`, counted from the bottom, is on its way into the well: 1 in its
    /// place, and 0 out of sight. A miss lifts one off, and a find drops the lost ones back.
    fn presence(&self, slot: usize) -> f64 {
        let holds = |game: &Transcript<GridRules>| slot < game.position().lives.held().len();
        let drop_start = 0.25 + 0.15 * slot as f64;
        match (holds(self.before), holds(self.game)) {
            (true, true) => 1.0,
            (true, false) => 1.0 - self.progress.between(0.1, 0.9).fraction(),
            (false, true) => {
                self.progress.between(drop_start, drop_start + 0.3).quickening().fraction()
            }
            (false, false) => 0.0,
        }
    }

    /// The miss that took the life from `slot`.
    fn miss(&self, slot: usize) -> Option<String> {
        let index = Lives::FULL.held().len() - 1 - slot;
        let miss = self.game.misses().nth(index).or_else(|| self.before.misses().nth(index))?;
        Some(format!("✗ {}: {}", miss.guess, STEP.count(miss.answer.clue()?.into())))
    }
}

impl Widget for &LivesStack<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let walls = Block::new()
            .borders(Borders::LEFT | Borders::RIGHT | Borders::BOTTOM)
            .border_type(BorderType::Rounded)
            .border_style(self.theme.ink(Tone::Calm));
        let well = walls.inner(area).inner(Margin::new(1, 0));
        walls.render(area, buf);

        // From the top down, so that a life on the move passes over the misses above its slot.
        let mut slots = well;
        slots.cut_top(self.headroom());
        for (slot, worth) in Lives::FULL.held().iter().enumerate().rev() {
            let place = slots.cut_top(self.life_rows);
            let presence = self.presence(slot);
            if presence > 0.0 {
                let life =
                    Plaque { theme: self.theme, tone: Tone::Hot, text: format!("♥ +{worth}") };
                let rise = (1.0 - presence) * f64::from(place.bottom() - well.y);
                Shifted { widget: &life, place, down: -rise.round() as i64 }.render(well, buf);
            } else if let Some(miss) = self.miss(slot) {
                let row = place.middle(Size::new(place.width, 1));
                Label::styled(miss, QUIET).centered().render(row, buf);
            }
        }
    }
}
