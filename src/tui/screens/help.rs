//! The rules and the keys of the screen underneath.

use std::cell::Cell;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::screen::{About, Nav, Screen};
use crate::session::Session;
use crate::tui::canvas::{Canvas, Cut, Target, wrap};
use crate::tui::keys::{Binding, Key, Legend, Step, Words};
use crate::tui::theme::{QUIET, Tone};
use crate::tui::widgets::chrome::{self, Drawn};

const WINDOW: Size = Size::new(90, 23);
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

    /// Draws lines, each with the legend that it shows, and says how many did not fit.
    fn draw_column(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        lines: Vec<(Line, Option<usize>)>,
    ) -> usize {
        let overflow = lines.len().saturating_sub(area.height.into());
        for (line, legend) in lines.into_iter().skip(self.scroll.min(overflow)) {
            let row = area.cut_top(1);
            canvas.line(row, line);
            legend.into_iter().for_each(|index| canvas.clickable(row, Target::Row(index)));
        }
        overflow
    }
}

impl Screen for Help {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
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

    fn draw(&self, _session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let About { name, text } = self.about;
        let (window, mut area) = chrome::page(canvas, room, WINDOW, &format!("Help · {name}"))?;
        let ink = canvas.theme.ink(Tone::Focus).bold();
        let key_line = |keys: &str, help, style| {
            Line::from(vec![Span::styled(format!("{keys:<11}"), ink), Span::styled(help, style)])
        };
        let keys = (0..).zip(&self.legends).map(|(index, legend)| {
            (key_line(legend.keys, legend.help, Default::default()), Some(index))
        });
        let keys: Vec<_> = keys
            .chain(EVERYWHERE.map(|[keys, help]| (key_line(keys, help, QUIET), None)))
            .collect();
        let prose =
            |width| wrap(text.trim_end(), width).into_iter().map(|line| (Line::from(line), None));

        let overflow = if area.width >= 2 * KEYS_WIDTH + COLUMN_GAP {
            let right = area.cut_right(KEYS_WIDTH);
            area.cut_right(COLUMN_GAP);
            self.draw_column(canvas, right, keys).max(self.draw_column(
                canvas,
                area,
                prose(area.width).collect(),
            ))
        } else {
            self.draw_column(
                canvas,
                area,
                prose(area.width).chain([(Line::default(), None)]).chain(keys).collect(),
            )
        };
        self.overflow.set(overflow);
        Ok(window)
    }

    fn about(&self) -> About {
        self.about
    }
}
