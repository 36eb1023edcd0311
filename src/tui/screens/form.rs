//! The settings for a game of Hot and Cold or Higher or Lower.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::screen::{About, Nav, Screen};
use super::start;
use crate::games::{Setting, input};
use crate::play::{Kind, Settings, Setup};
use crate::session::Session;
use crate::text::words::capitalised;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Binding, CONFIRM, Direction, Key, Step, Words};
use crate::tui::theme::{PLAIN, STRONG, Tone};
use crate::tui::widgets::chip;
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::entry::Entry;

const WIDTH: u16 = 66;
/// The rows of a window besides those of its list.
const OTHER_ROWS: u16 = 12;
const LIST_WIDTH: u16 = 38;
const NAME_WIDTH: u16 = 10;
const ARROW_WIDTH: u16 = 3;
/// The first line of the rules, and a clear row.
const RULES_ROWS: u16 = 3;
/// The button, and a warning under it.
const BUTTON_ROWS: u16 = 4;

struct Field {
    setting: &'static Setting,
    /// What stands until something is typed over it.
    value: String,
    typed: Entry,
}

impl Field {
    fn text(&self) -> &str {
        if self.is_begun() { self.typed.text() } else { &self.value }
    }

    fn is_begun(&self) -> bool {
        !self.typed.text().is_empty()
    }

    fn set(&mut self, value: String) {
        self.value = value;
        self.typed = Entry::default();
    }

    fn next_preset(&mut self, direction: Direction) {
        let rank = |text: &str| input::number(text).ok();
        let now = rank(self.text());
        let mut presets = self.setting.presets.iter();
        let next = match direction {
            Direction::Right => presets.find(|preset| rank(preset) > now),
            _ => presets.rfind(|preset| rank(preset) < now),
        };
        if let Some(preset) = next {
            self.set(preset.to_string());
        }
    }
}

/// A row for each field, and after them one that chooses between the game and its variant.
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
    NextRow(usize),
    Type(char),
    Backspace,
    Start,
}

impl Form {
    pub fn new(setup: Setup) -> Self {
        let fields = setup.choices().iter().map(|(setting, value)| Field {
            setting,
            value: value.to_string(),
            typed: Entry::default(),
        });
        Self { kind: setup.kind(), fields: fields.collect(), selected: 0, complaint: None }
    }

    fn rows(&self) -> usize {
        self.fields.len() + usize::from(self.kind.twin().is_some())
    }

    fn setup(&self) -> Result<Setup, String> {
        let fields = self.fields.iter().map(|field| (field.setting.name, field.text()));
        Setup::standard(self.kind).with(fields).map_err(|refusal| refusal.to_string())
    }

    /// The settings as they stand, or what is wrong with them.
    fn settings(&self) -> Result<Settings, String> {
        if let Some(complaint) = &self.complaint {
            return Err(complaint.clone());
        }
        if let Some(field) = self.fields.iter().find(|field| field.text().is_empty()) {
            return Err(format!("Type a value for {}.", field.setting.name));
        }
        self.setup()?.settings().map_err(|refusal| refusal.to_string())
    }

    fn select(&mut self, row: usize) {
        if let Some(left) = self.fields.get_mut(self.selected) {
            left.set(left.text().to_owned());
        }
        self.selected = row;
    }

    /// A variant has settings of its own, so choosing it brings them with it.
    fn change(&mut self, direction: Direction, session: &Session) {
        if let Some(field) = self.fields.get_mut(self.selected) {
            field.next_preset(direction);
        } else if let Some(twin) = self.kind.twin() {
            *self =
                Self { selected: self.selected, ..Self::new(session.config().last_setup(twin)) };
        }
    }

    fn backspace(&mut self) {
        let Some(field) = self.fields.get_mut(self.selected) else { return };
        let mut text = field.text().to_owned();
        text.pop();
        field.set(String::new());
        self.paste(&text);
    }

