//! How a game ended, beside the board.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::campaign;
use super::state::Play;
use crate::coach::Review;
use crate::games::Outcome;
use crate::play::{Game, Guess, Round};
use crate::session::Session;
use crate::text::words::grouped;
use crate::tui::canvas::{Canvas, Cut, in_clauses};
use crate::tui::theme::{PLAIN, STRONG, Tone};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::{self, THINKING};

/// A win with less skill than this was a scrape.
const STEADY_SKILL: u8 = 70;

/// Takes from the top of `area` what it needs.
pub fn draw_panel(play: &Play, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let round = play.round();
    let review = play.live.review();
    banner(round, review).draw(canvas, area);
    canvas.paragraph(area, &round.game.ending().unwrap_or_default(), STRONG);
    draw_best(play, session, canvas, area);
    if let Some(review) = review {
        canvas.paragraph(area, &comment(round, review), PLAIN);
    }
    area.cut_top(1);
    match review {
        Some(review) => widgets::skill(canvas, area.cut_top(1), review.skill()),
        None => canvas.line(area.cut_top(1), THINKING),
    }
    if let Some(score) = round.score().filter(|_| round.ended_campaign().is_none()) {
        let name = if round.campaign().is_some() { "Campaign score" } else { "Score" };
        widgets::figure(canvas, area.cut_top(1), name, &grouped(score));
    }
    area.cut_top(1);
    draw_notice(play, canvas, area);
    campaign::draw_levels(round, canvas, area);
}

pub fn draw_strip(play: &Play, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let round = play.round();
    let review = play.live.review();
    let ending = round.game.ending().unwrap_or_default();
    widgets::headline(canvas, area.cut_top(1), banner(round, review).tone, &ending);
    let score = round.score().map(|score| format!("Score {}", grouped(score)));
    let skill = review.map_or(THINKING.into(), |review| format!("Skill {}", review.skill()));
    let figures: Vec<String> = score.into_iter().chain([skill]).collect();
    canvas.line(area.cut_top(1), Line::from(figures.join("   ")));
    draw_notice(play, canvas, &mut area);
    draw_best(play, session, canvas, &mut area);
    if let Some(review) = review {
        canvas.paragraph(&mut area, &comment(round, review), PLAIN);
    }
}

pub fn draw_best(play: &Play, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    if let Some(best) = session.best_set_by(&play.live) {
        canvas.paragraph(area, &best.to_string(), canvas.theme.ink(Tone::Warm).bold());
    }
}

pub fn draw_notice(play: &Play, canvas: &mut Canvas, area: &mut Rect) {
    if let Some((tone, text)) = &play.notice {
        widgets::notice(canvas, area, *tone, text);
        area.cut_top(1);
    }
}

fn banner(round: &Round, review: Option<&Review<Guess>>) -> Banner {
    let plain = |word, tone| Banner { word, tone, has_confetti: false };
    match review {
        _ if round.outcome() == Outcome::Lost => plain("MISSED", Tone::Hot),
        Some(review) if review.is_flawless() && !round.had_tip() => {
            Banner { word: "PERFECT", tone: Tone::Success, has_confetti: true }
        }
        Some(review) if review.skill() < STEADY_SKILL => plain("PHEW!", Tone::Warm),
        _ if matches!(round.game, Game::Grid(..)) => plain("CLEAR!", Tone::Cold),
        _ => plain("GOT IT!", Tone::Cold),
    }
}

/// A win is set against perfect play. A loss points to where the review will begin.
fn comment(round: &Round, review: &Review<Guess>) -> String {
    match (round.against_par(review), review.costliest()) {
        (Some(against_par), _) => in_clauses(&against_par) + ".",
        (None, Some(index)) => format!("Guess {} cost most: v shows why.", index + 1),
        (None, None) => "No guess could have been better.".into(),
    }
}
