//! Level select for Number Detection: three boards side by side, and the games to play on them.

mod boards;
mod course;
mod list;
mod miniature;

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::screen::{About, Nav, Route, Screen};
use super::start;
use crate::games::grid::{GridRules, Level};
use crate::play::{Kind, Setup};
use crate::session::Session;
use crate::tui::keys::{Binding, CONFIRM, Direction, Key, Step, Words};
use crate::tui::surface::{Surface, Target};
use crate::tui::widgets::choices::{Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use course::Course;

const WINDOW: Size = Size::new(150, 44);
/// From this height the rows of the list have clear rows between them.
const TALL: u16 = 30;
/// How long the chosen board takes to light up.
const RIPPLE: Duration = Duration::from_millis(250);

pub struct LevelSelect {
    level: Level,
    /// The rows of the list: `Course::USUAL`, and one more if the player last chose another length.
    courses: Vec<Course>,
    choices: Choices,
}

#[derive(Clone, Copy)]
pub enum Action {
    Level(Level),
    Course(Pick),
    Options,
}

impl LevelSelect {
    pub fn new(setup: Setup) -> Self {
        let level = GridRules::level_chosen(setup.choices()).unwrap_or(Level::One);
        let wanted = Course::of(setup);
        let mut courses = Course::USUAL.to_vec();
        if !courses.contains(&wanted) {
            courses.push(wanted);
        }
        let selected = courses.iter().position(|&course| course == wanted).unwrap_or(0);
        Self { level, choices: Choices::new(courses.len(), selected), courses }
    }

    fn course(&self) -> Course {
        self.courses[self.choices.selected()]
    }

    /// The game that is marked, and that Enter starts.
    fn setup(&self) -> Setup {
        self.course().setup(self.level)
    }

    /// Whether the game that is marked is played on `level`.
    fn plays(&self, level: Level) -> bool {
        self.course().is_campaign || level == self.level
    }

    /// The action of an arrow: across for the level, and up or down for the game.
    fn action_of(level: Level, step: Step) -> Action {
        match step.direction {
            Direction::Left => Action::Level(level.previous().unwrap_or(level)),
            Direction::Right => Action::Level(level.next().unwrap_or(level)),
            Direction::Up | Direction::Down => Action::Course(Pick::Move(step)),
        }
    }
}

impl Screen for LevelSelect {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let level = self.level;
        let arrow = move |key: Key| Some(Self::action_of(level, key.step()?));
        let across = move |key: Key| arrow(key).filter(|action| matches!(action, Action::Level(_)));
        let digit = |key: Key| Level::ALL.get(key.row()?).copied().map(Action::Level);
        let start = Words::new("Enter", "start", "start the game that is marked");
        let options = Words::new("o", "options", "another count of numbers to find");
        Binding::and_usual([
            Binding::family(across, Words::new("←→", "level", "pick a level")),
            Binding::family(digit, Words::new("1-3", "", "pick a level by its number")),
            Binding::family(arrow, Words::new("↑↓", "game", "pick a game")),
            Binding::new(CONFIRM, Action::Course(Pick::Selected), start).essential(),
            Binding::new(&[Key::Char('o')], Action::Options, options),
        ])
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let lit_before = Level::ALL.map(|level| self.plays(level));
        match action {
            Action::Options => return Nav::Open(Route::Options(self.setup())),
            Action::Course(pick) => {
                if self.choices.pick(pick).is_some() {
                    return start::start(self.setup(), session);
                }
            }
            Action::Level(level) => {
                self.level = level;
                // A campaign has every level, so picking a level moves the mark to a single game.
                if self.course().is_campaign {
                    self.choices = Choices::new(self.courses.len(), 0);
                }
            }
        }
        let has_changed = lit_before != Level::ALL.map(|level| self.plays(level));
        if has_changed { Nav::Animate(RIPPLE) } else { Nav::Stay }
    }

    /// A click marks a board or a game, and a click on what is marked starts it.
    fn click(&mut self, target: Target) -> Option<Action> {
        match target {
            Target::Level(level) if level == self.level && !self.course().is_campaign => {
                Some(Action::Course(Pick::Selected))
            }
            Target::Level(level) => Some(Action::Level(level)),
            _ => self.choices.click(target).map(Action::Course),
        }
    }

    fn entrance(&self) -> Duration {
        RIPPLE
    }

    fn on_show(&mut self, session: &mut Session) {
        session.ask_for_lifetime();
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let (window, _) = chrome::page(surface, room, WINDOW, Kind::Grid.title())?;
        let inside = window.inner(Margin::new(1, 1));
        let gap = u16::from(inside.height >= TALL);
        let list_rows = self.courses.len() as u16 * (1 + gap) - gap;
        let rows = [Fill(1), Max(1), Length(list_rows), Max(1), Length(list::CAPTION_ROWS)];
        let [boards, _, list, _, caption] = Layout::vertical(rows).areas(inside);
        boards::draw(self, session, surface, boards);
        list::draw(self, session, surface, list);
        list::draw_caption(self, surface, caption.inner(Margin::new(1, 0)));
        Ok(window)
    }

    fn about(&self) -> About {
        Kind::Grid.into()
    }
}
