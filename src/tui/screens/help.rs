//! The rules and the keys of the screen underneath.

use std::cell::Cell;

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;

use super::screen::{About, Nav, Screen};
use crate::session::Session;
use crate::tui::keys::{Binding, Key, Legend, Step, Words};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{PLAIN, QUIET, Theme, Tone};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::text::{Prose, elided};

const WINDOW: Size = Size::new(90, 23);
/// The column of keys grows beyond this to fit its longest line.
const KEYS_WIDTH: u16 = 35;
const COLUMN_GAP: u16 = 2;

/// The event loop answers these on every screen.
const EVERYWHERE: [[&str; 2]; 3] =
    [["Ctrl-C", "exit now"], ["Ctrl-Z", "suspend"], ["Ctrl-L", "repaint"]];

pub struct Help {
    about: About,
    legends: Vec<Legend>,
    scroll: usize,
    /// How far the last frame could scroll, which only drawing can know.
    overflow: Cell<usize>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(Step),
    Close,
    Press(Key),
}

impl Help {
    pub fn new(about: About, legends: Vec<Legend>) -> Self {
        Self { about, legends, scroll: 0, overflow: Cell::new(0) }
    }

    fn key_lines(&self, theme: Theme) -> Vec<Line<'static>> {
        let line = |keys: &str, help, style| {
            let keys = Span::styled(format!("{keys:<11}"), theme.ink(Tone::Focus).bold());
            Line::from(vec![keys, Span::styled(help, style)])
        };
        let own = self.legends.iter().map(|legend| line(legend.keys, legend.help, PLAIN));
        own.chain(EVERYWHERE.map(|[keys, help]| line(keys, help, QUIET))).collect()
    }

    /// Draws `prose` and then `keys` in one scrolling column, and says how many lines did not fit.
    fn draw_column(
        &self,
        surface: &mut Surface,
        area: Rect,
        prose: Vec<Line<'static>>,
        keys: Vec<Line<'static>>,
    ) -> usize {
        let overflow = (prose.len() + keys.len()).saturating_sub(area.height.into());
        let scroll = self.scroll.min(overflow);
        let legends = prose.len()..prose.len() + keys.len().min(self.legends.len());
        for (line, row) in (scroll..).zip(area.rows()).filter(|(line, _)| legends.contains(line)) {
            surface.hotspots.add(row, Target::Row(line - legends.start));
        }
        let lines = prose.into_iter().chain(keys).map(|line| elided(line, area.width));
        surface.render(Paragraph::new(Text::from_iter(lines)).scroll((scroll as u16, 0)), area);
        overflow
    }
}

impl Screen for Help {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let scroll =
            Binding::family(|key| key.step().map(Action::Scroll), Words::new("↑↓", "scroll", ""));
        let close = Binding::new(
            &[Key::Esc, Key::Enter, Key::Char(' '), Key::Char('?')],
            Action::Close,
            Words::new("Esc", "back", ""),
        );
        (self.overflow.get() > 0)
            .then_some(scroll)
            .into_iter()
            .chain([close.essential(), Binding::quit()])
            .collect()
    }

    fn act(&mut self, action: Action, _session: &mut Session) -> Nav {
        match action {
            Action::Scroll(step) => {
                self.scroll = step.in_list(self.scroll, self.overflow.get() + 1);
                Nav::Stay
            }
            Action::Close => Nav::Back,
            Action::Press(key) => Nav::BackAndPress(key),
        }
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        let Target::Row(index) = target else { return None };
        self.legends[index].click.map(Action::Press)
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let About { name, text } = self.about;
        let (window, area) = chrome::page(surface, room, WINDOW, &format!("Help · {name}"))?;
        let keys = self.key_lines(surface.theme);
        let prose = Prose::new(text.trim_end());
        let overflow = if area.width >= 2 * KEYS_WIDTH + COLUMN_GAP {
            let width = keys.iter().map(|line| line.width() as u16).fold(KEYS_WIDTH, u16::max);
            let [left, right] =
                Layout::horizontal([Min(0), Length(width)]).spacing(COLUMN_GAP).areas(area);
            let of_prose = self.draw_column(surface, left, prose.lines(left.width), Vec::new());
            let of_keys = self.draw_column(surface, right, Vec::new(), keys);
            of_prose.max(of_keys)
        } else {
            let mut lines = prose.lines(area.width);
            lines.push(Line::default());
            self.draw_column(surface, area, lines, keys)
        };
        self.overflow.set(overflow);
        Ok(window)
    }

    fn about(&self) -> About {
        self.about
    }
}
