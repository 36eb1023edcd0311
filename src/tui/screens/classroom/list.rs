//! The classroom's list, and the range for both of its lessons.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;

use crate::play::classroom;
use crate::session::Session;
use crate::text::classroom::{RACE_TITLE, REVERSE_TITLE};
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, Direction, Key, Words};
use crate::tui::screens::screen::{About, Nav, Route, Screen};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{STRONG, Theme};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::spinner::Spinner;
use crate::tui::widgets::text::{Flow, Prose};

#[derive(Clone, Copy)]
enum Lesson {
    Reverse,
    Race,
}

const LESSONS: [(Lesson, &str, &str); 2] = [
    (Lesson::Reverse, REVERSE_TITLE, "I find your number by halving"),
    (Lesson::Race, RACE_TITLE, "Three searches, one secret"),
];

/// Each range runs from 1 to one of these.
const MAXIMA: [i64; 10] =
    [10, 20, 50, 100, 200, 400, 1000, 1_000_000, 1_000_000_000, 1_000_000_000_000];
const STANDARD_MAXIMUM: usize = 3;
const SIZE: Size = Size::new(66, 12);
const RANGE_WIDTH: u16 = 38;

pub struct Lessons {
    choices: Choices,
    /// Which of the `MAXIMA`.
    maximum: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pick(Pick),
    Fewer,
    More,
}

impl Default for Lessons {
    fn default() -> Self {
        Self { choices: Choices::new(LESSONS.len(), 0), maximum: STANDARD_MAXIMUM }
    }
}

impl Lessons {
    fn range(&self, theme: Theme) -> Spinner<'static> {
        Spinner {
            theme,
            name: "Numbers".into(),
            name_width: 9,
            value: Span::styled(format!("1 to {}", grouped(MAXIMA[self.maximum])), STRONG).into(),
            arrows: [Direction::Left, Direction::Right].map(|way| Target::Key(Key::arrow(way))),
            has_cursor: false,
        }
    }
}

impl Screen for Lessons {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let resize = |key: Key| match key.step()?.direction {
            Direction::Left => Some(Action::Fewer),
            Direction::Right => Some(Action::More),
            Direction::Up | Direction::Down => None,
        };
        let range = Binding::family(resize, Words::new("←→", "range", "fewer or more numbers"));
        let list = choices::keys(Words::new("Enter", "start", "start the selection"), "1-2");
        Binding::and_usual([range].into_iter().chain(list.map(|keys| keys.map(Action::Pick))))
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Fewer => self.maximum = self.maximum.saturating_sub(1),
            Action::More => self.maximum = (self.maximum + 1).min(MAXIMA.len() - 1),
            Action::Pick(pick) => {
                let Some(row) = self.choices.pick(pick) else { return Nav::Stay };
                let range = classroom::range(1, MAXIMA[self.maximum]).expect("each is in range");
                return Nav::Open(match LESSONS[row].0 {
                    Lesson::Reverse => Route::Reverse(range),
                    Lesson::Race => Route::Race(session.race(range, None)),
                });
            }
        }
        Nav::Stay
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        self.choices.click(target).map(Action::Pick)
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let (window, area) = chrome::page(surface, room, SIZE, "Classroom")?;
        let theme = surface.theme;
        let introduction = Prose::new("Binary search, large enough for the back of the room.");
        let rows = LESSONS.map(|(_, name, blurb)| (name.into(), choices::quiet_note(blurb)));
        let choices =
            ChoiceList { theme, choices: &self.choices, rows: rows.into(), gap_before: None };
        let heights =
            [Length(introduction.height(area.width) + 1), Length(choices.height()), Min(0)];
        let [top, list, range] = Layout::vertical(heights).areas(area);
        surface.render(&introduction, top);
        surface.render_stateful(&choices, list);
        surface.render_stateful(&self.range(theme), range.middle(Size::new(RANGE_WIDTH, 1)));
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Classroom", text: include_str!("../../../../assets/help/classroom.txt") }
    }
}
