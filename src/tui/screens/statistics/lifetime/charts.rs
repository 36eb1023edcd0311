//! The charts of one row of the table.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::table::Row;
use crate::play::{Group, Kind, Lifetime, Settings, Tally, trend};
use crate::text::words::{capitalised, grouped};
use crate::tui::screens::statistics::tabs;
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, Tone};
use crate::tui::widgets::bars::Histogram;
use crate::tui::widgets::meter::Meter;
use crate::tui::widgets::text::{Label, Prose};

const LEAST_CHART: u16 = 2;
/// The ends of a trend's axis are multiples of this.
const AXIS_STEP: u16 = 5;
/// From this height the charts have a clear row above and below them.
const TALL: u16 = 10;

pub fn draw(row: Row, lifetime: &Lifetime, surface: &mut Surface, whole: Rect) {
    surface.on_ground(tabs::ground_of(whole), |surface| {
        let area = whole.inner(Margin::new(0, u16::from(whole.height >= TALL)));
        match row {
            Row::Board(settings, group) => draw_board(settings, group, surface, area),
            Row::Endgames => draw_endgames(lifetime, surface, area),
            Row::Campaigns(_) => {
                surface.render(
                    &Prose::new("A campaign's levels are charted with their own boards."),
                    area,
                );
            }
        }
    });
}

/// Number Detection is played for points, and the other two games for skill.
fn draw_board(settings: Settings, group: &Group, surface: &mut Surface, area: Rect) {
    let rows = Layout::vertical([Fill(1), Length(1)]).spacing(u16::from(area.height >= TALL));
    let [charts, foot] = rows.areas(area);
    let [left, right] = Layout::horizontal([Fill(1); 2]).spacing(3).areas(charts);
    draw_histogram(group, surface, left);
    match settings.kind() {
        Kind::Grid => draw_trend("Score", &group.scores, Tone::Warm, surface, right),
        _ => draw_trend("Skill", &group.skills, Tone::Success, surface, right),
    }
    if let Some((average, par)) = group.average_and_par() {
        let wordings = [
            format!("Your wins average {average:.1} guesses. Perfect play averages {par:.1}."),
            format!("You: {average:.1} guesses. Perfect play: {par:.1}."),
        ];
        surface.render(Label::fitting(wordings, foot.width).centered(), foot);
    }
}

/// A meter for each level. If they do not all fit, the hardest are shown.
fn draw_endgames(lifetime: &Lifetime, surface: &mut Surface, area: Rect) {
    let label = |settings: Settings, group: &Group| {
        let Tally { wins, games, .. } = group.tally;
        let level = capitalised(&settings.to_string());
        format!("{level}: {} of {} solved{}", grouped(wins), grouped(games), group.hinted_note())
    };
    let levels: Vec<(String, Tally)> = lifetime
        .endgames()
        .map(|(settings, group)| (label(settings, group), group.tally))
        .collect();
    let width = levels.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let shown = &levels[levels.len().saturating_sub(area.height.into())..];
    for ((label, tally), row) in shown.iter().zip(area.rows()) {
        let label = Line::from(format!("{label:<width$}"));
        let (theme, tone) = (surface.theme, Tone::Success);
        surface.render(&Meter { theme, tone, label, part: tally.wins, whole: tally.games }, row);
    }
}

/// A bar for each number of guesses. If they do not all fit, the last is one such as "9+".
fn draw_histogram(group: &Group, surface: &mut Surface, area: Rect) {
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

/// A line through one figure of each game, from the first game to the last.
fn draw_trend(name: &str, figures: &[u8], tone: Tone, surface: &mut Surface, area: Rect) {
    let [top, chart] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let wordings = [format!("{name}, from first game to last"), format!("{name} over time")];
    surface
        .render(Label::fitting(wordings.map(|words| Span::styled(words, QUIET)), top.width), top);
    if figures.len() < 2 {
        return surface.render(&Prose::new("Play again to see a trend."), chart);
    }
    let values = trend(figures, usize::from(area.width / 2).max(2));
    let points: Vec<(f64, f64)> =
        (0..).zip(&values).map(|(x, &value)| (f64::from(x), value.into())).collect();
    let [least, most] =
        [values.iter().min(), values.iter().max()].map(|end| end.map_or(0, |&end| u16::from(end)));
    let floor = least.saturating_sub(1) / AXIS_STEP * AXIS_STEP;
    let ceiling = most.max(1).next_multiple_of(AXIS_STEP);

    let theme = surface.theme;
    let line = Dataset::default()
        .data(&points)
        .marker(Marker::Braille)
        .graph_type(GraphType::Line)
        .style(theme.ink(tone));
    let x_axis = Axis::default().bounds([0.0, (points.len() - 1) as f64]);
    let y_axis = Axis::default()
        .bounds([floor.into(), ceiling.into()])
        .labels([floor, ceiling].map(|end| Span::styled(end.to_string(), theme.axis())))
        .style(QUIET);
    if chart.height >= LEAST_CHART {
        surface.render(Chart::new(vec![line]).x_axis(x_axis).y_axis(y_axis), chart);
    }
}
