//! Starting a new game, and the button for it.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::screen::Nav;
use crate::play::{Settings, Setup};
use crate::session::Session;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::Key;
use crate::tui::theme::Tone;
use crate::tui::widgets::notice;

const LABEL: &str = "   Start   ";
/// The longest warning takes so many.
const WARNING_ROWS: u16 = 3;

/// Starts a game, after asking if that would give one up.
pub fn start(setup: Setup, session: &mut Session) -> Nav {
    session.start(setup, None).map_or(Nav::Stay, Nav::from)
}

/// The button that starts a game with any warning below it, or the reason that it cannot.
pub fn draw_button(canvas: &mut Canvas, mut area: Rect, settings: Result<Settings, String>) {
    let (tone, text) = match settings {
        Err(reason) => (Tone::Hot, Some(reason)),
        Ok(settings) => {
            let button = area.cut_top(1).middle(Size::new(LABEL.len() as u16, 1));
            canvas.line(button, Span::styled(LABEL, canvas.theme.tile(Tone::Success).bold()));
            canvas.clickable(button, Target::Key(Key::Enter));
            (Tone::Warm, settings.warning())
        }
    };
    area.cut_top(u16::from(area.height > WARNING_ROWS));
    if let Some(text) = text {
        notice(canvas, &mut area, tone, &text);
    }
}
