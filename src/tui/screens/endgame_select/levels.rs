//! The choice of one level of endgames, from clues or scattered.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::{START, draw_list, play, waiting_note};
use crate::play::endgame::Level;
use crate::play::{Kind, Settings, Setup};
use crate::session::Session;
use crate::text::endgame::blurb;
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::screens::screen::{About, Nav, Screen};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{QUIET, Tone};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::text::Label;

const WINDOW: Size = Size::new(74, 15);

pub struct Levels {
    choices: Choices,
    /// Whether to list the scattered form of the levels that have both forms.
    is_scattered: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pick(Pick),
    ToggleScattered,
}

impl Levels {
    pub fn new(selected: Level) -> Self {
        let levels = Level::one_of_each(selected.is_scattered());
        let row = levels.iter().position(|&level| level == selected).unwrap_or(0);
        Self { choices: Choices::new(levels.len(), row), is_scattered: selected.is_scattered() }
    }

    fn levels(&self) -> Vec<Level> {
        Level::one_of_each(self.is_scattered)
    }

    fn selected(&self) -> Setup {
        Settings::endgame(self.levels()[self.choices.selected()]).into()
    }

    fn draw_switch(&self, surface: &mut Surface, row: Rect) {
        let mark = if self.is_scattered { "■ " } else { "□ " };
        let mark = Span::styled(mark, surface.theme.ink(Tone::Focus).bold());
        let note = Span::styled("  Dots anywhere, from level 3", QUIET);
        surface.render(Label::new(vec!["  ".into(), mark, " Scattered".into(), note]), row);
        surface.hotspots.add(row, Target::Key(Key::Tab));
    }
}

impl Screen for Levels {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let picks = choices::keys(START, "1-7").map(|binding| binding.map(Action::Pick));
        let toggle = Words::new("Tab", "scattered", "scatter the dots, or not");
        let toggle = Binding::new(&[Key::Tab], Action::ToggleScattered, toggle);
        Binding::and_usual(picks.into_iter().chain([toggle]))
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Pick(pick) if self.choices.pick(pick).is_some() => {
                return play(self.selected(), session);
            }
            Action::Pick(_) => {}
            Action::ToggleScattered => self.is_scattered = !self.is_scattered,
        }
        Nav::Stay
    }

    fn on_show(&mut self, session: &mut Session) {
        session.look_at_saves();
        session.ask_for_lifetime();
        // A digit starts any level at once, so all are dealt while the player reads.
        Level::all().for_each(|level| session.deal_ahead_for(Settings::endgame(level).into()));
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        self.choices.click(target).map(Action::Pick)
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let theme = surface.theme;
        let (window, mut area) = chrome::page(surface, room, WINDOW, "Endgames · One level")?;
        self.draw_switch(surface, area.cut_top(1));
        area.cut_top(1);
        let row = |level: Level| {
            let waiting = waiting_note(Settings::endgame(level).into(), session, theme);
            (format!("Level {}", level.number()), waiting.unwrap_or_else(|| note(level, session)))
        };
        let rows = self.levels().into_iter().map(row).collect();
        let list = ChoiceList { theme, choices: &self.choices, rows, gap_before: None };
        draw_list(&list, self.selected(), surface, area);
        Ok(window)
    }

    fn about(&self) -> About {
        Kind::Endgame.into()
    }
}

fn note(level: Level, session: &Session) -> Line<'static> {
    let group =
        session.lifetime().and_then(|lifetime| lifetime.groups.get(&Settings::endgame(level)));
    choices::quiet_note(match group.map(|group| group.tally) {
        Some(tally) => {
            format!("{}; solved {} of {}", blurb(level), grouped(tally.wins), grouped(tally.games))
        }
        None => blurb(level).into(),
    })
}
