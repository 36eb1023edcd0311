//! How a game ended, beside the board.

use super::campaign;
use crate::coach::Review;
use crate::games::Outcome;
use crate::play::{Guess, Kind, Round};
use crate::session::Session;
use crate::text::words::grouped;
use crate::tui::boards::{Board, Scoring, Status};
use crate::tui::canvas::Canvas;
use crate::tui::screens::frame::Panel;
use crate::tui::screens::playing::Playing;
use crate::tui::theme::{PLAIN, QUIET, Tone};
use crate::tui::widgets::THINKING;
use crate::tui::widgets::banner::Banner;

/// A win with less skill than this was a scrape.
const STEADY_SKILL: u8 = 70;

pub fn panel<'a>(
    playing: &'a Playing,
    session: &Session,
    canvas: &Canvas,
    board: &'a dyn Board,
    scoring: Scoring<'a>,
) -> Panel<'a> {
    let round = playing.round();
    let review = playing.live.review();
    let banner = banner(canvas, round, review);
    let status =
        Status { tone: banner.tone, headline: lead(round), detail: comment(round, review) };
    let mut panel = Panel::from(status);
    panel.detail.push((String::new(), PLAIN));
    panel.detail.extend(playing.best(session, canvas.theme));
    panel.detail.push((small_print(round, review), QUIET));
    Panel {
        banner: Some(banner),
        reply: playing.notice.clone(),
        foot: Some(Box::new(move |canvas, area| {
            campaign::draw_levels(round, canvas, area);
            board.draw_history(canvas, *area, scoring);
        })),
        ..panel
    }
}

fn skill(round: &Round, review: Option<&Review<Guess>>) -> Option<u8> {
    round.assessment(review?).skill
}

fn banner(canvas: &Canvas, round: &Round, review: Option<&Review<Guess>>) -> Banner {
    let plain = |word, tone| Banner::new(canvas, word, tone);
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
