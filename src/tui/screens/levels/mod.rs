//! Level select for Number Detection.

mod miniature;

use std::time::Duration;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::screen::{About, Nav, Screen};
use super::start::{self, StartButton};
use crate::games::Value;
use crate::games::grid::GridRules;
use crate::games::grid::{self, Level, Targets};
use crate::play::{Kind, Settings, Setup};
use crate::session::Session;
use crate::text::words::{GUESS, NUMBER};
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::stars::{self, BigStars};
use crate::tui::widgets::text::Label;
use miniature::Miniature;

/// A row of the list: one level, or all three in turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Course {
    Single(Level),
    Campaign,
}

impl Course {
    fn name(self) -> String {
        match self {
            Self::Single(level) => format!("Level {}, {1}x{1}", level.number(), level.side()),
            Self::Campaign => "Campaign".into(),
        }
    }

    fn value(self) -> Value {
        match self {
            Self::Single(level) => Value::Number(level.number().into()),
            Self::Campaign => grid::CAMPAIGN,
        }
    }
}

const COURSES: [Course; 4] = [
    Course::Single(Level::One),
    Course::Single(Level::Two),
    Course::Single(Level::Three),
    Course::Campaign,
];
const LENGTHS: [Targets; 3] = [Targets::Count(1), Targets::Standard, Targets::All];

const WINDOW: Size = Size::new(76, 23);
const LARGE_WINDOW: Size = Size::new(126, 39);
/// A list this wide has room for each level's next goal.
const WIDE_LIST: u16 = 68;
/// The courses, the lengths, the line about them and the button, with clear rows between.
const LIST_ROWS: u16 = 9;
/// The least rows that the grids take, and the least in which they also have stars.
const GRID_ROWS: u16 = 7;
const GRID_ROWS_WITH_STARS: u16 = 18;
const RIPPLE: Duration = Duration::from_millis(250);
const ROOM_FOR_LABEL: u16 = 50;

pub struct Levels {
    courses: Choices,
    /// The usual lengths, and any other that the command line gave.
    lengths: Vec<Targets>,
    length: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Course(Pick),
    Length(isize),
}

impl Levels {
    pub fn new(setup: Setup, session: &mut Session) -> Self {
        let level = setup.choices().get(&grid::LEVEL);
        let targets = Targets::from(setup.choices().get(&grid::TARGETS));
        session.ask_for_lifetime();
        let mut lengths = LENGTHS.to_vec();
        lengths.extend((!LENGTHS.contains(&targets)).then_some(targets));
        let length = lengths.iter().position(|&length| length == targets).unwrap_or(0);
        let selected = COURSES.iter().position(|course| course.value() == level).unwrap_or(0);
        Self { courses: Choices::new(COURSES.len(), selected), lengths, length }
    }

    fn setup(&self) -> Setup {
        Setup::standard(Kind::Grid)
            .choosing(&grid::LEVEL, self.course().value())
            .choosing(&grid::TARGETS, self.lengths[self.length].into())
    }

    fn course(&self) -> Course {
        COURSES[self.courses.selected()]
    }

