//! The question that guards a game under way.

use ratatui::layout::{Rect, Size};

use super::screen::{About, Nav, Route, Screen};
use crate::session::{Clash, Session, Start};
use crate::tui::areas::Cut;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::theme::STRONG;
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::text::Prose;

const WINDOW: Size = Size::new(60, 9);

pub struct GiveUp(pub Clash);

#[derive(Clone, Copy)]
pub enum Action {
    GiveUp,
    Continue,
}

impl Screen for GiveUp {
    type Action = Action;

    /// Only `y` says yes, so that no run of ordinary keys can lose a game.
    fn keys(&self) -> Vec<Binding<Action>> {
        let give_up = Words::new("y", "give it up", "give it up, and start anew");
        let keep = Words::new("n", "continue it", "continue the saved game");
        Binding::and_usual([
            Binding::new(&[Key::Char('y')], Action::GiveUp, give_up).essential(),
            Binding::new(&[Key::Char('n')], Action::Continue, keep).essential(),
        ])
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let start = match action {
            Action::GiveUp => session.give_up(self.0.clone()),
            Action::Continue => session.continue_saved(self.0.clone()),
        };
        match start {
            Start::Ready(_) => start.into(),
            Start::Clash(_) => Nav::Replace(Route::Start(start)),
        }
    }

    fn draw(&self, _session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let saved = &self.0.saved;
        let what = saved.series_word();
        let (window, mut area) = chrome::page(canvas, room, WINDOW, saved.kind().title())?;
        canvas.flow(&Prose::styled(&format!("Give up your saved {what}?"), STRONG), &mut area);
        area.cut_top(1);
        let text = format!(
            "It is under way ({}). Press y to start a new one in its place, or n to continue it.",
            saved.progress()
        );
        canvas.render(&Prose::new(&text), area);
        Ok(window)
    }

    fn about(&self) -> About {
        self.0.saved.kind().into()
    }
}
