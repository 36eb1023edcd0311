//! The settings for a game, with a row for each.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::screen::{About, Nav, Screen};
use super::start::{self, StartButton};
use crate::games::{Setting, input};
use crate::play::{Kind, Settings, Setup};
use crate::session::Session;
use crate::text::words::capitalised;
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, CONFIRM, Direction, Key, Step, Words};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{PLAIN, STRONG, Theme, Tone};
use crate::tui::widgets::chip;
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::phrase::Phrase;
use crate::tui::widgets::spinner::Spinner;
use crate::tui::widgets::text::Prose;
use crate::tui::widgets::text_field::TextField;

const WIDTH: u16 = 66;
/// The rows of a window besides those of its title and its list.
const OTHER_ROWS: u16 = 10;
const TITLE_ROWS: u16 = 5;
const LIST_WIDTH: u16 = 38;
const NAME_WIDTH: u16 = 10;
/// The first line of the rules, and a clear row.
const RULES_ROWS: u16 = 3;
/// The button, and a warning under it.
const BUTTON_ROWS: u16 = 4;

const GRID_INTRODUCTION: &str = "Levels 1, 2 and 3 are 3x3, 5x5 and 7x7. Targets are the numbers \
                                 to find: standard is 5, 7 or 9, or type any count.";

struct Field {
    setting: &'static Setting,
    /// The value that is used while nothing has been typed.
    value: String,
    typed: TextField,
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
        self.typed = TextField::default();
    }

    fn next_preset(&mut self, direction: Direction) {
        let presets = self.setting.presets;
        let is_forward = direction == Direction::Right;
        let next = match presets.iter().position(|&preset| preset == self.text()) {
            Some(at) if is_forward => presets.get(at + 1),
            Some(at) => presets[..at].last(),
            // From a typed value, go to the nearest preset in that direction. A word sorts below
            // any number.
            None => {
                let rank = |text: &str| input::number(text).ok();
                let now = rank(self.text());
                match is_forward {
                    true => presets.iter().find(|preset| rank(preset) > now),
                    false => presets.iter().rfind(|preset| rank(preset) < now),
                }
            }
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
            typed: TextField::default(),
        });
        Self { kind: setup.kind(), fields: fields.collect(), selected: 0, complaint: None }
    }

    fn rows(&self) -> usize {
        self.fields.len() + self.kind.variants().count()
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

    /// Steps the selected row to its next value. Switching to a variant loads its own last
    /// settings.
    fn change(&mut self, direction: Direction, session: &Session) {
        if let Some(field) = self.fields.get_mut(self.selected) {
            field.next_preset(direction);
        } else {
            let option = self.kind.variant_options()[self.selected - self.fields.len()];
            let setup = session.config().last_setup(option.toggled);
            *self = Self { selected: self.selected, ..Self::new(setup) };
        }
    }

    fn backspace(&mut self) {
        let Some(field) = self.fields.get_mut(self.selected) else { return };
        let mut text = field.text().to_owned();
        text.pop();
        field.set(String::new());
        self.paste(&text);
    }

    fn spinner(&self, theme: Theme, index: usize) -> Spinner<'_> {
        let is_selected = index == self.selected;
        let field = self.fields.get(index);
        let (name, value) = match field {
            Some(field) => (field.setting.name, field.text()),
            None => {
                let option = self.kind.variant_options()[index - self.fields.len()];
                (option.name, option.state)
            }
        };
        let value = match field {
            Some(field) if field.is_begun() => Line::from(field.typed.spans(theme).to_vec()),
            _ if is_selected => Line::from(chip(theme, Tone::Focus, value).patch_style(STRONG)),
            _ => Line::from(value),
        };
        Spinner {
            theme,
            name: Span::styled(capitalised(name), if is_selected { STRONG } else { PLAIN }),
            name_width: NAME_WIDTH,
            value,
            arrows: [0, 1].map(|arrow| Target::Control(index, arrow)),
            has_cursor: is_selected,
        }
    }
}

impl Screen for Form {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let field = self.fields.get(self.selected);
        let is_begun = field.is_some_and(Field::is_begun);
        let words = field.map_or(&[][..], |field| field.setting.words);
        // Once typing has begun, every letter is typed, so that `10k` is refused and is not read as
        // 10.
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
            Binding::family(typed, Words::new("0-9", "type", "type a value")),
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

    /// The character goes into the field, so that `e3` is refused whole rather than read as 3.
    fn on_unbound_key(&mut self, key: Key) {
        if let Key::Char(character) = key {
            self.paste(&character.to_string());
        }
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let rows = self.rows() as u16;
        // Number Detection has no picture here, since level select, which opens this form, has one.
        let (title_rows, introduction) = match self.kind {
            Kind::Grid => (0, GRID_INTRODUCTION),
            kind => (TITLE_ROWS, kind.rules_text().lines().next().unwrap_or_default()),
        };
        let size = Size::new(WIDTH, OTHER_ROWS + title_rows + 2 * rows);
        let (window, mut area) = chrome::page(surface, room, size, self.kind.title())?;
        let theme = surface.theme;
        let roomy_rows = RULES_ROWS + 2 * rows + BUTTON_ROWS;
        if title_rows > 0 && area.height >= title_rows + roomy_rows {
            let band = window.inner(Margin::new(1, 1)).cut_top(TITLE_ROWS);
            surface.on_ground(band, |surface| draw_title(self.kind, surface, band));
            area.cut_top(TITLE_ROWS);
        }
        let is_roomy = area.height >= roomy_rows;
        let (rules_rows, pitch) = if is_roomy { (RULES_ROWS, 2) } else { (0, 1) };
        let list_rows = (rows - 1) * pitch + 1;
        let [rules, list, _, button] =
            Layout::vertical([Length(rules_rows), Length(list_rows), Length(1), Min(0)])
                .areas(area);

        surface.render(&Prose::new(introduction), rules);
        let list = list.middle(Size::new(LIST_WIDTH, list_rows));
        for (index, row) in list.rows().step_by(pitch.into()).enumerate() {
            surface.hotspots.add(row, Target::Row(index));
            surface.render_stateful(&self.spinner(theme, index), row);
        }
        surface.render_stateful(&StartButton { theme, settings: self.settings() }, button);
        Ok(window)
    }

    fn about(&self) -> About {
        self.kind.into()
    }
}

/// The game's two answers, each in its colour.
fn draw_title(kind: Kind, surface: &mut Surface, mut area: Rect) {
    let theme = surface.theme;
    let words = match kind.main() {
        Kind::HotCold => [("HOT", Tone::Hot), ("COLD", Tone::Cold)],
        _ => [("HIGHER", Tone::Warm), ("LOWER", Tone::Cold)],
    };
    area = area.inner(Margin::new(4, 1));
    let halves = [area.cut_left(area.width / 2), area];
    for ((word, tone), half) in words.into_iter().zip(halves) {
        surface.render(&Phrase::large(theme, theme.ink(tone), word).lowered(), half);
    }
}
