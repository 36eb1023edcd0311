//! The settings that last from one run to the next.

use ratatui::layout::Constraint::{Length, Max, Min};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::screen::{About, Nav, Route, Screen};
use crate::play::Kind;
use crate::session::{self, Config, Session, Switch};
use crate::tui::keys::{Binding, Words};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::text::{Notice, Prose};

#[derive(Clone, Copy)]
enum Row {
    Theme,
    Switch(Switch, &'static str, &'static str),
    Game(Kind),
}

const ROWS: [Row; 10] = [
    Row::Theme,
    Row::Switch(Switch::Ascii, "ASCII only", "for fonts that lack symbols"),
    Row::Switch(Switch::Mouse, "Mouse", "click to play"),
    Row::Switch(Switch::Motion, "Motion", "show each answer as it happens"),
    Row::Switch(Switch::Coach, "Coach", "grade each guess at once"),
    Row::Switch(Switch::Shading, "Shading", "show what is still possible"),
    Row::Switch(Switch::Plain, "Line mode", "from the next start"),
    Row::Game(Kind::Grid),
    Row::Game(Kind::HotCold),
    Row::Game(Kind::HiLo),
];

const WINDOW: Size = Size::new(74, 17);
const WINDOW_WITH_FAULT: Size = Size::new(74, 21);
/// A narrower list leaves out what each setting is for.
const ROOM_FOR_PURPOSES: u16 = 62;

impl Row {
    fn name(self) -> &'static str {
        match self {
            Self::Theme => "Theme",
            Self::Switch(_, name, _) => name,
            Self::Game(kind) => kind.title(),
        }
    }

    fn note(self, config: &Config, theme: Theme, is_wide: bool) -> Line<'static> {
        let (is_on, state, purpose) = match self {
            Self::Theme => {
                (config.theme == session::Theme::Color, config.theme.name(), "color or mono")
            }
            Self::Switch(switch, _, purpose) if config.is_on(switch) => (true, "on", purpose),
            Self::Switch(_, _, purpose) => (false, "off", purpose),
            Self::Game(kind) => {
                let fields = config.last_setup(kind).fields().into_iter();
                let fields = fields.map(|(name, value)| format!("{name} {value}"));
                return fields.collect::<Vec<_>>().join(", ").into();
            }
        };
        let (mark, tone) = if is_on { ("✓ ", Tone::Success) } else { ("· ", Tone::Calm) };
        Line::from(vec![
            Span::styled(mark, theme.ink(tone)),
            Span::styled(format!("{state:<7}"), STRONG),
            Span::styled(if is_wide { purpose } else { "" }, QUIET),
        ])
    }
}

pub struct SettingsScreen(Choices);

impl Default for SettingsScreen {
    fn default() -> Self {
        Self(Choices::new(ROWS.len(), 0))
    }
}

impl Screen for SettingsScreen {
    type Action = Pick;

    fn keys(&self, _session: &Session) -> Vec<Binding<Pick>> {
        Binding::and_usual(choices::keys(
            Words::new("Enter", "change", "change the selection"),
            "1-9",
        ))
    }

    fn act(&mut self, pick: Pick, session: &mut Session) -> Nav {
        match self.0.pick(pick).map(|row| ROWS[row]) {
            Some(Row::Theme) => session.configure(|config| {
                config.theme = if config.theme == session::Theme::Color {
                    session::Theme::Mono
                } else {
                    session::Theme::Color
                };
            }),
            Some(Row::Switch(switch, ..)) => session.configure(|config| config.toggle(switch)),
            Some(Row::Game(kind)) => {
                return Nav::Open(Route::SetUp(session.config().last_setup(kind)));
            }
            None => {}
        }
        Nav::Stay
    }

    fn click(&mut self, target: Target) -> Option<Pick> {
        self.0.click(target)
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let size = if session.config_fault().is_some() { WINDOW_WITH_FAULT } else { WINDOW };
        let (window, area) = chrome::page(surface, room, size, "Settings")?;
        let theme = surface.theme;
        let is_wide = area.width >= ROOM_FOR_PURPOSES;
        let rows = ROWS.map(|row| (row.name().into(), row.note(session.config(), theme, is_wide)));
        let gap_before = ROWS.iter().position(|row| matches!(row, Row::Game(_)));
        let choices = ChoiceList { theme, choices: &self.0, rows: rows.into(), gap_before };
        let [list, _, foot] =
            Layout::vertical([Length(choices.height()), Max(1), Min(0)]).areas(area);
        surface.render_stateful(&choices, list);

        let saving = if session.is_saving() {
            "Changes are saved as you make them."
        } else {
            "With --no-save, changes last until you exit."
        };
        match session.config_fault() {
            Some(text) => surface.render(&Notice { theme, tone: Tone::Warm, text }, foot),
            None => surface.render(&Prose::styled(saving, QUIET), foot),
        }
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Settings", text: include_str!("../../../assets/help/settings.txt") }
    }
}
