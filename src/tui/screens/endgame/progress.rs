//! Where the player stands: the guesses left, a run's lives, or the rung of the ladder.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::ladder::LadderView;
use crate::play::endgame::Ladder;
use crate::play::{Game, Round, Run, Series};
use crate::session::Session;
use crate::tui::areas::Cut;
use crate::tui::motion::ENDING;
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::text::Figure;

/// In this much room the ladder stands upright, and a run's lives are tiles.
const ROOMY_WIDTH: u16 = 42;
const ROOMY_HEIGHT: u16 = 16;

/// The rows that an upright ladder leaves for the words below it.
const ROWS_FOR_WORDS: u16 = 7;

const LIFE_TILE: Size = Size::new(9, 3);

/// Draws the guesses left and the state of the run or ladder, and cuts the rows that it uses off
/// the top of `area`. The guesses left are those of `game`, which may include pencilled guesses.
pub fn draw(round: &Round, game: &Game, session: &Session, surface: &mut Surface, area: &mut Rect) {
    let theme = surface.theme;
    let is_roomy = area.width >= ROOMY_WIDTH && area.height >= ROOMY_HEIGHT;
    let mut figures: Vec<(&str, Line)> = Vec::new();
    if !round.is_over() {
        figures.push(("Guesses left", guesses(theme, game)));
    }
    if let Some(run) = round.run() {
        let best = session.lifetime().map_or(0, |lifetime| lifetime.best_run);
        let best = if best > run.solved { format!(" (best {best})") } else { String::new() };
        figures.extend((!is_roomy).then(|| ("Lives", lives(theme, run))));
        figures.push(("Solved", noted(run.solved, best)));
    }
    // A lesson shows no ladder. It needs the room for its text, and cannot change the rung.
    let ladder = round.ladder().filter(|_| round.lesson().is_none());
    if let Some(ladder) = &ladder {
        let name = if round.is_over() { "Now on rung" } else { "Rung" };
        figures.push((name, noted(ladder.rung.into(), format!(" of {}", Ladder::TOP))));
        if ladder.rung == Ladder::TOP {
            figures.push(("In a row at the top", noted(ladder.streak, String::new())));
        }
    }
    let gap = u16::from(!figures.is_empty());
    for (name, value) in figures {
        surface.flow(&Figure { name, value }, area);
    }
    if let (Series::Ladder(before), Some(after)) = (&round.series, ladder) {
        let rung = surface.progress(ENDING).along(before.rung.into(), after.rung.into()) as u8;
        let upright = area.height.saturating_sub(ROWS_FOR_WORDS).min(Ladder::TOP.into());
        surface
            .render(&LadderView { theme, rung }, area.cut_top(if is_roomy { upright } else { 1 }));
    }
    if let Some(run) = round.run().filter(|_| is_roomy) {
        area.cut_top(1);
        draw_life_tiles(run, surface, area.cut_top(LIFE_TILE.height));
    }
    area.cut_top(gap);
}

fn draw_life_tiles(run: Run, surface: &mut Surface, mut row: Rect) {
    for life in 0..Run::START.lives {
        let (mark, style) = match life < run.lives {
            true => ("♥", surface.theme.tile(Tone::Focus)),
            false => ("·", QUIET),
        };
        let tile = Paragraph::new(vec![Line::default(), mark.into()]).centered().style(style);
        surface.render(tile, row.cut_left(LIFE_TILE.width));
        row.cut_left(2);
    }
}

/// Where the player stands, in a few marks, for the strip.
pub fn summary(theme: Theme, round: &Round) -> Line<'static> {
    let mut line = guesses(theme, &round.game);
    if let Some(run) = round.run() {
        line.push_span(" ");
        line.extend(lives(theme, run));
    }
    line.extend(round.ladder().map(|ladder| Span::raw(format!("  Rung {}", ladder.rung))));
    line
}

fn noted(figure: u32, note: String) -> Line<'static> {
    vec![Span::styled(figure.to_string(), STRONG), Span::styled(note, QUIET)].into()
}

fn guesses(theme: Theme, game: &Game) -> Line<'static> {
    let left = " ●".repeat(game.guesses_left() as usize);
    let used = " ·".repeat(game.guess_count());
    vec![Span::styled(left, theme.ink(Tone::Focus).bold()), Span::styled(used, QUIET)].into()
}

fn lives(theme: Theme, run: Run) -> Line<'static> {
    let left = " ♥".repeat(run.lives.into());
    let lost = " ·".repeat((Run::START.lives - run.lives).into());
    vec![Span::styled(left, theme.ink(Tone::Focus)), Span::styled(lost, QUIET)].into()
}
