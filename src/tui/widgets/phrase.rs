//! A short phrase in lettering as large as its area allows.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::pixels::{self, Lettering};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::STRONG;

const LARGEST_SCALE: u16 = 4;

/// Spells a text at a scale.
type Letter = fn(&str, u16) -> Option<Lettering>;

#[derive(Clone, Copy)]
pub enum Word<'a> {
    Large(&'a str),
    /// In ordinary text, between large ones.
    Small(&'a str),
}

/// Draws the first of the `wordings` that fits, at the largest scale at which any does, in the
/// middle of `area`. If none fits, the first is drawn in bold.
pub fn draw(canvas: &mut Canvas, area: Rect, wordings: &[&[Word]], style: Style) {
    draw_with(Lettering::of, canvas, area, wordings, style);
}

/// The same, with any spare half row above the letters, to keep them clear of what is there.
pub fn draw_low(canvas: &mut Canvas, area: Rect, wordings: &[&[Word]], style: Style) {
    let letter = |text: &str, scale| Lettering::of(text, scale).map(Lettering::lowered);
    draw_with(letter, canvas, area, wordings, style);
}

fn draw_with(letter: Letter, canvas: &mut Canvas, area: Rect, wordings: &[&[Word]], style: Style) {
    // ASCII has no half blocks, which the odd scales need.
    let is_drawable = |scale: &u16| !canvas.theme.ascii || scale.is_multiple_of(2);
    let scales = (1..=LARGEST_SCALE).rev().filter(|&scale| pixels::height(scale) <= area.height);
    let setting = scales
        .filter(is_drawable)
        .flat_map(|scale| {
            wordings.iter().filter_map(move |words| Setting::of(letter, words, scale))
        })
        .find(|setting| setting.size().width <= area.width);
    match setting {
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
    fn of(letter: Letter, words: &[Word<'a>], scale: u16) -> Option<Self> {
        let piece = |word: &Word<'a>| match *word {
            Word::Large(text) => letter(text, scale).map(Piece::Large),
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
