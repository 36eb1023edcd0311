//! What a number line shows, whichever way it is drawn.

use super::scale::Stretch;
use crate::tui::motion::Progress;
use crate::tui::theme::{Theme, Tone};

/// Numbers that are drawn in a colour, since they are still possible.
#[derive(Clone, Copy)]
pub struct Lit {
    pub stretch: Stretch,
    pub tone: Tone,
}

/// One number picked out, by a symbol as well as a colour.
#[derive(Clone, Copy)]
pub struct Pin {
    pub number: i64,
    pub symbol: &'static str,
    pub tone: Tone,
}

/// Numbers that a guess has just ruled out, and that fall away from it outwards.
#[derive(Clone, Copy)]
pub struct Falling {
    /// What was possible before the guess. Those of them that are still lit do not fall.
    pub stretch: Stretch,
    pub guess: i64,
    pub progress: Progress,
}

impl Falling {
    /// How far `number` has fallen.
    pub(super) fn fall_of(self, number: i64) -> Progress {
        let distance = self.guess.abs_diff(number) as f64 / self.stretch.count() as f64;
        let start = 0.6 * distance.min(2.0 / 3.0);
        self.progress.between(start, start + 0.6)
    }
}

pub struct NumberLine {
    pub theme: Theme,
    /// The numbers from one end of the line to the other.
    pub view: Stretch,
    /// Later ones lie over earlier ones. Whatever is in none has fallen away.
    pub lit: Vec<Lit>,
    /// Later ones lie over earlier ones.
    pub pins: Vec<Pin>,
    pub falling: Option<Falling>,
    /// Whether a click picks a number as the next guess.
    pub takes_clicks: bool,
}

impl NumberLine {
    /// A line on which only `standing` is left.
    pub fn new(theme: Theme, view: Stretch, standing: Stretch, tone: Tone) -> Self {
        let lit = vec![Lit { stretch: standing, tone }];
        Self { theme, view, lit, pins: Vec::new(), falling: None, takes_clicks: false }
    }

    /// The numbers that have not been ruled out.
    pub(super) fn standing(&self) -> Stretch {
        self.lit.first().map_or(self.view, |lit| lit.stretch)
    }

    pub(super) fn pins_in_view(&self) -> impl DoubleEndedIterator<Item = &Pin> {
        self.pins.iter().filter(|pin| self.view.contains(pin.number))
    }
}
