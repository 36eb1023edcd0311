//! The list of past games, latest first.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::tabs::{self, Action, Tab};
use crate::play::PastGame;
use crate::session::Session;
use crate::tui::keys::{Binding, CONFIRM, Words};
use crate::tui::screens::screen::{About, Nav, Route, Screen};
use crate::tui::surface::{Surface, Target};
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::table::{Column, FittedTable};
use crate::tui::widgets::text::Prose;

const COLUMNS: [Column; 6] = {
    let [when, game, settings, result, skill, note] = PastGame::HEADER;
    [
        Column::left(when).spare(2),
        Column::left(game),
        Column::left(settings).spare(3),
        Column::left(result),
        Column::right(skill),
        Column::left(note).spare(1),
    ]
};

pub struct PastGames {
    selected: usize,
    zone: TimeZone,
}

impl PastGames {
    pub fn new(session: &mut Session) -> Self {
        session.ask_for_lifetime();
        Self { selected: 0, zone: session.now().time_zone().clone() }
    }
}

impl Screen for PastGames {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let review = Words::new("Enter", "review", "review the game");
        Tab::keys([tabs::select_keys(), Binding::new(CONFIRM, Action::Open, review).essential()])
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let games = session.lifetime().map_or(&[][..], |lifetime| &lifetime.games);
        match action {
            Action::Select(step) => self.selected = step.in_list(self.selected, games.len()),
            Action::Open if session.lifetime().is_none() => return Nav::Wait,
            Action::Open => {
                let place = games.iter().rev().nth(self.selected).map(|game| game.place);
                if let Some(round) = place.and_then(|place| session.past_game(place)) {
                    return Nav::Open(Route::Review(Box::new(round)));
                }
            }
            _ => {}
        }
        Tab::PastGames.act(action)
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        let Target::Row(row) = target else { return None };
        (std::mem::replace(&mut self.selected, row) == row).then_some(Action::Open)
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let (window, area) = Tab::PastGames.page(surface, room, "")?;
        let Some(lifetime) = tabs::history(session, surface, area) else { return Ok(window) };
        let Some(last) = lifetime.games.len().checked_sub(1) else {
            surface.render(&Prose::new(lifetime.encouragement().unwrap_or_default()), area);
            return Ok(window);
        };
        let table = FittedTable {
            theme: surface.theme,
            columns: COLUMNS,
            row_count: lifetime.games.len(),
            row: &|row| lifetime.games[last - row].columns(&self.zone).map(Line::from),
            selected: Some(self.selected.min(last)),
        };
        surface.render_stateful(&table, area);
        Ok(window)
    }

    fn about(&self) -> About {
        tabs::ABOUT
    }
}
