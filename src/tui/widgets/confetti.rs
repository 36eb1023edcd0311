//! Confetti, for an ending worth celebrating, such as perfect play, a new star or a solved endgame.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use crate::tui::motion::Progress;
use crate::tui::theme::{Theme, Tone};

const TONES: [Tone; 5] = [Tone::Warm, Tone::Cold, Tone::Hot, Tone::Focus, Tone::Success];
/// A piece moves one column to the side each time that it has fallen so many half rows.
const SWAY: u16 = 6;
/// The share of the whole fall that one piece takes to cross the area.
const CROSSING: f64 = 0.55;
/// Its multiples have fractional parts that spread evenly from 0 to 1 and look random.
const GOLDEN_RATIO: f64 = 0.618_033_988_75;

/// Pieces that fall through an area, behind its words, and are gone at the end.
pub struct Confetti {
    pub theme: Theme,
    pub progress: Progress,
}

impl Widget for &Confetti {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for piece in 0..area.width.saturating_sub(1) {
            let start = (f64::from(piece) * GOLDEN_RATIO).fract() * (1.0 - CROSSING);
            let fall = self.progress.between(start, start + CROSSING);
            if !fall.has_begun() || fall.is_done() {
                continue;
            }
            let half_rows = (fall.fraction() * f64::from(2 * area.height)) as u16;
            let sway = (half_rows / SWAY + piece) % 2;
            let place = (area.x + piece + sway, area.y + half_rows / 2);
            if let Some(cell) = buf.cell_mut(place) {
                self.render_piece(TONES[usize::from(piece) % TONES.len()], half_rows, cell);
            }
        }
    }
}

impl Confetti {
    fn render_piece(&self, tone: Tone, half_rows: u16, cell: &mut Cell) {
        let theme = self.theme;
        let is_bare = cell.bg == Color::Reset;
        let symbol = match theme.color && !theme.ascii {
            _ if cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED) => return,
            true if half_rows.is_multiple_of(2) => "▀",
            true => "▄",
            // A mark this thin would not show on a tile.
            false if is_bare => "*",
            false => return,
        };
        let ink = if is_bare { theme.ink(tone) } else { theme.on_ground().ink(tone) };
        cell.modifier = Modifier::empty();
        cell.set_symbol(symbol).set_style(ink);
    }
}
