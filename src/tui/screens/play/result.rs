//! How a game ended, beside the board.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};

use super::campaign;
use super::state::Play;
use crate::coach::Review;
use crate::games::Outcome;
use crate::play::{Game, Guess, Round};
use crate::session::Session;
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::canvas::Canvas;
use crate::tui::theme::{STRONG, Theme, Tone};
use crate::tui::widgets::THINKING;
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::meter::Meter;
use crate::tui::widgets::text::{Figure, Headline, Label, Notice, Prose, in_clauses};

/// A win with less skill than this was a scrape.
const STEADY_SKILL: u8 = 70;

/// Draws the result at the top of `area`, and takes its rows from it.
pub fn draw_panel(play: &Play, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let theme = canvas.theme;
    let round = play.round();
    let review = play.live.review();
    canvas.flow(&banner(theme, round, review), area);
    canvas.flow(&Prose::styled(&round.game.ending().unwrap_or_default(), STRONG), area);
    draw_best(play, session, canvas, area);
    if let Some(review) = review {
        canvas.flow(&Prose::new(&comment(round, review)), area);
    }
    area.cut_top(1);
    match skill(round, review) {
        Some(skill) => canvas.render(&Meter::of_skill(theme, skill), area.cut_top(1)),
        None => canvas.render(THINKING, area.cut_top(1)),
    }
    if let Some(score) = round.score()
        && round.ended_campaign().is_none()
    {
        let name = if round.campaign().is_some() { "Campaign score" } else { "Score" };
        canvas.flow(&Figure::new(name, grouped(score)), area);
    }
    area.cut_top(1);
    draw_notice(play, canvas, area);
    campaign::draw_levels(round, canvas, area);
}

pub fn draw_strip(play: &Play, session: &Session, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let round = play.round();
    let review = play.live.review();
    let [headline, figures, mut rest] =
        Layout::vertical([Length(1), Length(1), Min(0)]).areas(area);
    let ending = round.game.ending().unwrap_or_default();
    let tone = banner(theme, round, review).tone;
    canvas.render(&Headline { theme, tone, text: &ending }, headline);
    let score = round.score().map(|score| format!("Score {}", grouped(score)));
    let skill = skill(round, review).map_or(THINKING.into(), |skill| format!("Skill {skill}"));
    let texts: Vec<String> = score.into_iter().chain([skill]).collect();
    canvas.render(Label::new(texts.join("   ")), figures);
    draw_notice(play, canvas, &mut rest);
    draw_best(play, session, canvas, &mut rest);
    if let Some(review) = review {
        canvas.render(&Prose::new(&comment(round, review)), rest);
    }
}

pub fn draw_best(play: &Play, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    if let Some(best) = session.best_set_by(&play.live) {
        canvas.flow(&Prose::styled(&best.to_string(), canvas.theme.ink(Tone::Warm).bold()), area);
    }
}

pub fn draw_notice(play: &Play, canvas: &mut Canvas, area: &mut Rect) {
    if let Some((tone, text)) = &play.notice {
        canvas.flow(&Notice { theme: canvas.theme, tone: *tone, text }, area);
        area.cut_top(1);
    }
}

fn skill(round: &Round, review: Option<&Review<Guess>>) -> Option<u8> {
    round.assessment(review?).skill
}

fn banner(theme: Theme, round: &Round, review: Option<&Review<Guess>>) -> Banner {
    let plain = |word, tone| Banner::new(theme, word, tone);
    match review {
        _ if round.outcome() == Outcome::Lost => plain("MISSED", Tone::Hot),
        Some(review) if review.is_flawless() && !round.had_tip() => {
            plain("PERFECT", Tone::Success).with_confetti()
        }
        _ if skill(round, review).is_some_and(|skill| skill < STEADY_SKILL) => {
            plain("PHEW!", Tone::Warm)
        }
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
