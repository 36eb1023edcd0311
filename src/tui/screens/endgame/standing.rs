//! Where the player stands: the guesses left, a run's lives, or the rung of the ladder.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::play::endgame::Ladder;
use crate::play::{Game, Round, Run};
use crate::session::Session;
use crate::tui::areas::Cut;
use crate::tui::canvas::Canvas;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::text::Figure;

/// The guesses left are those of `game`, which may be pencilled on from the round's. It takes
/// its rows from `area`.
pub fn draw(round: &Round, game: &Game, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let theme = canvas.theme;
    let mut figures: Vec<(&str, Line)> = Vec::new();
    if !round.is_over() {
        figures.push(("Guesses left", guesses(theme, game)));
    }
    if let Some(run) = round.run() {
        let best = session.lifetime().map_or(0, |lifetime| lifetime.best_run);
        let best = if best > run.solved { format!(" (best {best})") } else { String::new() };
        figures.extend([("Lives", lives(theme, run)), ("Solved", noted(run.solved, best))]);
    }
    if let Some(ladder) = round.ladder() {
        figures.push(("Rung", noted(ladder.rung.into(), format!(" of {}", Ladder::TOP))));
        if ladder.rung == Ladder::TOP {
            figures.push(("In a row at the top", noted(ladder.streak, String::new())));
        }
    }
    let gap = u16::from(!figures.is_empty());
    for (name, value) in figures {
        canvas.flow(&Figure { name, value }, area);
    }
    area.cut_top(gap);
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
    vec![Span::styled(left, theme.ink(Tone::Hot)), Span::styled(lost, QUIET)].into()
}
