//! One large word for how a game ended.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::pixels;
use crate::tui::areas::Cut;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::phrase::Phrase;
use crate::tui::widgets::text::Flow;

const PIECES: [&str; 7] = ["★", "·", "•", "◆", "·", "+", "•"];
const TONES: [Tone; 5] = [Tone::Warm, Tone::Cold, Tone::Hot, Tone::Focus, Tone::Success];
const GAPS: [u16; 4] = [3, 2, 4, 3];

pub struct Banner {
    pub theme: Theme,
    pub word: &'static str,
    pub tone: Tone,
    /// Confetti is kept for play that could not have been better.
    pub has_confetti: bool,
    /// How many times their least size the letters may be.
    pub scale: u16,
}

impl Banner {
    pub fn new(theme: Theme, word: &'static str, tone: Tone) -> Self {
        Self { theme, word, tone, has_confetti: false, scale: 1 }
    }

    pub fn with_confetti(self) -> Self {
        Self { has_confetti: true, ..self }
    }

    /// Confetti lies still, so that a finished game costs no wake-ups. `phase` varies the pattern.
    fn render_confetti(&self, phase: usize, mut row: Rect, buf: &mut Buffer) {
        row.cut_left(phase as u16 / 2);
        for index in (phase..).take(row.width.into()) {
            let place = row.cut_left(GAPS[index % GAPS.len()]);
            let ink = self.theme.ink(TONES[index % TONES.len()]);
            Span::styled(PIECES[index % PIECES.len()], ink).render(place, buf);
        }
    }
}

impl Widget for &Banner {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [above, letters, below] = Layout::vertical([Length(1), Min(0), Length(1)]).areas(area);
        Phrase::large(self.theme, self.theme.ink(self.tone), self.word).render(letters, buf);
        if self.has_confetti {
            self.render_confetti(0, above, buf);
            self.render_confetti(3, below, buf);
        }
    }
}

impl Flow for &Banner {
    fn height(self, _width: u16) -> u16 {
        pixels::height(self.scale) + 2
    }
}
