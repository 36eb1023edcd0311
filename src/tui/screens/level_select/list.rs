//! The games to choose from, each with the stars that it can earn and its own best score.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span, Text};

use super::LevelSelect;
use super::course::Course;
use crate::games::grid::{GridRules, Level};
use crate::play::Goal;
use crate::session::Session;
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{PLAIN, QUIET, Theme, Tone};
use crate::tui::widgets::text::{Label, Prose};

pub const CAPTION_ROWS: u16 = 2;

/// The columns for a game's name, its stars and its best score.
const WIDE: [u16; 3] = [24, 33, 9];
const NARROW: [u16; 3] = [18, 14, 8];

pub fn draw(select: &LevelSelect, session: &Session, surface: &mut Surface, area: Rect) {
    let theme = surface.theme;
    let is_wide = area.width > WIDE.iter().sum::<u16>() + 4;
    let columns = Layout::horizontal(if is_wide { WIDE } else { NARROW }.map(Length));
    let columns = columns.spacing(1 + u16::from(is_wide)).flex(Flex::Center);
    let each = select.courses.iter().map(|_| Length(1));
    let rows = Layout::vertical(each).flex(Flex::SpaceBetween).split(area);

    for (index, (&course, &row)) in select.courses.iter().zip(rows.iter()).enumerate() {
        let [name, stars, best] = columns.areas(row);
        let is_marked = index == select.choices.selected();
        let (pointer, style) =
            if is_marked { ("▸", theme.tile(Tone::Focus).bold()) } else { (" ", PLAIN) };
        let label = Line::styled(format!("{pointer} {}", course.name(select.level)), style);
        let stars_line = stars_to_earn(course, select.level, session, theme, is_wide);
        // A long name takes the room of the stars.
        if label.width() > name.width.into() {
            surface.render(Label::new(label), name.union(stars));
        } else {
            surface.render(Label::new(label), name);
            surface.render(Label::new(stars_line), stars);
        }
        if let Some(score) = best_score(course, select.level, session) {
            surface.render(Label::new(format!("Best {score}")), best);
        }
        surface.hotspots.add(row, Target::Row(index));
        if is_marked {
            surface.hotspots.cursor = Some(name.as_position());
        }
    }
}

pub fn draw_caption(select: &LevelSelect, surface: &mut Surface, area: Rect) {
    let (words, style) = match select.course().caption(select.level) {
        Ok(caption) => (caption, QUIET),
        Err(refusal) => (refusal, surface.theme.ink(Tone::Hot)),
    };
    surface.render(Text::from(Prose::styled(&words, style).lines(area.width)).centered(), area);
}

/// What `course` must do for each star that it can earn. The stars that the player has are lit.
fn stars_to_earn(
    course: Course,
    level: Level,
    session: &Session,
    theme: Theme,
    is_wide: bool,
) -> Line<'static> {
    let stars = session.stars().unwrap_or_default();
    let goals_on = |level: Level| {
        let rules = GridRules::new(level, course.targets).ok();
        let goals = (1..).zip(Goal::all_of(level));
        goals.filter(move |(_, goal)| rules.is_some_and(|rules| goal.is_open_to(rules)))
    };
    let mark = |count: usize, is_earned: bool| match is_earned {
        true => Span::styled("★".repeat(count), theme.ink(Tone::Warm).bold()),
        // In ASCII a hollow star is a dash, which by itself would not read as a star.
        false if theme.ascii => Span::styled("★".repeat(count), QUIET),
        false => Span::raw("☆".repeat(count)),
    };
    let quiet = |wide: &'static str, narrow: &'static str| {
        Span::styled(if is_wide { wide } else { narrow }, QUIET)
    };

    if course.is_campaign {
        return match Level::ALL.into_iter().all(|level| goals_on(level).next().is_some()) {
            true => quiet("All three levels, a star for each", "All 3 levels").into(),
            false => Line::default(),
        };
    }
    let earned = stars.of(level).count();
    let scores = goals_on(level).filter_map(|(count, goal)| Some((count, goal.score?)));
    let spans: Vec<Span> = scores
        .flat_map(|(count, score)| {
            [mark(count, earned >= count), format!(" {score}").into(), quiet(" points  ", " ")]
        })
        .collect();
    match spans.split_last() {
        Some((_, rest)) => rest.iter().cloned().chain([quiet(" points", "")]).collect(),
        None if goals_on(level).next().is_some() => {
            vec![mark(1, earned > 0), quiet(" for finding them", " for a win")].into()
        }
        None => quiet("Too short for a star", "No star").into(),
    }
}

fn best_score(course: Course, level: Level, session: &Session) -> Option<u64> {
    if course.is_campaign {
        let record = session.lifetime()?.campaigns.get(&course.targets)?;
        return Some(record.best_score).filter(|&score| score > 0);
    }
    session.best_winning_score(course.setup(level).settings().ok()?)
}
