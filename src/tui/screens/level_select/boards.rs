//! The three boards side by side, each over its name and its stars.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::miniature::Miniature;
use super::{LevelSelect, RIPPLE};
use crate::games::grid::Level;
use crate::session::Session;
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{PLAIN, Tone};
use crate::tui::widgets::stars::{self, BigStars};

/// From this height a level's stars are also drawn large.
const ROOM_FOR_BIG_STARS: u16 = 20;
/// From this height there are clear rows above the boards and below them.
const ROOM_FOR_GAPS: u16 = 11;

pub fn draw(select: &LevelSelect, session: &Session, surface: &mut Surface, area: Rect) {
    let stars = session.stars().unwrap_or_default();
    let gap = u16::from(area.height >= ROOM_FOR_GAPS);
    let star_rows = if area.height >= ROOM_FOR_BIG_STARS { BigStars::HEIGHT } else { 0 };
    let star_gap = u16::from(star_rows > 0);
    let rows = [
        Length(gap),
        Fill(1),
        Max(gap),
        Length(1),
        Length(star_gap),
        Length(star_rows),
        Length(gap),
    ];
    let columns = Layout::horizontal(Level::ALL.map(|_| Fill(1))).split(area);
    surface.on_ground(area, |surface| {
        let (theme, progress) = (surface.theme, surface.progress(RIPPLE));
        for (level, &column) in Level::ALL.into_iter().zip(columns.iter()) {
            let [_, board, _, name, _, big_stars, _] = Layout::vertical(rows).areas(column);
            let (is_chosen, count) = (select.plays(level), stars.of(level).count());
            let board = board.inner(Margin::new(2 * gap, 0));
            surface.render(&Miniature { theme, level, is_chosen, progress }, board);
            draw_name(level, is_chosen, count, surface, name);
            surface.render(&BigStars { theme, count }, big_stars);
            surface.hotspots.add(column, Target::Level(level));
        }
    });
}

/// `Level 2`, followed by its `stars`.
fn draw_name(level: Level, is_chosen: bool, stars: usize, surface: &mut Surface, row: Rect) {
    let theme = surface.theme;
    let style = if is_chosen { theme.tile(Tone::Focus).bold() } else { PLAIN };
    let mut line =
        Line::from(vec![Span::styled(format!(" Level {} ", level.number()), style), " ".into()]);
    line.extend(stars::in_text(theme, stars));
    surface.render(line.centered(), row);
}
