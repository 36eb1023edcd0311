//! How a game ended, beside the board.

use ratatui::layout::Rect;

use super::campaign;
use super::state::Play;
use crate::coach::Review;
use crate::games::Outcome;
use crate::play::{Guess, Kind, Round};
use crate::session::Session;
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::canvas::Canvas;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::THINKING;
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::text::{Headline, Notice, Prose};

/// A win with less skill than this was a scrape.
const STEADY_SKILL: u8 = 70;

/// Draws the result at the top of `area`, and takes its rows from it.
pub fn draw_panel(play: &Play, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let round = play.round();
    let review = play.live.review();
    canvas.flow(&banner(canvas.theme, round, review), area);
    canvas.flow(&Prose::styled(&lead(round), STRONG), area);
    canvas.flow(&Prose::new(&comment(round, review)), area);
    area.cut_top(1);
    draw_best(play, session, canvas, area);
    canvas.flow(&Prose::styled(&small_print(round, review), QUIET), area);
    area.cut_top(1);
    draw_notice(play, canvas, area);
    campaign::draw_levels(round, canvas, area);
}

pub fn draw_strip(play: &Play, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let theme = canvas.theme;
    let round = play.round();
    let review = play.live.review();
    let tone = banner(theme, round, review).tone;
    canvas.render(&Headline { theme, tone, text: &lead(round) }, area.cut_top(1));
    draw_notice(play, canvas, &mut area);
    canvas.flow(&Prose::new(&comment(round, review)), &mut area);
    draw_best(play, session, canvas, &mut area);
    canvas.render(&Prose::styled(&small_print(round, review), QUIET), area);
}

pub fn draw_best(play: &Play, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    if let Some(best) = session.best_set_by(&play.live) {
        canvas.flow(&Prose::styled(&best.to_string(), canvas.theme.ink(Tone::Warm)), area);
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
        _ if round.kind() == Kind::Grid => plain("CLEAR!", Tone::Cold),
        _ => plain("GOT IT!", Tone::Cold),
    }
}

/// Number Detection is played for points. The other games are played to take few guesses.
fn leads_with_score(round: &Round) -> bool {
    round.kind() == Kind::Grid && round.outcome() == Outcome::Won && round.counts()
}

/// How the game ended, with the one figure that it is about.
fn lead(round: &Round) -> String {
    let sentence = if leads_with_score(round) { round.score_line() } else { round.game.ending() };
    sentence.unwrap_or_default()
}

/// A count of guesses is set against perfect play. Any other result points into the review.
fn comment(round: &Round, review: Option<&Review<Guess>>) -> String {
    let Some(review) = review else { return THINKING.into() };
    match (round.par_sentence(review), review.costliest()) {
        (Some(par), _) if !leads_with_score(round) => par,
        (_, Some(index)) => format!("Guess {} cost most: v shows why.", index + 1),
        (_, None) => review.praise(),
    }
}

/// The figures that the lead leaves out. A campaign that has ended has a table of its scores.
fn small_print(round: &Round, review: Option<&Review<Guess>>) -> String {
    let mut figures = Vec::new();
    if let Some(score) = round.score()
        && !leads_with_score(round)
        && round.ended_campaign().is_none()
    {
        figures.push(format!("Score {}", grouped(score)));
    }
    figures.extend(skill(round, review).map(|skill| format!("Skill {skill}")));
    figures.join(" · ")
}
