//! A short phrase in lettering as large as its area allows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::pixels::{self, Bitmap, Lettering};
use crate::tui::areas::Cut;
use crate::tui::theme::{STRONG, Theme};
use crate::tui::widgets::text::Label;

#[derive(Clone, Copy)]
pub enum Word<'a> {
    Large(&'a str),
    /// In ordinary text, between large ones.
    Small(&'a str),
}

/// Shows the first wording that fits, at the largest scale at which any does, in the middle of
/// its area. If none fits, the first is shown in bold.
pub struct Phrase<'a> {
    theme: Theme,
    style: Style,
    wordings: Vec<Vec<Word<'a>>>,
    is_lowered: bool,
}

impl<'a> Phrase<'a> {
    pub fn new(theme: Theme, style: Style, words: &[Word<'a>]) -> Self {
        Self { theme, style, wordings: vec![words.to_vec()], is_lowered: false }
    }

    /// A phrase of one large word.
    pub fn large(theme: Theme, style: Style, word: &'a str) -> Self {
        Self::new(theme, style, &[Word::Large(word)])
    }

    /// Adds a shorter wording to fall back on.
    pub fn or(mut self, words: &[Word<'a>]) -> Self {
        self.wordings.push(words.to_vec());
        self
    }

    /// Moves the letters down by any spare half row, to keep them clear of what is above. Do not
    /// use it for digits: on a terminal with gaps between its lines, their top strokes would come
    /// loose.
    pub fn lowered(self) -> Self {
        Self { is_lowered: true, ..self }
    }

    /// Whether it is drawn in large lettering, given this much `room`.
    pub fn is_large_in(&self, room: Size) -> bool {
        self.largest_in(room).is_some()
    }

    /// Spells `words` at one scale, unless the font lacks one of their characters.
    fn typeset(&self, words: &[Word<'a>], scale: u16) -> Option<Typeset<'a>> {
        let piece = |word: &Word<'a>| match *word {
            Word::Large(text) => {
                let letters = Lettering::of(text, scale)?;
                Some(Piece::Large(if self.is_lowered { letters.lowered() } else { letters }))
            }
            Word::Small(text) => Some(Piece::Small(text)),
        };
        Some(Typeset { pieces: words.iter().map(piece).collect::<Option<_>>()?, scale })
    }

    fn largest_in(&self, room: Size) -> Option<Typeset<'a>> {
        (1..=pixels::LARGEST_SCALE)
            .rev()
            .filter(|&scale| pixels::height(scale) <= room.height)
            .filter(|&scale| self.theme.has_scale(scale))
            .flat_map(|scale| {
                self.wordings.iter().filter_map(move |words| self.typeset(words, scale))
            })
            .find(|typeset| typeset.size().width <= room.width)
    }

    fn render_small(&self, text: &str, area: Rect, buf: &mut Buffer) {
        let row = area.middle(Size::new(area.width, 1));
        Label::styled(text, STRONG.patch(self.style)).centered().render(row, buf);
    }
}

impl Widget for &Phrase<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(typeset) = self.largest_in(area.as_size()) else {
            let texts =
                self.wordings[0].iter().map(|&(Word::Large(text) | Word::Small(text))| text);
            return self.render_small(&texts.collect::<Vec<_>>().join(" "), area, buf);
        };
        let mut rest = area.middle(typeset.size());
        for piece in &typeset.pieces {
            let place = rest.cut_left(piece.width());
            rest.cut_left(typeset.space());
            match piece {
                Piece::Large(letters) => {
                    let pixel = |x, y| letters.has_pixel(x, y).then_some(self.style);
                    Bitmap { theme: self.theme, pixel: &pixel }.render(place, buf);
                }
                Piece::Small(text) => self.render_small(text, place, buf),
            }
        }
    }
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

/// One wording, spelt at one scale.
struct Typeset<'a> {
    pieces: Vec<Piece<'a>>,
    scale: u16,
}

impl Typeset<'_> {
    fn size(&self) -> Size {
        let spaced: u16 = self.pieces.iter().map(|piece| piece.width() + self.space()).sum();
        Size::new(spaced - self.space(), pixels::height(self.scale))
    }

    fn space(&self) -> u16 {
        self.scale + 1
    }
}
