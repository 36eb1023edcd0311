//! One large word for how a game ended, on a ground of its own.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::phrase::Phrase;
use super::pixels;
use super::shifted::Shifted;
use super::text::Flow;
use crate::tui::areas::Cut;
use crate::tui::motion::{ENDING, Progress};
use crate::tui::surface::Surface;
use crate::tui::theme::{Ground, Theme, Tone};

const SPARKLES: [&str; 7] = ["+", "·", "•", "◆", "·", "+", "•"];
const TONES: [Tone; 5] = [Tone::Warm, Tone::Cold, Tone::Hot, Tone::Focus, Tone::Success];
const GAPS: [u16; 4] = [3, 2, 4, 3];
/// From this width, the longest word of a result fits at twice the size.
const ROOM_FOR_DOUBLE: u16 = 54;

pub struct Banner {
    pub theme: Theme,
    pub word: &'static str,
    pub tone: Tone,
    pub has_confetti: bool,
    /// How many times their least size the letters may be. Without one, the width decides.
    pub scale: Option<u16>,
    pub progress: Progress,
}

impl Banner {
    pub fn new(surface: &Surface, word: &'static str, tone: Tone) -> Self {
        let theme = surface.theme.on_ground();
        Self {
            theme,
            word,
            tone,
            has_confetti: false,
            scale: None,
            progress: surface.progress(ENDING),
        }
    }

    pub fn with_confetti(self) -> Self {
        Self { has_confetti: true, ..self }
    }

    /// The confetti that has come to rest around the word. `phase` varies the pattern.
    fn render_sparkles(&self, phase: usize, mut row: Rect, buf: &mut Buffer) {
        row.cut_left(phase as u16 / 2);
        for index in (phase..).take(row.width.into()) {
            let place = row.cut_left(GAPS[index % GAPS.len()]);
            let turn = 0.4 + 0.1 * (index * 3 % 5) as f64;
            if self.progress.fraction() > turn {
                let ink = self.theme.ink(TONES[index % TONES.len()]);
                Span::styled(SPARKLES[index % SPARKLES.len()], ink).render(place, buf);
            }
        }
    }
}

impl Widget for &Banner {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut letters = area;
        let rims = [letters.cut_top(1), letters.cut_bottom(1)];
        let word = Phrase::large(self.theme, self.theme.ink(self.tone), self.word).lowered();
        let landing = self.progress.between(0.0, 0.3).quickening();
        let down = landing.along(-i64::from(area.height) + 1, 0);
        Shifted { widget: &word, place: letters, down }.render(area, buf);
        if self.has_confetti {
            for (phase, rim) in [0, 3].into_iter().zip(rims) {
                self.render_sparkles(phase, rim.inner(Margin::new(1, 0)), buf);
            }
        }
        Ground(self.theme).render(area, buf);
    }
}

impl Flow for &Banner {
    fn height(self, width: u16) -> u16 {
        pixels::height(self.scale.unwrap_or(if width >= ROOM_FOR_DOUBLE { 2 } else { 1 })) + 2
    }
}
