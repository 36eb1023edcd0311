//! Lifetime statistics, by game and settings.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::screen::{About, Nav, Screen};
use super::tabs::{self, Action, Tab};
use crate::play::{Group, Settings, Tally};
use crate::session::Session;
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::keys::Binding;
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::bars::Histogram;
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::meter::Meter;
use crate::tui::widgets::table::{Column, FittedTable};
use crate::tui::widgets::text::{Label, Prose, elided};

const COLUMNS: [Column; 8] = [
    Column::left("Game"),
    Column::left("Settings").spare(1),
    Column::right("Played"),
    Column::right("Won"),
    Column::right("Avg").spare(2),
    Column::right("Par").spare(3),
    Column::right("Best").spare(4),
    Column::right("Score").spare(5),
];

const ROOM_FOR_FOOTNOTES: u16 = 15;
const RECORDS_SHOWN: usize = 2;
/// A narrower table calls each game by its command.
const ROOM_FOR_TITLES: u16 = 70;
const LEAST_CHART: u16 = 2;
const ROOM_FOR_CAPTION: u16 = 30;

pub struct Statistics {
    selected: usize,
    rung: Option<u8>,
}

impl Statistics {
    pub fn new(session: &mut Session) -> Self {
        session.ask_for_lifetime();
        Self { selected: 0, rung: session.rung() }
    }
}

impl Screen for Statistics {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        Tab::list_keys(None)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        if let (Action::Select(step), Some(lifetime)) = (action, session.lifetime()) {
            self.selected = step.in_list(self.selected, lifetime.groups.len());
        }
        Tab::Lifetime.act(action)
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        if let Target::Row(row) = target {
            self.selected = row;
        }
        None
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let (window, area) = Tab::Lifetime.page(surface, room, "")?;
        let Some(lifetime) =
            tabs::history(session, surface, area, |lifetime| lifetime.groups.is_empty())
        else {
            return Ok(window);
        };
        let groups: Vec<(&Settings, &Group)> = lifetime.groups.iter().collect();
        let selected = self.selected.min(groups.len() - 1);

        let mut footnotes = Vec::new();
        if area.height >= ROOM_FOR_FOOTNOTES {
            let records = lifetime.series_records(self.rung);
            let first_shown = records.len().saturating_sub(RECORDS_SHOWN);
            footnotes.extend(records.into_iter().skip(first_shown).map(Line::from));
            footnotes.push(Line::styled(lifetime.headline(), QUIET));
        }
        let foot = footnotes.len() as u16;
        let rows = groups.len().min(usize::from((area.height - foot) / 3).max(2)) as u16;
        let [list, _, charts, foot] =
            Layout::vertical([Length(1 + rows), Length(1), Min(0), Length(foot)]).areas(area);
        let footnotes = footnotes.into_iter().map(|line| elided(line, foot.width));
        surface.render(Text::from_iter(footnotes), foot);

        let row = |index: usize| cells(*groups[index].0, groups[index].1, list.width);
        let table = FittedTable {
            theme: surface.theme,
            columns: COLUMNS,
            row_count: groups.len(),
            row: &row,
            selected: Some(selected),
        };
        surface.render_stateful(&table, list);

        let (settings, group) = groups[selected];
        if settings.mode().is_puzzle() {
            surface.render(&solved_meter(surface.theme, group), charts);
        } else {
            let [left, right] =
                Layout::horizontal([Constraint::Fill(1); 2]).spacing(3).areas(charts);
            draw_histogram(surface, left, group);
            draw_skill(surface, right, group);
        }
        Ok(window)
    }

    fn about(&self) -> About {
        tabs::ABOUT
    }
}

fn cells(settings: Settings, group: &Group, width: u16) -> [Line<'static>; 8] {
    let kind = settings.kind();
    let name = if width >= ROOM_FOR_TITLES { kind.title() } else { kind.main().name() };
    // Every solved endgame takes just the guesses that it gives.
    let counted = if kind.mode().is_puzzle() { None } else { Some(group) };
    let (average, par) = counted.and_then(Group::average_and_par).unzip();
    let two_places = |value: f64| format!("{value:.2}");
    let cells = [
        Some(name.into()),
        Some(settings.to_string()),
        Some(grouped(group.tally.games)),
        Some(grouped(group.tally.wins)),
        average.map(two_places),
        par.map(two_places),
        counted.and_then(|group| group.tally.best_game).map(grouped),
        group.best_score.map(grouped),
    ];
    cells.map(|cell| cell.unwrap_or("–".into()).into())
}

fn solved_meter(theme: Theme, group: &Group) -> Meter<'static> {
    let Tally { wins, games, .. } = group.tally;
    let solved = format!("Solved {} of {}", grouped(wins), grouped(games));
    let label = Line::styled(solved + &group.hinted_note(), QUIET);
    Meter { theme, tone: Tone::Success, label, part: wins, whole: games }
}

/// A bar for each number of guesses. The last gathers all that there is no room for.
fn draw_histogram(surface: &mut Surface, area: Rect, group: &Group) {
    let histogram = group.histogram();
    let (Some(&fewest), Some(&most)) = (histogram.keys().next(), histogram.keys().last()) else {
        return surface.render(Label::styled("No wins yet", QUIET), area);
    };
    let widest = group.tally.wins.max(most.into()).to_string().len() as u32 + 2;
    let last = most.min(fewest + (u32::from(area.width + 1) / widest).max(1) - 1);
    let bars = (fewest..=last).map(|guesses| {
        let end = if guesses == last { most } else { guesses };
        let label = format!("{guesses}{}", if end > guesses { "+" } else { "" });
        (label, histogram.range(guesses..=end).map(|(_, wins)| wins).sum())
    });
    let chart =
        Histogram { theme: surface.theme, caption: "Wins by guesses", bars: bars.collect() };
    surface.render(&chart, area);
}

fn draw_skill(surface: &mut Surface, mut area: Rect, group: &Group) {
    let caption =
        if area.width >= ROOM_FOR_CAPTION { "Skill over time, average" } else { "Skill, average" };
    surface.render(
        Label::styled(format!("{caption} {:.0}", group.average_skill()), QUIET),
        area.cut_top(1),
    );
    if group.skills.len() < 2 {
        return surface.render(&Prose::new("Play again to see a trend."), area);
    }
    let trend = group.trend(usize::from(area.width / 2).max(2));
    let points: Vec<(f64, f64)> =
        (0..).zip(&trend).map(|(x, &skill)| (f64::from(x), skill.into())).collect();
    let floor = trend.iter().min().map_or(0, |least| least.saturating_sub(1) / 25 * 25);
    let ink = surface.theme.ink(Tone::Success);
    let line = Dataset::default()
        .data(&points)
        .marker(Marker::Braille)
        .graph_type(GraphType::Line)
        .style(ink);
    let x_axis = Axis::default().bounds([0.0, (points.len() - 1) as f64]);
    let y_axis = Axis::default()
        .bounds([floor.into(), 100.0])
        .labels([floor, 100].map(|skill| Span::styled(skill.to_string(), surface.theme.axis())))
        .style(QUIET);
    area.cut_bottom(1);
    if area.height >= LEAST_CHART {
        surface.render(Chart::new(vec![line]).x_axis(x_axis).y_axis(y_axis), area);
    }
}
