//! One large word for how a game ended.

use ratatui::layout::Rect;

use super::phrase::{self, Word};
use super::pixels;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::Tone;

const PIECES: [&str; 7] = ["★", "·", "•", "◆", "·", "+", "•"];
const TONES: [Tone; 5] = [Tone::Warm, Tone::Cold, Tone::Hot, Tone::Focus, Tone::Success];
const GAPS: [u16; 4] = [3, 2, 4, 3];

#[derive(Clone, Copy)]
pub struct Banner {
    pub word: &'static str,
    pub tone: Tone,
    /// Confetti is kept for play that could not have been better.
    pub has_confetti: bool,
}

impl Banner {
    /// Takes its rows from the top of `area`.
    pub fn draw(self, canvas: &mut Canvas, area: &mut Rect) {
        self.draw_scaled(canvas, area, 1);
    }

    /// The same, with letters up to `scale` times as large.
    pub fn draw_scaled(self, canvas: &mut Canvas, area: &mut Rect, scale: u16) {
        let above = area.cut_top(1);
        let letters = area.cut_top(pixels::height(scale));
        let below = area.cut_top(1);
        phrase::draw(canvas, letters, &[&[Word::Large(self.word)]], canvas.theme.ink(self.tone));
        if self.has_confetti {
            draw_confetti(canvas, above, 0);
            draw_confetti(canvas, below, 3);
        }
    }
}

/// It lies still, so that a finished game costs no wake-ups. `phase` varies the pattern.
fn draw_confetti(canvas: &mut Canvas, mut row: Rect, phase: usize) {
    row.cut_left(phase as u16 / 2);
    for index in (phase..).take(row.width.into()) {
        let place = row.cut_left(GAPS[index % GAPS.len()]).cut_left(1);
        canvas.fill(
            place,
            PIECES[index % PIECES.len()],
            canvas.theme.ink(TONES[index % TONES.len()]),
        );
    }
}
