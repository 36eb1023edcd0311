//! Draws a game: its board, and beside that whatever suits how it stands.

use ratatui::layout::Rect;

use super::debrief::Debrief;
use super::panel::Panel;
use super::state::Play;
use super::{campaign, endgame, result};
use crate::play::{Guess, Round, Series};
use crate::session::Session;
use crate::tui::boards::{self, BoardWindow, Marks, Scoring};
use crate::tui::canvas::Canvas;
use crate::tui::widgets::chrome::Drawn;

/// The rows of the strip under a board that has no room for a panel.
const STRIP: u16 = 4;
const STRIP_WITH_REMARKS: u16 = 6;

pub fn draw(play: &Play, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
    let round = play.round();
    if campaign::is_complete(round) {
        return campaign::draw(play, session, canvas, room);
    }
    let aids = session.aids(round);
    let tip: Option<Guess> = play.live.tip().map(|tip| tip.guess);
    let (game, marks) = match &play.debrief {
        Some(Debrief::Slipped(slip)) => (&slip.before, slip.marks()),
        _ => {
            let cursor = if round.is_over() { None } else { play.aim.cursor };
            let split_by = if aids.previews && aids.shading { cursor } else { None };
            let stars = tip.as_slice();
            (&round.game, Marks { cursor, stars, tied: &[], shading: aids.shading, split_by })
        }
    };
    let board = boards::of(game);
    let strip = if aids.grades || play.debrief.is_some() { STRIP_WITH_REMARKS } else { STRIP };
    let areas =
        BoardWindow::draw(canvas, room, board.as_ref(), &round.title(), &badge(round), strip)?;
    board.draw(canvas, areas.pane(), marks);

    let review = if aids.grades || round.is_over() { play.live.review_so_far() } else { None };
    let grades = review.map_or(&[][..], |review| &review.turns);
    let scoring = Scoring { grades, score: round.score() };
    let panel = Panel { play, session, board: board.as_ref(), aids, scoring };
    let mut aside = areas.aside;
    match (&play.debrief, round.is_over(), areas.has_panel) {
        (Some(debrief), _, true) => endgame::draw_panel(play, debrief, session, canvas, aside),
        (Some(debrief), _, false) => endgame::draw_strip(play, debrief, canvas, aside),
        (None, true, true) => {
            result::draw_panel(play, session, canvas, &mut aside);
            board.draw_history(canvas, aside, scoring);
        }
        (None, true, false) => result::draw_strip(play, session, canvas, aside),
        (None, false, true) => panel.draw(canvas, aside),
        (None, false, false) => panel.draw_strip(canvas, aside),
    }
    Ok(areas.window)
}

fn badge(round: &Round) -> String {
    let series = match round.series {
        Series::Single => None,
        Series::Campaign(_) => Some("campaign"),
        Series::Run(_) => Some("run"),
        Series::Daily(_) => Some("daily"),
        Series::Uncounted => return "does not count".into(),
    };
    let practice = round.practice.map(|_| "practice");
    let given_up = round.is_given_up().then_some("given up");
    let words: Vec<&str> = [series, practice, given_up].into_iter().flatten().collect();
    words.join(" · ")
}
