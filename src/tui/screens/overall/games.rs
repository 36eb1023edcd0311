//! The list of the games just played, under the cards.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::Outcome;
use crate::play::Played;
use crate::text::words::GAME;
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::table::{Column, FittedTable};

/// Each cell says what it is, so the row for headings is free to count the games.
const COLUMNS: [Column; 6] = [
    Column::right(""),
    Column::left(""),
    Column::left(""),
    Column::left("").spare(3),
    Column::left("").spare(2),
    Column::left("").spare(1),
];

/// Where par stands along a game's bar, which stops at twice that.
const PAR_CELLS: usize = 6;
const WIDE_PAR_CELLS: usize = 20;
const WIDE_PAGE: u16 = 110;

/// `order` has the place in `games` of each row.
pub fn draw(games: &[Played], order: &[usize], selected: usize, surface: &mut Surface, area: Rect) {
    let theme = surface.theme;
    let par_cells = if area.width >= WIDE_PAGE { WIDE_PAR_CELLS } else { PAR_CELLS };
    let row = |row: usize| {
        let Played { round, par, skill, .. } = &games[order[row]];
        let guesses = round.game.guess_count() as u64;
        let result = format!(" {} in {guesses}", round.outcome().word());
        [
            format!("{}.", order[row] + 1).into(),
            round.settings.short_name().into(),
            vec![mark(theme, round.outcome()), result.into()].into(),
            par.map(|par| bar(theme, guesses, par, par_cells)).unwrap_or_default(),
            par.map(|par| format!("par {par:.1}")).unwrap_or_default().into(),
            skill.map(|skill| format!("skill {skill}")).unwrap_or_default().into(),
        ]
    };
    let table = FittedTable {
        theme,
        columns: COLUMNS,
        row_count: order.len(),
        row: &row,
        selected: Some(selected),
    };
    surface.render_stateful(&table, area);
    if order.len() >= area.height.into() {
        let place = format!("{} of {}", selected + 1, GAME.count(order.len() as u64));
        surface.render(Span::styled(place, QUIET), Rect { x: area.x + 2, height: 1, ..area });
    }
}

pub fn mark(theme: Theme, outcome: Outcome) -> Span<'static> {
    Span::styled(if outcome == Outcome::Won { "✓" } else { "✗" }, theme.ink(outcome.into()))
}

/// A bar as long as the guesses, with a post at par. What passes the post is a warmer colour.
fn bar(theme: Theme, guesses: u64, par: f64, par_cells: usize) -> Line<'static> {
    let cells = (guesses as f64 / par * par_cells as f64).round() as usize;
    let within = cells.clamp(1, par_cells);
    let beyond = cells.saturating_sub(par_cells);
    let end = if beyond >= par_cells { "▸" } else { "" };
    Line::from(vec![
        Span::styled("■".repeat(within), theme.ink(Tone::Success)),
        Span::styled("·".repeat(par_cells - within), QUIET),
        Span::styled("│", STRONG),
        Span::styled("■".repeat(beyond.min(par_cells - 1)) + end, theme.ink(Tone::Warm)),
    ])
}
