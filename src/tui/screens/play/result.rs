//! How a game ended, beside the board.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::state::Play;
use crate::games::Outcome;
use crate::games::words::grouped;
use crate::play::{Game, Kind};
use crate::session::Session;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{PLAIN, STRONG, Tone};
use crate::tui::widgets::{self, THINKING, pixels};

/// Takes from the top of `area` what it needs.
pub fn draw_panel(play: &Play, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let (game, theme) = (&play.round().game, canvas.theme);
    let won = game.outcome() == Outcome::Won;
    let (above, banner, below) =
        (area.cut_top(1), area.cut_top(pixels::LETTER_HEIGHT), area.cut_top(1));
    pixels::large(
        canvas,
        banner,
        if won { cheer(game) } else { "MISSED" },
        theme.ink(game.outcome().into()),
    );
    if won {
        draw_confetti(canvas, above, 0);
        draw_confetti(canvas, below, 3);
    }

    canvas.paragraph(area, &ending(play), STRONG);
    if let Some(best) = session.best_set_by(&play.live) {
        canvas.paragraph(area, &best.to_string(), theme.tile(Tone::Warm).bold());
    }
    area.cut_top(1);
    if let Some(score) = play.round().score() {
        let name = if play.round().campaign().is_some() { "Campaign score" } else { "Score" };
        widgets::figure(canvas, area.cut_top(1), name, &grouped(score));
    }
    let (par_row, skill_row) = (area.cut_top(1), area.cut_top(1));
    match play.live.review() {
        Some(review) => {
            let name = match play.round().kind() {
                _ if !review.exact => "Par (an estimate)",
                Kind::Grid if !won => "Par so far",
                _ => "Par",
            };
            widgets::figure(canvas, par_row, name, &format!("{:.2}", review.par));
            widgets::skill(canvas, skill_row, review.skill());
        }
        None => canvas.line(par_row, THINKING),
    }
    area.cut_top(1);
    if let Some((tone, text)) = &play.notice {
        widgets::notice(canvas, area, *tone, text);
        area.cut_top(1);
    }
}

pub fn draw_strip(play: &Play, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let (theme, outcome) = (canvas.theme, play.round().game.outcome());
    canvas.line(area.cut_top(1), Span::styled(ending(play), theme.tile(outcome.into()).bold()));
    let score =
        play.round().score().map_or(String::new(), |score| format!("Score {}   ", grouped(score)));
    let figures = play.live.review().map_or(THINKING.into(), |review| {
        format!(
            "Par {}{:.2}   Skill {}",
            if review.exact { "" } else { "~" },
            review.par,
            review.skill()
        )
    });
    canvas.line(area.cut_top(1), Line::styled(score + &figures, PLAIN));
    let best = session.best_set_by(&play.live).map(|best| (Tone::Warm, best.to_string()));
    if let Some((tone, text)) = play.notice.clone().or(best) {
        widgets::notice(canvas, &mut area, tone, &text);
    }
}

fn ending(play: &Play) -> String {
    let round = play.round();
    let complete = round.ended_campaign().is_some() && round.outcome() == Outcome::Won;
    if complete { "Campaign complete!".into() } else { round.game.ending().unwrap_or_default() }
}

fn cheer(game: &Game) -> &'static str {
    if matches!(game, Game::Grid(..)) { "CLEAR!" } else { "GOT IT!" }
}

/// It lies still, so that a finished game costs no wake-ups. `phase` varies the pattern.
fn draw_confetti(canvas: &mut Canvas, row: Rect, phase: usize) {
    let pieces = ["★", "·", "•", "◆", "·", "+", "•"].into_iter().cycle().skip(phase);
    let tones = [Tone::Warm, Tone::Cold, Tone::Hot, Tone::Focus, Tone::Success]
        .into_iter()
        .cycle()
        .skip(phase);
    let mut gaps = [3, 2, 4, 3].into_iter().cycle().skip(phase);
    let mut x = row.x + phase as u16 / 2;
    for (piece, tone) in pieces.zip(tones) {
        if x >= row.right() || row.is_empty() {
            break;
        }
        canvas.put(x, row.y, piece, canvas.theme.ink(tone));
        x += gaps.next().unwrap_or(1);
    }
}
