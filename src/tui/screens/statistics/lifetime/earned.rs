//! The nine stars, the ladder and the days played.

use jiff::ToSpan;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Span;

use crate::play::endgame::Ladder;
use crate::play::{Earned, Kind, LevelStars};
use crate::session::Session;
use crate::text::earned::{days_in_a_row, days_played};
use crate::text::words::{POINT, STAR};
use crate::tui::screens::statistics::tabs;
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, STRONG, Tone};
use crate::tui::widgets::stars::BigStars;
use crate::tui::widgets::text::Label;
use crate::tui::widgets::track::Track;

/// The days that are drawn, which end with today. There are as many as rungs, to line up with them.
const DAYS: i32 = Ladder::TOP as i32;
const NAME_WIDTH: u16 = 9;
/// `365 days in a row`, with a space before it.
const FIGURE_WIDTH: u16 = 18;
/// From this width there is more room between the levels than between the stars of one.
const WIDE: u16 = 70;
/// From this height there are clear rows between the parts.
const TALL: u16 = 14;

/// The rows that this takes of a `page`.
pub fn rows(page: Rect) -> u16 {
    page.height * 3 / 5
}

pub fn draw(session: &Session, surface: &mut Surface, area: Rect) {
    let Some((earned, days)) = session.earned().zip(session.days_played()) else { return };
    let Earned { stars, rung, days_in_a_row: in_a_row } = earned;
    surface.on_ground(tabs::ground_of(area), |surface| {
        let theme = surface.theme;
        let margin = u16::from(area.height > 2 * BigStars::HEIGHT + 1);
        let gap = u16::from(area.height >= TALL);
        let rows = [
            Length(gap),
            Length(margin),
            Fill(1),
            Max(1 + gap),
            Length(1),
            Length(gap),
            Length(1),
            Length(margin),
        ];
        let [_, heading, levels, _, ladder, _, dailies, _] = Layout::vertical(rows).areas(area);
        surface.render(Label::styled(Kind::Grid.title(), QUIET).centered(), heading);

        let places = Layout::horizontal(stars.0.map(|_| Fill(1)))
            .spacing(if levels.width > WIDE { 3 } else { 1 })
            .split(levels);
        for (level, &place) in stars.0.into_iter().zip(places.iter()) {
            draw_level(level, surface, place);
        }

        let figure =
            rung.map(|rung| Span::styled(format!("Rung {rung} of {}", Ladder::TOP), STRONG));
        let figure = figure.unwrap_or(Span::styled("Ladder not begun", QUIET));
        draw_track(
            Kind::Endgame.title(),
            &Track::ladder(theme, rung.unwrap_or(0)),
            figure,
            surface,
            ladder,
        );

        let dates = session.today().saturating_sub((DAYS - 1).days()).series(1.day());
        let lit = dates.take(DAYS as usize).map(|date| days.contains(date)).collect();
        let track = Track { theme, tone: Tone::Success, lit };
        let figure = days_in_a_row(in_a_row).map(|days| Span::styled(days, STRONG));
        let figure = figure.unwrap_or(Span::styled(days_played(days.count()), QUIET));
        draw_track("Dailies", &track, figure, surface, dailies);
    });
}

fn draw_level(level: LevelStars, surface: &mut Surface, area: Rect) {
    let [stars, name, best] = Layout::vertical([Fill(1), Length(1), Length(1)]).areas(area);
    surface.render(&BigStars { theme: surface.theme, count: level.count() }, stars);
    let title = Span::styled(format!("Level {}", level.level.number()), STRONG);
    let count = (level.count() > 0).then(|| format!(": {}", STAR.count(level.count() as u64)));
    let wordings = [vec![title.clone(), count.unwrap_or_default().into()], vec![title]];
    surface.render(Label::fitting(wordings, name.width).centered(), name);
    let wordings = match level.best_score {
        Some(score) => [format!("Best {}", POINT.count(score)), format!("Best {score}")],
        None => ["Not yet cleared".into(), "Not cleared".into()],
    };
    let wordings = wordings.map(|words| Span::styled(words, QUIET));
    surface.render(Label::fitting(wordings, best.width).centered(), best);
}

/// A `track` between its name and its `figure`. A narrow row does without the track.
fn draw_track(name: &str, track: &Track, figure: Span, surface: &mut Surface, row: Rect) {
    let room = row.width.saturating_sub(NAME_WIDTH + FIGURE_WIDTH);
    let track_width = Some(track.width(room)).filter(|&width| width <= room).unwrap_or(0);
    let columns = Layout::horizontal([NAME_WIDTH, track_width, 1, FIGURE_WIDTH - 1]);
    let [left, middle, _, right] = columns.flex(Flex::Center).areas(row);
    surface.render(Span::styled(name, QUIET), left);
    surface.render(track, middle);
    surface.render(Label::new(figure), right);
}
