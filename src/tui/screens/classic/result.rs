//! How a game ended, beside the board.

use super::campaign;
use super::scorecard::Scorecard;
use crate::coach::Review;
use crate::games::Outcome;
use crate::play::{Guess, Kind, Round};
use crate::session::Session;
use crate::text::Cheer;
use crate::tui::boards::{Board, Scoring, Status};
use crate::tui::screens::frame::Panel;
use crate::tui::screens::in_game::{Playing, story};
use crate::tui::surface::Surface;
use crate::tui::theme::{PLAIN, Tone};
use crate::tui::widgets::THINKING;
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::text::Notice;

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
    let card = Scorecard::of(round, review, session);
    let new_star = session.stars_of(round).and_then(|stars| stars.news(round.id));
    let cheer = round.cheer(review);
    let tone = tone(cheer);
    let has_confetti = cheer == Cheer::Perfect || new_star.is_some();

    let detail = round.result_figures(review).unwrap_or_default();
    let mut panel = Panel::from(Status { tone, headline: round.result_headline(), detail });
    let comment = review.map_or(Some(THINKING.into()), |review| round.result_comment(review));
    panel.detail.extend(comment.map(|comment| (comment, PLAIN)));
    let new_star =
        new_star.map(|news| (format!("\u{a0}{news}\u{a0}"), theme.tile(Tone::Warm).bold()));
    // A screen reader cannot read the large stars, so the stars are always given in words too.
    let stars = round.stars_sentence().filter(|_| new_star.is_none());
    panel.detail.extend(stars.map(|stars| (stars, PLAIN)));
    panel.detail.extend(new_star.or_else(|| playing.best(session, theme)));
    Panel {
        banner: Some(Banner { has_confetti, ..Banner::new(surface, cheer.word(), tone) }),
        summary: card.summary(theme),
        reply: playing.notice.clone(),
        foot: Some(Box::new(move |surface, area| {
            card.draw(surface, area);
            campaign::draw_levels(round, surface, area);
            story::draw(round, surface, area);
            if round.kind() != Kind::Grid {
                board.draw_history(surface, *area, scoring);
            } else if let Some(text) = review.and_then(|review| advice(round, review)) {
                surface.flow(&Notice { theme, tone: Tone::Focus, text }, area);
            }
        })),
        ..panel
    }
}

fn tone(cheer: Cheer) -> Tone {
    match cheer {
        Cheer::Missed => Tone::Hot,
        Cheer::Perfect => Tone::Success,
        Cheer::Phew => Tone::Warm,
        Cheer::Clear | Cheer::GotIt => Tone::Focus,
    }
}

/// The habit that would have saved a lost game.
fn advice(round: &Round, review: &Review<Guess>) -> Option<&'static str> {
    let index = round.guess_to_blame(review).filter(|_| round.outcome() == Outcome::Lost)?;
    Some(review.turns[index].advice(round.kind()))
}
