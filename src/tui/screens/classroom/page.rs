//! What the screens for a projector have in common.

use ratatui::layout::{Margin, Rect, Size};

use crate::play::classroom::Strategy;
use crate::tui::areas::Cut;
use crate::tui::surface::Surface;
use crate::tui::theme::Tone;
use crate::tui::widgets::chrome::{self, SMALLEST, TooSmall, WindowFrame};

const LARGEST: Size = Size::new(156, 44);
/// The room inside the frame at 80x24, and the room from which the lettering is a size larger.
const USUAL: Size = Size::new(76, 21);
const SPACIOUS: Size = Size::new(110, 37);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PageSize {
    Tight,
    Usual,
    Spacious,
}

pub struct Page {
    pub window: Rect,
    pub inside: Rect,
    pub size: PageSize,
}

impl Page {
    /// Draws a frame that fills the terminal, up to a limit.
    pub fn draw(
        surface: &mut Surface,
        room: Rect,
        title: &str,
        badge: &str,
    ) -> Result<Self, TooSmall> {
        chrome::require(room, SMALLEST)?;
        let window = room.middle(LARGEST);
        surface.render(&WindowFrame { theme: surface.theme, title, badge }, window);
        let inside = window.inner(Margin::new(2, 1));
        let holds = |size: Size| inside.width >= size.width && inside.height >= size.height;
        Ok(if holds(SPACIOUS) {
            Self { window, inside: inside.inner(Margin::new(2, 0)), size: PageSize::Spacious }
        } else if holds(USUAL) {
            Self { window, inside, size: PageSize::Usual }
        } else {
            Self { window, inside, size: PageSize::Tight }
        })
    }
}

pub fn tone(strategy: Strategy) -> Tone {
    match strategy {
        Strategy::Linear => Tone::Cold,
        Strategy::Random => Tone::Warm,
        Strategy::Binary => Tone::Focus,
    }
}
