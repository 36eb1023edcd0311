//! What a number line shows, whichever way it is drawn.

use super::scale::Stretch;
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

pub struct NumberLine {
    pub theme: Theme,
    /// The numbers from one end of the line to the other.
    pub view: Stretch,
    /// Later ones lie over earlier ones. Whatever is in none has fallen away.
    pub lit: Vec<Lit>,
    /// Later ones lie over earlier ones.
    pub pins: Vec<Pin>,
    /// Whether a click picks a number as the next guess.
    pub takes_clicks: bool,
}

impl NumberLine {
    /// A line on which only `standing` is left.
    pub fn new(theme: Theme, view: Stretch, standing: Stretch, tone: Tone) -> Self {
        let lit = vec![Lit { stretch: standing, tone }];
        Self { theme, view, lit, pins: Vec::new(), takes_clicks: false }
    }

    /// The numbers that have not been ruled out.
    pub(super) fn standing(&self) -> Stretch {
        self.lit.first().map_or(self.view, |lit| lit.stretch)
    }

    pub(super) fn pins_in_view(&self) -> impl DoubleEndedIterator<Item = &Pin> {
        self.pins.iter().filter(|pin| self.view.contains(pin.number))
    }
}
