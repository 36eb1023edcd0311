//! The classroom's list, and the range for both of its lessons.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::play::classroom;
use crate::session::Session;
use crate::text::classroom::{RACE_TITLE, REVERSE_TITLE};
use crate::text::words::grouped;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Binding, Direction, Key, Words};
use crate::tui::screens::screen::{About, Nav, Route, Screen};
use crate::tui::theme::{PLAIN, STRONG, Tone};
use crate::tui::widgets::choices::{self, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};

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

pub struct List {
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

impl Default for List {
    fn default() -> Self {
        Self { choices: Choices::new(LESSONS.len(), 0), maximum: STANDARD_MAXIMUM }
    }
}

impl List {
    fn draw_range(&self, canvas: &mut Canvas, mut row: Rect) {
        canvas.line(row.cut_left(9), "Numbers");
        let arrows = [
            (row.cut_left(3), " ◂ ", Direction::Left),
            (row.cut_right(3), " ▸ ", Direction::Right),
        ];
        for (area, arrow, direction) in arrows {
            canvas.line(area, Line::styled(arrow, canvas.theme.ink(Tone::Focus)));
            canvas.clickable(area, Target::Key(Key::arrow(direction)));
        }
        let range = format!("1 to {}", grouped(MAXIMA[self.maximum]));
        canvas.line(row, Line::styled(range, STRONG).centered());
    }
}

impl Screen for List {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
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

    fn draw(&self, _session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let (window, mut area) = chrome::page(canvas, room, SIZE, "Classroom")?;
        canvas.paragraph(&mut area, "Binary search, large enough for the back of the room.", PLAIN);
        area.cut_top(1);
        for (index, (_, name, blurb)) in LESSONS.into_iter().enumerate() {
            self.choices.draw_row(canvas, area.cut_top(1), index, name, choices::quiet_note(blurb));
        }
        self.draw_range(canvas, area.middle(Size::new(RANGE_WIDTH, 1)));
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Classroom", text: include_str!("../../../../assets/help/classroom.txt") }
    }
}
