//! The settings that last from one run to the next.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::screen::{About, Nav, Route, Screen};
use crate::play::Kind;
use crate::session::Session;
use crate::session::{Switch, Theme};
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Binding, Words};
use crate::tui::theme::{QUIET, STRONG, Tone};
use crate::tui::widgets::choices::{self, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::notice;

#[derive(Clone, Copy)]
enum Row {
    Theme,
    Switch(Switch, &'static str, &'static str),
    Game(Kind),
}

const ROWS: [Row; 9] = [
    Row::Theme,
    Row::Switch(Switch::Ascii, "ASCII only", "for fonts that lack symbols"),
    Row::Switch(Switch::Mouse, "Mouse", "click to play"),
    Row::Switch(Switch::Coach, "Coach", "grade each guess at once"),
    Row::Switch(Switch::Shading, "Shading", "show what is still possible"),
    Row::Switch(Switch::Plain, "Line mode", "from the next start"),
    Row::Game(Kind::Grid),
    Row::Game(Kind::HotCold),
    Row::Game(Kind::HiLo),
];

pub struct Settings(Choices);

impl Default for Settings {
    fn default() -> Self {
        Self(Choices::new(ROWS.len(), 0))
    }
}

impl Screen for Settings {
    type Action = Pick;

    fn keys(&self) -> Vec<Binding<Pick>> {
        Binding::and_usual(choices::keys(
            Words::new("Enter", "change", "change the selection"),
            "1-9",
        ))
    }

    fn act(&mut self, pick: Pick, session: &mut Session) -> Nav {
        match self.0.pick(pick).map(|row| ROWS[row]) {
            Some(Row::Theme) => session.configure(|config| {
                config.theme =
                    if config.theme == Theme::Color { Theme::Mono } else { Theme::Color };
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

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let height = if session.config_fault().is_some() { 20 } else { 16 };
        let (window, mut area) = chrome::page(canvas, room, Size::new(74, height), "Settings")?;
        let (config, wide) = (session.config(), area.width >= 62);
        let state = |canvas: &Canvas, on: bool, word: &str, about: &'static str| {
            let mark = Span::styled(
                if on { "✓ " } else { "· " },
                canvas.theme.ink(if on { Tone::Success } else { Tone::Calm }),
            );
            Line::from(vec![
                mark,
                Span::styled(format!("{word:<7}"), STRONG),
                Span::styled(if wide { about } else { "" }, QUIET),
            ])
        };
        for (index, row) in ROWS.into_iter().enumerate() {
            let (name, note) = match row {
                Row::Theme => (
                    "Theme",
                    state(
                        canvas,
                        config.theme == Theme::Color,
                        config.theme.name(),
                        "color or mono",
                    ),
                ),
                Row::Switch(switch, name, about) => {
                    let on = config.is_on(switch);
                    (name, state(canvas, on, if on { "on" } else { "off" }, about))
                }
                Row::Game(kind) => {
                    area.cut_top(u16::from(kind == Kind::ALL[0]));
                    let fields = config
                        .last_setup(kind)
                        .fields()
                        .into_iter()
                        .map(|(name, value)| format!("{name} {value}"));
                    (kind.title(), fields.collect::<Vec<_>>().join(", ").into())
                }
            };
            self.0.draw_row(canvas, area.cut_top(1), index, name, note);
        }
        area.cut_top(1);
        match session.config_fault() {
            Some(fault) => notice(canvas, &mut area, Tone::Warm, fault),
            None if session.is_saving() => {
                canvas.paragraph(&mut area, "Changes are saved as you make them.", QUIET)
            }
            None => {
                canvas.paragraph(&mut area, "With --no-save, changes last until you exit.", QUIET)
            }
        }
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Settings", text: include_str!("../../../assets/help/settings.txt") }
    }
}
