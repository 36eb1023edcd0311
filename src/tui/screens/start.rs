//! Starting a new game, and the button for it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::screen::Nav;
use crate::play::{Settings, Setup};
use crate::session::Session;
use crate::tui::areas::Cut;
use crate::tui::keys::Key;
use crate::tui::surface::{Hotspots, Target};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::text::{Headline, Notice};

const BUTTON: Size = Size::new(11, 1);
/// The rows that the longest warning takes.
const WARNING_ROWS: u16 = 3;

/// Starts a game, after asking if that would give one up.
pub fn start(setup: Setup, session: &mut Session) -> Nav {
    session.start(setup, None).map_or(Nav::Stay, Nav::from)
}

/// The button that starts a game, with any warning below it. If the settings are wrong, the reason
/// is shown instead.
pub struct StartButton {
    pub theme: Theme,
    pub settings: Result<Settings, String>,
}

impl StatefulWidget for &StartButton {
    type State = Hotspots;

    fn render(self, mut area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let theme = self.theme;
        let (tone, text) = match &self.settings {
            Err(reason) => (Tone::Hot, Some(reason.clone())),
            Ok(settings) => {
                let button = area.cut_top(1).middle(BUTTON);
                Headline { theme, tone: Tone::Success, text: "Start" }.render(button, buf);
                hotspots.add(button, Target::Key(Key::Enter));
                (Tone::Warm, settings.warning())
            }
        };
        area.cut_top(u16::from(area.height > WARNING_ROWS));
        if let Some(text) = &text {
            Notice { theme, tone, text }.render(area, buf);
        }
    }
}
