//! The question that is asked before a new game replaces a saved one that is under way.

use ratatui::layout::{Rect, Size};

use super::screen::{About, Nav, Route, Screen};
use crate::session::{Clash, Session, Start};
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::surface::Surface;
use crate::tui::theme::STRONG;
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::text::Prose;

const WINDOW: Size = Size::new(60, 9);

pub struct GiveUp {
    clash: Clash,
    /// Whether the last key was a letter with no use here. A `y` after it is part of a word.
    is_in_word: bool,
}

impl GiveUp {
    pub fn new(clash: Clash) -> Self {
        Self { clash, is_in_word: false }
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    GiveUp,
    Continue,
}

impl Screen for GiveUp {
    type Action = Action;

    /// Only `y` says yes, so that no run of ordinary keys can lose a game.
    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let give_up = Words::new("y", "give it up", "give it up, and start anew");
        let keep = Words::new("n", "continue it", "continue the saved game");
        Binding::and_usual([
            Binding::new(&[Key::Char('y')], Action::GiveUp, give_up).essential().no_repeat(),
            Binding::new(&[Key::Char('n')], Action::Continue, keep).essential(),
        ])
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let start = match action {
            // Ignore a `y` that ends a word. Typing "retry" in a game opens this question with its
            // `r`, and its `y` must not give the game up.
            Action::GiveUp if std::mem::take(&mut self.is_in_word) => return Nav::Stay,
            Action::GiveUp => session.discard_saved(self.clash.clone()),
            Action::Continue => session.continue_saved(self.clash.clone()),
        };
        match start {
            Start::Ready(_) => start.into(),
            Start::Clash(_) => Nav::Replace(Route::Start(start)),
        }
    }

    fn on_unbound_key(&mut self, key: Key) {
        self.is_in_word = matches!(key, Key::Char(letter) if letter.is_alphabetic());
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let saved = &self.clash.saved;
        let what = saved.series_word();
        let (window, mut area) = chrome::page(surface, room, WINDOW, saved.kind().title())?;
        surface.hotspots.cursor = Some(area.as_position());
        surface.flow(&Prose::styled(&format!("Give up your saved {what}?"), STRONG), &mut area);
        area.cut_top(1);
        let text = format!(
            "It is under way ({}). Press y to start a new one in its place, or n to continue it.",
            saved.progress()
        );
        surface.render(&Prose::new(&text), area);
        Ok(window)
    }

    fn about(&self) -> About {
        self.clash.saved.kind().into()
    }
}