    fn draw_row(&self, canvas: &mut Canvas, mut row: Rect, index: usize) {
        let theme = canvas.theme;
        let is_selected = index == self.selected;
        let field = self.fields.get(index);
        let (name, value) = match field {
            Some(field) => (field.setting.name, field.text()),
            None => self.kind.variant_option().unwrap_or_default(),
        };
        canvas.clickable(row, Target::Row(index));
        let name = Line::styled(capitalised(name), if is_selected { STRONG } else { PLAIN });
        canvas.line(row.cut_left(NAME_WIDTH), name);
        let arrows = [(row.cut_left(ARROW_WIDTH), " ◂ "), (row.cut_right(ARROW_WIDTH), " ▸ ")];
        for (control, (area, arrow)) in arrows.into_iter().enumerate() {
            canvas.line(area, Line::styled(arrow, theme.ink(Tone::Focus)));
            canvas.clickable(area, Target::Control(index, control));
        }
        let value = match field.filter(|field| field.is_begun()) {
            Some(field) => Line::from(field.typed.spans(theme).to_vec()),
            None if is_selected => Line::from(chip(theme, Tone::Focus, value)).style(STRONG),
            None => Line::from(value),
        };
        canvas.line(row, value.centered());
    }
}

impl Screen for Form {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        let field = self.fields.get(self.selected);
        let is_begun = field.is_some_and(Field::is_begun);
        let words = field.map_or(&[][..], |field| field.setting.words);
        // Once a value is begun, every letter is a part of it, so that `10k` is refused whole.
        let is_typed = move |character: char| {
            matches!(character, '0'..='9' | '-' | '+' | ',' | '_' | '.')
                || (is_begun && character.is_alphabetic())
                || words.iter().any(|word| word.starts_with(character))
        };
        let typed = move |key| match key {
            Key::Char(character) if is_typed(character) => Some(Action::Type(character)),
            _ => None,
        };
        let moves = |key: Key| key.step().map(Action::Move);
        let next = Words::new("Tab", "", "the next field");
        let before = Words::new("Shift-Tab", "", "the field before");
        let rub_out = Words::new("Backspace", "", "rub out a character");
        let start = Words::new("Enter", "start", "start the game");
        Binding::and_usual([
            Binding::family(typed, Words::new("0-9", "type", "type a value, or auto")),
            Binding::family(moves, Words::new("←↓↑→", "change", "pick a field and a value")),
            Binding::new(&[Key::Tab], Action::NextRow(1), next),
            Binding::new(&[Key::BackTab], Action::NextRow(self.rows() - 1), before),
            Binding::new(&[Key::Backspace], Action::Backspace, rub_out),
            Binding::new(CONFIRM, Action::Start, start).essential(),
        ])
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        self.complaint = None;
        match action {
            Action::Move(step) => match step.direction {
                Direction::Left | Direction::Right => self.change(step.direction, session),
                Direction::Up | Direction::Down => {
                    self.select(step.in_list(self.selected, self.rows()));
                }
            },
            Action::NextRow(by) => self.select((self.selected + by) % self.rows()),
            Action::Type(character) => self.paste(&character.to_string()),
            Action::Backspace => self.backspace(),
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
        let direction = [Direction::Left, Direction::Right][control];
        Some(Action::Move(Step { direction, leap: false }))
    }

    fn paste(&mut self, text: &str) {
        if let Some(field) = self.fields.get_mut(self.selected) {
            self.complaint = field.typed.push(text).err();
        }
    }

    /// It goes into the field, so that `e3` is refused whole rather than read as 3.
    fn stray(&mut self, key: Key) {
        if let Key::Char(character) = key {
            self.paste(&character.to_string());
        }
    }

    fn draw(&self, _session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let rows = self.rows() as u16;
        let size = Size::new(WIDTH, OTHER_ROWS + 2 * rows);
        let (window, mut area) = chrome::page(canvas, room, size, self.kind.title())?;
        let is_roomy = area.height >= RULES_ROWS + 2 * rows + BUTTON_ROWS;
        if is_roomy {
            let rules = self.kind.rules().lines().next().unwrap_or_default();
            canvas.paragraph(&mut area.cut_top(RULES_ROWS), rules, PLAIN);
        }
        for index in 0..self.rows() {
            let row = area.cut_top(1).middle(Size::new(LIST_WIDTH, 1));
            self.draw_row(canvas, row, index);
            area.cut_top(u16::from(is_roomy || index + 1 == self.rows()));
        }
        start::draw_button(canvas, area, self.settings());
        Ok(window)
    }

    fn about(&self) -> About {
        self.kind.into()
    }
}
