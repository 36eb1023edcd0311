//! What has been earned over every saved game, above a table of the boards that were played.

mod charts;
mod earned;
mod table;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::tabs::{self, Action, Tab};
use crate::session::Session;
use crate::tui::keys::{Binding, CONFIRM, Words};
use crate::tui::screens::screen::{About, Nav, Screen};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::QUIET;
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::text::Prose;

/// The table's heading and its first two rows.
const LEAST_TABLE: u16 = 3;

#[derive(Default)]
pub struct LifetimePage {
    /// A row of the table.
    selected: usize,
    /// Whether that row's charts take the place of what has been earned.
    shows_charts: bool,
}

impl Screen for LifetimePage {
    type Action = Action;

    fn keys(&self, session: &Session) -> Vec<Binding<Action>> {
        if session.lifetime().is_some_and(|lifetime| lifetime.groups.is_empty()) {
            return Tab::keys([]);
        }
        let words = match self.shows_charts {
            true => Words::new("Enter", "close", "close the charts"),
            false => Words::new("Enter", "charts", "the charts of the selected row"),
        };
        Tab::keys([
            tabs::select_keys(),
            Binding::new(CONFIRM, Action::Open, words).essential().no_repeat(),
        ])
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match (action, session.lifetime()) {
            (Action::Select(step), Some(lifetime)) => {
                self.selected = step.in_list(self.selected, table::rows(lifetime).len());
            }
            (Action::Open, _) => self.shows_charts = !self.shows_charts,
            _ => {}
        }
        Tab::Lifetime.act(action)
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        let Target::Row(row) = target else { return None };
        (std::mem::replace(&mut self.selected, row) == row).then_some(Action::Open)
    }

    fn on_show(&mut self, session: &mut Session) {
        session.glance_at_today();
        session.ask_for_lifetime();
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let remark =
            session.lifetime().map(|lifetime| lifetime.games_counted()).unwrap_or_default();
        let (window, page) = Tab::Lifetime.page(surface, room, &remark)?;
        let Some(lifetime) = tabs::history(session, surface, page) else { return Ok(window) };

        let top_rows = earned::rows(page).min(page.height.saturating_sub(LEAST_TABLE + 1));
        let [top, below] = Layout::vertical([Length(top_rows), Fill(1)]).spacing(1).areas(page);
        let rows = table::rows(lifetime);
        let selected = self.selected.min(rows.len().saturating_sub(1));
        match rows.get(selected).filter(|_| self.shows_charts) {
            Some(&row) => charts::draw(row, lifetime, surface, top),
            None => earned::draw(session, surface, top),
        }
        match lifetime.encouragement() {
            Some(words) => surface.render(&Prose::styled(words, QUIET), below),
            None => table::draw(&rows, selected, lifetime, surface, below),
        }
        Ok(window)
    }

    fn about(&self) -> About {
        tabs::ABOUT
    }
}
