//! A short phrase in lettering as large as its area allows.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::pixels::{self, Lettering};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::STRONG;

const LARGEST_SCALE: u16 = 4;

#[derive(Clone, Copy)]
pub enum Word<'a> {
    Large(&'a str),
    /// In ordinary text, between large ones.
    Small(&'a str),
}

/// Draws the first of the `wordings` that fits in the middle of `area`. If none does, the first
/// is drawn in bold.
pub fn draw(canvas: &mut Canvas, area: Rect, wordings: &[&[Word]], style: Style) {
    // ASCII has no half blocks, which the odd scales need.
    let scales = (1..=LARGEST_SCALE).rev().filter(|scale| !canvas.theme.ascii || scale % 2 == 0);
    let mut settings = wordings
        .iter()
        .flat_map(|words| scales.clone().filter_map(|scale| Setting::of(words, scale)));
    match settings.find(|setting| setting.fits(area)) {
        Some(setting) => setting.draw(canvas, area, style),
        None => draw_plain(canvas, area, wordings[0], style),
    }
}

fn draw_plain(canvas: &mut Canvas, area: Rect, words: &[Word], style: Style) {
    let texts: Vec<&str> =
        words.iter().map(|&(Word::Large(text) | Word::Small(text))| text).collect();
    let line = Line::styled(texts.join(" "), STRONG.patch(style)).centered();
    canvas.line(area.middle(Size::new(area.width, 1)), line);
}

enum Piece<'a> {
    Large(Lettering),
    Small(&'a str),
}

impl Piece<'_> {
    fn width(&self) -> u16 {
        match self {
            Self::Large(lettering) => lettering.size().width,
            Self::Small(text) => text.chars().count() as u16,
        }
    }
}

/// A phrase set at one scale.
struct Setting<'a> {
    pieces: Vec<Piece<'a>>,
    scale: u16,
}

impl<'a> Setting<'a> {
    fn of(words: &[Word<'a>], scale: u16) -> Option<Self> {
        let piece = |word: &Word<'a>| match *word {
            Word::Large(text) => Lettering::of(text, scale).map(Piece::Large),
            Word::Small(text) => Some(Piece::Small(text)),
        };
        Some(Self { pieces: words.iter().map(piece).collect::<Option<_>>()?, scale })
    }

    fn size(&self) -> Size {
        let spaced: u16 = self.pieces.iter().map(|piece| piece.width() + self.space()).sum();
        Size::new(spaced - self.space(), pixels::height(self.scale))
    }

    fn space(&self) -> u16 {
        self.scale + 1
    }

    fn fits(&self, area: Rect) -> bool {
        self.size().width <= area.width && self.size().height <= area.height
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, style: Style) {
        let mut rest = area.middle(self.size());
        for piece in &self.pieces {
            let place = rest.cut_left(piece.width());
            match piece {
                Piece::Large(lettering) => lettering.draw(canvas, place, style),
                Piece::Small(text) => draw_plain(canvas, place, &[Word::Small(text)], style),
            }
            rest.cut_left(self.space());
        }
    }
}