    /// A level's stars, its best score and, if the list `is_wide`, its next goal.
    fn note(
        &self,
        course: Course,
        session: &Session,
        theme: Theme,
        is_wide: bool,
    ) -> Line<'static> {
        let Course::Single(level) = course else { return self.campaign_note(session) };
        let Some(level) = session.stars().map(|stars| stars.of(level)) else {
            return Line::default();
        };
        let best = level.best_score.map(|score| format!("Best {score}")).unwrap_or_default();
        let mut note = stars::in_text(theme, level.count());
        note.push_span(format!("  {best:<10}"));
        note.extend(is_wide.then(|| Span::styled(level.next_words(), QUIET)));
        note
    }

    fn campaign_note(&self, session: &Session) -> Line<'static> {
        let records = session.lifetime().map(|lifetime| &lifetime.campaigns);
        match records.and_then(|records| records.get(&self.lengths[self.length])) {
            Some(record) => format!("     Best {}", record.best_score).into(),
            None => choices::quiet_note("All three in turn"),
        }
    }

    /// What the selection is like, and how it has gone. A narrow list leaves the next goal to it.
    fn caption(&self, session: &Session, is_wide: bool) -> Option<String> {
        let Course::Single(level) = self.course() else { return None };
        if !is_wide {
            return Some(session.stars()?.of(level).next_words());
        }
        let length = self.lengths[self.length];
        let rules = GridRules::new(level, length).ok()?;
        let task = format!("Find {}.", NUMBER.count(rules.targets().into()));
        let group = session.lifetime()?.groups.get(&Settings::grid(rules));
        Some(match group.and_then(|group| group.best_score.zip(group.tally.best_game)) {
            Some((score, guesses)) => format!("{task} Best {score}; {}.", GUESS.count(guesses)),
            None if length == Targets::All => {
                format!("{task} Remember each one that a miss shows.")
            }
            None => task,
        })
    }

    /// The three grids in miniature, with those that the selection plays lit.
    fn draw_grids(&self, session: &Session, surface: &mut Surface, area: Rect) {
        let theme = surface.theme;
        let progress = surface.progress(RIPPLE);
        let places: [Rect; 3] = Layout::horizontal([Fill(1); 3]).areas(area);
        for (row, (level, mut place)) in Level::ALL.into_iter().zip(places).enumerate() {
            surface.hotspots.add(place, Target::Row(row));
            if area.height >= GRID_ROWS_WITH_STARS {
                place = place.inner(Margin::new(0, 1));
                let count = session.stars().unwrap_or_default().of(level).count();
                surface.render(&BigStars { theme, count }, place.cut_bottom(BigStars::HEIGHT));
                place.cut_bottom(1);
            }
            let is_chosen = [Course::Single(level), Course::Campaign].contains(&self.course());
            surface.render(
                &Miniature { theme, level, is_chosen, progress },
                place.inner(Margin::new(2, 0)),
            );
        }
    }

    fn draw_lengths(&self, surface: &mut Surface, mut row: Rect) {
        if row.width >= ROOM_FOR_LABEL {
            surface.render(Label::styled("  Length", QUIET), row.cut_left(10));
        }
        for (index, &length) in self.lengths.iter().enumerate() {
            let name = match length {
                Targets::Count(1) => "one number".into(),
                Targets::Count(count) => count.to_string(),
                Targets::Standard => "standard".into(),
                Targets::All => "whole board".into(),
            };
            let option = if index == self.length {
                Span::styled(format!("[{name}]"), surface.theme.ink(Tone::Focus).bold())
            } else {
                Span::raw(format!(" {name} "))
            };
            let area = row.cut_left(option.width() as u16);
            surface.render(Label::new(option), area);
            surface.hotspots.add(area, Target::Control(0, index));
        }
    }
}

impl Screen for Levels {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let sideways = |key: Key| {
            Some(key.step()?.direction.offset().0)
                .filter(|&by| by != 0)
                .map(|by| Action::Length(by.into()))
        };
        let length =
            Binding::family(sideways, Words::new("←→", "length", "how many numbers to find"));
        let courses = choices::keys(Words::new("Enter", "start", "start the selection"), "1-4");
        Binding::and_usual(
            [length].into_iter().chain(courses.map(|binding| binding.map(Action::Course))),
        )
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Length(by) => {
                self.length = self.length.saturating_add_signed(by).min(self.lengths.len() - 1)
            }
            Action::Course(pick) => {
                let before = self.course();
                if self.courses.pick(pick).is_some() && self.setup().settings().is_ok() {
                    return start::start(self.setup(), session);
                }
                if self.course() != before {
                    return Nav::Animate(RIPPLE);
                }
            }
        }
        Nav::Stay
    }

    fn entrance(&self) -> Duration {
        RIPPLE
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        if let Target::Control(_, length) = target {
            self.length = length;
        }
        self.courses.click(target).map(Action::Course)
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let is_large = room.holds(LARGE_WINDOW);
        let size = if is_large { LARGE_WINDOW } else { WINDOW };
        let (window, _) = chrome::page(surface, room, size, Kind::Grid.title())?;
        let mut area = window.inner(Margin::new(1, 1));
        let grid_rows = area.height.saturating_sub(LIST_ROWS + 1 + 2 * u16::from(is_large));
        if grid_rows >= GRID_ROWS {
            let grids = area.cut_top(grid_rows);
            surface.on_ground(grids, |surface| self.draw_grids(session, surface, grids));
        }
        area.cut_top(1);
        let mut area = area.inner(Margin::new(1, 0)).middle(Size::new(WIDE_LIST, area.height));

        let theme = surface.theme;
        let is_wide = area.width == WIDE_LIST;
        let rows =
            COURSES.map(|course| (course.name(), self.note(course, session, theme, is_wide)));
        let choices =
            ChoiceList { theme, choices: &self.courses, rows: rows.into(), gap_before: None };
        surface.render_stateful(&choices, area.cut_top(choices.height()));
        area.cut_top(1);
        self.draw_lengths(surface, area.cut_top(1));
        let caption = self.caption(session, is_wide).unwrap_or_default();
        surface.render(Label::styled(format!("  {caption}"), QUIET), area.cut_top(1));
        let settings = self.setup().settings().map_err(|refusal| refusal.to_string());
        area.cut_top(u16::from(settings.is_ok()));
        surface.render_stateful(&StartButton { theme, settings }, area);
        Ok(window)
    }

    fn about(&self) -> About {
        Kind::Grid.into()
    }
}
