//! How a game ended, beside the board.

use super::campaign;
use super::scorecard::Scorecard;
use crate::coach::Review;
use crate::games::Outcome;
use crate::play::{Guess, Kind, Round};
use crate::session::Session;
use crate::tui::boards::{Board, Scoring, Status};
use crate::tui::screens::frame::Panel;
use crate::tui::screens::playing::Playing;
use crate::tui::surface::Surface;
use crate::tui::theme::{PLAIN, Tone};
use crate::tui::widgets::THINKING;
use crate::tui::widgets::banner::Banner;

/// A win with less skill than this was a scrape.
const STEADY_SKILL: u8 = 70;

pub fn panel<'a>(
    playing: &'a Playing,
    session: &Session,
    surface: &Surface,
    board: &'a dyn Board,
    scoring: Scoring<'a>,
) -> Panel<'a> {
    let round = playing.round();
    let review = playing.live.review();
    let theme = surface.theme;
    let card = Scorecard::of(round, skill(round, review), session);
    let banner = match banner(surface, round, review) {
        banner if card.as_ref().is_some_and(Scorecard::has_new_star) => banner.with_confetti(),
        banner => banner,
    };
    let headline = round.game.ending().unwrap_or_default();
    let mut panel =
        Panel::from(Status { tone: banner.tone, headline, detail: comment(round, review) });
    panel.detail.extend(round.memory_sentence().map(|memory| (memory, PLAIN)));
    let new_star = session.stars_of(round).and_then(|stars| stars.news(round.id));
    let new_star =
        new_star.map(|news| (format!("\u{a0}{news}\u{a0}"), theme.tile(Tone::Warm).bold()));
    panel.detail.extend(new_star.or_else(|| playing.best(session, theme)));
    Panel {
        banner: Some(banner),
        summary: card.as_ref().map(|card| card.summary(theme)).unwrap_or_default(),
        reply: playing.notice.clone(),
        foot: Some(Box::new(move |surface, area| {
            card.inspect(|card| card.draw(surface, area));
            campaign::draw_levels(round, surface, area);
            board.draw_history(surface, *area, scoring);
        })),
        ..panel
    }
}

fn skill(round: &Round, review: Option<&Review<Guess>>) -> Option<u8> {
    round.assessment(review?).skill
}

fn banner(surface: &Surface, round: &Round, review: Option<&Review<Guess>>) -> Banner {
    let plain = |word, tone| Banner::new(surface, word, tone);
    match review {
        _ if round.outcome() == Outcome::Lost => plain("MISSED", Tone::Hot),
        Some(review) if review.is_flawless() && !round.had_tip() => {
            plain("PERFECT", Tone::Success).with_confetti()
        }
        _ if skill(round, review).is_some_and(|skill| skill < STEADY_SKILL) => {
            plain("PHEW!", Tone::Warm)
        }
        _ if round.kind() == Kind::Grid => plain("CLEAR!", Tone::Focus),
        _ => plain("GOT IT!", Tone::Focus),
    }
}

/// A count of guesses is set against perfect play. Any other result points into the review.
fn comment(round: &Round, review: Option<&Review<Guess>>) -> String {
    let Some(review) = review else { return THINKING.into() };
    let is_for_points = round.kind() == Kind::Grid && round.counts();
    match (round.par_sentence(review), review.costliest()) {
        (Some(par), None) if !is_for_points && was_unlucky(round, review) => {
            par + " The rest was bad luck."
        }
        (Some(par), _) if !is_for_points => par,
        (_, Some(index)) => format!("Guess {} cost most: v shows why.", index + 1),
        // The praise would only say again what is said of memory.
        (_, None) if round.memory_sentence().is_some() => String::new(),
        (_, None) => review.praise(),
    }
}

/// Whether play that could not have been better still took longer than perfect play averages.
fn was_unlucky(round: &Round, review: &Review<Guess>) -> bool {
    review.is_flawless() && round.assessment(review).luck.is_some_and(|luck| luck < 0.0)
}
