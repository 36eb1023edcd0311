//! Level select for Number Detection.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::screen::{About, Nav, Screen};
use super::start::{self, StartButton};
use crate::games::Value;
use crate::games::grid::GridRules;
use crate::games::grid::{self, Level, Targets};
use crate::play::{Kind, Settings, Setup};
use crate::session::Session;
use crate::text::words::{GUESS, NUMBER};
use crate::tui::areas::Cut;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::text::Label;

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

const WINDOW: Size = Size::new(74, 23);
const LIST_WIDTH: u16 = 54;
const GRIDS: Size = Size::new(42, 7);
const GRID_GAP: u16 = 6;
/// The courses, the lengths and the button, with the clear rows between them.
const LIST_ROWS: u16 = 9;
const ROOM_FOR_GRIDS: u16 = GRIDS.height + LIST_ROWS;
const ROOM_FOR_MARGIN: u16 = 20;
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
            .choosing(&grid::LEVEL, COURSES[self.courses.selected()].value())
            .choosing(&grid::TARGETS, self.lengths[self.length].into())
    }

    fn note(&self, course: Course, session: &Session, theme: Theme) -> Line<'static> {
        let Course::Single(level) = course else { return self.campaign_note(session, theme) };
        let Ok(settings) = GridRules::new(level, self.lengths[self.length]) else {
            return choices::quiet_note("Too few cells");
        };
        let group =
            session.lifetime().and_then(|lifetime| lifetime.groups.get(&Settings::grid(settings)));
        match group.map(|group| (group.best_score.unwrap_or(0), group.tally.best_game)) {
            Some((score, Some(guesses))) => choices::marked_note(
                theme,
                "★",
                Tone::Warm,
                format!("Best {score}; {}", GUESS.count(guesses)),
            ),
            Some((score, None)) => format!("Best {score}; not yet cleared").into(),
            None => {
                choices::quiet_note(format!("Find {}", NUMBER.count(settings.targets().into())))
            }
        }
    }

    fn campaign_note(&self, session: &Session, theme: Theme) -> Line<'static> {
        let records = session.lifetime().map(|lifetime| &lifetime.campaigns);
        match records.and_then(|records| records.get(&self.lengths[self.length])) {
            Some(record) => {
                choices::marked_note(theme, "★", Tone::Warm, format!("Best {}", record.best_score))
            }
            None => choices::quiet_note("All three in turn"),
        }
    }

    /// The three grids in miniature, with those that the selection plays lit.
    fn draw_grids(&self, canvas: &mut Canvas, area: Rect) {
        let widths = Level::ALL.map(|level| 2 * u16::from(level.side()));
        let places: [Rect; 3] =
            Layout::horizontal(widths).spacing(GRID_GAP).areas(area.middle(GRIDS));
        let selected = COURSES[self.courses.selected()];
        for (row, (level, place)) in Level::ALL.into_iter().zip(places).enumerate() {
            let is_played = selected == Course::Single(level) || selected == Course::Campaign;
            let (tile, tone) = if is_played { ("■ ", Tone::Focus) } else { ("· ", Tone::Calm) };
            let side = usize::from(level.side());
            let grid = place.middle(Size::new(place.width, level.side().into()));
            let lines = vec![Line::from(tile.repeat(side)); side];
            canvas.render(Paragraph::new(lines).style(canvas.theme.ink(tone)), grid);
            canvas.hotspots.add(grid, Target::Row(row));
        }
    }

    fn draw_lengths(&self, canvas: &mut Canvas, mut row: Rect) {
        if row.width >= ROOM_FOR_LABEL {
            canvas.render(Label::styled("  Length", QUIET), row.cut_left(10));
        }
        for (index, &length) in self.lengths.iter().enumerate() {
            let name = match length {
                Targets::Count(1) => "one number".into(),
                Targets::Count(count) => count.to_string(),
                Targets::Standard => "standard".into(),
                Targets::All => "whole board".into(),
            };
            let option = if index == self.length {
                Span::styled(format!("[{name}]"), canvas.theme.ink(Tone::Focus).bold())
            } else {
                Span::raw(format!(" {name} "))
            };
            let area = row.cut_left(option.width() as u16);
            canvas.render(Label::new(option), area);
            canvas.hotspots.add(area, Target::Control(0, index));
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
                if self.courses.pick(pick).is_some() && self.setup().settings().is_ok() {
                    return start::start(self.setup(), session);
                }
            }
        }
        Nav::Stay
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        if let Target::Control(_, length) = target {
            self.length = length;
        }
        self.courses.click(target).map(Action::Course)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let (window, area) = chrome::page(canvas, room, WINDOW, Kind::Grid.title())?;
        let mut area = area.middle(Size::new(LIST_WIDTH, area.height));
        if area.height >= ROOM_FOR_GRIDS {
            area.cut_top(u16::from(area.height >= ROOM_FOR_MARGIN));
            self.draw_grids(canvas, area.cut_top(GRIDS.height));
            area.cut_top(u16::from(area.height > LIST_ROWS));
        }
        let theme = canvas.theme;
        let rows = COURSES.map(|course| (course.name(), self.note(course, session, theme)));
        let choices =
            ChoiceList { theme, choices: &self.courses, rows: rows.into(), gap_before: None };
        let [list, lengths, button] =
            Layout::vertical([Length(choices.height()), Length(1), Min(0)]).spacing(1).areas(area);
        canvas.render_stateful(&choices, list);
        self.draw_lengths(canvas, lengths);
        let settings = self.setup().settings().map_err(|refusal| refusal.to_string());
        canvas.render_stateful(&StartButton { theme, settings }, button);
        Ok(window)
    }

    fn about(&self) -> About {
        Kind::Grid.into()
    }
}
