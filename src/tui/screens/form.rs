//! The settings for a game of Hot and Cold or Higher or Lower.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::screen::{About, Nav, Screen};
use super::start;
use crate::games::input;
use crate::games::words::capitalised;
use crate::play::{Kind, Setup};
use crate::session::Session;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Binding, CONFIRM, Direction, Key, Step, Words};
use crate::tui::theme::{PLAIN, STRONG, Tone};
use crate::tui::widgets::chip;
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::entry::Entry;

struct Field {
    name: &'static str,
    /// What stands until something is typed over it.
    value: String,
    typed: Entry,
}

impl Field {
    fn text(&self) -> &str {
        if self.typed.text().is_empty() { &self.value } else { self.typed.text() }
    }

    fn set(&mut self, value: String) {
        (self.value, self.typed) = (value, Entry::default());
    }
}

pub struct Form {
    kind: Kind,
    fields: Vec<Field>,
    selected: usize,
    /// Why the last key could not be typed.
    complaint: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    NextField(usize),
    Type(char),
    Backspace,
    Start,
}

impl Form {
    pub fn new(setup: Setup) -> Self {
        let fields = setup.fields().into_iter().map(|(name, value)| Field {
            name,
            value,
            typed: Entry::default(),
        });
        Self { kind: setup.kind(), fields: fields.collect(), selected: 0, complaint: None }
    }

    fn setup(&self) -> Result<Setup, String> {
        let fields = self.fields.iter().map(|field| (field.name, field.text()));
        Setup::standard(self.kind).with(fields).map_err(|refusal| refusal.to_string())
    }

    fn select(&mut self, row: usize) {
        let left = &mut self.fields[self.selected];
        left.set(left.text().to_owned());
        self.selected = row;
    }

    fn next_preset(&mut self, direction: Direction) {
        let field = &mut self.fields[self.selected];
        let rank = |text: &str| input::number(text).ok();
        let (now, mut presets) =
            (rank(field.text()), self.kind.settings()[self.selected].presets.iter());
        let next = match direction {
            Direction::Right => presets.find(|preset| rank(preset) > now),
            _ => presets.rfind(|preset| rank(preset) < now),
        };
        if let Some(preset) = next {
            field.set(preset.to_string());
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, mut row: Rect, index: usize) {
        let (field, theme, selected) = (&self.fields[index], canvas.theme, index == self.selected);
        canvas.clickable(row, Target::Row(index));
        let name = capitalised(field.name);
        canvas.line(row.cut_left(10), Line::styled(name, if selected { STRONG } else { PLAIN }));
        for (control, (area, arrow)) in
            [(row.cut_left(3), " ◂ "), (row.cut_right(3), " ▸ ")].into_iter().enumerate()
        {
            canvas.line(area, Line::styled(arrow, theme.ink(Tone::Focus)));
            canvas.clickable(area, Target::Control(index, control));
        }
        let value = if !field.typed.text().is_empty() {
            Line::from(field.typed.spans(theme).to_vec())
        } else if selected {
            Line::from(chip(theme, Tone::Focus, &field.value)).style(STRONG)
        } else {
            Line::from(field.value.as_str())
        };
        canvas.line(row, value.centered());
    }
}

impl Screen for Form {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        // The letters of `auto` are typed, so here `a` does not move.
        let typed = |key| match key {
            Key::Char(
                character @ ('0'..='9' | '-' | '+' | ',' | '_' | '.' | 'a' | 'u' | 't' | 'o'),
            ) => Some(Action::Type(character)),
            _ => None,
        };
        Binding::and_usual([
            Binding::family(typed, Words::new("0-9", "type", "type a value, or auto")),
            Binding::family(
                |key| key.step().map(Action::Move),
                Words::new("←↓↑→", "change", "pick a field and a value"),
            ),
            Binding::new(
                &[Key::Tab],
                Action::NextField(1),
                Words::new("Tab", "", "the next field"),
            ),
            Binding::new(
                &[Key::BackTab],
                Action::NextField(self.fields.len() - 1),
                Words::new("Shift-Tab", "", "the field before"),
            ),
            Binding::new(
                &[Key::Backspace],
                Action::Backspace,
                Words::new("Backspace", "", "rub out a character"),
            ),
            Binding::new(CONFIRM, Action::Start, Words::new("Enter", "start", "start the game"))
                .essential(),
        ])
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        self.complaint = None;
        match action {
            Action::Move(Step {
                direction: direction @ (Direction::Left | Direction::Right),
                ..
            }) => self.next_preset(direction),
            Action::Move(step) => self.select(step.in_list(self.selected, self.fields.len())),
            Action::NextField(by) => self.select((self.selected + by) % self.fields.len()),
            Action::Type(character) => self.paste(&character.to_string()),
            Action::Backspace => {
                let field = &mut self.fields[self.selected];
                let mut text = field.text().to_owned();
                text.pop();
                field.set(String::new());
                self.paste(&text);
            }
            Action::Start => {
                return self.setup().map_or(Nav::Stay, |setup| start::start(setup, session));
            }
        }
        Nav::Stay
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        let (Target::Row(row) | Target::Control(row, _)) = target else { return None };
        self.select(row);
        let Target::Control(_, control) = target else { return None };
        Some(Action::Move(Step {
            direction: [Direction::Left, Direction::Right][control],
            leap: false,
        }))
    }

    fn paste(&mut self, text: &str) {
        self.complaint = self.fields[self.selected].typed.push(text).err();
    }

    /// It goes into the field, so that `1e3` is refused whole rather than read as 13.
    fn stray(&mut self, key: Key) {
        if let Key::Char(character) = key {
            self.paste(&character.to_string());
        }
    }

    fn draw(&self, _session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let rows = self.fields.len() as u16;
        let (window, mut area) =
            chrome::page(canvas, room, Size::new(66, 12 + 2 * rows), self.kind.title())?;
        let gap = u16::from(area.height >= 8 + 2 * rows);
        if gap > 0 {
            canvas.paragraph(
                &mut area.cut_top(3),
                self.kind.rules().lines().next().unwrap_or_default(),
                PLAIN,
            );
        }
        let mut list = area.cut_top(rows * (1 + gap) + 1 - gap);
        list = list.middle(Size::new(38, list.height));
        (0..self.fields.len())
            .for_each(|index| self.draw_field(canvas, list.cut_top(1 + gap), index));
        let settings =
            self.setup().and_then(|setup| setup.settings().map_err(|refusal| refusal.to_string()));
        let unfilled = self
            .fields
            .iter()
            .find(|field| field.text().is_empty())
            .map(|field| format!("Type a value for {}.", field.name));
        start::draw_button(canvas, area, self.complaint.clone().or(unfilled).map_or(settings, Err));
        Ok(window)
    }

    fn about(&self) -> About {
        self.kind.into()
    }
}
